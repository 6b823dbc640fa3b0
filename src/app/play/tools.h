/* The actions that a teacher has on a game's page, and their keys. */
#pragma once

#include <gtk/gtk.h>

/* For the class of TaGamePage. The actions work on the view model that the page follows. */
void ta_install_teacher_tools (GtkWidgetClass *widget_class);
