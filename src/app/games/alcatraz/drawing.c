#include "app/games/alcatraz/drawing.h"

#include <glib/gi18n.h>

#include "app/board/visit-marks.h"
#include "app/games/alcatraz/bubble.h"
#include "app/games/alcatraz/plan.h"
#include "app/games/alcatraz/value-drawing.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/fate.h"
#include "games/alcatraz/qlearner.h"
#include "games/alcatraz/talk.h"

#define LESSON_KEY "alcatraz-lesson"

#define SMALLEST_BADGE 9
#define SMALL_PLAN_UNIT 72

static double
badge_size (TaPlan plan)
{
  return CLAMP (plan.unit * 0.125, 9, 18);
}

static TaColour
cross_colour (const TaPalette *palette)
{
  return ta_colour (palette->dark ? 0xff7b72 : 0xc01c28, 1);
}

static void
draw_figures (cairo_t *cr, TaPlan plan, const TaScene *scene, const TaPalette *palette)
{
  TaPrison prison = *ta_prison (scene->position);

  for (int room = 0; room < TA_ROOMS; room++) {
    graphene_point_t at = ta_plan_along (plan, ta_prison_move (room, room), 0);

    if (scene->before != NULL && ta_move_to (*scene->last_move) == room)
      at = ta_plan_along (plan, *scene->last_move, scene->progress * (2 - scene->progress));
    if (scene->drag != NULL && scene->held == room)
      at = *scene->drag;
    if (room == prison.prisoner || ta_prison_has_guard (prison, room))
      ta_plan_draw_figure (cr, plan, room, at, room == prison.prisoner ? TA_PRISONER : TA_GUARDS,
                           palette);
  }
  if (ta_prison_ending (prison) == TA_ENDING_CAUGHT && !ta_plan_is_diagram (plan)) {
    ta_set_colour (cr, ta_colour (0x2b2533, 1), 1);
    ta_plan_draw_bars (cr, plan, prison.prisoner, scene->before != NULL ? scene->progress : 1);
  }
}

static void
tint_room (cairo_t *cr, TaPlan plan, int room, TaColour colour, double opacity)
{
  ta_path_rounded (cr, ta_plan_room_rect (plan, room), plan.unit * 0.05);
  ta_set_colour (cr, colour, opacity);
  cairo_fill (cr);
}

/* The figures that can move, and where the one that is held or pointed at can go. */
static void
draw_legal_moves (cairo_t *cr, TaPlan plan, const TaScene *scene, const TaPalette *palette)
{
  TaPrison prison = *ta_prison (scene->position);
  int chosen = prison.turn == TA_PRISONER ? prison.prisoner : scene->held;
  TaBranch moves[TA_PRISON_MAX_MOVES];

  for (guint i = ta_prison_list_moves (prison, moves); i-- > 0;) {
    graphene_point_t target = ta_plan_along (plan, moves[i].move, 1);
    int from = ta_move_from (moves[i].move);

    ta_stroke_rounded (cr, ta_plan_room_rect (plan, from), plan.unit * 0.05, palette->accent,
                       plan.unit * (from == scene->held ? 0.07 : 0.03));
    if (from != chosen)
      continue;
    tint_room (cr, plan, ta_move_to (moves[i].move), palette->accent,
               ta_move_to (moves[i].move) == scene->hover ? 0.4 : 0.2);
    ta_path_circle (cr, target.x, target.y, plan.unit * 0.08);
    ta_set_colour (cr, palette->accent, 1);
    cairo_fill (cr);
  }
}

/* Without it, a prisoner in the middle of the prison would not look free. No guard is to his left,
 * so any corridor that way is open. */
static void
draw_way_out (cairo_t *cr, TaPlan plan, int room, const TaPalette *palette)
{
  ta_set_colour (cr, palette->rival, 1);
  while (room != TA_ROOM_GATE) {
    int next = TA_ROOM_GATE;

    for (int other = 0; other < TA_ROOMS; other++)
      if (ta_rooms_are_joined (room, other) && ta_room_column (other) < ta_room_column (room) &&
          (!ta_rooms_are_joined (room, next) || ta_room_row (other) == 0))
        next = other;
    ta_plan_draw_arrow (cr, plan, ta_prison_move (room, next));
    room = next;
  }
}

static gboolean
is_lost_to_solver (const TaExplanation *explanation)
{
  return explanation->question.agent == &ta_alcatraz_solver && explanation->candidates[0].value < 0;
}

/* Then every move loses, and one that holds out for long is still worth advising. */
static gboolean
can_only_hold_out (const TaExplanation *explanation)
{
  return is_lost_to_solver (explanation) &&
         ta_fate_from_value ((int) explanation->candidates[0].value, TA_GUARDS).moves >
             TA_PLAIN_SIGHT;
}

/* A small plan has no room for a word on every corridor. */
static const char *
name_verdict (TaPlan plan, const TaCandidate *candidate)
{
  /* Translators: on a move, in very little room */
  const char *wins = C_ ("a move", "wins");

  if (plan.unit >= SMALL_PLAN_UNIT)
    return candidate->value > 0 ? wins : C_ ("a move", "loses");
  if (candidate->value <= 0)
    return "✕";
  return ta_badge_width (wins, SMALLEST_BADGE) < 0.7 * plan.unit ? wins : "✓";
}

/* Corridors are half a unit apart, so a long word gets smaller letters. */
static double
fit_to_corridor (TaPlan plan, const char *text)
{
  return CLAMP (0.48 * plan.unit / ta_badge_width (text, 1), SMALLEST_BADGE, badge_size (plan));
}

/* On the corridor of each move. */
static void
draw_verdicts (cairo_t *cr, TaPlan plan, const TaExplanation *explanation, const TaPalette *palette)
{
  for (guint i = explanation->n_candidates; i-- > 0;) {
    const TaCandidate *candidate = &explanation->candidates[i];
    graphene_point_t at = ta_plan_along (plan, candidate->move, 0.5);
    const char *text = name_verdict (plan, candidate);
    gboolean chosen = candidate->move == explanation->move && !is_lost_to_solver (explanation);

    ta_draw_badge (cr, at.x, at.y, text, fit_to_corridor (plan, text),
                   chosen ? palette->accent : palette->surface,
                   chosen                 ? palette->on_accent
                   : candidate->value > 0 ? palette->accent
                                          : palette->rival);
  }
}

/* Those of the move to come, or of an opponent's last move. `search` may be NULL. */
static void
draw_visits (cairo_t *cr, TaPlan plan, const TaMcts *search, const TaPalette *palette)
{
  if (search == NULL)
    return;
  TA_MCTS_FOR_CHILDREN (child, search, TA_MCTS_ROOT) {
    TaMove move = search->nodes[child].move;
    gboolean is_diagonal =
        ta_room_row (ta_move_from (move)) != ta_room_row (ta_move_to (move)) &&
        ta_room_column (ta_move_from (move)) != ta_room_column (ta_move_to (move));
    /* On a small plan, the badges in the middles of neighbouring corridors would overlap. */
    graphene_point_t at = ta_plan_along (plan, move,
                                         plan.unit > SMALL_PLAN_UNIT ? 0.5
                                         : is_diagonal               ? 0.76
                                                                     : 0.4);

    ta_visit_mark_draw (cr, search, move, at.x, at.y, badge_size (plan), palette);
  }
}

static void
draw_talk (cairo_t *cr, TaPlan plan, TaViewModel *view_model)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  g_autofree char *text = ta_alcatraz_find_talk (view_model);

  if (text != NULL)
    ta_plan_draw_bubble (cr, plan, ta_prison (&ta_match_now (match)->position)->prisoner, text);
}

/* The Q-learner's values for his move now, or for his last one. */
static void
draw_values (cairo_t *cr, TaPlan plan, TaViewModel *view_model, const TaPalette *palette)
{
  const TaExplanation *explanation = ta_view_model_get_live_explanation (view_model);
  const TaQDecision *decision =
      explanation != NULL ? ta_explanation_get_details (explanation, &ta_qlearner_details) : NULL;

  if (decision == NULL)
    return;
  for (guint i = explanation->n_candidates; i-- > 0;)
    ta_plan_draw_value (cr, plan, explanation->candidates[i].move, explanation->candidates[i].value,
                        explanation->candidates[i].move == explanation->move, palette);
}

/* The learner's options now, or those that he had at his last move. */
static void
draw_options (cairo_t *cr, TaPlan plan, TaViewModel *view_model, const TaPalette *palette)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  TaPrison now = *ta_prison (&ta_match_now (match)->position);
  TaRect his_room = ta_plan_room_rect (plan, now.prisoner);
  g_auto (TaQuestion) question = { 0 };
  TaOptions options;

  if (!ta_alcatraz_ask_learner (view_model, &question))
    return;
  options =
      ta_learner_consult (question.knowledge, question.settings, *ta_prison (&question.position));
  for (guint i = 0; i < options.count; i++) {
    graphene_point_t at = ta_plan_along (plan, options.moves[i].move, 1);
    g_autofree char *game = NULL;

    ta_set_colour (cr, options.marks[i] != NULL ? palette->rival : palette->dim,
                   now.turn == TA_PRISONER ? 1 : 0.35);
    if (now.turn == TA_PRISONER ||
        (options.marks[i] != NULL && ta_move_to (options.moves[i].move) != now.prisoner))
      ta_plan_draw_arrow (cr, plan, options.moves[i].move);
    if (options.marks[i] == NULL || ta_move_to (options.moves[i].move) == now.prisoner)
      continue;
    game = g_strdup_printf (_ ("game %u"), options.marks[i]->number);
    ta_set_colour (cr, cross_colour (palette), 1);
    ta_draw_cross (cr, at.x, at.y, plan.unit * 0.13, 1);
    /* Under a room above him, his speech bubble would cover it. */
    ta_draw_badge (cr, at.x, at.y + plan.unit * (at.y < his_room.y ? -0.41 : 0.31), game,
                   badge_size (plan), cross_colour (palette), palette->on_accent);
  }
}

static void
draw_thinking (cairo_t *cr, TaPlan plan, const TaScene *scene, const TaPalette *palette)
{
  const TaExplanation *explanation = ta_view_model_get_current_explanation (scene->view_model);
  const TaPointing *pointing = ta_view_model_get_pointing (scene->view_model);
  gboolean is_learner = explanation != NULL && explanation->question.agent == &ta_alcatraz_learner;

  ta_set_colour (cr, TA_ANSWER_COLOUR, 1);
  if (scene->answer != NULL)
    ta_plan_draw_arrow (cr, plan, *scene->answer);
  ta_set_colour (cr, palette->accent, 1);
  if (pointing->kind == TA_POINTING_AT_MOVE)
    ta_plan_draw_arrow (cr, plan, pointing->move);
  else if (explanation != NULL && !is_learner &&
           (!is_lost_to_solver (explanation) || can_only_hold_out (explanation)))
    ta_plan_draw_arrow (cr, plan, explanation->move);
  draw_options (cr, plan, scene->view_model, palette);
  ta_set_colour (cr, palette->accent, 1);
  if (is_learner)
    ta_plan_draw_arrow (cr, plan, explanation->move);
  ta_plan_draw_numbers (cr, plan, palette);
  if (explanation != NULL && explanation->question.agent == &ta_alcatraz_solver &&
      !can_only_hold_out (explanation))
    draw_verdicts (cr, plan, explanation, palette);
  if (scene->answer != NULL && explanation != NULL && explanation->move != *scene->answer) {
    graphene_point_t middle = ta_plan_along (plan, *scene->answer, 0.5);

    ta_draw_answer_badge (cr, middle.x, middle.y, fit_to_corridor (plan, _ ("your pick")));
  }
  draw_visits (cr, plan,
               ta_visit_marks_find (scene->view_model,
                                    ta_view_model_get_live_explanation (scene->view_model)),
               palette);
  draw_talk (cr, plan, scene->view_model);
  if (!ta_match_is_over (ta_view_model_get_match (scene->view_model)))
    draw_values (cr, plan, scene->view_model, palette);
}

/* The guards' reply and then his own move are taken back, each in a third of the time. */
static void
draw_rewinding (cairo_t *cr, TaPlan plan, const TaLessonScene *lesson, const TaPalette *palette)
{
  const TaMark *mark = &lesson->mark;
  guint ply = mark->ply + (lesson->progress < 1.0 / 3);
  TaMove played = mark->game.moves[ply];
  TaMove back = ta_prison_move (ta_move_to (played), ta_move_from (played));
  TaPosition position = ta_prison_to_position (ta_prison_game_at (&mark->game, ply));
  TaPosition before = ta_prison_to_position (ta_prison_game_at (&mark->game, ply + 1));

  draw_figures (cr, plan,
                &(TaScene){ .position = &position,
                            .before = &before,
                            .last_move = &back,
                            .progress = MIN (3 * lesson->progress - (ply == mark->ply), 1) },
                palette);
}

static void
draw_lesson (cairo_t *cr, TaPlan plan, const TaLessonScene *lesson, const TaPalette *palette)
{
  int moves = ta_mark_distance (&lesson->mark) + 1;
  double crossed = MAX (3 * lesson->progress - 2, 0);
  g_autofree char *when = g_strdup_printf (
      ngettext ("%d move before the capture", "%d moves before the capture", moves), moves);

  draw_rewinding (cr, plan, lesson, palette);
  ta_plan_draw_numbers (cr, plan, palette);
  for (int room = 0; room < TA_ROOMS && crossed > 0; room++) {
    TaMove move = ta_prison_move (lesson->mark.position.prisoner, room);
    graphene_point_t at = ta_plan_along (plan, move, 1);
    gboolean is_open = lesson->open_rooms >> room & 1;

    if (!is_open && !(lesson->crossed_rooms >> room & 1))
      continue;
    ta_set_colour (cr, is_open ? palette->accent : palette->rival,
                   is_open || move == lesson->mark.move ? 1 : 0.35);
    ta_plan_draw_arrow (cr, plan, move);
    ta_set_colour (cr, cross_colour (palette), 1);
    if (!is_open)
      ta_draw_cross (cr, at.x, at.y, MAX (plan.unit * 0.16, 6),
                     move == lesson->mark.move ? crossed : 1);
  }
  if (!ta_plan_is_diagram (plan))
    ta_draw_badge (cr, plan.x, plan.y + 1.53 * plan.unit, when, MAX (badge_size (plan), 11),
                   palette->ink, palette->surface);
}

void
ta_alcatraz_show_lesson (TaViewModel *view_model, const TaLessonScene *scene)
{
  g_object_set_data_full (G_OBJECT (view_model), LESSON_KEY, g_memdup2 (scene, sizeof *scene),
                          g_free);
  g_signal_emit_by_name (view_model, "pointed");
}

void
ta_alcatraz_draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette)
{
  TaPlan plan = ta_plan_fit (area);
  TaSession *session =
      scene->view_model != NULL ? ta_view_model_get_session (scene->view_model) : NULL;
  const TaLessonScene *lesson =
      session != NULL ? g_object_get_data (G_OBJECT (scene->view_model), LESSON_KEY) : NULL;

  ta_plan_draw (cr, plan, palette);
  if (lesson != NULL) {
    draw_lesson (cr, plan, lesson, palette);
    return;
  }
  for (int room = 0; scene->cells != NULL && room < TA_ROOMS; room++)
    tint_room (cr, plan, room, scene->cells[room] > 0 ? palette->accent : palette->rival,
               0.5 * ABS (scene->cells[room]));
  if (session != NULL && ta_session_person_can_move (session))
    draw_legal_moves (cr, plan, scene, palette);
  if (session != NULL && ta_prison_ending (*ta_prison (scene->position)) == TA_ENDING_SLIPPED_PAST)
    draw_way_out (cr, plan, ta_prison (scene->position)->prisoner, palette);
  /* Grey would be lost on a corridor, and blue beside a diagram's guards. */
  if (ta_plan_is_diagram (plan))
    ta_set_colour (cr, palette->ink, 0.6);
  else
    ta_set_colour (cr, palette->accent, 1);
  if (session == NULL && scene->last_move != NULL) {
    graphene_point_t from = ta_plan_along (plan, *scene->last_move, 0),
                     to = ta_plan_along (plan, *scene->last_move, 0.7);

    ta_draw_arrow (cr, from.x, from.y, to.x, to.y, MAX (plan.unit * 0.07, 1.6));
    ta_plan_number_empty_room (cr, plan, ta_move_from (*scene->last_move), palette);
  }
  draw_figures (cr, plan, scene, palette);
  if (session == NULL && scene->advice != NULL) {
    ta_plan_number_empty_room (cr, plan, ta_move_to (*scene->advice), palette);
    ta_set_colour (cr, palette->accent, 1);
    ta_plan_draw_arrow (cr, plan, *scene->advice);
  }
  /* The rooms' numbers go over the arrows, and under the words of the thinking. */
  if (session != NULL)
    draw_thinking (cr, plan, scene, palette);
  else
    ta_plan_draw_numbers (cr, plan, palette);
}

void
ta_alcatraz_draw_move (cairo_t *cr, TaRect area, TaPrison prison, const TaMove *move,
                       double crossed, const TaPalette *palette)
{
  TaPosition position = ta_prison_to_position (prison);
  TaPlan plan = ta_plan_fit (area);
  graphene_point_t target;

  ta_alcatraz_draw (cr, area, &(TaScene){ .position = &position }, palette);
  if (move == NULL)
    return;
  target = ta_plan_along (plan, *move, 1);
  ta_set_colour (cr, prison.turn == TA_GUARDS && crossed == 0 ? palette->accent : palette->rival,
                 1);
  ta_plan_draw_arrow (cr, plan, *move);
  ta_plan_draw_numbers (cr, plan, palette);
  ta_set_colour (cr, cross_colour (palette), 1);
  ta_draw_cross (cr, target.x, target.y, MAX (plan.unit * 0.15, 6), crossed);
}

void
ta_alcatraz_draw_rules (cairo_t *cr, TaRect area, const TaPalette *palette)
{
  ta_alcatraz_draw_move (cr, area, ta_prison_start (TA_GUARDS), &(TaMove){ ta_prison_move (7, 8) },
                         0, palette);
}
