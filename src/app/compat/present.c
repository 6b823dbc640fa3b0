/* Before libadwaita 1.5, a dialog is a window of its own. */
#include "app/widgets/present.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/widgets/template.h"
#include "app/widgets/toast.h"

static int
scale (int size)
{
  return (int) (size * ta_text_scale () * ta_presentation_zoom ());
}

static gboolean
on_close_request (GtkWidget *window)
{
  ta_close_popovers (window);
  return GDK_EVENT_PROPAGATE;
}

static void
present_over (GtkWidget *parent, gpointer window)
{
  GtkWindow *root = GTK_WINDOW (gtk_widget_get_root (parent));

  gtk_window_set_application (window, gtk_window_get_application (root));
  gtk_window_set_transient_for (window, root);
  gtk_window_set_modal (window, TRUE);
  gtk_window_set_destroy_with_parent (window, TRUE);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  gtk_window_present (window);
}

void
ta_present_dialog (GtkWidget *parent, GtkWidget *content, const char *title, int width, int height)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (parent));
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkWidget *window =
      g_object_new (ADW_TYPE_WINDOW, "content", content, "title", title, "default-width",
                    MIN (scale (width), gtk_widget_get_width (root)), "default-height",
                    MIN (scale (height), gtk_widget_get_height (root)), NULL);

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Escape"),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (window, shortcuts);
  present_over (parent, window);
}

void
ta_close_dialog (GtkWidget *content)
{
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (content)));
}

gboolean
ta_has_dialog (GtkWindow *window)
{
  return gtk_application_get_windows (gtk_window_get_application (window))->next != NULL;
}

void
ta_present_message (GtkWidget *parent, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (NULL, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  present_over (parent, dialog);
}

static void
copy_version (GtkWidget *button, AdwAboutWindow *about)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (button), adw_about_window_get_version (about));
  ta_toast (button, _ ("Version copied"));
}

/* The button's own toast would pass by the queue that keeps toasts from crashing. */
static void
take_over_version_button (GObject *about)
{
  GObject *button =
      gtk_widget_get_template_child (GTK_WIDGET (about), ADW_TYPE_ABOUT_WINDOW, "version_button");

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (button), TRUE);
  g_signal_connect (button, "clicked", G_CALLBACK (copy_version), about);
}

void
ta_present_about (GtkWidget *parent, TaAcknowledgement thanks, const char *first_property, ...)
{
  va_list properties;
  GObject *about;

  va_start (properties, first_property);
  about = g_object_new_valist (ADW_TYPE_ABOUT_WINDOW, first_property, properties);
  va_end (properties);
  take_over_version_button (about);
  adw_about_window_add_acknowledgement_section (ADW_ABOUT_WINDOW (about), thanks.title,
                                                thanks.names);
  present_over (parent, about);
}
