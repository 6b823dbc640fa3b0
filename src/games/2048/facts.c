#include "games/2048/facts.h"

#include <glib/gi18n.h>

#include "core/reasons.h"
#include "games/2048/aims.h"
#include "games/2048/contrast.h"
#include "games/2048/places.h"
#include "util/statistics.h"

#define OPENING_RANK 5
/* On fewer cells, even the first moves can lose. */
#define ROOMY 16

/* Facts reach this many moves ahead, which is as far as a person follows; on a wide open board,
 * where that would take too long, one less. */
#define HORIZON 3
#define WIDE_OPEN 16

/* So much more risk of losing is the first thing to say, whatever else differs. */
#define ALARMING 0.05

/* Whether all of the candidate's risk lies in the very next tile. */
static gboolean
risks_only_next_tile (const TaExplanation *explanation, const TaCandidate *candidate)
{
  const TaGame *game = explanation->question.game;
  TaBranch outcomes[TA_MAX_BRANCHES];
  guint count = game->outcomes (&candidate->line[0].position, outcomes);
  double risk = 0;

  for (guint i = 0; i < count; i++) {
    TaPosition next = candidate->line[0].position;

    game->apply (&next, outcomes[i].move);
    risk += ta_game_is_over (game, &next) ? outcomes[i].probability : 0;
  }
  return ta_value_lead (risk, ta_candidate_risk (explanation, candidate)) == 0;
}

/* A game is found to be lost only when the next move is wanted. That is one move before the leaves.
 */
static int
count_risky_moves (const TaExplanation *explanation, const TaCandidate *rival)
{
  return !explanation->assumes_worst &&
                 risks_only_next_tile (explanation, explanation->candidates) &&
                 risks_only_next_tile (explanation, rival)
             ? 1
             : explanation->depth - 1;
}

static Ta2048Fact
find_drawback (Ta2048Contrast *self, const TaCandidate *rival)
{
  const TaExplanation *explanation = self->explanation;
  const TaCandidate *choice = &explanation->candidates[0];

  if (ta_explanation_risk_decides (explanation, rival) ||
      ta_candidate_risk (explanation, rival) - ta_candidate_risk (explanation, choice) >= ALARMING)
    return (Ta2048Fact){ TA_2048_FACT_RISK, count_risky_moves (explanation, rival),
                         .ours = ta_candidate_risk (explanation, choice),
                         .theirs = ta_candidate_risk (explanation, rival) };
  return ta_2048_contrast_find_fact (self, rival);
}

/* Whether the line is full, and all of it slides. */
static gboolean
slides_whole (const Ta2048Board *board, Ta2048Direction direction, int number)
{
  Ta2048Line line = ta_2048_numbered_line (board, number);
  Ta2048Board after = *board;
  int destinations[TA_2048_MAX_CELLS];

  ta_2048_slide (&after, direction, destinations);
  for (int i = 0, cell = line.first; i < line.length; i++, cell += line.step)
    if (board->ranks[cell] == 0 || destinations[cell] == cell)
      return FALSE;
  return TRUE;
}

static gboolean
ends_with_two_apart (const Ta2048Contrast *self, const TaCandidate *rival, int rank)
{
  const Ta2048Board *end = ta_2048_board (&rival->line[rival->n_steps - 1].position);
  int count = 0;

  for (int cell = 0; cell < ta_2048_count_cells (end); cell++)
    count += end->ranks[cell] == rank;
  return count == 2 && rival->n_steps == 2 * (guint) self->moves - 1 &&
         ta_2048_tally_chance (self->theirs.then, TA_2048_TOUCHES, rank, rank) == 0;
}

static void
add_detail (const Ta2048Contrast *self, const TaCandidate *rival, Ta2048Fact *fact)
{
  const Ta2048Board *board = self->board;
  gboolean at_worst = self->explanation->assumes_worst;

  if (fact->kind == TA_2048_FACT_MERGE && fact->moves > 1 && at_worst &&
      ends_with_two_apart (self, rival, fact->rank - 1))
    fact->detail = TA_2048_DETAIL_APART;
  if (fact->kind != TA_2048_FACT_STAY || fact->moves > 1)
    return;
  fact->line = rival->move <= TA_2048_DOWN ? fact->cell / board->columns
                                           : board->rows + fact->cell % board->columns;
  if (slides_whole (board, rival->move, fact->line))
    fact->detail = TA_2048_DETAIL_WHOLE_LINE;
  else if (at_worst && rival->n_steps > 1 &&
           ta_2048_new_tile_cell (rival->line[1].move) == fact->cell)
    fact->detail = TA_2048_DETAIL_TAKEN;
}

/* It must be the plan's second move too, so that the words and the pictures agree. */
static Ta2048FollowUp
find_follow_up (const Ta2048Contrast *self)
{
  const TaCandidate *choice = &self->explanation->candidates[0];

  for (int rank = 2; rank < self->n_ranks && choice->n_steps > 2; rank++) {
    Ta2048Direction direction = choice->line[2].move;
    double chance = ta_2048_tally_chance (self->ours.then, TA_2048_SETS_UP, (int) direction, rank);

    if (chance >= TA_2048_LIKELY)
      return (Ta2048FollowUp){ direction, rank, chance };
  }
  return (Ta2048FollowUp){ 0 };
}

gboolean
ta_2048_is_opening (const Ta2048Board *board)
{
  return ta_2048_top_rank (board) < OPENING_RANK && ta_2048_count_cells (board) >= ROOMY;
}

/* Gaps are measured against luck: what one new tile typically does to the rating of the board. */
static TaGaps
measure_gaps (const TaSearch *search, const TaPosition *after)
{
  const TaEvaluator *evaluator = search->evaluator;
  TaBranch outcomes[TA_MAX_BRANCHES];
  double changes[TA_MAX_BRANCHES];
  guint count = search->game->outcomes (after, outcomes);
  double rating = evaluator->value (evaluator, after), luck;

  for (guint i = 0; i < count; i++) {
    TaPosition next = *after;

    search->game->apply (&next, outcomes[i].move);
    changes[i] = fabs (evaluator->value (evaluator, &next) - rating);
  }
  qsort (changes, count, sizeof *changes, ta_compare_numbers);
  luck = changes[count / 2];
  return (TaGaps){ .toss_up = luck / 2, .close = 4 * luck, .worse = 32 * luck };
}

/* Points have a natural zero, so there a gap is a share of those that are still to come. */
static TaGaps
share_points (double points)
{
  return (TaGaps){ .toss_up = 0.001 * points, .close = 0.01 * points, .worse = 0.1 * points };
}

static Ta2048Outlook
look_ahead (const Ta2048Contrast *self, const TaCandidate *candidate)
{
  return (
      Ta2048Outlook){ ta_2048_tally_new (self->search, self->explanation, candidate, 1),
                      ta_2048_tally_new (self->search, self->explanation, candidate, self->moves) };
}

static void
outlook_clear (Ta2048Outlook *outlook)
{
  ta_2048_tally_free (outlook->now);
  ta_2048_tally_free (outlook->then);
}

static gboolean
is_about_place (const Ta2048Fact *fact)
{
  return fact->kind == TA_2048_FACT_STAY || fact->kind == TA_2048_FACT_PLACE ||
         fact->kind == TA_2048_FACT_REGION;
}

/* The rival's likeliest line may get the tile there after all, and so look harmless. */
static void
show_place_lost (Ta2048Contrast *self, TaCandidate *rival, Ta2048Fact fact)
{
  fact.moves = self->moves;
  fact.theirs = ta_2048_fact_measure (&fact, self->theirs.then);
  ta_2048_fact_show (&fact, self->search, self->explanation, rival);
}

static void
illustrate (Ta2048Contrast *self, TaCandidate *rival, const Ta2048Fact *fact)
{
  TaExplanation *explanation = self->explanation;
  TaReasonMarks marks;

  if (fact->moves > 1) {
    if (!self->plan_is_fixed)
      ta_2048_fact_show (fact, self->search, explanation, explanation->candidates);
    ta_2048_fact_show (fact, self->search, explanation, rival);
    self->plan_is_fixed = TRUE;
  }
  marks = ta_2048_fact_mark (fact, explanation, rival);
  if (is_about_place (fact) && fact->moves < self->moves && !explanation->assumes_worst) {
    show_place_lost (self, rival, *fact);
    marks.is_picked = TRUE;
  }
  rival->marks = ta_explanation_keep (explanation, &marks, sizeof marks);
  rival->aim = ta_2048_find_aim (explanation, &explanation->terms[self->term], rival);
}

static gboolean
has_any_risk (const TaExplanation *explanation)
{
  for (guint i = 0; i < explanation->n_candidates; i++)
    if (ta_candidate_risk (explanation, &explanation->candidates[i]) > 0)
      return TRUE;
  return FALSE;
}

static void
study_rival (Ta2048Contrast *self, TaCandidate *rival)
{
  TaExplanation *explanation = self->explanation;
  Ta2048Fact fact;

  self->theirs = look_ahead (self, rival);
  fact = find_drawback (self, rival);
  add_detail (self, rival, &fact);
  rival->facts = ta_explanation_keep (explanation, &fact, sizeof fact);
  if (fact.kind == TA_2048_FACT_RISK)
    ta_2048_show_loss (self->search, explanation, rival, MIN (fact.moves + 1, self->moves));
  else if (fact.kind != TA_2048_FACT_NONE)
    illustrate (self, rival, &fact);
  else if (explanation->question.agent->network != NULL)
    rival->aim = ta_2048_find_aim (explanation, explanation->terms, rival);
  else if (ta_2048_is_opening (self->board) && !has_any_risk (explanation))
    rival->aim = _ ("This early, any move is fine, and the best is only a hair ahead.");
  else
    rival->aim = ta_2048_find_hidden_aim (explanation, rival);
  outlook_clear (&self->theirs);
}

static int
find_horizon (const TaSearch *search, const Ta2048Board *board, int depth)
{
  int empty = 0;

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++)
    empty += board->ranks[cell] == 0;
  return search->fears_chance ? depth : MIN (depth, HORIZON - (empty > WIDE_OPEN));
}

/* In the opening, luck is tiny and so are the stakes. No gap in rating is then more than close. */
static void
call_all_close (TaExplanation *explanation)
{
  double spread = ta_value_lead (explanation->candidates[0].value,
                                 explanation->candidates[explanation->n_candidates - 1].value);

  /* With room to spare, so that the bars are nearly equal too. */
  explanation->gaps.close = MAX (explanation->gaps.close, 4 * spread);
  explanation->gaps.worse = MAX (explanation->gaps.worse, explanation->gaps.close);
}

void
ta_2048_study (TaSearch *search, TaExplanation *explanation)
{
  const Ta2048Board *board = ta_2048_board (&explanation->question.position);
  Ta2048Contrast self = { search, explanation, board,
                          find_horizon (search, board, explanation->depth) };
  TaCandidate *choice = &explanation->candidates[0];
  const TaCandidate *usual;
  Ta2048FollowUp follow_up;

  explanation->gaps = explanation->question.agent->scale.unit == TA_UNIT_POINTS
                          ? share_points (choice->value)
                          : measure_gaps (search, &choice->line[0].position);
  if (explanation->question.agent->scale.unit != TA_UNIT_POINTS && ta_2048_is_opening (board))
    call_all_close (explanation);
  self.ours = look_ahead (&self, choice);
  self.n_ranks = ta_2048_tally_count_ranks (self.ours.then);
  /* The rival that the summary names has first say on the choice's line. */
  usual = ta_explanation_usual_rival (explanation);
  for (int is_usual = 1; is_usual >= 0; is_usual--)
    for (guint i = 1; i < explanation->n_candidates; i++)
      if ((&explanation->candidates[i] == usual) == is_usual)
        study_rival (&self, &explanation->candidates[i]);
  follow_up = find_follow_up (&self);
  choice->facts = ta_explanation_keep (explanation, &follow_up, sizeof follow_up);
  outlook_clear (&self.ours);
}
