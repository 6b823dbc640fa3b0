#include "app/panel/pointable.h"

typedef struct {
  GtkWidget *widget;
  void (*on_pointing) (GtkWidget *, gboolean);
  graphene_point_t at_first; /* Where the pointer was when the widget appeared. */
  gboolean pointed;
} Watch;

static graphene_point_t
locate_pointer (GtkWidget *widget)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (widget));
  GdkDevice *pointer = seat != NULL ? gdk_seat_get_pointer (seat) : NULL;
  double x = 0, y = 0;

  if (pointer != NULL)
    gdk_surface_get_device_position (gtk_native_get_surface (gtk_widget_get_native (widget)),
                                     pointer, &x, &y, NULL);
  return GRAPHENE_POINT_INIT ((float) x, (float) y);
}

static void
on_map (Watch *self)
{
  self->at_first = locate_pointer (self->widget);
}

static gboolean
is_under_moved_pointer (const Watch *self)
{
  graphene_point_t now;

  if (!(gtk_widget_get_state_flags (self->widget) & GTK_STATE_FLAG_PRELIGHT) ||
      !gtk_widget_get_mapped (self->widget))
    return FALSE;
  now = locate_pointer (self->widget);
  return !graphene_point_equal (&now, &self->at_first);
}

static void
update (Watch *self)
{
  gboolean pointed = (gtk_widget_get_state_flags (self->widget) & GTK_STATE_FLAG_FOCUSED) ||
                     is_under_moved_pointer (self);

  if (pointed == self->pointed)
    return;
  self->pointed = pointed;
  self->on_pointing (self->widget, pointed);
}

static void
on_motion (Watch *self)
{
  if (!self->pointed)
    update (self);
}

void
ta_widget_watch_pointing (GtkWidget *widget,
                          void (*on_pointing) (GtkWidget *widget, gboolean pointed))
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  Watch *self = g_new (Watch, 1);

  *self = (Watch){ widget, on_pointing };
  g_object_set_data_full (G_OBJECT (widget), "pointing-watch", self, g_free);
  g_signal_connect_swapped (widget, "map", G_CALLBACK (on_map), self);
  g_signal_connect_swapped (widget, "state-flags-changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  gtk_widget_add_controller (widget, motion);
}
