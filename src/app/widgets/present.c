#include "app/widgets/present.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/widgets/template.h"

#if ADW_CHECK_VERSION(1, 5, 0) /* Or else compat/present.c stands in. */

static int
scale (int size)
{
  return (int) (size * ta_text_scale () * ta_presentation_zoom ());
}

/* If the window turns narrow while a dialog fades out, libadwaita 1.9 lets go of the dialog in the
 * middle of laying it out, and crashes. */
static void
keep_until_idle (GObject *dialog)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

static void
present_over (GtkWidget *parent, gpointer dialog)
{
  g_signal_connect (dialog, "unrealize", G_CALLBACK (keep_until_idle), NULL);
  adw_dialog_present (dialog, parent);
}

void
ta_present_dialog (GtkWidget *parent, GtkWidget *content, const char *title, int width, int height)
{
  present_over (parent,
                g_object_new (ADW_TYPE_DIALOG, "child", content, "title", title, "content-width",
                              scale (width), "content-height", scale (height), NULL));
}

void
ta_close_dialog (GtkWidget *content)
{
  ta_close_popovers (gtk_widget_get_ancestor (content, ADW_TYPE_DIALOG));
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (content, ADW_TYPE_DIALOG)));
}

gboolean
ta_has_dialog (GtkWindow *window)
{
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL;
}

void
ta_present_message (GtkWidget *parent, const char *heading, const char *body)
{
  AdwDialog *dialog = adw_alert_dialog_new (heading, body);

  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), "close", _ ("_Close"));
  present_over (parent, dialog);
}

void
ta_present_about (GtkWidget *parent, TaAcknowledgement thanks, const char *first_property, ...)
{
  va_list properties;
  GObject *about;

  va_start (properties, first_property);
  about = g_object_new_valist (ADW_TYPE_ABOUT_DIALOG, first_property, properties);
  va_end (properties);
  adw_about_dialog_add_acknowledgement_section (ADW_ABOUT_DIALOG (about), thanks.title,
                                                thanks.names);
  present_over (parent, about);
}

#endif
