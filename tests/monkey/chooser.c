/* In a real file chooser the monkey could overwrite anything. The linker sends the app's calls
 * here instead: what is saved is kept in memory, and what is opened is one of the last few saved.
 */
#include "app/widgets/files.h"
#include "core/match-file.h"

#define KEPT 3

void __wrap_ta_save_as (GtkWidget *widget, const char *title, const char *name, GBytes *bytes);
void __wrap_ta_save_text_as (GtkWidget *widget, const char *title, const char *name, char *text);
void __wrap_ta_save_match_as (GtkWidget *widget, const char *title, const char *name,
                              TaMatch *match);
void __wrap_ta_open_file (GtkWidget *widget, const char *title, GtkFileFilter *filter,
                          TaFileReader read);
void __wrap_ta_choose_file (GtkWidget *widget, const char *title, GList *filters,
                            TaFileOpener open);
void __wrap_ta_choose_folder (GtkWidget *widget, const char *title, TaFileOpener open);

static GBytes *saved[KEPT];
static guint n_saved;

static GBytes *
pick_saved (void)
{
  return saved[g_random_int_range (0, (gint32) CLAMP (n_saved, 1, KEPT))];
}

void
__wrap_ta_save_as (GtkWidget *widget, const char *title, const char *name, GBytes *bytes)
{
  g_debug ("Saving %s", name);
  g_clear_pointer (&saved[n_saved % KEPT], g_bytes_unref);
  saved[n_saved++ % KEPT] = bytes;
}

void
__wrap_ta_save_text_as (GtkWidget *widget, const char *title, const char *name, char *text)
{
  __wrap_ta_save_as (widget, title, name, g_bytes_new_take (text, strlen (text)));
}

void
__wrap_ta_save_match_as (GtkWidget *widget, const char *title, const char *name, TaMatch *match)
{
  __wrap_ta_save_text_as (widget, title, name, ta_match_to_text (match));
  ta_match_free (match);
}

void
__wrap_ta_open_file (GtkWidget *widget, const char *title, GtkFileFilter *filter, TaFileReader read)
{
  g_autoptr (GError) error = NULL;

  g_object_unref (filter);
  if (n_saved > 0 && !read (widget, pick_saved (), &error))
    g_debug ("Refused: %s", error->message);
}

void
__wrap_ta_choose_file (GtkWidget *widget, const char *title, GList *filters, TaFileOpener open)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "saved", NULL);
  GBytes *bytes = pick_saved ();

  if (bytes != NULL)
    g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                         NULL);
  g_list_free_full (filters, g_object_unref);
  open (widget, path);
}

void
__wrap_ta_choose_folder (GtkWidget *widget, const char *title, TaFileOpener open)
{
  open (widget, g_get_home_dir ());
}

void __wrap_gtk_native_dialog_show (GtkNativeDialog *dialog);

void
__wrap_gtk_native_dialog_show (GtkNativeDialog *dialog)
{
  g_error ("The app has a new way to choose files, which needs a stand-in in " __FILE__);
}
