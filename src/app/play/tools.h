/* The actions that a teacher has on a game's page, and their keys. */
#pragma once

#include <gtk/gtk.h>

#include "app/board/view-model.h"

/* For the class of TaGamePage. */
void ta_install_teacher_tools (GtkWidgetClass *widget_class);

/* For each page of that class: what the actions work on. */
void ta_teacher_tools_attach (GtkWidget *page, TaViewModel *view_model);
