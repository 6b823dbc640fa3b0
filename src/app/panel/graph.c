#include "app/panel/graph.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/board/commentary.h"
#include "app/drawing/draw.h"
#include "app/drawing/text-scale.h"
#include "app/widgets/announce.h"
#include "app/widgets/board-input.h"
#include "review/review-words.h"
#include "util/format.h"
#include "util/statistics.h"

#define LABEL_HEIGHT 18
#define PADDING 8
#define FEWEST_MOVES 20
#define FEWEST_POINTS 8
/* A long game is sampled, so that drawing it costs no more than a short one. */
#define MOST_POINTS 600
#define SPOKEN_POINTS 8

struct _TaGraph {
  GtkWidget parent_instance;
  TaViewModel *view_model;
  double pointer_x; /* Negative while the pointer is elsewhere. */
};

G_DEFINE_FINAL_TYPE (TaGraph, ta_graph, GTK_TYPE_WIDGET)

typedef struct {
  TaRect plot;
  guint span; /* The moves that its width stands for. */
  double low;
  double high;
  guint count;
  guint moves[MOST_POINTS + 1];
  double values[MOST_POINTS + 1];
  guint lost_after; /* If not 0, the line drops to the bottom after this many moves. */
  gboolean is_lead;
} Chart;

/* Odds of being picked are no rating, and a solver's verdicts make no line. */
static gboolean
rates (const TaGame *game, const TaAgent *agent)
{
  return agent->plan != NULL || (agent->scale.unit != TA_UNIT_ODDS && !game->scoreless);
}

/* The agent whose ratings the graph shows, or NULL; `seat` may be NULL. An agent that plays comes
 * before a coach, and the graph stays with it from turn to turn. */
static const TaAgent *
find_rater (TaViewModel *view_model, int *seat)
{
  TaSession *session = ta_view_model_get_session (view_model);
  const TaMatch *match = ta_view_model_get_match (view_model);
  const TaAgent *rater = NULL;
  int found = 0;

  if (ta_match_count_players (match) == 1)
    rater = ta_session_get_thinker (session)->agent;
  for (int i = 0; rater == NULL && i < 2 * TA_MAX_PLAYERS; i++) {
    TaPlayer *player = ta_session_get_player (session, found = i % TA_MAX_PLAYERS);

    if (i >= TA_MAX_PLAYERS && player == NULL && ta_session_get_coached (session))
      player = ta_session_get_advisor (session);
    if (player != NULL && rates (ta_match_get_game (match), player->agent))
      rater = player->agent;
  }
  if (seat != NULL)
    *seat = found;
  return rater;
}

static gboolean
shows_chances (TaViewModel *view_model)
{
  const TaAgent *rater = find_rater (view_model, NULL);

  return rater != NULL && rater->scale.unit == TA_UNIT_WINNING;
}

/* Such a rating has no unit, and only its ups and downs mean anything. */
static gboolean
shows_plain_rating (TaViewModel *view_model)
{
  const TaAgent *rater = find_rater (view_model, NULL);

  return rater != NULL && rater->scale.unit == TA_UNIT_RATING &&
         ta_match_get_game (ta_view_model_get_match (view_model))->n_players == 1;
}

/* In a game for two, a plain rating counts what a move adds or may yet bring. That shrinks as the
 * end nears, however well the game goes, so the score is drawn in its place. */
static gboolean
shows_score (const TaGame *game, const TaAgent *rater)
{
  return game->n_players > 1 && !game->scoreless && rater->scale.unit == TA_UNIT_RATING;
}

char *
ta_graph_title (TaViewModel *view_model)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  int seat;
  const TaAgent *rater = find_rater (view_model, &seat);

  if (rater != NULL && shows_score (ta_match_get_game (match), rater))
    return g_strdup_printf (ta_match_count_players (match) == 2 ? _ ("Points ahead · %s")
                                                                : _ ("Score so far · %s"),
                            ta_view_model_name_seat (view_model, seat));
  if (rater == NULL || shows_plain_rating (view_model))
    return g_strdup (_ ("How good the board looked to the agent"));
  if (ta_match_count_players (match) == 1)
    return g_strdup (_ ("Points that the agent expected"));
  return g_strdup_printf (shows_chances (view_model)            ? _ ("Chance of winning · %s")
                          : rater->scale.unit == TA_UNIT_POINTS ? _ ("Points it expects · %s")
                                                                : _ ("Rating of each move · %s"),
                          ta_view_model_name_seat (view_model, seat));
}

/* After the move. With an opponent it is the mover's lead once both have placed the piece, and
 * FALSE until they have. */
static gboolean
get_score (const TaMatch *match, guint played, double *score)
{
  gboolean for_two = ta_match_count_players (match) == 2;
  int seat = ta_match_get_turn_at (match, played);
  guint end = played + 1 + (for_two && seat == ta_match_get_turn_at (match, 0));

  if (end > ta_match_get_length (match))
    return FALSE;
  *score = (double) ta_match_get_step (match, end)->scores[seat];
  if (for_two)
    *score -= (double) ta_match_get_step (match, end)->scores[!seat];
  return TRUE;
}

/* The value of the move played after `played` moves, if it was given one. */
static gboolean
get_value (TaViewModel *view_model, guint played, double *value)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  TaPlay play =
      played < ta_match_get_length (match) ? ta_match_get_play (match, played + 1) : (TaPlay){ 0 };
  int seat;

  *value = play.value;
  if (play.judge != NULL && shows_score (ta_match_get_game (match), play.judge) &&
      !get_score (match, played, value))
    return FALSE;
  return play.judge != NULL && rates (ta_match_get_game (match), play.judge) &&
         (ta_match_get_game (match)->n_players == 1 ||
          (find_rater (view_model, &seat) == play.judge &&
           ta_match_get_turn_at (match, played) == seat));
}

/* A long game shows only every so many moves. */
static guint
find_stride (const TaMatch *match)
{
  return ta_match_get_length (match) / MOST_POINTS + 1;
}

gboolean
ta_graph_has_a_line (TaViewModel *view_model)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  guint wanted = ta_match_is_over (match) ? 1 : FEWEST_POINTS;
  guint found = 0;
  double value;

  for (guint played = 0; played < ta_match_get_length (match) && found < wanted;
       played += find_stride (match))
    found += (guint) get_value (view_model, played, &value);
  return found == wanted && find_rater (view_model, NULL) != NULL;
}

static char *
format_value (TaViewModel *view_model, double value)
{
  return shows_chances (view_model) ? ta_format_percent (value) : ta_format_value (value);
}

/* The widget, in the units that the chart is drawn in. */
static TaRect
get_area (TaGraph *self, double *zoom)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));

  *zoom = ta_chart_zoom (width, height);
  return (TaRect){ 0, 0, width / *zoom, height / *zoom };
}

static guint
move_at (TaGraph *self, double x)
{
  guint length = ta_match_get_length (ta_view_model_get_match (self->view_model));
  double zoom;
  TaRect area = get_area (self, &zoom);
  double part = (x / zoom - PADDING) / (area.width - 2 * PADDING);

  return (guint) CLAMP (round (part * MAX (length, FEWEST_MOVES)), 0, length);
}

/* A chance of losing can be worth millions, which would flatten the rest of the line. */
static void
find_range (Chart *chart)
{
  double sorted[MOST_POINTS + 1];
  double fence;

  memcpy (sorted, chart->values, chart->count * sizeof (double));
  qsort (sorted, chart->count, sizeof (double), ta_compare_numbers);
  chart->high = sorted[chart->count - 1];
  fence = chart->high - 3 * (chart->high - sorted[chart->count / 5]);
  chart->low = chart->high;
  for (guint i = chart->count; i-- > 0 && (sorted[i] >= fence || chart->low == chart->high);)
    chart->low = sorted[i];
}

/* Whether a game for one has run out of moves. The last rating is from before that, and may be
 * from well before if the person moved faster than the agent could think. */
static gboolean
is_lost (const TaMatch *match)
{
  const TaGame *game = ta_match_get_game (match);

  return game->n_players == 1 &&
         ta_game_is_over (game, &ta_match_get_step (match, ta_match_get_length (match))->position);
}

static void
make_chart (TaGraph *self, TaRect area, Chart *chart)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  const TaAgent *rater = find_rater (self->view_model, NULL);
  guint stride = find_stride (match);

  chart->plot = (TaRect){ PADDING, PADDING + LABEL_HEIGHT, area.width - 2 * PADDING,
                          area.height - 2 * (PADDING + LABEL_HEIGHT) };
  chart->span = MAX (ta_match_get_length (match), FEWEST_MOVES);
  chart->count = 0;
  for (guint played = 0; played < ta_match_get_length (match); played += stride)
    if (get_value (self->view_model, played, &chart->values[chart->count]))
      chart->moves[chart->count++] = played;
  chart->lost_after = is_lost (match) ? ta_match_get_length (match) : 0;
  chart->is_lead = rater != NULL && shows_score (ta_match_get_game (match), rater);
  chart->low = 0;
  chart->high = 1;
  if (chart->count > 0 && !shows_chances (self->view_model))
    find_range (chart);
  /* No points are left to expect. */
  if (chart->lost_after > 0 && !shows_plain_rating (self->view_model))
    chart->low = MIN (chart->low, 0);
}

static double
x_of (const Chart *chart, guint played)
{
  return chart->plot.x + chart->plot.width * played / chart->span;
}

static double
y_of (const Chart *chart, double value)
{
  double part = chart->high > chart->low ? (value - chart->low) / (chart->high - chart->low) : 0.5;

  return chart->plot.y + chart->plot.height * (1 - CLAMP (part, 0, 1));
}

static void
draw_line (cairo_t *cr, const Chart *chart, const TaPalette *palette)
{
  double bottom = chart->plot.y + chart->plot.height;
  /* A lead is shaded up from zero, and being behind down from it. */
  double base = chart->low < 0 && chart->is_lead ? y_of (chart, 0) : bottom;
  double end_x, end_y;

  for (guint i = 0; i < chart->count; i++)
    cairo_line_to (cr, x_of (chart, chart->moves[i]), y_of (chart, chart->values[i]));
  if (chart->lost_after > 0)
    cairo_line_to (cr, x_of (chart, chart->lost_after), bottom);
  cairo_get_current_point (cr, &end_x, &end_y);
  ta_set_colour (cr, palette->accent, 1);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, end_x, base);
  cairo_line_to (cr, x_of (chart, chart->moves[0]), base);
  ta_set_colour (cr, palette->accent, 0.14);
  cairo_fill (cr);

  ta_path_circle (cr, end_x, end_y, 3);
  ta_set_colour (cr, palette->accent, 1);
  cairo_fill (cr);

  ta_set_colour (cr, palette->rival, 1);
  for (guint i = 0; i < chart->count; i++) {
    if (chart->values[i] >= chart->low)
      continue;
    cairo_move_to (cr, x_of (chart, chart->moves[i]) - 4, bottom - 3);
    cairo_rel_line_to (cr, 8, 0);
    cairo_rel_line_to (cr, -4, 7);
    cairo_fill (cr);
  }
}

static void
draw_marker (cairo_t *cr, const Chart *chart, TaViewModel *view_model, guint played,
             TaColour colour)
{
  double x = x_of (chart, played);
  double value;

  ta_fill_rounded (cr, (TaRect){ x - 0.5, chart->plot.y, 1, chart->plot.height }, 0, colour);
  if (get_value (view_model, played, &value)) {
    ta_path_circle (cr, x, y_of (chart, value), 4);
    cairo_fill (cr);
  }
}

/* A bare rating means something only beside others, as a screen reader gives them. */
static char *
describe_move (TaViewModel *view_model, guint played, gboolean with_value)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  g_autofree char *moment = ta_name_moment (match, played);
  g_autofree char *count = ta_format_number (played);
  g_autofree char *value_text = NULL;
  double value;

  if (ta_game_is_over (ta_match_get_game (match), &ta_match_get_step (match, played)->position))
    return g_strdup (_ ("End of the game"));
  if (!get_value (view_model, played, &value) && ta_match_count_players (match) == 2)
    return g_steal_pointer (&moment);
  if (!get_value (view_model, played, &value))
    return g_strdup_printf (ngettext ("After %s move", "After %s moves", played), count);
  if (!with_value)
    return g_steal_pointer (&moment);
  value_text = format_value (view_model, value);
  /* Alone, a bare figure would be taken for the score. */
  return g_strdup_printf (ta_match_count_players (match) == 1 && !shows_chances (view_model)
                              ? _ ("%s: rated %s")
                              : _ ("%s: %s"),
                          moment, value_text);
}

static void
draw_labels (TaGraph *self, cairo_t *cr, const Chart *chart, const TaPalette *palette)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  TaRect label = { chart->plot.x, PADDING - 2, chart->plot.width / 3, LABEL_HEIGHT };
  gboolean in_words = shows_plain_rating (self->view_model);
  g_autofree char *high =
      in_words ? g_strdup (C_ ("graph", "Better")) : format_value (self->view_model, chart->high);
  g_autofree char *low =
      in_words ? g_strdup (C_ ("graph", "Worse")) : format_value (self->view_model, chart->low);
  guint played =
      self->pointer_x >= 0 ? move_at (self, self->pointer_x) : ta_match_get_cursor (match);
  g_autofree char *move = describe_move (self->view_model, played, !in_words);

  ta_set_colour (cr, palette->dim, 1);
  ta_draw_text (cr, label, high, 12, TA_TEXT_START);
  label.y = chart->plot.y + chart->plot.height + 4;
  ta_draw_text (cr, label, chart->low < chart->high ? low : "", 12, TA_TEXT_START);
  /* At the axis's end, the name of a move that is pointed at would be taken for the last one. */
  if (self->pointer_x >= 0 && in_words) {
    label.x = CLAMP (x_of (chart, played) - label.width / 2, label.x + label.width / 3,
                     label.x + 2.25 * label.width);
    ta_draw_text (cr, label, move, 12, TA_TEXT_BOLD);
    return;
  }
  label.x += label.width;
  label.width *= 2;
  ta_draw_text (cr, label, move, 12, TA_TEXT_END | TA_TEXT_BOLD);
}

static void
ta_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TaGraph *self = TA_GRAPH (widget);
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  TaPalette palette = ta_palette_get ();
  Chart chart;
  TaRect area;
  cairo_t *cr = ta_snapshot_cairo (widget, snapshot, &area);

  area = ta_zoom_chart (cr, area.width, area.height);
  make_chart (self, area, &chart);
  if (chart.count > 0) {
    draw_line (cr, &chart, &palette);
    draw_marker (cr, &chart, self->view_model, ta_match_get_cursor (match), palette.ink);
    if (self->pointer_x >= 0)
      draw_marker (cr, &chart, self->view_model, move_at (self, self->pointer_x), palette.dim);
    draw_labels (self, cr, &chart, &palette);
  }
  cairo_destroy (cr);
}

static void
on_motion (TaGraph *self, double x)
{
  self->pointer_x = x;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (TaGraph *self)
{
  self->pointer_x = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_released (TaGraph *self, int presses, double x, double y, GtkGesture *gesture)
{
  if (ta_gesture_is_release (gesture))
    ta_session_seek (ta_view_model_get_session (self->view_model), move_at (self, x));
}

static gboolean
on_key (TaGraph *self, guint key)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  int length = (int) ta_match_get_length (match);
  int target = (int) ta_match_get_cursor (match);
  g_autofree char *speech = NULL;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    target += key == GDK_KEY_Left ? -1 : 1;
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    target = key == GDK_KEY_Home ? 0 : length;
  else
    return FALSE;
  ta_session_seek (ta_view_model_get_session (self->view_model), (guint) CLAMP (target, 0, length));
  speech = describe_move (self->view_model, ta_match_get_cursor (match), TRUE);
  ta_announce (GTK_WIDGET (self), speech);
  return TRUE;
}

/* A few points along the line. */
static char *
list_figures (TaGraph *self)
{
  GString *figures = g_string_new (NULL);
  Chart chart;
  guint count;

  make_chart (self, (TaRect){ 0 }, &chart);
  count = MIN (chart.count, SPOKEN_POINTS);
  for (guint i = 0; i < count; i++) {
    g_autofree char *point = describe_move (
        self->view_model, chart.moves[i * (chart.count - 1) / MAX (count - 1, 1)], TRUE);

    g_string_append_printf (figures, "%s\n", point);
  }
  if (chart.lost_after > 0)
    g_string_append_printf (figures, "%s\n", _ ("End of the game"));
  return g_string_free (figures, FALSE);
}

static void
refresh (GtkWidget *widget)
{
  g_autofree char *title = NULL;
  g_autofree char *figures = NULL;

  gtk_widget_queue_draw (widget);
  if (ta_commentary_is_outrun (ta_view_model_get_session (TA_GRAPH (widget)->view_model)))
    return;
  title = ta_graph_title (TA_GRAPH (widget)->view_model);
  figures = list_figures (TA_GRAPH (widget));
  ta_widget_set_spoken (widget, title);
  ta_widget_set_description (widget, figures);
}

void
ta_graph_set_view_model (TaGraph *self, TaViewModel *view_model)
{
  self->view_model = ta_view_model_follow (view_model, self, refresh);
}

static void
ta_graph_class_init (TaGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ta_graph_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("panel/graph.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
ta_graph_init (TaGraph *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_grow_with_text (self, "height-request");
  self->pointer_x = -1;
}
