/* Tells what kind a file is, and opens it on the page for that kind. Each function acts on the
 * window that holds the widget. */
#pragma once

#include <gtk/gtk.h>

/* If it cannot, a dialog says why and nothing changes. `cause` is for a caller that reports it
 * somewhere else too. */
gboolean ta_open_document (GtkWidget *widget, const char *path, GError **cause);

/* What ta_navigator_choose_file () does. */
void ta_choose_document (GtkWidget *widget, const char *title, const char *format);

/* From now on. */
void ta_open_dropped_files (GtkWidget *window);
