#include "games/2048/fact.h"

#include "games/2048/places.h"
#include "search/forecast.h"

double
ta_2048_fact_measure (const Ta2048Fact *fact, const Ta2048Tally *tally)
{
  switch (fact->kind) {
  case TA_2048_FACT_PLACE:
  case TA_2048_FACT_CLUTTER:
    return ta_2048_tally_chance (tally, TA_2048_HOLDS, fact->cell, fact->rank);
  case TA_2048_FACT_REGION:
    return ta_2048_tally_chance (tally, TA_2048_REACHES, fact->cell, fact->rank);
  case TA_2048_FACT_STAY:
    return 1 - ta_2048_tally_chance (tally, TA_2048_HOLDS, fact->cell, fact->rank);
  case TA_2048_FACT_MERGE:
    return ta_2048_tally_chance (tally, TA_2048_MAKES, 0, fact->rank);
  case TA_2048_FACT_PAIR:
    return ta_2048_tally_chance (tally, TA_2048_TOUCHES, fact->rank, fact->rank);
  case TA_2048_FACT_CLASH:
    return ta_2048_tally_chance (tally, TA_2048_TOUCHES, fact->rank, fact->small_rank);
  case TA_2048_FACT_ZIGZAG:
    return ta_2048_tally_chance (tally, TA_2048_ZIGZAGS, fact->line, 0);
  default:
    return ta_2048_tally_empty_cells (tally);
  }
}

double
ta_2048_fact_lead (const Ta2048Fact *fact, double figure, double other)
{
  gboolean is_bad = fact->kind == TA_2048_FACT_STAY || fact->kind == TA_2048_FACT_CLASH ||
                    fact->kind == TA_2048_FACT_ZIGZAG || fact->kind == TA_2048_FACT_CLUTTER;

  return is_bad ? other - figure : figure - other;
}

typedef struct {
  const Ta2048Fact *fact;
  const TaSearch *search;
  const TaExplanation *explanation;
} Wanted;

static gboolean
way_shows_fact (const TaLineStep *steps, guint count, gpointer data)
{
  const Wanted *wanted = data;
  const Ta2048Fact *fact = wanted->fact;
  g_autoptr (Ta2048Tally) tally =
      ta_2048_tally_new_for_line (wanted->search, wanted->explanation, steps, count, fact->moves);
  double figure = ta_2048_fact_measure (fact, tally);

  return !ta_value_leads (0, steps->move == wanted->explanation->move
                                 ? ta_2048_fact_lead (fact, figure, fact->ours)
                                 : ta_2048_fact_lead (fact, fact->theirs, figure));
}

gboolean
ta_2048_fact_is_shown (const Ta2048Fact *fact, const TaSearch *search,
                       const TaExplanation *explanation, const TaCandidate *candidate)
{
  return way_shows_fact (candidate->line, candidate->n_steps,
                         &(Wanted){ fact, search, explanation });
}

/* Better still if the choice ends on a board that it rates no lower than its average, and a rival
 * on one no higher. Otherwise the rival's picture may look the better of the two. */
static int
rate_way (const TaLineStep *steps, guint count, gpointer data)
{
  const Wanted *wanted = data;
  const TaExplanation *explanation = wanted->explanation;
  const TaEvaluator *evaluator = wanted->search->evaluator;
  double lead;

  if (!way_shows_fact (steps, count, data))
    return 0;
  /* A network's value of a board leaves out the points on the way there. */
  if (wanted->fact->moves < explanation->depth ||
      explanation->question.agent->scale.unit == TA_UNIT_POINTS)
    return TA_WAY_SUITS;
  lead = ta_value_lead (evaluator->value (evaluator, &steps[count - 1].position),
                        ta_explanation_find (explanation, steps->move)->value);
  return (steps->move == explanation->move ? lead >= 0 : lead <= 0) ? TA_WAY_SUITS : 1;
}

void
ta_2048_fact_show (const Ta2048Fact *fact, TaSearch *search, TaExplanation *explanation,
                   TaCandidate *candidate)
{
  if (!search->fears_chance)
    ta_forecast_pick_line (search, explanation, candidate, fact->moves, rate_way,
                           &(Wanted){ fact, search, explanation });
}

static gboolean
touches (const Ta2048Board *board, int cell, int rank)
{
  for (int other = 0; other < ta_2048_count_cells (board); other++)
    if (board->ranks[other] == rank && ta_2048_are_adjacent (board, cell, other))
      return TRUE;
  return FALSE;
}

static gboolean
concerns (const Ta2048Fact *fact, const Ta2048Board *board, gboolean is_choice, int cell)
{
  int rank = board->ranks[cell];

  switch (fact->kind) {
  case TA_2048_FACT_REGION:
    /* Of several such tiles, the first is nearest to where one is wanted. */
    return rank == fact->rank &&
           (is_choice ? cell <= fact->cell : !ta_2048_holds_rank (board, rank, cell));
  case TA_2048_FACT_PAIR:
    return rank == fact->rank && (!is_choice || touches (board, cell, rank));
  case TA_2048_FACT_CLASH:
    return (rank == fact->rank && (is_choice || touches (board, cell, fact->small_rank))) ||
           (rank == fact->small_rank && touches (board, cell, fact->rank));
  case TA_2048_FACT_ZIGZAG:
    return rank > 0 && (cell / board->columns == fact->line ||
                        cell % board->columns == fact->line - board->rows);
  case TA_2048_FACT_ROOM:
    return rank == 0;
  default:
    return cell == fact->cell;
  }
}

/* Marks the tile that the line's first such merge makes, and follows it through the later slides.
 */
static void
mark_merge (const Ta2048Fact *fact, const TaExplanation *explanation, guint8 *cells)
{
  const TaCandidate *choice = explanation->candidates;
  int made = -1;

  for (guint i = 0; i < MIN (choice->n_steps, 2 * (guint) fact->moves); i += 2) {
    const Ta2048Board *before =
        ta_2048_board (i > 0 ? &choice->line[i - 1].position : &explanation->question.position);
    Ta2048Board after = *before;
    int destinations[TA_2048_MAX_CELLS];

    ta_2048_slide (&after, choice->line[i].move, destinations);
    made = made >= 0 ? destinations[made] : -1;
    for (int cell = 0; cell < ta_2048_count_cells (before) && made < 0; cell++)
      if (before->ranks[cell] == fact->rank - 1 && after.ranks[destinations[cell]] == fact->rank)
        made = destinations[cell];
  }
  if (made >= 0)
    cells[made] = TRUE;
}

/* A region's fact may be about "32 or more". The tile to follow is the one that the choice has
 * there. */
static Ta2048Fact
narrow_to_plan (const Ta2048Fact *fact, const TaCandidate *choice, guint step)
{
  const Ta2048Board *board =
      ta_2048_board (&choice->line[MIN (step, choice->n_steps - 1)].position);
  Ta2048Fact exact = *fact;

  for (int cell = 0; cell <= fact->cell && fact->kind == TA_2048_FACT_REGION; cell++)
    exact.rank = MAX (exact.rank, board->ranks[cell]);
  return exact;
}

TaReasonMarks
ta_2048_fact_mark (const Ta2048Fact *fact, const TaExplanation *explanation,
                   const TaCandidate *rival)
{
  TaReasonMarks marks = { fact->moves, fact->moves > 1 && !explanation->assumes_worst };
  guint last = 2 * (guint) fact->moves - 2;
  Ta2048Fact exact = narrow_to_plan (fact, explanation->candidates, last);

  if (fact->kind == TA_2048_FACT_MERGE) {
    mark_merge (fact, explanation, marks.on_choice);
    return marks;
  }
  for (int is_choice = 0; is_choice <= 1; is_choice++) {
    const TaCandidate *candidate = is_choice ? explanation->candidates : rival;
    const Ta2048Board *board =
        ta_2048_board (&candidate->line[MIN (last, candidate->n_steps - 1)].position);

    for (int cell = 0; cell < ta_2048_count_cells (board); cell++)
      (is_choice ? marks.on_choice : marks.on_rival)[cell] =
          concerns (&exact, board, is_choice, cell);
  }
  return marks;
}

static int
rate_loss (const TaLineStep *steps, guint count, gpointer explanation)
{
  return ta_game_is_over (((const TaExplanation *) explanation)->question.game,
                          &steps[count - 1].position)
             ? TA_WAY_SUITS
             : 0;
}

void
ta_2048_show_loss (TaSearch *search, TaExplanation *explanation, TaCandidate *rival, int moves)
{
  TaReasonMarks marks = { .is_picked = !search->fears_chance };

  if (marks.is_picked)
    ta_forecast_pick_line (search, explanation, rival, moves, rate_loss, explanation);
  if (rate_loss (rival->line, rival->n_steps, explanation) == 0 ||
      rival->line[rival->n_steps - 1].player != TA_CHANCE)
    return;
  marks.moves = (int) rival->n_steps / 2;
  marks.on_rival[ta_2048_new_tile_cell (rival->line[rival->n_steps - 1].move)] = TRUE;
  rival->marks = ta_explanation_keep (explanation, &marks, sizeof marks);
}
