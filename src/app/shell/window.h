/* The one window. It makes each page when it is first opened, and remembers its size and page. */
#pragma once

#include "app/store/shelf.h"

#include "app/widgets/template.h"

#define TA_TYPE_WINDOW (ta_window_get_type ())
G_DECLARE_FINAL_TYPE (TaWindow, ta_window, TA, WINDOW, AdwApplicationWindow)

/* `shelves` holds a TaShelf for each of ta_game_views. */
GtkWindow *ta_window_new (GtkApplication *application, GPtrArray *shelves);

/* These act on the window that holds the widget. */

/* Opens a page in place of any other of that name. A restart does not come back to it. */
void ta_window_show (GtkWidget *widget, const char *name, GtkWidget *page);
const char *ta_window_get_page_name (GtkWidget *widget);
GtkWidget *ta_window_get_page (GtkWidget *widget);
TaShelf *ta_window_get_shelf (GtkWidget *widget, const TaGame *game);
