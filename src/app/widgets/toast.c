#include "app/widgets/toast.h"

#include <glib/gi18n.h>

#include "app/compat.h"

static AdwToast *
new_toast (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}

static void
on_dismissed (AdwToast *toast, GObject *overlay)
{
  g_object_set_data (overlay, "ta-passing-toast", NULL);
}

static void
show (GtkWidget *widget, AdwToast *toast)
{
  GObject *overlay = G_OBJECT (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY));
  AdwToast *passing = g_object_get_data (overlay, "ta-passing-toast");

  /* A queue of toasts would offer to undo things long after they were built upon. */
  if (passing != NULL)
    adw_toast_dismiss (passing);
  if (adw_toast_get_timeout (toast) > 0) {
    g_object_set_data (overlay, "ta-passing-toast", toast);
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay, 0);
  }
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

void
ta_toast (GtkWidget *widget, const char *text)
{
  show (widget, new_toast (text));
}

void
ta_toast_with_undo (GtkWidget *widget, const char *text, void (*undo) (gpointer data),
                    gpointer data, GDestroyNotify free_data)
{
  AdwToast *toast = new_toast (text);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_object_set_data_full (G_OBJECT (toast), "ta-undo", data, free_data);
  g_signal_connect_swapped (toast, "button-clicked", G_CALLBACK (undo), data);
  show (widget, toast);
}

static void
show_details (AdwToast *toast, GtkWidget *widget)
{
  ta_present_message (widget, g_object_get_data (G_OBJECT (toast), "ta-heading"),
                      g_object_get_data (G_OBJECT (toast), "ta-details"));
}

void
ta_toast_with_details (GtkWidget *widget, const char *text, const char *details)
{
  AdwToast *toast = new_toast (text);

  adw_toast_set_timeout (toast, 0);
  adw_toast_set_button_label (toast, _ ("_Details"));
  g_object_set_data_full (G_OBJECT (toast), "ta-heading", g_strdup (text), g_free);
  g_object_set_data_full (G_OBJECT (toast), "ta-details", g_strdup (details), g_free);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (show_details), widget, 0);
  show (widget, toast);
}
