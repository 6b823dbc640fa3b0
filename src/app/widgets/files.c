/* GtkFileDialog came with GTK 4.10. The older chooser works in every release, through the portal
 * too. */
#include "app/widgets/files.h"

#include <glib/gi18n.h>

#include "app/store/long-writes.h"
#include "app/store/preferences.h"
#include "app/widgets/present.h"
#include "app/widgets/toast.h"
#include "core/match-file.h"
#include "util/save-file.h"

typedef struct {
  GtkWidget *widget;
  GBytes *bytes;
  TaMatch *match; /* In place of the bytes. */
  TaFileReader read;
  TaFileOpener open;
  gboolean wants_folder;
} Request;

static void
free_request (gpointer data)
{
  g_clear_pointer (&((Request *) data)->bytes, g_bytes_unref);
  g_clear_pointer (&((Request *) data)->match, ta_match_free);
  g_free (data);
}

/* `error` is NULL if all went well. */
static void
tell_of_saving (GtkWidget *widget, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = g_strdup_printf (_ ("Saved as %s"), name);

  if (error == NULL)
    ta_toast (widget, text);
  else
    ta_present_message (widget, _ ("Could Not Save the File"), error->message);
}

static void
write_file (const Request *request, const char *path)
{
  g_autoptr (GError) error = NULL;

  g_file_set_contents (path, g_bytes_get_data (request->bytes, NULL),
                       (gssize) g_bytes_get_size (request->bytes), &error);
  tell_of_saving (request->widget, path, error);
}

typedef struct {
  GWeakRef window; /* The page may have gone by the time that the file is written. */
  TaMatch *match;
  char *path;
  GError *error;
} Export;

static void
export_in_thread (gpointer data)
{
  Export *export = data;
  g_autofree char *text = ta_match_to_text (export->match);

  g_file_set_contents (export->path, text, -1, &export->error);
}

static void
end_export (gpointer data)
{
  g_autofree Export *export = data;
  g_autoptr (GtkWidget) window = g_weak_ref_get (&export->window);

  if (window != NULL && gtk_widget_get_mapped (window))
    tell_of_saving (window, export->path, export->error);
  else if (export->error != NULL)
    g_printerr ("%s\n", export->error->message);
  g_weak_ref_clear (&export->window);
  ta_match_free (export->match);
  g_free (export->path);
  g_clear_error (&export->error);
}

static void
write_match (const Request *request, const char *path)
{
  Export *export = g_new0 (Export, 1);

  g_weak_ref_init (&export->window, gtk_widget_get_root (request->widget));
  export->match = ta_match_copy (request->match);
  export->path = g_strdup (path);
  ta_long_write_start (export_in_thread, end_export, export);
}

static void
read_file (const Request *request, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ta_load_file (path, &error);
  g_autofree char *body = NULL;

  if (bytes != NULL && request->read (request->widget, bytes, &error))
    return;
  /* Translators: %s is a sentence with the cause */
  body = g_strdup_printf (_ ("It is damaged, or another kind of file, so nothing was changed. %s."),
                          error->message);
  ta_present_message (request->widget, _ ("Could Not Use This File"), body);
}

static void
complain_of_place (GtkWidget *widget)
{
  ta_present_message (widget, _ ("Could Not Use This File"),
                      _ ("Choose a folder on this computer."));
}

gboolean
ta_open_local_file (GtkWidget *widget, GFile *file, TaFileOpener open)
{
  if (g_file_peek_path (file) != NULL)
    return open (widget, g_file_peek_path (file));
  complain_of_place (widget);
  return FALSE;
}

static void
remember_folder (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *uri = folder != NULL ? g_file_get_uri (folder) : NULL;

  if (uri != NULL)
    g_settings_set_string (ta_preferences (), "last-folder", uri);
}

/* Unless it has gone, as one on a memory stick does. */
static void
return_to_folder (GtkFileChooser *chooser)
{
  g_autofree char *uri = g_settings_get_string (ta_preferences (), "last-folder");
  g_autoptr (GFile) folder = g_file_new_for_uri (uri);

  if (g_file_is_native (folder) && g_file_query_exists (folder, NULL))
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
}

static void
on_response (GtkNativeDialog *dialog, int response, const Request *request)
{
  GtkWidget *widget = request->widget;
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  if (path != NULL)
    remember_folder (file);
  if (path != NULL && request->open != NULL)
    request->open (widget, path);
  else if (path != NULL && request->match != NULL)
    write_match (request, path);
  else if (path != NULL)
    (request->bytes != NULL ? write_file : read_file) (request, path);
  else if (file != NULL)
    complain_of_place (widget);
  g_object_set_data (G_OBJECT (widget), "ta-file-chooser", NULL);
}

GtkFileFilter *
ta_file_filter_new (const char *title, const char *extension)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, title);
  gtk_file_filter_add_suffix (filter, extension);
  return filter;
}

/* Takes the filters, and selects the first. */
static void
add_filters (GtkFileChooser *chooser, GList *filters)
{
  GtkFileFilter *all = gtk_file_filter_new ();
  GtkFileFilter *first = filters != NULL ? filters->data : all;

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  filters = g_list_append (filters, all);
  for (GList *item = filters; item != NULL; item = item->next)
    gtk_file_chooser_add_filter (chooser, item->data);
  gtk_file_chooser_set_filter (chooser, first);
  g_list_free_full (filters, g_object_unref);
}

static void
choose (const char *title, const char *name, GList *filters, Request request)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, GTK_WINDOW (gtk_widget_get_root (request.widget)),
                                   name != NULL           ? GTK_FILE_CHOOSER_ACTION_SAVE
                                   : request.wants_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                                          : GTK_FILE_CHOOSER_ACTION_OPEN,
                                   NULL, NULL);
  Request *kept = g_memdup2 (&request, sizeof request);

  if (!request.wants_folder)
    add_filters (GTK_FILE_CHOOSER (dialog), filters);
  return_to_folder (GTK_FILE_CHOOSER (dialog));
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  g_object_set_data_full (G_OBJECT (dialog), "ta-request", kept, free_request);
  g_object_set_data_full (G_OBJECT (request.widget), "ta-file-chooser", dialog, g_object_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), kept);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

static void
choose_where_to_save (const char *title, const char *name, Request request)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *pattern = g_strconcat ("*", dot, NULL);

  choose (title, name,
          dot != NULL ? g_list_append (NULL, ta_file_filter_new (pattern, dot + 1)) : NULL,
          request);
}

void
ta_save_as (GtkWidget *widget, const char *title, const char *name, GBytes *bytes)
{
  choose_where_to_save (title, name, (Request){ widget, bytes });
}

void
ta_save_match_as (GtkWidget *widget, const char *title, const char *name, TaMatch *match)
{
  choose_where_to_save (title, name, (Request){ widget, .match = match });
}

void
ta_save_text_as (GtkWidget *widget, const char *title, const char *name, char *text)
{
  ta_save_as (widget, title, name, g_bytes_new_take (text, strlen (text)));
}

void
ta_open_file (GtkWidget *widget, const char *title, GtkFileFilter *filter, TaFileReader read)
{
  choose (title, NULL, g_list_append (NULL, filter), (Request){ widget, .read = read });
}

void
ta_choose_file (GtkWidget *widget, const char *title, GList *filters, TaFileOpener open)
{
  choose (title, NULL, filters, (Request){ widget, .open = open });
}

void
ta_choose_folder (GtkWidget *widget, const char *title, TaFileOpener open)
{
  choose (title, NULL, NULL, (Request){ widget, .open = open, .wants_folder = TRUE });
}
