#include "app/coach/review-graph.h"

#include <glib/gi18n.h>

#include "app/drawing/draw.h"
#include "app/drawing/text-scale.h"
#include "app/widgets/template.h"
#include "review/move-words.h"

#define CHOICES_SHARE 0.45 /* Of the height. Luck has the rest, half up and half down. */
#define PADDING 8
#define LABEL_HEIGHT 18
#define BADGE_ROOM 26
#define BADGE_SIZE 18
#define NARROWEST_COLUMN 3
#define WIDEST_BAR 22
#define NARROWEST_CAPTION 80

struct _TaReviewGraph {
  GtkWidget parent_instance;
  const TaReview *review;
  guint played;
  GArray *moves;  /* The player's, as places among the marks. */
  double ceiling; /* The loss that fills its lane. */
};

G_DEFINE_FINAL_TYPE (TaReviewGraph, ta_review_graph, GTK_TYPE_WIDGET)

static guint picked_signal;

/* In a long game, a column stands for the worst of several moves. */
typedef struct {
  guint columns;
  double pitch;
  double bar_width;
  TaRect choices;
  TaRect luck;
} Layout;

static const TaGradedMove *
get_mark (TaReviewGraph *self, guint index)
{
  return &self->review->marks[g_array_index (self->moves, guint, index)];
}

static double
get_zoom (TaReviewGraph *self)
{
  return ta_chart_zoom (gtk_widget_get_width (GTK_WIDGET (self)),
                        gtk_widget_get_height (GTK_WIDGET (self)));
}

static Layout
lay_out (TaReviewGraph *self)
{
  double width = MAX (gtk_widget_get_width (GTK_WIDGET (self)) / get_zoom (self) - 2 * PADDING,
                      NARROWEST_COLUMN);
  double height = gtk_widget_get_height (GTK_WIDGET (self)) / get_zoom (self) - PADDING -
                  BADGE_ROOM - (self->review->has_chance ? 2 : 1) * LABEL_HEIGHT;
  Layout layout = { MIN (self->moves->len, (guint) (width / NARROWEST_COLUMN)) };

  layout.pitch = width / layout.columns;
  layout.bar_width = MIN (layout.pitch * 0.7, WIDEST_BAR);
  layout.choices = (TaRect){ PADDING, PADDING + LABEL_HEIGHT, width,
                             self->review->has_chance ? height * CHOICES_SHARE : height };
  layout.luck = (TaRect){ PADDING, layout.choices.y + layout.choices.height + BADGE_ROOM, width,
                          height - layout.choices.height };
  return layout;
}

static guint
first_in_column (TaReviewGraph *self, const Layout *layout, guint column)
{
  return (guint) (((guint64) column * self->moves->len + layout->columns - 1) / layout->columns);
}

static const TaGradedMove *
find_worst (TaReviewGraph *self, const Layout *layout, guint column)
{
  const TaGradedMove *worst = get_mark (self, first_in_column (self, layout, column));

  for (guint i = first_in_column (self, layout, column);
       i < first_in_column (self, layout, column + 1); i++)
    worst = get_mark (self, i)->loss > worst->loss ? get_mark (self, i) : worst;
  return worst;
}

/* The middle of the column that holds this move. */
static double
locate (TaReviewGraph *self, const Layout *layout, guint played)
{
  guint64 index = 0, column;

  while (g_array_index (self->moves, guint, index) != played)
    index++;
  column = index * layout->columns / self->moves->len;
  return PADDING + ((double) column + 0.5) * layout->pitch;
}

/* Down from `y` for a negative amount. One that is longer than `room` gets a gap. */
static void
draw_bar (cairo_t *cr, double x, double y, double width, double length, double room)
{
  double sign = length < 0 ? 1 : -1;

  if (fabs (length) > room + 0.5) {
    cairo_rectangle (cr, x - width / 2, y + sign * (room - 4), width, sign * 4);
    length = room - 7;
  }
  cairo_rectangle (cr, x - width / 2, y, width, sign * fabs (length));
  cairo_fill (cr);
}

/* The grade is in the shape too: a dot, a bar, or a bar with a point. */
static void
draw_choice (cairo_t *cr, const Layout *layout, double x, const TaGradedMove *mark, double size,
             const TaPalette *palette)
{
  double length = MAX (size, 2);
  double tip = CLAMP (layout->bar_width * 0.75, 2.5, 13);

  if (mark->grade == TA_GRADE_BEST || mark->grade == TA_GRADE_FORCED) {
    ta_set_colour (cr, palette->accent, 1);
    ta_path_circle (cr, x, layout->choices.y, CLAMP (layout->bar_width / 2, 1.5, 4));
    cairo_fill (cr);
  } else if (mark->grade != TA_GRADE_UNRATED) {
    ta_set_colour (cr, mark->grade == TA_GRADE_MISTAKE ? palette->rival : palette->dim, 1);
    draw_bar (cr, x, layout->choices.y, layout->bar_width, -length, layout->choices.height);
  }
  if (mark->grade != TA_GRADE_MISTAKE)
    return;
  cairo_move_to (cr, x - tip, layout->choices.y + MIN (length, layout->choices.height) - 0.5);
  cairo_rel_line_to (cr, 2 * tip, 0);
  cairo_rel_line_to (cr, -tip, CLAMP (tip, 4, 8));
  cairo_fill (cr);
}

/* Under a judge that knows the result, only throwing a win away counts, and not how soon it was
 * due. */
static double
find_size (TaReviewGraph *self, const TaGradedMove *mark)
{
  if (!ta_scale_knows_results (&self->review->judge->agent->scale))
    return mark->loss;
  return mark->grade == TA_GRADE_MISTAKE ? self->ceiling : 0;
}

static gboolean
is_lost_column (TaReviewGraph *self, const Layout *layout, guint column)
{
  guint played;

  if (column >= layout->columns)
    return FALSE;
  played = (guint) (find_worst (self, layout, column) - self->review->marks);
  return ta_review_was_hopeless (self->review, played) ||
         ta_review_hastened_loss (self->review, played);
}

static void
draw_columns (TaReviewGraph *self, cairo_t *cr, const Layout *layout, const TaPalette *palette)
{
  double scale = layout->choices.height / self->ceiling;

  for (guint column = 0; column < layout->columns; column++) {
    double x = PADDING + (column + 0.5) * layout->pitch;
    const TaGradedMove *worst = find_worst (self, layout, column);
    double luck = 0;

    if (!ta_review_was_hopeless (self->review, (guint) (worst - self->review->marks)))
      draw_choice (cr, layout, x, worst, find_size (self, worst) * scale, palette);
    for (guint i = first_in_column (self, layout, column);
         i < first_in_column (self, layout, column + 1); i++) {
      double own = ta_review_find_luck (self->review, g_array_index (self->moves, guint, i));

      luck = fabs (own) > fabs (luck) ? own : luck;
    }
    ta_set_colour (cr, palette->accent, 0.45);
    draw_bar (cr, x, layout->luck.y + layout->luck.height / 2, layout->bar_width, luck * scale,
              layout->luck.height / 2);
  }
}

static void
draw_lost_stretches (TaReviewGraph *self, cairo_t *cr, const Layout *layout,
                     const TaPalette *palette)
{
  for (guint column = 0; column < layout->columns; column++) {
    TaRect stretch = { PADDING + column * layout->pitch, layout->choices.y, 0,
                       layout->luck.y + layout->luck.height - layout->choices.y };
    gboolean has_bar = FALSE;

    for (; is_lost_column (self, layout, column); column++) {
      stretch.width += layout->pitch;
      has_bar |= find_worst (self, layout, column)->grade == TA_GRADE_MISTAKE;
    }
    if (stretch.width == 0)
      continue;
    ta_fill_rounded (cr, stretch, 4, palette->well);
    stretch.height = layout->choices.height;
    ta_set_colour (cr, palette->ink, 1);
    if (stretch.width >= NARROWEST_CAPTION && !has_bar)
      ta_draw_text (cr, stretch, _ ("Losing position"), 13, 0);
  }
}

static void
draw_axes (TaReviewGraph *self, cairo_t *cr, const Layout *layout, const TaPalette *palette)
{
  TaRect label = { PADDING, PADDING - 6, layout->choices.width, LABEL_HEIGHT };
  double middle = layout->luck.y + layout->luck.height / 2;

  ta_set_colour (cr, palette->line, 1);
  ta_draw_line (cr, PADDING, layout->choices.y, PADDING + layout->choices.width, layout->choices.y,
                1);
  if (self->review->has_chance)
    ta_draw_line (cr, PADDING, middle, PADDING + layout->luck.width, middle, 1);
  ta_set_colour (cr, palette->dim, 1);
  ta_draw_text (cr, label, _ ("What each choice gave up"), 12, TA_TEXT_START | TA_TEXT_BOLD);
  label.y = layout->luck.y + layout->luck.height - 1;
  if (self->review->has_chance)
    ta_draw_text (cr, label,
                  self->review->judge->agent->scale.unit == TA_UNIT_WINNING
                      ? _ ("Luck in the cards that both players turned next: up is good")
                      : _ ("What luck did next: up is good"),
                  12, TA_TEXT_START | TA_TEXT_BOLD);
}

static gboolean
covers_earlier_badge (const double *xs, const double *ys, guint badge)
{
  for (guint i = 0; i < badge; i++)
    if (fabs (xs[i] - xs[badge]) < BADGE_SIZE && fabs (ys[i] - ys[badge]) < BADGE_SIZE)
      return TRUE;
  return FALSE;
}

static void
draw_letters (TaReviewGraph *self, cairo_t *cr, const Layout *layout, const TaPalette *palette)
{
  const TaReviewTotals *totals = &self->review->totals[get_mark (self, 0)->player];
  double xs[TA_REVIEW_EXPLAINED], ys[TA_REVIEW_EXPLAINED];

  for (guint i = 0; i < totals->n_to_retry; i++) {
    const char letter[] = { (char) ('A' + i), 0 };
    const TaGradedMove *mark = &self->review->marks[totals->to_retry[i]];
    double share = MIN (find_size (self, mark) / self->ceiling, 1);

    xs[i] = locate (self, layout, totals->to_retry[i]);
    ys[i] = layout->choices.y + share * layout->choices.height + BADGE_ROOM - BADGE_SIZE / 2.0;
    /* Mistakes often come in a row. Their badges then hang under one another, if there is room. */
    while (covers_earlier_badge (xs, ys, i))
      ys[i] += (1 - share) * layout->choices.height >= 2 * BADGE_SIZE ? 1 : -1;
    ta_draw_badge (cr, xs[i], ys[i], letter, 10,
                   mark->grade == TA_GRADE_MISTAKE ? palette->rival : palette->dim,
                   palette->on_accent);
  }
}

static void
ta_review_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TaReviewGraph *self = TA_REVIEW_GRAPH (widget);
  TaPalette palette = ta_palette_get ();
  Layout layout;
  double width;
  TaRect area;
  cairo_t *cr;

  if (self->review == NULL)
    return;
  cr = ta_snapshot_cairo (widget, snapshot, &area);
  ta_zoom_chart (cr, area.width, area.height);
  layout = lay_out (self);
  width = layout.bar_width + 8;
  draw_lost_stretches (self, cr, &layout, &palette);
  ta_stroke_rounded (cr,
                     (TaRect){ locate (self, &layout, self->played) - width / 2,
                               layout.choices.y - 6, width,
                               layout.luck.y + layout.luck.height - layout.choices.y + 4 },
                     4, palette.dim, 1.5);
  draw_axes (self, cr, &layout, &palette);
  draw_columns (self, cr, &layout, &palette);
  draw_letters (self, cr, &layout, &palette);
  cairo_destroy (cr);
}

/* Every bar fits, except in ratings: there the move that ends a game can cost so much that it would
 * flatten all the others. */
static double
find_ceiling (TaReviewGraph *self)
{
  double largest[3] = { 0 };

  for (guint i = 0; i < self->moves->len; i++) {
    double luck = ta_review_find_luck (self->review, g_array_index (self->moves, guint, i));
    double size =
        MAX (get_mark (self, i)->loss, fabs (luck) * 2 * CHOICES_SHARE / (1 - CHOICES_SHARE));

    largest[2] = MAX (largest[2], MIN (largest[1], size));
    largest[1] = MAX (largest[1], MIN (largest[0], size));
    largest[0] = MAX (largest[0], size);
  }
  if (self->review->judge->agent->scale.limit > 0)
    return 2 * self->review->judge->agent->scale.limit;
  if (largest[2] == 0 || self->review->judge->agent->scale.unit == TA_UNIT_WINNING ||
      self->review->judge->agent->scale.unit == TA_UNIT_POINTS)
    return largest[0] > 0 ? largest[0] : 1;
  return MIN (largest[0], 1.5 * largest[2]);
}

static void
speak (TaReviewGraph *self)
{
  g_autofree char *name = ta_review_name_move (self->review, self->played);
  g_autofree char *loss = ta_review_tell_loss (self->review, self->played);
  g_autofree char *luck = ta_review_tell_luck (self->review, self->played);
  g_autofree char *figures = g_strjoin (" ", loss, luck, NULL);
  /* Translators: a move and its grade, such as "Graph at Move 3: Up. Mistake" */
  g_autofree char *label = g_strdup_printf (_ ("Graph at %s. %s"), name,
                                            ta_review_name_grade (self->review, self->played));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, figures, -1);
}

void
ta_review_graph_show (TaReviewGraph *self, const TaReview *review, guint played)
{
  self->review = review;
  self->played = played;
  g_array_set_size (self->moves, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  for (guint i = 0; i < review->n_marks; i++)
    if (review->marks[i].player == review->marks[played].player &&
        (review->marks[i].grade != TA_GRADE_UNRATED || i == played))
      g_array_append_val (self->moves, i);
  self->ceiling = find_ceiling (self);
  speak (self);
}

static void
on_pressed (TaReviewGraph *self, double x)
{
  Layout layout = lay_out (self);
  guint column =
      (guint) CLAMP ((x / get_zoom (self) - PADDING) / layout.pitch, 0, layout.columns - 1);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit (self, picked_signal, 0,
                 (guint) (find_worst (self, &layout, column) - self->review->marks));
}

static gboolean
on_key (TaReviewGraph *self, guint key)
{
  gboolean to_mistake = key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down;
  guint target = self->played;

  if (key == GDK_KEY_Home || key == GDK_KEY_End)
    target = g_array_index (self->moves, guint, key == GDK_KEY_Home ? 0 : self->moves->len - 1);
  else if (to_mistake || key == GDK_KEY_Left || key == GDK_KEY_Right)
    target = ta_review_find_neighbour (self->review, self->played,
                                       key == GDK_KEY_Left || key == GDK_KEY_Page_Up ? -1 : 1,
                                       to_mistake);
  else
    return FALSE;
  g_signal_emit (self, picked_signal, 0, target);
  return TRUE;
}

static void
ta_review_graph_class_init (TaReviewGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ta_review_graph_snapshot;
  picked_signal = g_signal_new ("picked", TA_TYPE_REVIEW_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("coach/review-graph.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
ta_review_graph_init (TaReviewGraph *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_grow_with_text (self, "height-request");
  ta_own (self, moves, g_array_new (FALSE, FALSE, sizeof (guint)), g_array_unref);
}
