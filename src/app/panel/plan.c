#include "app/panel/plan.h"

#include "core/reasons.h"

#define MOST_CELLS_UNCROWDED 25

gboolean
ta_short_plan_is_shown (const TaGameView *view, const TaExplanation *explanation)
{
  return view->moves_listed > 0 && explanation != NULL &&
         ta_explanation_margin (explanation, explanation->candidates) != TA_MARGIN_NONE;
}

static void
add_step (TaShortPlan *plan, const TaPosition *before, TaMove move, const TaPosition *after)
{
  guint number = plan->count > 0 ? plan->steps[plan->count - 1].number + 1 : 1;

  plan->count = MIN (plan->count + 1, TA_PLAN_STEPS);
  plan->steps[plan->count - 1] = (TaShortStep){ *before, move, *after, number };
}

static gboolean
has_unclear_end (const TaGame *game, const TaCandidate *candidate)
{
  const TaGameDrawing *drawing = ta_game_view_for (game)->drawing;

  return drawing->is_unclear_end != NULL && candidate->n_steps > 0 &&
         drawing->is_unclear_end (&candidate->line[candidate->n_steps - 1].position);
}

TaShortPlan
ta_short_plan (const TaExplanation *explanation, const TaCandidate *candidate)
{
  TaShortPlan plan = { .is_rival = candidate != NULL && candidate->move != explanation->move };
  const TaPosition *before = &explanation->question.position;
  const TaGame *game = explanation->question.game;
  gboolean stops_early;

  if (candidate == NULL)
    return plan;
  stops_early = has_unclear_end (game, candidate);
  for (guint i = 0; i < candidate->n_steps && !(stops_early && plan.count == TA_PLAN_STEPS); i++) {
    const TaLineStep *step = &candidate->line[i];

    if (step->player != TA_CHANCE) {
      add_step (&plan, before, step->move, &step->position);
    } else if (plan.count > 0) {
      plan.steps[plan.count - 1].has_luck = TRUE;
      plan.steps[plan.count - 1].luck = step->move;
    }
    before = &step->position;
  }
  if (plan.count == 0) {
    TaPosition after = *before;

    game->apply (&after, candidate->move);
    add_step (&plan, before, candidate->move, &after);
  }
  plan.is_lost =
      game->n_players == 1 && plan.steps[plan.count - 1].has_luck && ta_game_is_over (game, before);
  for (guint step = 0; step < plan.count && candidate->marks != NULL; step++)
    if (plan.steps[step].number == (guint) candidate->marks->moves &&
        ta_explanation_margin (explanation, candidate) > TA_MARGIN_TOSS_UP)
      plan.marks = *candidate->marks;
  return plan;
}

gboolean
ta_short_plan_skips_to (const TaShortPlan *plan, guint step)
{
  return plan->steps[step].number > step + 1;
}

void
ta_short_plan_draw_step (cairo_t *cr, TaRect area, const TaGameView *view, const TaShortPlan *plan,
                         const TaShortPlan *other, guint step, const TaPalette *palette)
{
  const TaShortStep *shown = &plan->steps[step];
  const TaReasonMarks *marks = plan->is_rival ? &plan->marks : &other->marks;
  TaPalette own = *palette;

  /* A difference is marked in the colour of its plan. */
  own.accent = plan->is_rival ? palette->rival : palette->accent;
  view->drawing->draw (cr, area, &(TaScene){ .position = &shown->after, .last_move = &shown->move },
                       palette);
  if (view->drawing->mark_luck != NULL && shown->has_luck)
    view->drawing->mark_luck (cr, area, &shown->after, shown->luck, palette);
  if (shown->number == (guint) marks->moves)
    view->drawing->mark_cells (cr, area, &shown->after,
                               plan->is_rival ? marks->on_rival : marks->on_choice, &own);
  else if (marks->moves == 0 && view->drawing->mark_difference != NULL && step < other->count)
    view->drawing->mark_difference (cr, area, &shown->after, &other->steps[step].after, &own);
}

double
ta_short_plan_board_shape (const TaGameView *view)
{
  return view->drawing->picture_shape > 0 ? view->drawing->picture_shape : 1;
}

gboolean
ta_short_plan_is_crowded (const TaGameView *view, const TaShortPlan *plan)
{
  return plan->count > 0 && view->input->count_cells (&plan->steps[0].after) > MOST_CELLS_UNCROWDED;
}
