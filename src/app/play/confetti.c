#include "app/play/confetti.h"

#include <math.h>

#define MILLISECONDS 1800
#define SCRAPS 70

struct _TaConfetti {
  GtkWidget parent_instance;
  AdwAnimation *animation;
};

G_DEFINE_FINAL_TYPE (TaConfetti, ta_confetti, GTK_TYPE_WIDGET)

/* From 0 to 1. The multiples of an irrational number spread evenly, and look like chance. */
static double
scatter (int scrap, double irrational)
{
  return fmod (scrap * irrational, 1);
}

static void
ta_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA colours[] = { { 0.96F, 0.76F, 0.07F },
                                     { 0.21F, 0.52F, 0.89F },
                                     { 0.18F, 0.76F, 0.49F },
                                     { 0.93F, 0.20F, 0.23F },
                                     { 0.75F, 0.38F, 0.80F } };
  TaConfetti *self = TA_CONFETTI (widget);
  double time = adw_animation_get_value (self->animation);

  if (adw_animation_get_state (self->animation) != ADW_ANIMATION_PLAYING)
    return;
  for (int scrap = 0; scrap < SCRAPS; scrap++) {
    double across = 0.5 + (scatter (scrap, G_SQRT2) - 0.5) * sqrt (time);
    double down = 0.05 + (0.6 * scatter (scrap, G_E) - 0.1) * time + 0.6 * time * time;
    GdkRGBA colour = colours[scrap % G_N_ELEMENTS (colours)];

    colour.alpha = (float) MIN (4 * (1 - time), 1);
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot,
                            &GRAPHENE_POINT_INIT ((float) across * gtk_widget_get_width (widget),
                                                  (float) down * gtk_widget_get_height (widget)));
    gtk_snapshot_rotate (snapshot, (float) (1400 * (scatter (scrap, G_LN2) - 0.5) * (time + 1)));
    gtk_snapshot_append_color (snapshot, &colour, &GRAPHENE_RECT_INIT (-6, -3, 12, 6));
    gtk_snapshot_restore (snapshot);
  }
}

void
ta_confetti_throw (TaConfetti *self)
{
  adw_animation_play (self->animation);
}

static void
on_frame (double progress, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
ta_confetti_dispose (GObject *object)
{
  TaConfetti *self = TA_CONFETTI (object);

  if (self->animation != NULL)
    adw_animation_reset (self->animation);
  g_clear_object (&self->animation);
  G_OBJECT_CLASS (ta_confetti_parent_class)->dispose (object);
}

static void
ta_confetti_class_init (TaConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ta_confetti_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = ta_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ta_confetti_init (TaConfetti *self)
{
  g_object_set (self, "can-target", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, MILLISECONDS,
                               adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
}
