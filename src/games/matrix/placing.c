#include "games/matrix/placing.h"

#include <glib/gi18n.h>

#include "games/matrix/evaluation.h"
#include "games/matrix/phrases.h"
#include "search/playouts.h"
#include "util/format.h"

void
ta_placing_look (TaPlacing *slot, const TaExplanation *explanation, const TaCandidate *candidate)
{
  const TaMatrix *matrix = ta_matrix (&explanation->question.position);

  slot->explanation = explanation;
  slot->candidate = candidate;
  slot->tally = ta_playouts_count (explanation) > 0 ? candidate->facts : NULL;
  slot->end = ta_matrix (&candidate->line[candidate->n_steps - 1].position)->boards;
  ta_effects_find (&slot->effects, matrix->boards, (int) candidate->move, matrix->in_hand);
}

gboolean
ta_matrix_has_weights (const TaExplanation *explanation)
{
  return ta_settings_has (explanation->question.settings, "potential");
}

double
ta_placing_weight (const TaPlacing *slot, guint term)
{
  return ta_matrix_has_weights (slot->explanation) ? slot->candidate->shares[term].weight : 1;
}

static guint
count_finished (const TaPlacing *slot, const TaStreak *window)
{
  return slot->tally->cells[window->gap][window->number - TA_MATRIX_LOWEST];
}

double
ta_placing_credit (const TaPlacing *slot, const TaStreak *window)
{
  int filling = ta_matrix_cell (slot->end, window->gap);

  if (slot->tally != NULL)
    return 3.0 * window->number * count_finished (slot, window) / slot->tally->playouts;
  if (filling == 0)
    return ta_streaks_worth (window, 1).halves * 0.5 *
           ta_placing_weight (slot, TA_MATRIX_POTENTIAL);
  return filling == window->number
             ? 3.0 * window->number * ta_placing_weight (slot, TA_MATRIX_POINTS)
             : 0;
}

const TaStreak *
ta_placing_find_best_window (const TaPlacing *slot, const TaStreakList *windows)
{
  const TaStreak *best = NULL;

  for (guint i = 0; i < windows->count; i++)
    if (ta_placing_credit (slot, &windows->streaks[i]) >
        (best != NULL ? ta_placing_credit (slot, best) : 0))
      best = &windows->streaks[i];
  return best;
}

/* A piece of three equal numbers is a run in any slot, so that run says least about the slot. */
static int
rate_run (const TaStreak *run)
{
  gboolean is_one_piece =
      ta_cell_slot (run->first) == ta_cell_slot (run->first + (run->length - 1) * run->step);

  return is_one_piece ? 0 : run->number * run->length;
}

const TaStreak *
ta_streaks_find_best_run (const TaStreakList *runs)
{
  const TaStreak *best = runs->streaks;

  for (const TaStreak *run = runs->streaks; run < runs->streaks + runs->count; run++)
    if (rate_run (run) > rate_run (best))
      best = run;
  return best;
}

char *
ta_placing_name_prospect (const TaPlacing *slot, const TaStreak *window)
{
  g_autofree char *name = ta_matrix_name_window (window);

  /* A network's reason goes on to what it expects, and there is no room for both. */
  if (slot->explanation->question.agent->network != NULL)
    return g_steal_pointer (&name);
  if (slot->tally != NULL) {
    g_autofree char *finished = ta_format_number (count_finished (slot, window));
    g_autofree char *all = ta_format_number (slot->tally->playouts);

    /* Translators: the first %s is such as "a row of 9s that needs one more at the top of f3" */
    return g_strdup_printf (ngettext ("%s (finished in %s of %s playout)",
                                      "%s (finished in %s of %s playouts)", slot->tally->playouts),
                            name, finished, all);
  }
  if (ta_matrix_cell (slot->end, window->gap) == window->number)
    /* Translators: %s is such as "a row of 9s that needs one more at the top of f3" */
    return g_strdup_printf (_ ("%s, which the plan finishes"), name);
  return g_steal_pointer (&name);
}

gboolean
ta_effects_only_extend (const TaEffects *effects)
{
  return effects->runs.count == 1 &&
         effects->points < effects->runs.streaks->number * effects->runs.streaks->length;
}

int
ta_placing_mean_points (const TaPlacing *slot, TaMove where)
{
  return (int) lround ((double) slot->tally->points[where] / slot->tally->playouts);
}
