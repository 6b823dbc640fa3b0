#include "app/panel/estimates-view.h"

#include <glib/gi18n.h>

#include "app/drawing/draw.h"
#include "app/tree/label-grid.h"
#include "search/mcts-agent.h"
#include "search/mcts-words.h"
#include "util/format.h"

#define MOST_MOVES 12
#define POINTS 60
#define CURVES_HEIGHT 360
#define AXIS_HEIGHT 16
#define INSET 5

/* A move's mean at moments that are evenly spaced on a logarithmic axis. NAN before its first
 * visit. */
typedef struct {
  double means[POINTS];
  double truth; /* 1 or 0, or NAN if the game is not solved. */
  double low;   /* The range of the chart. */
  double high;
  gboolean is_choice;
} Curve;

struct _TaEstimatesView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  TaExplanation *explanation;
  Curve curves[MOST_MOVES];

  GtkLabel *verdict;
  GtkGrid *table;
  GtkLabel *legend;
};

TA_DEFINE_TEMPLATE_TYPE (TaEstimatesView, ta_estimates_view, ADW_TYPE_BIN)

static void
trace_curves (TaEstimatesView *self, const TaMcts *search, guint count)
{
  double totals[MOST_MOVES] = { 0 };
  guint visits[MOST_MOVES] = { 0 };
  guint done = 0;

  for (guint point = 0; point < POINTS; point++) {
    guint until = (guint) lround (pow (search->iterations, point / (POINTS - 1.0)));

    for (; done < until; done++) {
      guint32 first = ta_mcts_find_first_move (search, search->playouts[done].node);
      const TaCandidate *candidate =
          ta_explanation_find (self->explanation, search->nodes[first].move);
      gsize place = (gsize) (candidate - self->explanation->candidates);

      if (place < count) {
        totals[place] += search->playouts[done].result;
        visits[place]++;
      }
    }
    for (guint place = 0; place < count; place++)
      self->curves[place].means[point] = visits[place] > 0 ? totals[place] / visits[place] : NAN;
  }
}

static void
measure_curves (TaEstimatesView *self, const TaMcts *search, guint count)
{
  double low = search->game->scoreless ? 0 : INFINITY, high = search->game->scoreless;

  trace_curves (self, search, count);
  for (guint place = 0; place < count; place++) {
    for (guint point = 0; point < POINTS; point++) {
      low = fmin (low, self->curves[place].means[point]);
      high = fmax (high, self->curves[place].means[point]);
    }
  }
  for (guint place = 0; place < count; place++) {
    Curve *curve = &self->curves[place];
    TaMove move = self->explanation->candidates[place].move;

    curve->low = low;
    curve->high = fmax (high, low + 1);
    curve->is_choice = place == 0;
    curve->truth =
        search->rules->wins != NULL ? (double) search->rules->wins (&search->position, move) : NAN;
  }
}

static double
y_of (const Curve *curve, TaRect plot, double value)
{
  return plot.y + plot.height * (curve->high - value) / (curve->high - curve->low);
}

static void
draw_curve (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Curve *curve = data;
  TaPalette palette = ta_palette_get ();
  TaRect plot = ta_rect_inset ((TaRect){ 0, 0, width, height }, INSET);

  if (!isnan (curve->truth)) {
    double y = y_of (curve, plot, curve->truth);

    ta_set_colour (cr, palette.rival, 1);
    cairo_set_dash (cr, (const double[]){ 3, 5 }, 2, 0);
    ta_draw_line (cr, plot.x, y, plot.x + plot.width, y, 2);
    cairo_set_dash (cr, NULL, 0, 0);
  }
  for (guint point = 0; point < POINTS; point++)
    if (!isnan (curve->means[point]))
      cairo_line_to (cr, plot.x + plot.width * point / (POINTS - 1),
                     y_of (curve, plot, curve->means[point]));
  ta_set_colour (cr, curve->is_choice ? palette.accent : palette.dim, 1);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
draw_axis (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  guint iterations = ta_mcts_of (TA_ESTIMATES_VIEW (data)->explanation)->iterations;
  TaPalette palette = ta_palette_get ();
  double clear =
      width; /* The labels go from right to left, and are left out where they would touch. */

  ta_set_colour (cr, palette.dim, 1);
  for (guint tick = iterations; tick > 0 && iterations > 1;
       tick = tick == 1 ? 0 : (guint) pow (10, floor (log10 (tick - 1)))) {
    g_autofree char *text = ta_format_number (tick);
    double room = 7.0 * (double) strlen (text) + 2;
    double x = INSET + (width - 2 * INSET) * log (tick) / log (iterations) - room / 2;

    x = CLAMP (x, 0, width - room);
    if (x + room > clear)
      continue;
    ta_draw_text (cr, (TaRect){ x, 0, room, height }, text, 11, 0);
    clear = x - 4;
  }
}

static GtkWidget *
put_chart (TaEstimatesView *self, int row, int height, GtkDrawingAreaDrawFunc draw, gpointer data)
{
  GtkWidget *chart = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", height, "hexpand", TRUE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (chart), draw, data, NULL);
  gtk_grid_attach (self->table, chart, 1, row, 1, 1);
  return chart;
}

/* Takes the text. */
static void
put_text (TaEstimatesView *self, int row, int column, char *text)
{
  GtkWidget *label;

  ta_label_grid_put (self->table, row, column, text);
  label = gtk_grid_get_child_at (self->table, column, row);
  g_object_set (label, "hexpand", FALSE, "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
  ta_widget_set_class (label, "dim-label", row == 0);
  ta_widget_set_class (label, "taken", row == 1);
}

static void
show_table (TaEstimatesView *self, const TaMcts *search, guint count)
{
  gboolean is_solved = search->rules->wins != NULL;

  ta_label_grid_clear_from (self->table, 0);
  put_text (self, 0, 0, g_strdup (C_ ("noun", "Move")));
  put_chart (self, 0, AXIS_HEIGHT, draw_axis, self);
  put_text (self, 0, 2, g_strdup (_ ("Mean")));
  if (is_solved)
    put_text (self, 0, 3, g_strdup (_ ("Truth")));
  for (guint place = 0; place < count; place++) {
    const TaCandidate *candidate = &self->explanation->candidates[place];
    Curve *curve = &self->curves[place];
    int row = (int) place + 1;

    put_text (self, row, 0, ta_explanation_name_move (self->explanation, candidate->move));
    gtk_widget_add_css_class (
        put_chart (self, row, CLAMP (CURVES_HEIGHT / (int) count, 44, 100), draw_curve, curve),
        "chart");
    put_text (self, row, 2,
              isnan (curve->means[POINTS - 1]) ? g_strdup (_ ("not tried"))
                                               : ta_mcts_format (search, candidate->value));
    if (is_solved)
      put_text (self, row, 3,
                g_strdup (curve->truth > 0 ? C_ ("a move", "wins") : C_ ("a move", "loses")));
  }
}

static void
refresh (GtkWidget *widget)
{
  TaEstimatesView *self = TA_ESTIMATES_VIEW (widget);
  TaExplanation *explanation = ta_view_model_get_explanation (self->view_model);
  const TaMcts *search = ta_mcts_of (explanation);
  guint count;

  /* While the other player thinks, the last estimates stay up. */
  if (explanation == self->explanation || search == NULL)
    return;
  ta_own (self, explanation, ta_explanation_ref (explanation), ta_explanation_unref);
  count = MIN (explanation->n_candidates, MOST_MOVES);
  measure_curves (self, search, count);
  show_table (self, search, count);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), search->rules->wins != NULL);
  if (search->rules->wins != NULL)
    ta_label_take (self->verdict, ta_mcts_tell_truth (explanation));
  gtk_label_set_label (
      self->legend,
      search->rules->wins != NULL
          ? _ ("Each curve is a move’s share of won playouts, from 0 to 100%, as the iterations "
               "go by. The dashed line is the solver’s truth, which the search never sees.")
          : _ ("Each curve is a move’s mean points as the iterations go by, all on one scale. "
               "The first few playouts are mostly luck."));
}

GtkWidget *
ta_estimates_view_new (TaViewModel *view_model)
{
  TaEstimatesView *self = g_object_new (TA_TYPE_ESTIMATES_VIEW, NULL);

  self->view_model = ta_view_model_follow (view_model, self, refresh);
  return GTK_WIDGET (self);
}

static void
ta_estimates_view_class_init (TaEstimatesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("panel/estimates-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaEstimatesView, verdict);
  gtk_widget_class_bind_template_child (widget_class, TaEstimatesView, table);
  gtk_widget_class_bind_template_child (widget_class, TaEstimatesView, legend);
}
