#include "app/widgets/toast.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/text-scale.h"
#include "app/widgets/announce.h"

#define LETTER_PIXELS 8
#define BUTTON_LETTERS 15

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

/* libadwaita 1.2 can crash if a toast is replaced while it is still sliding in, so the next waits.
 */
#define SLIDE_MILLISECONDS 600

typedef struct {
  AdwToastOverlay *overlay;
  AdwToast *passing; /* The one on show, if it goes by itself. */
  GQueue waiting;
  guint slide_source;
} Toaster;

static void
free_toaster (gpointer data)
{
  Toaster *self = data;

  g_clear_weak_pointer (&self->passing);
  g_queue_clear_full (&self->waiting, g_object_unref);
  g_clear_handle_id (&self->slide_source, g_source_remove);
  g_free (self);
}

static void
on_dismissed (AdwToast *toast, GObject *overlay)
{
  Toaster *self = g_object_get_data (overlay, "ta-toaster");

  if (self->passing == toast)
    g_clear_weak_pointer (&self->passing);
}

static gboolean
show_next (gpointer data)
{
  Toaster *self = data;
  AdwToast *toast = g_queue_pop_head (&self->waiting);

  self->slide_source = 0;
  if (toast == NULL || gtk_widget_get_root (GTK_WIDGET (self->overlay)) == NULL) {
    g_clear_object (&toast);
    return G_SOURCE_REMOVE;
  }
  /* A queue of toasts would offer to undo things long after they were built upon. */
  if (self->passing != NULL)
    adw_toast_dismiss (self->passing);
  if (adw_toast_get_timeout (toast) > 0) {
    g_set_weak_pointer (&self->passing, toast);
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), self->overlay, 0);
  }
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->overlay, toast);
  self->slide_source = g_timeout_add (SLIDE_MILLISECONDS, show_next, self);
  return G_SOURCE_REMOVE;
}

/* libadwaita 1.2 gives a toast its natural height at any width, so the label is told where to wrap.
 */
static void
fit_title (AdwToast *toast, GtkWidget *overlay)
{
  double letters = gtk_widget_get_width (overlay) / (LETTER_PIXELS * ta_text_scale ());

  if (letters > 0)
    gtk_label_set_max_width_chars (
        GTK_LABEL (adw_toast_get_custom_title (toast)),
        (int) MAX (letters - (adw_toast_get_button_label (toast) != NULL ? 2 : 1) * BUTTON_LETTERS,
                   BUTTON_LETTERS));
}

static void
show (GtkWidget *widget, AdwToast *toast)
{
  GObject *overlay = G_OBJECT (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY));
  Toaster *self = g_object_get_data (overlay, "ta-toaster");

  if (self == NULL) {
    self = g_new0 (Toaster, 1);
    self->overlay = ADW_TOAST_OVERLAY (overlay);
    g_object_set_data_full (overlay, "ta-toaster", self, free_toaster);
  }
  fit_title (toast, GTK_WIDGET (overlay));
  if (self->waiting.tail != NULL && adw_toast_get_timeout (self->waiting.tail->data) > 0)
    g_object_unref (g_queue_pop_tail (&self->waiting));
  g_queue_push_tail (&self->waiting, toast);
  if (self->slide_source == 0)
    show_next (self);
}

void
ta_toast (GtkWidget *widget, const char *text)
{
  show (widget, new_toast (widget, text));
}

void
ta_toast_with_undo (GtkWidget *widget, const char *text, void (*undo) (gpointer data),
                    gpointer data, GDestroyNotify free_data)
{
  AdwToast *toast = new_toast (widget, text);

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
