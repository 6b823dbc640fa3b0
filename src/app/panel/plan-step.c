#include "app/panel/plan-step.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/panel/pointable.h"
#include "app/widgets/announce.h"

#define LEAST_WIDTH 48
/* Two plans lie one above the other, and two lone moves side by side, where they have more room. */
#define TALLEST_IN_A_ROW 104
#define TALLEST_CROWDED 128
#define TALLEST_ALONE 170
/* A magnified page is low, and the list of moves must stay in view. */
#define TALLEST_PRESENTED 80

struct _TaPlanStep {
  GtkWidget parent_instance;
  TaViewModel *view_model;
  const TaGameView *view;
  TaShortPlan plan;
  TaShortPlan other;
  guint step;
  GtkWidget *caption;
};

G_DEFINE_FINAL_TYPE (TaPlanStep, ta_plan_step, GTK_TYPE_WIDGET)

static gboolean
is_alone (TaPlanStep *self)
{
  return MAX (self->plan.count, self->other.count) == 1;
}

static gboolean
is_on_main_board (TaPlanStep *self)
{
  const TaPointing *pointing = ta_view_model_get_pointing (self->view_model);

  return pointing->kind == TA_POINTING_AT_POSITION &&
         memcmp (pointing->position.bytes, self->plan.steps[self->step].after.bytes,
                 sizeof pointing->position.bytes) == 0;
}

static void
on_pointing (GtkWidget *widget, gboolean pointed)
{
  TaPlanStep *self = TA_PLAN_STEP (widget);
  const TaShortStep *step = &self->plan.steps[self->step];

  if (pointed)
    ta_view_model_point (self->view_model, (TaPointing){ TA_POINTING_AT_POSITION, step->move,
                                                         .position = step->after });
  else if (is_on_main_board (self))
    ta_view_model_point (self->view_model, (TaPointing){ TA_POINTING_NOWHERE });
}

static void
name_step (TaPlanStep *self)
{
  const TaShortStep *step = &self->plan.steps[self->step];
  g_autofree char *move = self->view->game->name_move (&step->before, step->move);
  g_autofree char *label = ta_game_view_label_move (self->view, &step->before, step->move);
  g_autofree char *board = self->view->game->print (&step->after);
  g_autofree char *spoken = g_strdup_printf (self->plan.is_rival ? _ ("Instead, move %u: %s")
                                                                 : _ ("Its plan, move %u: %s"),
                                             step->number, move);

  /* Translators: %s is a move that ends the game. There is room for one short word */
  ta_label_take (GTK_LABEL (self->caption), self->plan.is_lost && self->step + 1 == self->plan.count
                                                ? g_strdup_printf (_ ("%s: lost"), label)
                                                : g_strdup (label));
  gtk_widget_set_visible (self->caption, !is_alone (self));
  ta_widget_set_spoken (self, spoken);
  ta_widget_set_description (self, board);
}

void
ta_plan_step_show (TaPlanStep *self, const TaShortPlan *plan, const TaShortPlan *other, guint step)
{
  gboolean follows = (gtk_widget_get_state_flags (GTK_WIDGET (self)) &
                      (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED)) != 0 &&
                     is_on_main_board (self);

  self->plan = *plan;
  self->other = *other;
  self->step = step;
  name_step (self);
  if (follows)
    on_pointing (GTK_WIDGET (self), TRUE);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static int
measure_caption (TaPlanStep *self)
{
  int height;

  gtk_widget_measure (self->caption, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return height;
}

static void
ta_plan_step_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  TaPlanStep *self = TA_PLAN_STEP (widget);
  double tallest =
      ta_text_scale () * (is_alone (self)                                      ? TALLEST_ALONE
                          : ta_short_plan_is_crowded (self->view, &self->plan) ? TALLEST_CROWDED
                          : ta_presentation_zoom () > 1                        ? TALLEST_PRESENTED
                                                                               : TALLEST_IN_A_ROW);
  double height = MAX (for_size, LEAST_WIDTH) / ta_short_plan_board_shape (self->view);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? LEAST_WIDTH
                            : (int) MIN (height, tallest) + measure_caption (self);
}

static void
ta_plan_step_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TaPlanStep *self = TA_PLAN_STEP (widget);
  int line = measure_caption (self);

  if (gtk_widget_get_visible (self->caption))
    gtk_widget_size_allocate (self->caption, &(GtkAllocation){ 0, height - line, width, line }, -1);
}

static void
ta_plan_step_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TaPlanStep *self = TA_PLAN_STEP (widget);
  TaPalette palette = ta_palette_get ();
  TaRect area;
  cairo_t *cr = ta_snapshot_cairo (widget, snapshot, &area);

  area.height -= measure_caption (self);
  if (self->step < self->plan.count)
    ta_short_plan_draw_step (cr, area, self->view, &self->plan, &self->other, self->step, &palette);
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (ta_plan_step_parent_class)->snapshot (widget, snapshot);
}

GtkWidget *
ta_plan_step_new (TaViewModel *view_model)
{
  TaPlanStep *self = g_object_new (TA_TYPE_PLAN_STEP, "focusable", TRUE, "hexpand", TRUE, NULL);

  self->view_model = ta_view_model_keep (view_model, self);
  self->view = ta_view_model_get_view (view_model);
  ta_widget_watch_pointing (GTK_WIDGET (self), on_pointing);
  return GTK_WIDGET (self);
}

static void
ta_plan_step_dispose (GObject *object)
{
  g_clear_pointer (&TA_PLAN_STEP (object)->caption, gtk_widget_unparent);
  G_OBJECT_CLASS (ta_plan_step_parent_class)->dispose (object);
}

static void
ta_plan_step_class_init (TaPlanStepClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_plan_step_dispose;
  widget_class->get_request_mode = ta_height_for_width;
  widget_class->measure = ta_plan_step_measure;
  widget_class->size_allocate = ta_plan_step_size_allocate;
  widget_class->snapshot = ta_plan_step_snapshot;
  gtk_widget_class_set_css_name (widget_class, "planstep");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ta_plan_step_init (TaPlanStep *self)
{
  self->caption = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (self->caption, "caption");
  gtk_widget_set_parent (self->caption, GTK_WIDGET (self));
}
