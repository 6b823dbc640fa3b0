#include "app/widgets/toast.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/widgets/announce.h"
#include "app/widgets/present.h"
#include "app/widgets/toast-queue.h"

#define LETTER_PIXELS 8
#define BUTTON_LETTERS 15
#define OVERLAY_KEY "ta-toast-overlay"
#define REFUSAL_KEY "ta-last-toast-is-refusal"

static AdwToast *
new_toast (GtkWidget *widget, const char *text)
{
  /* A toast's own title would be cut off in a narrow window. */
  GtkWidget *title =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "xalign", 0.0, "css-classes", (const char *[]){ "heading", NULL }, NULL);

  ta_announce (widget, text);
  return g_object_new (ADW_TYPE_TOAST, "custom-title", title, NULL);
}

/* libadwaita 1.2 gives a toast its natural height at any width, so the label is told where to wrap.
 */
static void
fit_title (AdwToast *toast, GtkWidget *overlay)
{
  double letters =
      gtk_widget_get_width (gtk_widget_get_parent (overlay)) / (LETTER_PIXELS * ta_text_scale ());

  if (letters > 0)
    gtk_label_set_max_width_chars (
        GTK_LABEL (adw_toast_get_custom_title (toast)),
        (int) MAX (letters - (adw_toast_get_button_label (toast) != NULL ? 2 : 1) * BUTTON_LETTERS,
                   BUTTON_LETTERS));
}

void
ta_window_set_toast_overlay (GtkWindow *window, AdwToastOverlay *overlay)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (overlay));

  g_object_set_data (G_OBJECT (window), OVERLAY_KEY, overlay);
  /* The overlay's own Escape would only work with the focus inside it. */
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_SHORTCUT_CONTROLLER (controller))
      gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                         GTK_SHORTCUT_SCOPE_MANAGED);
  }
}

static GtkWidget *
find_overlay (GtkWidget *widget)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  return overlay != NULL ? overlay
                         : g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), OVERLAY_KEY);
}

static void
show (GtkWidget *widget, AdwToast *toast)
{
  GtkWidget *overlay = find_overlay (widget);

  g_object_set_data (G_OBJECT (overlay), REFUSAL_KEY, NULL);
  fit_title (toast, overlay);
  ta_queue_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

void
ta_toast (GtkWidget *widget, const char *text)
{
  show (widget, new_toast (widget, text));
}

void
ta_toast_refusal (GtkWidget *widget, const char *text)
{
  ta_toast (widget, text);
  g_object_set_data (G_OBJECT (find_overlay (widget)), REFUSAL_KEY, GINT_TO_POINTER (TRUE));
}

void
ta_withdraw_refusal (GtkWidget *widget)
{
  GtkWidget *overlay = find_overlay (widget);

  if (overlay != NULL && g_object_steal_data (G_OBJECT (overlay), REFUSAL_KEY) != NULL)
    ta_withdraw_page_toast (ADW_TOAST_OVERLAY (overlay));
}

void
ta_toast_across_pages (GtkWidget *widget, const char *text)
{
  AdwToast *toast = new_toast (widget, text);

  g_object_set_data (G_OBJECT (toast), TA_TOAST_OUTLASTS_PAGE, toast);
  show (widget, toast);
}

static void
drop_closure (gpointer closure, GClosure *unused)
{
  g_closure_unref (closure);
}

/* Takes the closure. */
static void
offer_undo (GtkWidget *widget, const char *text, GClosure *undo, GDestroyNotify free_data)
{
  AdwToast *toast = new_toast (widget, text);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_object_set_data_full (G_OBJECT (toast), "ta-undo", undo->data, free_data);
  g_signal_connect_closure (toast, "button-clicked", undo, FALSE);
  /* A toast that is still sliding in stays for a moment, and could be clicked again. */
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (g_closure_invalidate),
                         g_closure_ref (undo), drop_closure, G_CONNECT_SWAPPED);
  show (widget, toast);
}

void
ta_toast_with_undo (GtkWidget *widget, const char *text, void (*undo) (gpointer data),
                    gpointer data, GDestroyNotify free_data)
{
  offer_undo (widget, text, g_cclosure_new_swap (G_CALLBACK (undo), data, NULL), free_data);
}

void
ta_toast_with_undo_in_widget (GtkWidget *widget, const char *text, void (*undo) (gpointer data),
                              gpointer data, GDestroyNotify free_data)
{
  GClosure *closure = g_cclosure_new_swap (G_CALLBACK (undo), data, NULL);

  g_object_watch_closure (G_OBJECT (widget), closure);
  offer_undo (widget, text, closure, free_data);
}

static void
show_details (AdwToast *toast, GtkWidget *widget)
{
  ta_present_message (widget, g_object_get_data (G_OBJECT (toast), "ta-heading"),
                      g_object_get_data (G_OBJECT (toast), "ta-details"));
}

/* Stays until it is dismissed, with the whole story one click away. */
static void
toast_with_details (GtkWidget *widget, const char *text, const char *details)
{
  AdwToast *toast = new_toast (widget, text);

  adw_toast_set_timeout (toast, 0);
  adw_toast_set_button_label (toast, _ ("_Details"));
  g_object_set_data_full (G_OBJECT (toast), "ta-heading", g_strdup (text), g_free);
  g_object_set_data_full (G_OBJECT (toast), "ta-details", g_strdup (details), g_free);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (show_details), widget, 0);
  show (widget, toast);
}

void
ta_toast_trouble (GtkWidget *widget, const char *sentence)
{
  toast_with_details (widget, _ ("Trouble with a saved file"), sentence);
}

void
ta_toast_failure (GtkWidget *widget, const char *message)
{
  toast_with_details (widget, _ ("An agent could not decide"), message);
}
