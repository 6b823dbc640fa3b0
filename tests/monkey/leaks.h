/* The libraries' own leaks, whose stacks are too short for a suppression to name. */
#pragma once

#include <gtk/gtk.h>

void leaks_excuse_libraries (GtkApplication *application);
