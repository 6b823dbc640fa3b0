#include "app/games/matrix/playout-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/drawing/text-scale.h"
#include "app/games/matrix/grid.h"
#include "app/panel/playout-charts.h"
#include "app/widgets/announce.h"
#include "games/matrix/playout.h"
#include "search/playouts.h"
#include "util/format.h"

#define REVEAL_MILLISECONDS 1500
#define FIRST_REVEALED 5

struct _TaPlayoutView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  TaExplanation *explanation;
  guint place;
  guint playout;

  /* Hundreds of playouts take less than a frame, so the charts take them in, in their real order,
   * at a pace that eyes can follow. */
  AdwAnimation *reveal;

  GtkStack *stack;
  GtkLabel *summary;
  GtkLabel *count;
  GtkWidget *means;
  GtkLabel *spread_title;
  GtkWidget *spread;
  GtkLabel *playout_title;
  GtkWidget *board;
};

TA_DEFINE_TEMPLATE_TYPE (TaPlayoutView, ta_playout_view, ADW_TYPE_BIN)

static guint
count_revealed (TaPlayoutView *self)
{
  double all = ta_playouts_count (self->explanation);
  double first = MIN (FIRST_REVEALED, all);

  return (guint) lround (first * pow (all / first, adw_animation_get_value (self->reveal)));
}

static TaMove
get_move (TaPlayoutView *self)
{
  return self->explanation->candidates[self->place].move;
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TaPlayoutView *self = data;
  TaPalette palette = ta_palette_get ();
  TaRect rect = ta_zoom_chart (cr, width, height);

  if (self->explanation == NULL)
    return;
  if (GTK_WIDGET (area) == self->means) {
    ta_draw_playout_means (cr, rect, self->explanation, count_revealed (self), self->place,
                           &palette);
  } else if (GTK_WIDGET (area) == self->spread) {
    ta_draw_playout_spread (cr, rect, self->explanation, count_revealed (self), self->place,
                            self->playout, &palette);
  } else {
    TaMatrixBoard end =
        ta_matrix_replay_playout (&self->explanation->question, get_move (self), self->playout);

    rect = ta_rect_fit (ta_rect_inset (rect, 2), 1, 1);
    ta_grid_draw (cr, rect, &end, &palette);
    ta_grid_draw_streaks (cr, rect, &end, (TaStreakStyle){ TA_STREAKS_RUNS, -1 }, &palette);
    ta_stroke_rounded (cr, ta_grid_slot_rect (rect, (int) get_move (self)), 3, palette.ink, 2.5);
  }
}

static void
on_revealed (double progress, gpointer data)
{
  TaPlayoutView *self = data;
  g_autofree char *count = NULL;

  if (self->explanation == NULL)
    return;
  count = ta_format_number (count_revealed (self));
  ta_label_take (self->summary, count_revealed (self) < ta_playouts_count (self->explanation)
                                    ? g_strdup (_ ("The playouts are coming in…"))
                                    : ta_playouts_summarise (self->explanation));
  ta_label_take (self->count, g_strdup_printf (ngettext ("Mean final score after %s playout each",
                                                         "Mean final score after %s playouts each",
                                                         count_revealed (self)),
                                               count));
  gtk_widget_queue_draw (self->means);
  gtk_widget_queue_draw (self->spread);
}

static void
describe_charts (TaPlayoutView *self)
{
  g_autoptr (GString) means = g_string_new (NULL);
  g_autofree char *spread = ta_describe_playout_spread (self->explanation, self->place);

  for (guint place = 0; place < ta_playout_means_count_rows (self->explanation); place++) {
    g_autofree char *row = ta_describe_playout_mean (self->explanation, place);

    g_string_append_printf (means, "%s\n", row);
  }
  ta_widget_set_description (self->means, means->str);
  ta_widget_set_description (self->spread, spread);
}

static void
show_selection (TaPlayoutView *self)
{
  g_autofree char *slot = ta_explanation_name_move (self->explanation, get_move (self));
  g_autofree char *score =
      ta_format_number (ta_playouts_get_scores (self->explanation, self->place)[self->playout]);

  ta_label_take (self->spread_title, g_strdup_printf (_ ("Final scores after %s"), slot));
  ta_label_take (self->playout_title,
                 g_strdup_printf (_ ("Playout %u: %s points"), self->playout + 1, score));
  describe_charts (self);
  gtk_widget_queue_draw (self->board);
  on_revealed (0, self);
}

static void
refresh (GtkWidget *widget)
{
  TaPlayoutView *self = TA_PLAYOUT_VIEW (widget);
  TaExplanation *latest = ta_view_model_get_explanation (self->view_model);
  gboolean is_same_question;

  gtk_stack_set_visible_child_name (
      self->stack, (self->explanation != NULL &&
                    ta_match_get_cursor (ta_view_model_get_match (self->view_model)) > 0) ||
                           (latest != NULL && ta_playouts_count (latest) > 0)
                       ? "charts"
                       : "empty");
  if (latest == NULL || latest == self->explanation || ta_playouts_count (latest) == 0)
    return;
  is_same_question = self->explanation != NULL &&
                     self->explanation->question.settings == latest->question.settings &&
                     self->explanation->question.rng.counter == latest->question.rng.counter;
  g_clear_pointer (&self->explanation, ta_explanation_unref);
  self->explanation = ta_explanation_ref (latest);
  self->place = self->playout = 0;
  if (!is_same_question)
    adw_animation_play (self->reveal);
  show_selection (self);
}

static void
select_place (TaPlayoutView *self, guint place)
{
  g_autofree char *row = NULL;

  if (self->explanation == NULL || place >= ta_playout_means_count_rows (self->explanation))
    return;
  self->place = place;
  show_selection (self);
  row = ta_describe_playout_mean (self->explanation, place);
  ta_announce (GTK_WIDGET (self), row);
}

static void
on_means_pressed (TaPlayoutView *self, int presses, double x, double y)
{
  select_place (self, ta_playout_means_place_at (
                          (TaRect){ .height = gtk_widget_get_height (self->means) }, y));
}

static gboolean
on_means_key (TaPlayoutView *self, guint key)
{
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return FALSE;
  select_place (self, key == GDK_KEY_Up ? self->place - 1 : self->place + 1);
  return TRUE;
}

static void
on_next (TaPlayoutView *self)
{
  self->playout = (self->playout + 1) % ta_playouts_count (self->explanation);
  show_selection (self);
  ta_announce (GTK_WIDGET (self), gtk_label_get_text (self->playout_title));
}

GtkWidget *
ta_playout_view_new (TaViewModel *view_model)
{
  TaPlayoutView *self = g_object_new (TA_TYPE_PLAYOUT_VIEW, NULL);
  GtkWidget *charts[] = { self->means, self->spread, self->board };

  self->view_model = ta_view_model_follow (view_model, self, refresh);
  self->reveal =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, REVEAL_MILLISECONDS,
                               adw_callback_animation_target_new (on_revealed, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->reveal), ADW_LINEAR);
  for (guint i = 0; i < G_N_ELEMENTS (charts); i++) {
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (charts[i]), draw_chart, self, NULL);
    ta_grow_with_text (charts[i], "content-height");
  }
  return GTK_WIDGET (self);
}

static void
ta_playout_view_dispose (GObject *object)
{
  TaPlayoutView *self = TA_PLAYOUT_VIEW (object);

  g_clear_pointer (&self->explanation, ta_explanation_unref);
  g_clear_object (&self->reveal);
  G_OBJECT_CLASS (ta_playout_view_parent_class)->dispose (object);
}

static void
ta_playout_view_class_init (TaPlayoutViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_playout_view_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/matrix/playout-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPlayoutView, stack);
  gtk_widget_class_bind_template_child (widget_class, TaPlayoutView, summary);
  gtk_widget_class_bind_template_child (widget_class, TaPlayoutView, count);
  gtk_widget_class_bind_template_child (widget_class, TaPlayoutView, means);
  gtk_widget_class_bind_template_child (widget_class, TaPlayoutView, spread_title);
  gtk_widget_class_bind_template_child (widget_class, TaPlayoutView, spread);
  gtk_widget_class_bind_template_child (widget_class, TaPlayoutView, playout_title);
  gtk_widget_class_bind_template_child (widget_class, TaPlayoutView, board);
  gtk_widget_class_bind_template_callback (widget_class, on_means_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_means_key);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}
