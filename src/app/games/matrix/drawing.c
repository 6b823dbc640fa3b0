#include "app/games/matrix/drawing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/board/pattern-marks.h"
#include "app/board/visit-marks.h"
#include "app/games/matrix/grid.h"
#include "games/matrix/drawbacks.h"
#include "games/matrix/effects.h"
#include "games/matrix/evaluation.h"
#include "games/matrix/game.h"
#include "games/matrix/lines.h"
#include "games/matrix/notation.h"
#include "games/matrix/reasons.h"
#include "util/format.h"

/* In cells. */
#define HAND_WIDTH 1.7
#define BAND_MARGIN 0.5
#define TALLEST_CELL 1.6
#define WIDEST_CELL 1.8

#define TITLE_PIXELS 20
#define NAME_PIXELS 17
#define BADGE_PIXELS 56
#define ROOMY_PIXELS 320
#define NARROWEST_LONG_LEGEND 240
#define NARROWEST_NAMED_HAND 25

typedef struct {
  int count;
  TaRect grids[2];
  TaRect hand;
} Layout;

/* The piece in hand lies between two boards, or beside one. In a tall area they are stacked. */
static Layout
lay_out (const TaMatrix *matrix, TaRect area)
{
  Layout layout = { matrix->mode == TA_MATRIX_RACE ? 2 : 1 };
  int down = layout.count == 2 && area.height > 1.15 * area.width ? 2 : 1;
  int across = layout.count / down;
  double columns = across * (TA_MATRIX_SIDE + BAND_MARGIN) + HAND_WIDTH;
  double above = 2 * TITLE_PIXELS;
  double below = area.height / down > ROOMY_PIXELS ? 2 * TITLE_PIXELS : TITLE_PIXELS;
  double room = MAX (area.height / down - above - below, 20);
  double cell = MIN (area.width / columns,
                     room / TA_MATRIX_SIDE * (room < ROOMY_PIXELS ? WIDEST_CELL : 1.15));
  double height = MIN (room, TA_MATRIX_SIDE * cell * (across == 2 ? TALLEST_CELL : 1));
  double x = area.x + (area.width - columns * cell) / 2 + BAND_MARGIN * cell;
  double y = area.y + above + (room - height) / 2;
  double hand_height;

  for (int seat = 0; seat < layout.count; seat++)
    layout.grids[seat] =
        (TaRect){ x + seat * (across - 1) * (TA_MATRIX_SIDE + HAND_WIDTH) * cell,
                  y + seat * (down - 1) * area.height / 2, TA_MATRIX_SIDE * cell, height };
  hand_height = MIN (height * 0.4, 3.9 * cell);
  layout.hand = (TaRect){ x + (TA_MATRIX_SIDE + HAND_WIDTH / 2 - 0.6) * cell,
                          y + (height - hand_height) / 2, 1.2 * cell, hand_height };
  return layout;
}

TaRect
ta_matrix_locate_cell (const TaPosition *position, TaRect area, int cell)
{
  Layout layout = lay_out (ta_matrix (position), area);

  return ta_grid_slot_rect (layout.grids[cell / TA_MATRIX_SLOTS], cell % TA_MATRIX_SLOTS);
}

static void
draw_names (cairo_t *cr, TaRect grid, int seat, const char *title, const TaPalette *palette)
{
  double cell = grid.width / TA_MATRIX_SIDE;
  double size = MIN (cell * 0.6, 13);

  ta_set_colour (cr, palette->dim, 1);
  for (int column = 0; column < TA_MATRIX_SIDE; column++)
    ta_draw_text (cr,
                  (TaRect){ grid.x + column * cell, grid.y - NAME_PIXELS, cell, NAME_PIXELS - 1 },
                  (const char[]){ (char) ('a' + column), 0 }, size, 0);
  for (int band = 0; band < 3; band++)
    ta_draw_text (cr,
                  (TaRect){ seat == 0 ? grid.x - BAND_MARGIN * cell : grid.x + grid.width,
                            grid.y + band * grid.height / 3, BAND_MARGIN * cell, grid.height / 3 },
                  (const char[]){ (char) ('1' + band), 0 }, size, 0);
  ta_set_colour (cr, palette->ink, 1);
  ta_draw_text (
      cr,
      (TaRect){ grid.x + 2, grid.y - 2 * TITLE_PIXELS, grid.width - BADGE_PIXELS, TITLE_PIXELS },
      title, 15, TA_TEXT_BOLD | TA_TEXT_START);
}

static void
draw_hand (cairo_t *cr, TaRect hand, TaPiece piece, const TaPalette *palette)
{
  if (piece == 0)
    return;
  ta_grid_draw_piece (cr, hand, piece, palette);
  ta_stroke_rounded (cr, hand, hand.width / 6, palette->ink, 2);
  ta_set_colour (cr, palette->dim, 1);
  if (hand.width >= NARROWEST_NAMED_HAND)
    ta_draw_text (cr, (TaRect){ hand.x - hand.width * 0.18, hand.y - 20, hand.width * 1.36, 18 },
                  _ ("In hand"), 13, 0);
}

static gboolean
has_potential (const TaExplanation *explanation)
{
  return explanation->n_terms > 0 && explanation->question.agent->network == NULL;
}

static gboolean
has_window (const TaMatrixBoard *board)
{
  TaStreak streaks[TA_MATRIX_MAX_STREAKS];
  guint count = ta_matrix_find_streaks (board, streaks);

  for (guint i = 0; i < count; i++)
    if (streaks[i].gap >= 0)
      return TRUE;
  return FALSE;
}

static void
outline_choice (cairo_t *cr, TaRect grid, const TaExplanation *explanation,
                const TaPalette *palette)
{
  ta_stroke_rounded (cr, ta_grid_slot_rect (grid, (int) explanation->move), grid.width / 54,
                     palette->ink, 2.5);
}

/* From 0, for the worst slot and for any that gains nothing, to 1 for the best. */
static double
find_level (const TaExplanation *explanation, const TaCandidate *candidate)
{
  double best = explanation->candidates[0].value;
  double least = MAX (explanation->candidates[explanation->n_candidates - 1].value, 0);

  if (ta_scale_is_chance (&explanation->question.agent->scale))
    return candidate->value;
  return best > least ? MAX (candidate->value - least, 0) / (best - least) : best > 0;
}

/* Two boards have little room, so they keep their figures until those are asked for. */
static gboolean
shows_values (TaViewModel *view_model)
{
  return ta_match_count_players (ta_view_model_get_match (view_model)) == 1 ||
         ta_view_model_get_lists_terms (view_model) ||
         ta_view_model_get_pointing (view_model)->kind != TA_POINTING_NOWHERE;
}

static void
draw_legend (cairo_t *cr, TaRect grid, const char *text, const TaPalette *palette)
{
  ta_set_colour (cr, palette->dim, 1);
  ta_draw_text (cr, (TaRect){ grid.x, grid.y + grid.height + 2, grid.width, TITLE_PIXELS - 2 },
                text, 13, 0);
}

static char *
tell_about_blue (const char *piece, gboolean is_past, gboolean is_narrow)
{
  if (is_narrow)
    return g_strdup (is_past ? _ ("Blue is for its last piece") : _ ("More blue: better"));
  return g_strdup_printf (is_past ? _ ("Blue: the next best slots for its last piece, %s")
                                  : _ ("Outlined: best for %s. More blue: better"),
                          piece);
}

/* The better a free slot is, the higher it is filled. The number says the same. */
static void
draw_heat (cairo_t *cr, TaRect grid, TaViewModel *view_model, const TaExplanation *explanation,
           const TaMatrixBoard *board, const TaPalette *palette)
{
  const TaMcts *search = ta_visit_marks_find (view_model, explanation);
  gboolean is_odds = explanation->question.agent->scale.unit == TA_UNIT_ODDS;
  gboolean numbered = shows_values (view_model);
  gboolean is_past = board->slots[explanation->move] != 0, has_blue = FALSE;
  gboolean is_narrow = grid.width < NARROWEST_LONG_LEGEND;
  g_autofree char *piece = ta_matrix_print_move (
      ta_matrix_deal_move (ta_matrix (&explanation->question.position)->in_hand));
  g_autofree char *legend =
      search != NULL ? g_strdup_printf (_ ("Its visits to each slot for %s"), piece)
      : is_odds      ? g_strdup_printf (_ ("Its odds of each slot for %s"), piece)
      : numbered     ? g_strdup_printf (_ ("Its value of each slot for %s"), piece)
                     : tell_about_blue (piece, is_past, is_narrow);

  /* A lesson shows the piece in the best slot, where it would hide the tallest blue. */
  if (!is_past && !numbered && ta_view_model_get_shows_seen (view_model)) {
    draw_legend (cr, grid, _ ("Outlined in blue: the AI’s choice"), palette);
    return;
  }
  /* Once the piece is placed, the few flat steps of a simple rating are taken for filled slots, or
   * for advice on the next piece. So they wait until they are asked for. */
  if (is_past && !numbered && explanation->question.agent->scale.unit == TA_UNIT_RATING) {
    outline_choice (cr, grid, explanation, palette);
    return;
  }
  for (guint i = 0; i < explanation->n_candidates; i++) {
    const TaCandidate *candidate = &explanation->candidates[i];
    TaRect rect = ta_grid_slot_rect (grid, (int) candidate->move);
    TaRect place = ta_grid_value_rect (grid, (int) candidate->move);
    double level = search != NULL ? ta_visit_mark_weight (search, candidate->move)
                                  : find_level (explanation, candidate);
    g_autofree char *value = search != NULL
                                 ? ta_format_number (ta_mcts_count_visits (search, candidate->move))
                             : is_odds ? ta_format_percent (round (candidate->value * 100) / 100)
                                       : ta_format_number (candidate->value);

    if (board->slots[candidate->move] != 0)
      continue;
    has_blue |= level > 0;
    cairo_save (cr);
    /* A clip is quick only if it is a rectangle of whole pixels. */
    cairo_rectangle (cr, floor (rect.x), round (rect.y + (1 - level) * rect.height),
                     ceil (rect.width) + 1, ceil (rect.height) + 1);
    cairo_clip (cr);
    ta_path_rounded (cr, rect, rect.width / 6);
    ta_set_colour (cr, palette->accent, 0.2 + 0.35 * level * level);
    cairo_fill (cr);
    cairo_restore (cr);
    ta_set_colour (cr, palette->ink, 1);
    if (numbered)
      ta_draw_text (cr, place, value, place.height, i == 0 ? TA_TEXT_BOLD : 0);
  }
  outline_choice (cr, grid, explanation, palette);
  if (has_blue || numbered)
    draw_legend (cr, grid, legend, palette);
}

static void
explain_rings (cairo_t *cr, TaRect grid, gboolean is_whole, const TaPalette *palette)
{
  ta_set_colour (cr, palette->dim, 1);
  if (grid.height > ROOMY_PIXELS - 4 * TITLE_PIXELS)
    ta_draw_text (
        cr, (TaRect){ grid.x, grid.y + grid.height + TITLE_PIXELS, grid.width, TITLE_PIXELS - 2 },
        is_whole ? _ ("Rings mark the run that its move would make")
                 : _ ("Dashed ring: an equal number here would score"),
        13, 0);
}

/* Beside the board's title, where it hides no cell. */
static void
draw_points (cairo_t *cr, TaRect grid, int points, const TaPalette *palette)
{
  g_autofree char *text = g_strdup_printf ("+%d", points);

  if (points > 0)
    ta_draw_badge (cr, grid.x + grid.width - BADGE_PIXELS / 2.0, grid.y - 1.5 * TITLE_PIXELS, text,
                   14, palette->accent, palette->on_accent);
}

/* The piece in a slot, and the lines that it makes. Returns their points. */
static int
draw_placed (cairo_t *cr, TaRect grid, TaMatrixBoard board, int slot, TaPiece piece,
             TaStreakKinds kinds, const TaPalette *palette)
{
  TaWorth gain = ta_matrix_place (&board, slot, piece);

  ta_grid_draw_piece (cr, ta_grid_slot_rect (grid, slot), piece, palette);
  ta_stroke_rounded (cr, ta_grid_slot_rect (grid, slot), grid.width / 54, palette->accent, 2.5);
  ta_grid_draw_streaks (cr, grid, &board, (TaStreakStyle){ kinds, slot, TRUE, 1 }, palette);
  return gain.points;
}

/* The same, with the points on a badge. Blue would pass it off as the agent's choice. */
static void
draw_trial (cairo_t *cr, TaRect grid, TaMatrixBoard board, int slot, TaPiece piece,
            TaStreakKinds kinds, const TaPalette *palette)
{
  draw_points (cr, grid, draw_placed (cr, grid, board, slot, piece, kinds, palette), palette);
  ta_stroke_rounded (cr, ta_grid_slot_rect (grid, slot), grid.width / 54, palette->ink, 2.5);
}

/* The heat map, and the runs and windows behind the move or the term that is pointed at. */
static void
draw_thinking (cairo_t *cr, TaRect grid, const TaScene *scene, const TaExplanation *explanation,
               int seat, const TaPalette *palette)
{
  const TaMatrix *asked = ta_matrix (&explanation->question.position);
  const TaMatrixBoard *board = &ta_matrix (scene->position)->boards[seat];
  const TaPointing *pointing = ta_view_model_get_pointing (scene->view_model);
  TaStreakKinds windows = has_potential (explanation) ? TA_STREAKS_WINDOWS : 0;

  if (windows != 0 && has_window (board) &&
      (pointing->kind != TA_POINTING_NOWHERE || ta_view_model_get_lists_terms (scene->view_model)))
    explain_rings (cr, grid, FALSE, palette);
  if (pointing->kind == TA_POINTING_AT_MOVE &&
      ta_explanation_find (explanation, pointing->move) != NULL) {
    ta_grid_draw (cr, grid, asked->boards, palette);
    draw_heat (cr, grid, scene->view_model, explanation, asked->boards, palette);
    draw_trial (cr, grid, asked->boards[0], (int) pointing->move, asked->in_hand,
                TA_STREAKS_RUNS | windows, palette);
    return;
  }
  ta_grid_draw (cr, grid, board, palette);
  /* A free slot has room for its value or for the letters of patterns, but not for both. */
  if (explanation->question.agent->network != NULL &&
      ta_view_model_get_lists_terms (scene->view_model))
    outline_choice (cr, grid, explanation, palette);
  else
    draw_heat (cr, grid, scene->view_model, explanation, board, palette);
  if (ta_find_pointed_pattern (scene->view_model, explanation) != NULL)
    ta_grid_draw_piece (cr, ta_grid_slot_rect (grid, (int) explanation->move), asked->in_hand,
                        palette);
  else if (pointing->kind == TA_POINTING_AT_TERM &&
           pointing->term <= (has_potential (explanation) ? TA_MATRIX_POTENTIAL : TA_MATRIX_POINTS))
    ta_grid_draw_streaks (
        cr, grid, board,
        (TaStreakStyle){ pointing->term == TA_MATRIX_POINTS ? TA_STREAKS_RUNS : TA_STREAKS_WINDOWS,
                         TA_MATRIX_SLOTS, TRUE, 1 },
        palette);
  if (pointing->kind != TA_POINTING_NOWHERE)
    ta_grid_mark_patterns (cr, grid, scene->view_model, explanation, palette);
}

/* The lines that the sentence names, but for a run on the board, which stands out already. One that
 * the rival would spoil has the rival's colour. */
static void
point_out_reasons (cairo_t *cr, TaRect grid, const TaScene *scene, const TaExplanation *explanation,
                   const TaMatrixBoard *board, gboolean placed, const TaPalette *palette)
{
  const TaCandidate *rival = explanation == ta_view_model_get_explanation (scene->view_model)
                                 ? ta_view_model_get_rival (scene->view_model)
                                 : NULL;
  TaStreak named, spoiled;
  gboolean names =
      (ta_matrix_find_named_streak (explanation, &named) && (named.gap >= 0 || !placed)) ||
      (rival != NULL && ta_matrix_find_missed_window (explanation, rival, &named));
  gboolean spoils = rival != NULL && ta_matrix_find_spoiled_window (explanation, rival, &spoiled);

  if (spoils)
    ta_grid_point_out (cr, grid, board, &spoiled, palette->rival);
  if (names)
    ta_grid_point_out (cr, grid, board, &named, palette->ink);
  if (names || spoils)
    explain_rings (cr, grid, !spoils && named.gap < 0, palette);
}

/* Beside the terms, the windows that its last piece made, and beside its reason, the lines that
 * this names. A lesson shows the piece in its slot, so there every run is on the board. */
static void
point_out_potential (cairo_t *cr, TaRect grid, const TaScene *scene,
                     const TaExplanation *explanation, const TaMatrixBoard *board,
                     const TaPalette *palette)
{
  const TaMatrixBoard *asked = ta_matrix (&explanation->question.position)->boards;
  gboolean placed = board->slots[explanation->move] != 0 && board->filled == asked->filled + 1;

  if (scene->shows_seen && !shows_values (scene->view_model) &&
      board->slots[explanation->move] == 0) {
    draw_placed (cr, grid, *board, (int) explanation->move,
                 ta_matrix (&explanation->question.position)->in_hand, TA_STREAKS_RUNS, palette);
    placed = TRUE;
  }
  if (ta_view_model_get_lists_terms (scene->view_model)) {
    if (placed && has_potential (explanation) && explanation->question.agent->scale.has_terms)
      ta_grid_draw_streaks (
          cr, grid, board, (TaStreakStyle){ TA_STREAKS_WINDOWS, (int) explanation->move }, palette);
  } else {
    point_out_reasons (cr, grid, scene, explanation, board, placed, palette);
  }
}

/* The slot that a student picked, where that is not the agent's. */
static void
draw_answer (cairo_t *cr, TaRect grid, TaMove answer, const TaPalette *palette)
{
  TaRect slot = ta_grid_slot_rect (grid, (int) answer);
  TaRect value = ta_grid_value_rect (grid, (int) answer);
  TaRect words = { 0, 0, slot.y + slot.height - value.y - value.height, slot.width };

  ta_stroke_rounded (cr, slot, grid.width / 54, TA_ANSWER_COLOUR, 2.5);
  ta_set_colour (cr, palette->ink, 1);
  /* The slot is too narrow for the words, so they run up it, as far as its value. */
  cairo_save (cr);
  cairo_translate (cr, slot.x, slot.y + slot.height);
  cairo_rotate (cr, -G_PI / 2);
  ta_draw_text (cr, ta_rect_inset (words, 2), _ ("your pick"), 13, TA_TEXT_BOLD);
  cairo_restore (cr);
}

/* The slot that this seat filled last, or −1. */
static int
find_last_slot (const TaMatch *match, int seat, int *points)
{
  for (guint played = ta_match_get_cursor (match); played > 0; played--) {
    const TaStep *step = ta_match_get_step (match, played);

    if (ta_match_get_turn_at (match, played - 1) == seat && step->play.move < TA_MATRIX_SLOTS) {
      *points = (int) (step->scores[seat] - ta_match_get_step (match, played - 1)->scores[seat]);
      return (int) step->play.move;
    }
  }
  return -1;
}

static void
draw_seat (cairo_t *cr, TaRect grid, const TaScene *scene, int seat, const TaPalette *palette)
{
  const TaMatrix *matrix = ta_matrix (scene->position);
  const TaMatrixBoard *board = &matrix->boards[seat];
  const TaExplanation *explanation = ta_view_model_get_live_explanation (scene->view_model);
  gboolean is_thinker =
      explanation != NULL &&
      ta_session_get_thinker_seat (ta_view_model_get_session (scene->view_model)) == seat;
  gboolean is_moving =
      scene->before != NULL && ta_matrix (scene->before)->boards[seat].filled < board->filled;
  int hover = scene->hover - seat * TA_MATRIX_SLOTS;
  int points = 0;
  /* In a lesson, the move before the question is of no interest. */
  int last = scene->shows_seen && !is_moving
                 ? -1
                 : find_last_slot (ta_view_model_get_match (scene->view_model), seat, &points);

  draw_names (cr, grid, seat,
              matrix->mode == TA_MATRIX_RACE ? ta_view_model_name_seat (scene->view_model, seat)
                                             : "",
              palette);
  if (is_thinker)
    draw_thinking (cr, grid, scene, explanation, seat, palette);
  else
    ta_grid_draw (cr, grid, board, palette);
  if (is_thinker && ta_view_model_get_pointing (scene->view_model)->kind != TA_POINTING_NOWHERE)
    return;
  ta_grid_draw_streaks (
      cr, grid, board,
      (TaStreakStyle){ TA_STREAKS_RUNS, last, FALSE, is_moving ? scene->progress : 1 }, palette);
  if (is_thinker)
    point_out_potential (cr, grid, scene, explanation, board, palette);
  if (is_thinker && scene->answer != NULL && *scene->answer != explanation->move)
    draw_answer (cr, grid, *scene->answer, palette);
  if (hover >= 0 && hover < TA_MATRIX_SLOTS && seat == ta_matrix_placer (matrix) &&
      matrix->in_hand != 0 && board->slots[hover] == 0)
    draw_trial (cr, grid, *board, hover, matrix->in_hand, TA_STREAKS_RUNS, palette);
  else if (!ta_view_model_get_shows_seen (scene->view_model))
    draw_points (cr, grid, points, palette);
  if (is_thinker)
    ta_grid_mark_patterns (cr, grid, scene->view_model, explanation, palette);
}

/* A preview on the main board also needs room for its sign. A review's picture does not. */
static TaRect
leave_margin (TaRect area, const TaScene *scene)
{
  if (!scene->roomy)
    return area;
  if (!scene->shows_seen)
    return ta_rect_scale (area, 0.85);
  return (TaRect){ area.x + NAME_PIXELS / 2.0, area.y + NAME_PIXELS, area.width - NAME_PIXELS,
                   area.height - NAME_PIXELS };
}

static void
point_out_spoiled (cairo_t *cr, TaRect grid, const TaScene *scene, const TaPalette *palette)
{
  const TaCandidate *played = ta_explanation_find (scene->critic, *scene->advice);
  TaStreak spoiled;

  if (played != NULL && ta_matrix_find_spoiled_window (scene->critic, played, &spoiled))
    ta_grid_point_out (cr, grid, ta_matrix (&played->line[0].position)->boards, &spoiled,
                       palette->ink);
}

/* The first board, as large as it goes. Advice puts the piece in its slot. Only a roomy picture
 * names the slots, in the margin that it leaves. A plain one has only the last move's runs.
 */
static void
draw_picture (cairo_t *cr, TaRect area, const TaScene *scene, gboolean is_plain,
              const TaPalette *palette)
{
  const TaMatrix *matrix = ta_matrix (scene->position);
  gboolean advised =
      scene->advice != NULL && *scene->advice < TA_MATRIX_SLOTS && matrix->in_hand != 0;
  TaRect all =
      ta_rect_fit (leave_margin (area, scene), matrix->in_hand != 0 && !advised ? 10.6 : 9, 9);
  TaRect grid = { all.x, all.y, all.height, all.height };
  int last = scene->last_move != NULL && *scene->last_move < TA_MATRIX_SLOTS
                 ? (int) *scene->last_move
                 : -1;

  if (scene->roomy)
    draw_names (cr, grid, 0, "", palette);
  ta_grid_draw (cr, grid, matrix->boards, palette);
  ta_grid_draw_streaks (cr, grid, matrix->boards,
                        (TaStreakStyle){ TA_STREAKS_RUNS, last, last >= 0 && is_plain, 1 },
                        palette);
  if (last >= 0)
    ta_stroke_rounded (cr, ta_grid_slot_rect (grid, last), grid.width / 54, palette->accent, 2);
  if (advised)
    draw_placed (cr, grid, matrix->boards[0], (int) *scene->advice, matrix->in_hand,
                 TA_STREAKS_RUNS, palette);
  else if (matrix->in_hand != 0)
    ta_grid_draw_piece (cr,
                        (TaRect){ all.x + all.width * 0.89, all.y + all.height * 0.3,
                                  all.width * 0.11, all.height * 0.4 },
                        matrix->in_hand, palette);
  if (advised && scene->critic != NULL)
    point_out_spoiled (cr, grid, scene, palette);
}

void
ta_matrix_draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette)
{
  Layout layout = lay_out (ta_matrix (scene->position), area);

  if (scene->view_model == NULL) {
    draw_picture (cr, area, scene, !scene->roomy, palette);
    return;
  }
  for (int seat = 0; seat < layout.count; seat++)
    draw_seat (cr, layout.grids[seat], scene, seat, palette);
  draw_hand (cr, layout.hand, ta_matrix (scene->position)->in_hand, palette);
}

void
ta_matrix_draw_rules (cairo_t *cr, TaRect area, const TaPalette *palette)
{
  const TaGameView *view = ta_game_view_for (&ta_matrix_game);
  TaPosition position = ta_game_view_sample (view, view->drawing->sample);

  draw_picture (cr, area, &(TaScene){ .position = &position, .last_move = &(TaMove){ 13 } }, FALSE,
                palette);
}

static gboolean
is_own_piece (const TaMatrixBoard *ours, const TaMatrixBoard *theirs, int slot)
{
  return ours->slots[slot] != 0 && ours->slots[slot] != theirs->slots[slot];
}

static gboolean
differs (const TaMatrixBoard *ours, const TaMatrixBoard *theirs, const TaStreak *streak)
{
  for (int i = 0, cell = streak->first; i < streak->length; i++, cell += streak->step)
    if (ta_matrix_cell (ours, cell) != ta_matrix_cell (theirs, cell))
      return TRUE;
  return FALSE;
}

/* By cell, the highest number that would finish a window that the other board lacks, has spoiled or
 * has finished. FALSE if there is none. Where they differ by less than half as much as the points,
 * windows are left out: they would often seem to argue for the worse move. */
static gboolean
find_own_gaps (const TaMatrixBoard *ours, const TaMatrixBoard *theirs, int *numbers)
{
  TaStreak streaks[TA_MATRIX_MAX_STREAKS];
  guint count = ta_matrix_find_streaks (ours, streaks);
  gboolean found = FALSE;

  if (ABS (ours->worth.points - theirs->worth.points) >
      ABS (ours->worth.halves - theirs->worth.halves))
    return FALSE;
  for (const TaStreak *streak = streaks; streak < streaks + count; streak++) {
    if (streak->gap >= 0 && differs (ours, theirs, streak)) {
      numbers[streak->gap] = MAX (numbers[streak->gap], streak->number);
      found = TRUE;
    }
  }
  return found;
}

const char *
ta_matrix_tell_plan_key (const TaPosition *position, const TaPosition *other)
{
  int numbers[TA_MATRIX_CELLS] = { 0 };

  if (other == NULL ||
      (!find_own_gaps (ta_matrix (position)->boards, ta_matrix (other)->boards, numbers) &&
       !find_own_gaps (ta_matrix (other)->boards, ta_matrix (position)->boards, numbers)))
    return NULL;
  return _ ("Dashed: a number that would finish a possible run.");
}

/* Both positions are just after a move, so no piece is in hand and the grid fills the square. */
void
ta_matrix_mark_difference (cairo_t *cr, TaRect area, const TaPosition *position,
                           const TaPosition *other, const TaPalette *palette)
{
  const TaMatrixBoard *ours = ta_matrix (position)->boards, *theirs = ta_matrix (other)->boards;
  TaRect grid = ta_rect_fit (area, 1, 1);
  int numbers[TA_MATRIX_CELLS] = { 0 };

  find_own_gaps (ours, theirs, numbers);
  for (int cell = 0; cell < TA_MATRIX_CELLS; cell++)
    if (numbers[cell] > 0)
      ta_grid_draw_gap (cr, grid, cell, numbers[cell], palette->ink);
  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++)
    if (is_own_piece (ours, theirs, slot))
      ta_stroke_rounded (cr, ta_grid_slot_rect (grid, slot), grid.width / 54, palette->accent, 2.2);
}
