/* The one window, and the navigator. It makes each page when it is first opened, and remembers its
 * size and page. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_WINDOW (ta_window_get_type ())
G_DECLARE_FINAL_TYPE (TaWindow, ta_window, TA, WINDOW, AdwApplicationWindow)

/* `contexts` holds a TaGameContext for each of ta_game_views. */
GtkWindow *ta_window_new (GtkApplication *application, GPtrArray *contexts);
