/* libadwaita crashes if a toast is dismissed while it slides in (before 1.3), or returns while it
 * fades out (before 1.8), so each change waits for the last. */
#include "app/widgets/toast-queue.h"

/* libadwaita's longest slide takes half a second. */
#define SLIDE_MICROSECONDS (600 * G_TIME_SPAN_MILLISECOND)
#define QUEUE_KEY "ta-toast-queue"

typedef struct {
  AdwToast *passing; /* The one on show, if it goes by itself. */
  AdwToast *leaving; /* The one on show, if it was dismissed too soon. */
  GQueue waiting;
  gint64 slide_end;
  gboolean is_sliding;
} ToastQueue;

static ToastQueue *
get_queue (gpointer overlay)
{
  return g_object_get_data (overlay, QUEUE_KEY);
}

static void
free_queue (gpointer data)
{
  ToastQueue *self = data;

  g_clear_weak_pointer (&self->passing);
  g_clear_object (&self->leaving);
  g_queue_clear_full (&self->waiting, g_object_unref);
  g_free (self);
}

static void show_next (GtkWidget *overlay);

static gboolean
on_frame (GtkWidget *overlay, GdkFrameClock *clock, gpointer unused)
{
  ToastQueue *self = get_queue (overlay);
  g_autoptr (AdwToast) leaving = NULL;

  if (gdk_frame_clock_get_frame_time (clock) < self->slide_end)
    return G_SOURCE_CONTINUE;
  self->is_sliding = FALSE;
  leaving = g_steal_pointer (&self->leaving);
  if (leaving != NULL) /* adw_toast_dismiss () works only once. */
    g_signal_emit_by_name (leaving, "dismissed");
  show_next (overlay);
  return G_SOURCE_REMOVE;
}

/* By the clock of the slide itself: a timeout could run out while no frames are drawn. */
static void
wait_for_slide (GtkWidget *overlay)
{
  ToastQueue *self = get_queue (overlay);

  if (!gtk_widget_get_mapped (overlay) || !adw_get_enable_animations (overlay))
    return;
  self->slide_end =
      gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (overlay)) + SLIDE_MICROSECONDS;
  if (!self->is_sliding)
    gtk_widget_add_tick_callback (overlay, on_frame, NULL, NULL);
  self->is_sliding = TRUE;
}

/* This comes before the overlay's own handler. */
static void
on_dismissed (AdwToast *toast, GtkWidget *overlay)
{
  ToastQueue *self = get_queue (overlay);

  if (self->passing == toast)
    g_clear_weak_pointer (&self->passing);
  if (self->is_sliding) {
    g_set_object (&self->leaving, toast);
    g_signal_stop_emission_by_name (toast, "dismissed");
  } else {
    wait_for_slide (overlay); /* One that it covered may come back. */
  }
}

static void
show_next (GtkWidget *overlay)
{
  ToastQueue *self = get_queue (overlay);
  AdwToast *toast = g_queue_pop_head (&self->waiting);

  if (toast == NULL)
    return;
  /* A new toast replaces the old one. In a queue, a toast would offer Undo long after the change,
   * when later work may depend on it. */
  if (self->passing != NULL)
    adw_toast_dismiss (self->passing);
  if (adw_toast_get_timeout (toast) > 0)
    g_set_weak_pointer (&self->passing, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay, 0);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  wait_for_slide (overlay);
  if (!self->is_sliding)
    show_next (overlay);
}

void
ta_queue_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  ToastQueue *self = get_queue (overlay);

  if (self == NULL) {
    self = g_new0 (ToastQueue, 1);
    g_object_set_data_full (G_OBJECT (overlay), QUEUE_KEY, self, free_queue);
  }
  if (self->waiting.tail != NULL && adw_toast_get_timeout (self->waiting.tail->data) > 0)
    g_object_unref (g_queue_pop_tail (&self->waiting));
  g_queue_push_tail (&self->waiting, toast);
  if (!self->is_sliding)
    show_next (GTK_WIDGET (overlay));
}

static gboolean
belongs_to_page (AdwToast *toast)
{
  return toast != NULL && adw_toast_get_timeout (toast) > 0 &&
         g_object_get_data (G_OBJECT (toast), TA_TOAST_OUTLASTS_PAGE) == NULL;
}

void
ta_withdraw_page_toast (AdwToastOverlay *overlay)
{
  ToastQueue *self = get_queue (overlay);

  if (self == NULL)
    return;
  if (belongs_to_page (g_queue_peek_tail (&self->waiting)))
    g_object_unref (g_queue_pop_tail (&self->waiting));
  if (belongs_to_page (self->passing))
    adw_toast_dismiss (self->passing);
}
