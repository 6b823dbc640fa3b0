#include "games/2048/fact.h"

#include "search/forecast.h"

double
ta_2048_fact_measure (const Ta2048Fact *fact, const Ta2048Tally *tally)
{
  switch (fact->kind) {
  case TA_2048_FACT_PLACE:
  case TA_2048_FACT_CLUTTER:
    return ta_2048_tally_chance (tally, TA_2048_HOLDS, fact->cell, fact->rank);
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

void
ta_2048_fact_show (const Ta2048Fact *fact, TaSearch *search, TaExplanation *explanation,
                   TaCandidate *candidate)
{
  if (!ta_2048_fact_is_shown (fact, search, explanation, candidate))
    ta_forecast_pick_line (search, explanation, candidate, fact->moves, way_shows_fact,
                           &(Wanted){ fact, search, explanation });
}
