#include "games/matrix/learned-reasons.h"

#include <glib/gi18n.h>

#include "games/matrix/phrases.h"
#include "games/matrix/tuples.h"
#include "util/format.h"

#define PATTERN_CELLS 4

static const TaMatrixBoard *
board_after (const TaCandidate *candidate)
{
  return ta_matrix (&candidate->line[0].position)->boards;
}

static double
part_lead (const TaExplanation *explanation, const TaCandidate *rival, guint pattern)
{
  const TaLearnedFacts *ours = explanation->candidates[0].facts, *theirs = rival->facts;

  return ours->parts[pattern] - theirs->parts[pattern];
}

static double
prediction_lead (const TaExplanation *explanation, const TaCandidate *rival)
{
  double lead = 0;

  for (guint pattern = 0; pattern < ta_matrix_network.n_patterns; pattern++)
    lead += part_lead (explanation, rival, pattern);
  return ta_value_lead (lead, 0);
}

static int
compare_cells (const void *a, const void *b)
{
  return *(const guint8 *) a - *(const guint8 *) b;
}

/* Slots cannot name its four cells, so this only says where they lie: "from c2 to f2". */
static char *
locate_pattern (guint pattern)
{
  guint8 cells[TA_PATTERN_CELLS];

  ta_matrix_network.list_cells (pattern, cells);
  qsort (cells, PATTERN_CELLS, 1, compare_cells);
  return ta_matrix_name_span (cells[0], cells[3]);
}

/* The pattern in which the choice gains most over the rival. NULL if it gains in none. One
 * pattern's lead is not the gap in the ranking, so it gets no number. */
static char *
tell_pattern (const TaExplanation *explanation, const TaCandidate *rival, gboolean as_sentence)
{
  g_autofree char *choice = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *other = ta_explanation_name_move (explanation, rival->move);
  g_autofree char *place = NULL;
  guint best = 0;

  for (guint pattern = 1; pattern < ta_matrix_network.n_patterns; pattern++)
    if (part_lead (explanation, rival, pattern) > part_lead (explanation, rival, best))
      best = pattern;
  if (part_lead (explanation, rival, best) < 0.05)
    return NULL;
  place = locate_pattern (best);
  /* Translators: the first %s is a place, such as "from c2 to f2" or "in c2" */
  return as_sentence
             ? g_strdup_printf (
                   _ ("The agent expects more points from the cells %s after %s than after %s."),
                   place, choice, other)
             : g_strdup_printf (_ ("the agent has learned from many games that such a board ends "
                                   "with fewer points, above all in the cells %s"),
                                place);
}

static char *
tell_drawback (const TaExplanation *explanation, const TaCandidate *rival)
{
  const TaCandidate *best = &explanation->candidates[0];
  int points = board_after (best)->worth.points - board_after (rival)->worth.points;
  double later = prediction_lead (explanation, rival);
  g_autofree char *gap = ta_format_fixed (best->value - rival->value, 1);

  if (points + later <= 0)
    return g_strdup_printf (
        _ ("its playouts end %s points lower on average, against what the agent expected"), gap);
  if (later <= 0)
    return g_strdup_printf (
        ngettext ("it scores %d point less now, more than the agent expects to win back",
                  "it scores %d points less now, more than the agent expects to win back", points),
        points);
  return tell_pattern (explanation, rival, FALSE);
}

static const TaNarrator narrator = {
  .tell_choice = ta_matrix_tell_choice,
  .tell_drawback = tell_drawback,
  .measure_margin = ta_matrix_measure_margin,
};

void
ta_learned_narrate (TaExplanation *explanation)
{
  const TaCandidate *rival;

  explanation->narrator = &narrator;
  explanation->gaps = TA_MATRIX_SCORE_GAPS;
  g_free (explanation->summary);
  explanation->summary = ta_explanation_narrate (explanation);
  rival = ta_explanation_usual_rival (explanation);
  /* With no slot to avoid, there is room to say what it likes about this one. */
  if (rival != NULL && ta_explanation_margin (explanation, rival) == TA_MARGIN_TOSS_UP)
    explanation->summary =
        ta_join_sentences (explanation->summary, tell_pattern (explanation, rival, TRUE));
}
