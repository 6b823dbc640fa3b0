/* Files that the user picks. Trouble is shown in a dialog over the widget. */
#pragma once

#include <gtk/gtk.h>

/* Takes the bytes. They replace the file whole, or not at all. */
void ta_save_as (GtkWidget *widget, const char *title, const char *name, GBytes *bytes);
/* Takes the text. */
void ta_save_text_as (GtkWidget *widget, const char *title, const char *name, char *text);

/* `read` must change nothing if it fails. */
typedef gboolean (*TaFileReader) (GtkWidget *widget, GBytes *bytes, GError **error);
void ta_open_file (GtkWidget *widget, const char *title, TaFileReader read);

/* For a caller that reads the file and reports trouble itself. */
typedef gboolean (*TaFileOpener) (GtkWidget *widget, const char *path);
void ta_choose_file (GtkWidget *widget, const char *title, TaFileOpener open);
