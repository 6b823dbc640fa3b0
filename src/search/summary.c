#include "search/summary.h"

#include <glib/gi18n.h>

#include "core/reasons.h"
#include "util/format.h"

static char *
tell_doom (const TaExplanation *explanation, const char *best, int moves)
{
  if (explanation->assumes_worst)
    return g_strdup_printf (
        ngettext (
            "With the worst luck, every way loses within %d move. None lasts longer than %s.",
            "With the worst luck, every way loses within %d moves. None lasts longer than %s.",
            moves),
        moves, best);
  return g_strdup_printf (ngettext ("Every way loses within %d move. None lasts longer than %s.",
                                    "Every way loses within %d moves. None lasts longer than %s.",
                                    moves),
                          moves, best);
}

static char *
tell_risk (const TaExplanation *explanation, const char *best, const char *second, int moves)
{
  double ours = ta_candidate_risk (explanation, &explanation->candidates[0]);
  double theirs = ta_candidate_risk (explanation, &explanation->candidates[1]);
  g_autofree char *best_risk = ta_format_percent (ours);
  g_autofree char *second_risk = ta_format_percent (theirs);

  if (!ta_explanation_is_riskier (explanation, &explanation->candidates[1]))
    return g_strdup_printf (
        _ ("%s is best. It is no safer than %s, the next best, but any loss comes later."), best,
        second);
  if (explanation->assumes_worst)
    return g_strdup_printf (
        ngettext ("%s is safe. At worst %s, the next best, loses within %d move.",
                  "%s is safe. At worst %s, the next best, loses within %d moves.", moves),
        best, second, moves);
  return g_strdup_printf (ngettext ("%s is safer than %s, the next best: the chance of losing "
                                    "within %d move is %s against %s.",
                                    "%s is safer than %s, the next best: the chance of losing "
                                    "within %d moves is %s against %s.",
                                    moves),
                          best, second, moves, best_risk, second_risk);
}

static char *
tell_lead (const TaExplanation *explanation, const char *best, const char *second, double lead,
           const TaTerm *term)
{
  g_autofree char *lead_text = ta_format_number (lead);
  g_autofree char *verdict = g_strdup_printf (
      ngettext ("Looking %d move ahead, %s is best: rated %s higher than %s.",
                "Looking %d moves ahead, %s is best: rated %s higher than %s.", explanation->depth),
      explanation->depth, best, lead_text, second);
  double risk = ta_candidate_risk (explanation, &explanation->candidates[0]);
  g_autofree char *percent = ta_format_percent (risk);
  char *reason = g_strjoin (" ", verdict, _ (term->reason), NULL);

  if (!ta_value_leads (risk, ta_candidate_risk (explanation, &explanation->candidates[1])))
    return reason;
  return ta_join_sentences (
      reason, g_strdup_printf (_ ("For that it takes a greater risk of losing: %s."), percent));
}

/* For a search against a real opponent, in which the end of the game decided. Otherwise NULL. */
static char *
tell_ending (const TaSearch *search, const TaExplanation *explanation, const char *best,
             const char *second)
{
  const TaShare *win = &explanation->candidates[0].shares[explanation->n_terms - 2];
  int depth = explanation->depth;

  if (win->raw > 0) {
    int moves = depth - (int) lround (win->contribution - ta_search_win_value (search, 0));

    return g_strdup_printf (ngettext ("%s wins within %d move, whatever the other side does.",
                                      "%s wins within %d moves, whatever the other side does.",
                                      moves),
                            best, moves);
  }
  if (ta_explanation_is_doomed (explanation))
    return g_strdup_printf (
        ngettext (
            "Against the best replies, every way loses within %d move. None lasts longer than %s.",
            "Against the best replies, every way loses within %d moves. None lasts longer than %s.",
            depth),
        depth, best);
  if (ta_candidate_risk (explanation, &explanation->candidates[1]) > 0)
    return g_strdup_printf (
        ngettext ("%s is the only move that does not lose within %d move; %s does.",
                  "%s is the only move that does not lose within %d moves; %s does.", depth),
        best, depth, second);
  return NULL;
}

static char *
tell_choice (const TaSearch *search, const TaExplanation *explanation)
{
  g_autofree char *best = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *second = NULL;
  /* A loss is seen when the next move is wanted, which is one move before the leaves. */
  int horizon = explanation->depth - 1;
  const TaTerm *term;
  char *ending;
  double lead;

  if (explanation->n_candidates == 1)
    return ta_explanation_tell_forced (explanation);
  second = ta_explanation_name_move (explanation, explanation->candidates[1].move);
  ending = search->evaluator->has_wins ? tell_ending (search, explanation, best, second) : NULL;
  if (ending != NULL)
    return ending;
  if (ta_explanation_is_doomed (explanation))
    return tell_doom (explanation, best, horizon);

  lead = ta_value_lead (explanation->candidates[0].value, explanation->candidates[1].value);
  if (lead == 0)
    return ta_explanation_tell_tie (explanation);

  term =
      &explanation->terms[ta_explanation_deciding_term (explanation, &explanation->candidates[1])];
  if (term->reason == NULL ||
      ta_explanation_risk_decides (explanation, &explanation->candidates[1]))
    return tell_risk (explanation, best, second, horizon);
  return tell_lead (explanation, best, second, lead, term);
}

char *
ta_summarise (const TaSearch *search, const TaExplanation *explanation)
{
  g_autofree char *choice = tell_choice (search, explanation);
  g_autofree char *threat = NULL;
  g_autofree char *fear = NULL;
  TaPosition next = explanation->question.position;

  if (!explanation->has_threat)
    return g_steal_pointer (&choice);
  search->game->apply (&next, explanation->move);
  threat = search->game->name_move (&next, explanation->threat);
  fear = g_strdup_printf (search->fears_chance ? _ ("The worst that could be dealt next is %s.")
                                               : _ ("The strongest reply that it sees is %s."),
                          threat);
  return g_strjoin (" ", choice, fear, NULL);
}
