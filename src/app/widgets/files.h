/* Files that the user picks. Trouble is shown in a dialog over the widget. Every chooser starts in
 * the folder that was used last. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

/* Takes the bytes. They replace the file whole, or not at all. */
void ta_save_as (GtkWidget *widget, const char *title, const char *name, GBytes *bytes);
/* Takes the text. */
void ta_save_text_as (GtkWidget *widget, const char *title, const char *name, char *text);
/* Takes the match. It can be long, so a thread writes it. */
void ta_save_match_as (GtkWidget *widget, const char *title, const char *name, TaMatch *match);

/* `read` must change nothing if it fails. Takes the filter. */
typedef gboolean (*TaFileReader) (GtkWidget *widget, GBytes *bytes, GError **error);
void ta_open_file (GtkWidget *widget, const char *title, GtkFileFilter *filter, TaFileReader read);

/* For a caller that reads the file and reports trouble itself. */
typedef gboolean (*TaFileOpener) (GtkWidget *widget, const char *path);
/* Takes the list and its filters. The first is selected, and All Files is added. */
void ta_choose_file (GtkWidget *widget, const char *title, GList *filters, TaFileOpener open);
void ta_choose_folder (GtkWidget *widget, const char *title, TaFileOpener open);
GtkFileFilter *ta_file_filter_new (const char *title, const char *extension);

/* For a file that came without a chooser, and may be on a server. */
gboolean ta_open_local_file (GtkWidget *widget, GFile *file, TaFileOpener open);
