#include "app/shell/afresh-dialog.h"

#include <glib/gi18n.h>

#include "app/store/afresh.h"
#include "app/store/preferences.h"
#include "app/widgets/dialog.h"
#include "app/widgets/files.h"
#include "app/widgets/present.h"
#include "util/disk.h"
#include "util/text.h"

#define DIALOG_HEIGHT 600

/* `widget` carries the entry for the name, and the path of the archive if one is brought back. */
static void
on_confirmed (GtkWidget *widget)
{
  g_autofree char *name =
      ta_text_trim (gtk_editable_get_text (g_object_get_data (G_OBJECT (widget), "ta-name")));
  g_autoptr (GError) error = NULL;

  /* So that it need not be typed again when this work is brought back. */
  if (*name != '\0')
    g_settings_set_string (ta_preferences (), "student-name", name);
  if (ta_afresh_request (name, g_object_get_data (G_OBJECT (widget), "ta-archive"), &error))
    g_application_quit (g_application_get_default ());
  else
    ta_present_message (widget, _ ("Nothing Was Changed"), error->message);
}

static void
on_copy (GtkWidget *button, GtkWidget *row)
{
  const char *path = g_object_get_data (G_OBJECT (row), "ta-archive");
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = ta_load_file (path, &error);

  /* A memory stick takes none of these in a name. */
  g_strdelimit (name, "\\:*?\"<>|", '_');
  if (bytes != NULL)
    ta_save_as (button, _ ("Save a Copy"), name, bytes);
  else
    ta_present_message (button, _ ("Could Not Save the File"), error->message);
}

static void
attach (gpointer widget, GObject *name_row, const char *archive)
{
  g_object_set_data (widget, "ta-name", name_row);
  g_object_set_data_full (widget, "ta-archive", g_strdup (archive), g_free);
}

static GtkWidget *
new_row (const TaSetAside *item, GObject *name_row)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TA_RESOURCE ("shell/afresh-row.ui"));
  g_autofree char *date = g_date_time_format (item->date, "%x %R");
  GObject *row = gtk_builder_get_object (builder, "row");

  g_object_set (row, "title", *item->name != '\0' ? item->name : _ ("No name"), "subtitle", date,
                NULL);
  attach (row, name_row, item->path);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "bring_back"), "clicked",
                            G_CALLBACK (on_confirmed), row);
  g_signal_connect (gtk_builder_get_object (builder, "copy"), "clicked", G_CALLBACK (on_copy), row);
  return GTK_WIDGET (g_object_ref (row));
}

static void
list_earlier (GtkBuilder *builder)
{
  g_autoptr (GPtrArray) earlier = ta_afresh_list ();
  GObject *group = gtk_builder_get_object (builder, "earlier");

  for (guint i = 0; i < earlier->len; i++) {
    g_autoptr (GtkWidget) row =
        new_row (g_ptr_array_index (earlier, i), gtk_builder_get_object (builder, "name"));

    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
  }
  gtk_widget_set_visible (GTK_WIDGET (group), earlier->len > 0);
}

static void
present (GtkWidget *parent, const char *title, const char *verb, const char *note,
         const char *archive)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TA_RESOURCE ("shell/afresh-dialog.ui"));
  g_autofree char *name = g_settings_get_string (ta_preferences (), "student-name");
  GtkWidget *body = GTK_WIDGET (gtk_builder_get_object (builder, "body"));
  GObject *name_row = gtk_builder_get_object (builder, "name");
  GtkWidget *button = ta_dialog_new_button (verb);

  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "note")), note);
  gtk_editable_set_text (GTK_EDITABLE (name_row), name);
  attach (button, name_row, archive);
  g_signal_connect (button, "clicked", G_CALLBACK (on_confirmed), NULL);
  ta_connect (name_row, "entry-activated", on_confirmed, button);
  if (archive == NULL)
    list_earlier (builder);
  ta_dialog_present (parent, title, body, button, ta_dialog_fit (parent, body, DIALOG_HEIGHT));
  gtk_widget_grab_focus (GTK_WIDGET (name_row));
}

void
ta_afresh_dialog_present (GtkWidget *parent)
{
  present (
      parent, _ ("Start Afresh"), _ ("_Start"),
      _ ("Think Aloud starts again as new, for the next person. All games, scores, answers and "
         "settings are set aside in one file, and can be brought back."),
      NULL);
}

void
ta_afresh_dialog_present_for (GtkWidget *parent, const char *archive)
{
  g_autofree char *name = g_filename_display_basename (archive);
  g_autofree char *note =
      g_strdup_printf (_ ("Think Aloud starts again with the work in “%s”. What is here now is set "
                          "aside first, under Start Afresh in the menu."),
                       name);

  present (parent, _ ("Earlier Work"), _ ("_Bring Back"), note, archive);
}
