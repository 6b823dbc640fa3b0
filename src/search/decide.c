#include "search/decide.h"

#include <glib/gi18n.h>

#include "core/reasons.h"
#include "search/backup.h"
#include "search/forecast.h"
#include "search/parallel.h"
#include "search/summary.h"

const TaSettingGroup ta_search_settings = {
  .title = N_ ("Search"),
  .settings =
      (const TaSetting[]){
          { "depth", TA_SETTING_INTEGER, 3, 1, TA_MAX_DEPTH, N_ ("Depth"),
            N_ ("How many of its own moves it looks ahead.") },
          TA_TIME_LIMIT_SETTING (150),
          TA_CACHE_SETTING,
          { 0 },
      },
};

const TaSettingGroup ta_pruning_settings = {
  .title = N_ ("Alpha-beta"),
  .settings =
      (const TaSetting[]){
          { "pruning", TA_SETTING_SWITCH, TRUE, 0, 1, N_ ("Pruning"),
            N_ ("Skip branches that cannot change the choice."), TA_SETTING_ADVANCED },
          { "ordering", TA_SETTING_SWITCH, TRUE, 0, 1, N_ ("Move ordering"),
            N_ ("Try the most promising branch first, so that more can be pruned."),
            TA_SETTING_ADVANCED },
          { 0 },
      },
};

static void
value_move (TaSearch *search, const TaExplanation *explanation, TaCandidate *candidate,
            TaSearchWindow window)
{
  TaPosition next = ta_search_enter (search, &explanation->question.position,
                                     (TaBranch){ candidate->move, 0 }, window);

  candidate->value =
      ta_search_leave (search, ta_search_value (search, &next, explanation->depth - 1, window));
  /* At depth 1 the move leads to a leaf, which no window can cut short. */
  candidate->bound =
      explanation->depth > 1 && candidate->value <= window.alpha ? TA_BOUND_UPPER : TA_BOUND_EXACT;
}

/* To choose, it is enough to know that a move is no better than an earlier one. That search is the
 * one that is counted, and that the tree shows. A ranking needs exact values, so for a reader the
 * moves that pruning cut short are then searched again. */
static void
rank_moves (TaSearch *search, TaExplanation *explanation, const TaThinking *thinking)
{
  TaSearchWindow window = TA_FULL_WINDOW;
  guint searched_ahead = ta_search_ahead (search, &explanation->question.position,
                                          explanation->depth, thinking->threads);

  for (guint i = 0; i < explanation->n_candidates; i++) {
    value_move (search, explanation, &explanation->candidates[i], window);
    if (search->pruning)
      window.alpha = fmax (window.alpha, explanation->candidates[i].value);
  }
  explanation->counts = ta_search_total (search);
  explanation->counts.cache_hits -= searched_ahead;
  for (guint i = 0; i < explanation->n_candidates && !thinking->choice_only; i++)
    if (explanation->candidates[i].bound != TA_BOUND_EXACT)
      value_move (search, explanation, &explanation->candidates[i], TA_FULL_WINDOW);
  ta_explanation_rank (explanation);
}

static void
measure_standings (const TaEvaluator *evaluator, TaExplanation *explanation)
{
  const TaPosition *position = &explanation->question.position;
  double raw[TA_MAX_TERMS];
  double parts[TA_MAX_TERMS][TA_MAX_CELLS] = { { 0 } };

  explanation->n_standings = evaluator->n_terms;
  explanation->standings = g_new0 (TaStanding, evaluator->n_terms);
  evaluator->measure (evaluator, position, raw);
  if (evaluator->locate != NULL)
    evaluator->locate (evaluator, position, parts);
  for (guint term = 0; term < evaluator->n_terms; term++) {
    TaStanding *standing = &explanation->standings[term];
    const double *cells = parts[term];
    double largest = 0;

    standing->share =
        (TaShare){ raw[term], evaluator->weights[term], raw[term] * evaluator->weights[term] };
    for (guint cell = 0; cell < TA_MAX_CELLS; cell++)
      largest = MAX (largest, fabs (cells[cell]));
    if (largest > 0)
      for (guint cell = 0; cell < TA_MAX_CELLS; cell++)
        standing->cells[cell] = (float) (cells[cell] / largest);
  }
}

/* `shallower` is the explanation of the depth before, or NULL at the first. */
static void
compare_depths (TaExplanation *explanation, const TaExplanation *shallower)
{
  g_autofree char *seen = NULL;

  explanation->n_depths = (guint) explanation->depth;
  if (shallower != NULL) {
    const TaCandidate *dropped = ta_explanation_find (explanation, shallower->move);

    memcpy (explanation->by_depth, shallower->by_depth, sizeof shallower->by_depth);
    if (shallower->move == explanation->move)
      seen = g_strdup (shallower->seen_at_switch);
    else if (dropped != NULL && ta_explanation_margin (explanation, dropped) > TA_MARGIN_TOSS_UP)
      seen = ta_explanation_tell_drawback (explanation, dropped);
  }
  explanation->by_depth[explanation->depth - 1] = explanation->move;
  if (seen != NULL)
    explanation->seen_at_switch = ta_explanation_keep (explanation, seen, strlen (seen) + 1);
}

static void
give_reasons (TaSearch *search, TaWorkspace *workspace, TaExplanation *explanation,
              const TaExplanation *shallower)
{
  const TaEvaluator *evaluator = search->evaluator;
  const TaCandidate *choice = &explanation->candidates[0];

  explanation->n_terms = ta_backup_list_terms (search, explanation->terms);
  for (guint i = 0; i < explanation->n_candidates; i++)
    ta_forecast_candidate (search, workspace, explanation, &explanation->candidates[i]);
  measure_standings (evaluator, explanation);
  explanation->has_threat =
      search->names_threat && choice->n_steps > 1 && choice->line[1].player != search->player;
  if (explanation->has_threat)
    explanation->threat = choice->line[1].move;
  explanation->narrator = evaluator->narrator;
  if (evaluator->study != NULL && !search->stopped)
    evaluator->study (search, explanation);
  if (search->stopped)
    return;
  explanation->summary = ta_explanation_narrate (explanation);
  if (explanation->summary == NULL)
    explanation->summary = ta_summarise (search, explanation);
  compare_depths (explanation, shallower);
  if (evaluator->open_terms != NULL)
    evaluator->open_terms (search, explanation);
}

/* NULL if the search was stopped: an unfinished depth is worth nothing. */
static TaExplanation *
search_to_depth (TaSearch *search, const TaQuestion *question, const TaThinking *thinking,
                 int depth, const TaExplanation *shallower)
{
  g_autoptr (TaExplanation) explanation = NULL;
  TaBranch moves[TA_MAX_BRANCHES];
  guint count;

  ta_search_begin (search, thinking->workspace, depth);
  if (search->stopped)
    return NULL;
  ta_search_open (search, &question->position, depth, moves, &count);
  explanation = ta_explanation_new_for (question, moves, count);
  explanation->depth = depth;
  explanation->assumes_worst = search->method == TA_METHOD_ALPHABETA;
  rank_moves (search, explanation, thinking);
  if (!thinking->choice_only)
    give_reasons (search, thinking->workspace, explanation, shallower);
  if (question->knowledge != NULL && search->fears_chance)
    explanation->best_line =
        ta_backup_best_line (search, &question->position, &explanation->candidates[0], depth);
  return search->stopped ? NULL : g_steal_pointer (&explanation);
}

TaExplanation *
ta_search_choose (const TaQuestion *question, const TaThinking *thinking, int depth)
{
  TaThinking briefly = *thinking;
  TaSearch search;

  briefly.choice_only = TRUE;
  ta_search_plan (&search, question, thinking->workspace);
  search.cancellable = thinking->cancellable;
  return search_to_depth (&search, question, &briefly, depth, NULL);
}

static double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

TaExplanation *
ta_search_decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  int time_limit = thinking->unhurried ? 0 : ta_settings_get_int (question->settings, "time-limit");
  /* Shallower answers are only of use to a reader, or to someone who may not wait for the deepest.
   */
  gboolean deepening = time_limit > 0 || thinking->publish != NULL || !thinking->choice_only;
  g_autoptr (TaExplanation) best = NULL;
  TaSearch search;
  gint64 start;

  /* Building tables and unpacking a network are not thinking, so they come before the clock. */
  ta_search_plan (&search, question, thinking->workspace);
  start = g_get_monotonic_time ();
  search.cancellable = thinking->cancellable;
  for (int depth = deepening ? 1 : search.depth; depth <= search.depth; depth++) {
    TaExplanation *deeper = search_to_depth (&search, question, thinking, depth, best);

    if (deeper == NULL)
      break;
    g_clear_pointer (&best, ta_explanation_unref);
    best = deeper;
    best->milliseconds = milliseconds_since (start);
    /* Without a time limit, a draft replaces an earlier answer that ran out of time, and may be
     * played. So it is marked as out of time too. */
    best->out_of_time = thinking->unhurried && depth < search.depth;
    if (thinking->publish != NULL && depth < search.depth)
      thinking->publish (best, thinking->publish_data);
    /* Set only now, so that depth 1, and any set-up that it still does, is outside the limit. */
    if (time_limit > 0 && depth == 1)
      search.deadline = g_get_monotonic_time () + time_limit * G_TIME_SPAN_MILLISECOND;
  }
  if (best == NULL || g_cancellable_is_cancelled (thinking->cancellable))
    return NULL;
  best->out_of_time = best->depth < search.depth;
  best->milliseconds = milliseconds_since (start);
  return g_steal_pointer (&best);
}
