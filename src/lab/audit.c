#include "lab/audit.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/format.h"

#define SAMPLE_MICROSECONDS G_TIME_SPAN_SECOND

static void
compare (TaAudit *audit, guint place, const TaGameRow *claimed, const TaGameRow *played)
{
  audit->replayed++;
  if (claimed->score == played->score && claimed->moves == played->moves &&
      claimed->milestone == played->milestone && claimed->result == played->result &&
      !claimed->capped == !played->capped)
    return;
  if (audit->differing++ > 0)
    return;
  audit->place = place;
  audit->claimed = *claimed;
  audit->played = *played;
}

/* The finished games that can be played without any before them: for a learner, the first of each
 * run. The best comes first, since it is the likeliest to have been improved. */
static GArray *
list_starts (const TaExperiment *experiment, guint place, guint unit)
{
  GArray *starts = g_array_new (FALSE, FALSE, sizeof (guint));
  guint *index, best = 0;

  for (guint game = 0; game < ta_experiment_count_games (experiment); game += unit)
    if (ta_experiment_get_row (experiment, place, game) != NULL)
      g_array_insert_val (starts, (guint) g_random_int_range (0, (int) starts->len + 1), game);
  index = (guint *) starts->data;
  for (guint i = 1; i < starts->len; i++)
    if (ta_experiment_get_row (experiment, place, index[i])->score >
        ta_experiment_get_row (experiment, place, index[best])->score)
      best = i;
  if (best > 0) {
    guint first = index[0];

    index[0] = index[best];
    index[best] = first;
  }
  return starts;
}

static gboolean
sample_entry (const TaExperiment *experiment, guint place, GCancellable *cancellable,
              TaAudit *audit, GError **error)
{
  guint unit = ta_agent_learns (experiment->players[place]->agent) ? experiment->games : 1;
  g_autoptr (GArray) starts = list_starts (experiment, place, unit);
  gint64 deadline = g_get_monotonic_time () + SAMPLE_MICROSECONDS;
  g_auto (TaBatchState) batch_state = { 0 };
  gboolean goes_on = TRUE, failed = FALSE;

  for (guint i = 0; i < starts->len && goes_on; i++) {
    guint first = g_array_index (starts, guint, i);
    TaBatch batch = ta_experiment_make_batch (experiment, place, first / experiment->games);

    batch.cancellable = cancellable;
    for (guint index = first; index < first + unit && goes_on; index++) {
      const TaGameRow *claimed = ta_experiment_get_row (experiment, place, index);
      TaGameRow played;

      failed = !ta_batch_play (&batch, index % experiment->games, &batch_state, &played, error);
      if (!failed && claimed != NULL)
        compare (audit, place, claimed, &played);
      goes_on = !failed && audit->differing == 0 && g_get_monotonic_time () < deadline;
    }
    g_clear_pointer (&batch_state.match, ta_match_free);
  }
  return !failed;
}

gboolean
ta_audit_sample (const TaExperiment *experiment, GCancellable *cancellable, TaAudit *audit,
                 GError **error)
{
  *audit = (TaAudit){ ta_experiment_count_finished (experiment) };
  if (!ta_experiment_check (experiment, error))
    return FALSE;
  for (guint place = 0; place < experiment->n_entries && audit->differing == 0; place++)
    if (!sample_entry (experiment, place, cancellable, audit, error))
      return FALSE;
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

gboolean
ta_audit_all (const TaExperiment *experiment, TaPlayMissing play, guint threads, TaAudit *audit,
              GError **error)
{
  g_autoptr (TaExperiment) again = ta_experiment_copy (experiment, FALSE);
  guint games = ta_experiment_count_games (experiment);

  *audit = (TaAudit){ ta_experiment_count_finished (experiment) };
  if (!ta_experiment_check (experiment, error))
    return FALSE;
  /* A runner plays what is missing, so what was never played is marked as done. */
  for (guint place = 0; place < experiment->n_entries; place++)
    for (guint index = 0; index < games; index++)
      if (ta_experiment_get_row (experiment, place, index) == NULL)
        ta_experiment_put_row (again, place, (TaGameRow){ index, .moves = 1 });
  if (!play (again, threads, error))
    return FALSE;
  if (!ta_experiment_is_complete (again))
    return ta_fail (error, _ ("The check was stopped before all the games had been played again"));
  for (guint place = 0; place < experiment->n_entries; place++)
    for (guint index = 0; index < games; index++)
      if (ta_experiment_get_row (experiment, place, index) != NULL)
        compare (audit, place, ta_experiment_get_row (experiment, place, index),
                 &g_array_index (again->rows[place], TaGameRow, index));
  return TRUE;
}

char *
ta_audit_tell (const TaAudit *audit)
{
  g_autofree char *replayed = ta_format_in_full (audit->replayed);
  g_autofree char *stored = ta_format_in_full (audit->stored);
  g_autofree char *claimed = ta_format_in_full (audit->claimed.score);
  g_autofree char *played = ta_format_in_full (audit->played.score);
  guint number = audit->claimed.index + 1;
  int letter = 'A' + (int) audit->place;

  if (audit->differing == 0)
    return g_strdup_printf (_ ("Played again, with the same results: %s of the file’s %s games"),
                            replayed, stored);
  if (audit->claimed.score == audit->played.score)
    /* Translators: %c is a contestant's letter. */
    return g_strdup_printf (
        _ ("Played again, game %u of contestant %c does not end as the file says"), number, letter);
  /* Translators: %c is a contestant's letter. */
  return g_strdup_printf (
      _ ("Played again, game %u of contestant %c scores %s, but the file says %s"), number, letter,
      played, claimed);
}
