/* Opens files and positions on a page beside the game in progress, which stays as it is.
 * Each function acts on the window that holds the widget. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

/* Opens whatever kind of file this is. If it cannot, a dialog says why and nothing changes. */
gboolean ta_open_document (GtkWidget *widget, const char *path);
/* The same, for a caller that reports the cause somewhere else too. */
gboolean ta_open_document_full (GtkWidget *widget, const char *path, GError **cause);

/* Takes the match. Without a title, it is named after how it starts. */
void ta_open_match (GtkWidget *widget, TaMatch *match, const char *title);
