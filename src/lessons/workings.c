#include "lessons/workings.h"

#include <glib/gi18n.h>

#include "lab/runner.h"

#define POLL_MICROSECONDS 10000

TaWorkings
ta_workings_begin (const TaExhibit *exhibit, GCancellable *cancellable)
{
  return (TaWorkings){
    exhibit,
    { ta_workspace_new (), cancellable, .threads = g_get_num_processors () },
    g_ptr_array_new_with_free_func ((GDestroyNotify) ta_explanation_unref),
  };
}

void
ta_workings_clear (TaWorkings *self)
{
  ta_workspace_free (self->thinking.workspace);
  g_ptr_array_unref (self->decisions);
  g_clear_pointer (&self->played, ta_experiment_free);
}

TaExplanation *
ta_workings_decide (TaWorkings *self, const TaContestant *player, GError **error)
{
  g_auto (TaQuestion) question =
      ta_match_ask (self->exhibit->match, player->agent, player->settings);
  TaExplanation *decision;

  for (guint i = 0; i < self->decisions->len; i++) {
    decision = g_ptr_array_index (self->decisions, i);
    if (decision->question.agent == player->agent &&
        ta_settings_equal (decision->question.settings, player->settings))
      return decision;
  }
  decision = ta_decide (&question, &self->thinking, error);
  if (decision == NULL)
    return NULL;
  g_ptr_array_add (self->decisions, decision);
  return g_cancellable_set_error_if_cancelled (self->thinking.cancellable, error) ? NULL : decision;
}

const TaExperiment *
ta_workings_play (TaWorkings *self, GError **error)
{
  GCancellable *cancellable = self->thinking.cancellable;

  if (self->played == NULL) {
    TaRunner *runner;

    self->played = ta_experiment_copy (self->exhibit->experiment, FALSE);
    for (guint place = 0; place < self->played->n_entries; place++) {
      g_autofree char *untranslated = self->played->entries[place].name;

      self->played->entries[place].name = g_strdup (_ (untranslated));
    }
    runner = ta_runner_new (self->played, self->thinking.threads);
    while (ta_runner_collect (runner, self->played) && !g_cancellable_is_cancelled (cancellable))
      g_usleep (POLL_MICROSECONDS);
    if (!ta_runner_finish (runner, self->played, error)) {
      g_clear_pointer (&self->played, ta_experiment_free);
      return NULL;
    }
  }
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : self->played;
}
