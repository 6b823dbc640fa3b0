#include "app/compat/compat.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/widgets/template.h"
#include "app/widgets/toast.h"

static int
scale (int size)
{
  return (int) (size * ta_text_scale ());
}

#if ADW_CHECK_VERSION(1, 5, 0)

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

static void
present_about (GtkWidget *parent, TaAcknowledgement thanks, const char *first_property,
               va_list properties)
{
  GObject *about = g_object_new_valist (ADW_TYPE_ABOUT_DIALOG, first_property, properties);

  adw_about_dialog_add_acknowledgement_section (ADW_ABOUT_DIALOG (about), thanks.title,
                                                thanks.names);
  present_over (parent, about);
}

#else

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

static void
present_about (GtkWidget *parent, TaAcknowledgement thanks, const char *first_property,
               va_list properties)
{
  GObject *about = g_object_new_valist (ADW_TYPE_ABOUT_WINDOW, first_property, properties);

  take_over_version_button (about);
  adw_about_window_add_acknowledgement_section (ADW_ABOUT_WINDOW (about), thanks.title,
                                                thanks.names);
  present_over (parent, about);
}

#endif

void
ta_present_about (GtkWidget *parent, TaAcknowledgement thanks, const char *first_property, ...)
{
  va_list properties;

  va_start (properties, first_property);
  present_about (parent, thanks, first_property, properties);
  va_end (properties);
}
