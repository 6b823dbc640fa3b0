/* The one window. It makes each page when it is first opened, and remembers its size and page. */
#pragma once

#include "app/store/shelf.h"

#include "app/template.h"

#define TA_TYPE_WINDOW (ta_window_get_type ())
G_DECLARE_FINAL_TYPE (TaWindow, ta_window, TA, WINDOW, AdwApplicationWindow)

/* `shelves` holds a TaShelf for each of ta_game_views. */
GtkWindow *ta_window_new (GtkApplication *application, GPtrArray *shelves);

/* In the window that holds the widget: takes the shelf, and opens its game on a page of its own. */
void ta_window_replay (GtkWidget *widget, TaShelf *shelf, const char *title);
/* Sets the person against this agent: in its own game if that is for two, and else in the race. */
void ta_window_challenge (GtkWidget *widget, TaShelf *shelf, TaTuning *agent);
