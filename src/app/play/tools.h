/* The actions that a teacher has on a game's page, and their keys. */
#pragma once

#include <gtk/gtk.h>

/* For the class of TaGamePage. */
void ta_install_teacher_tools (GtkWidgetClass *widget_class);
