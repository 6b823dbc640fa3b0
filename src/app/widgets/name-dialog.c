#include "app/widgets/name-dialog.h"

#include <glib/gi18n.h>

#include "app/store/preferences.h"
#include "app/widgets/dialog.h"
#include "app/widgets/present.h"
#include "lessons/hand-in.h"
#include "util/text.h"

#define DIALOG_HEIGHT 400

/* The dialog's button owns this. */
typedef struct {
  GtkEditable *row;
  gboolean required;
  TaNameTaker take;
} Request;

static Request *
get_request (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "ta-request");
}

static void
on_changed (GtkWidget *button)
{
  const Request *request = get_request (button);
  g_autofree char *name = ta_text_trim (gtk_editable_get_text (request->row));

  gtk_widget_set_sensitive (button, *name != '\0' || !request->required);
}

static void
on_confirmed (GtkWidget *button, GtkWidget *parent)
{
  Request request = *get_request (button);
  g_autofree char *name = ta_text_trim (gtk_editable_get_text (request.row));

  if (!gtk_widget_get_sensitive (button))
    return;
  g_settings_set_string (ta_preferences (), "student-name", name);
  ta_close_dialog (button);
  request.take (parent, name);
}

void
ta_name_dialog_present (GtkWidget *parent, const char *title, const char *note, gboolean required,
                        TaNameTaker take)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TA_RESOURCE ("widgets/name-dialog.ui"));
  g_autofree char *name = g_settings_get_string (ta_preferences (), "student-name");
  GtkWidget *body = GTK_WIDGET (gtk_builder_get_object (builder, "body"));
  GtkWidget *button = ta_dialog_new_button (_ ("_Save…"));
  Request request = { GTK_EDITABLE (gtk_builder_get_object (builder, "row")), required, take };

  g_object_set_data_full (G_OBJECT (button), "ta-request", g_memdup2 (&request, sizeof request),
                          g_free);
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (request.row)), TA_MAX_STUDENT_NAME);
  gtk_editable_set_text (request.row, name);
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "note")), note);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_confirmed), parent, 0);
  ta_connect (request.row, "changed", on_changed, button);
  ta_connect (request.row, "entry-activated", gtk_widget_activate, button);
  on_changed (button);
  ta_dialog_present (parent, title, body, button, ta_dialog_fit (parent, body, DIALOG_HEIGHT));
  gtk_widget_grab_focus (GTK_WIDGET (request.row));
}
