#include "lessons/workings.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lab/player-file.h"
#include "lab/runner.h"

#define POLL_MICROSECONDS 10000
/* A search that took less says little about the next depth. */
#define SHORTEST_DRAFT_MILLISECONDS 20

TaWorkings
ta_workings_begin (const TaExhibit *exhibit, TaStepTime *expected, GCancellable *cancellable)
{
  return (TaWorkings){
    exhibit,
    { ta_workspace_new (), cancellable, .threads = g_get_num_processors () },
    g_ptr_array_new_with_free_func ((GDestroyNotify) ta_explanation_unref),
    .expected = expected,
    .began = g_get_monotonic_time (),
  };
}

void
ta_workings_clear (TaWorkings *self)
{
  ta_workspace_free (self->thinking.workspace);
  g_ptr_array_unref (self->decisions);
  g_clear_pointer (&self->played, ta_experiment_free);
}

static void
expect (TaWorkings *self, TaTimeLeft left)
{
  double so_far = (double) (g_get_monotonic_time () - self->began) / G_TIME_SPAN_MILLISECOND;

  g_atomic_int_set (&self->expected->is_at_least, left.is_at_least);
  g_atomic_int_set (&self->expected->milliseconds,
                    left.seconds < 0 ? 0 : (int) MIN (so_far + 1000 * left.seconds, G_MAXINT));
}

/* Each depth to come is taken to multiply the time as the last one multiplied the positions. */
static void
on_draft (const TaExplanation *draft, gpointer data)
{
  TaWorkings *self = data;
  double growth = (double) draft->counts.nodes / (double) MAX (self->draft_nodes, 1);

  self->draft_nodes = draft->counts.nodes;
  if (draft->depth > 1 && draft->milliseconds >= SHORTEST_DRAFT_MILLISECONDS &&
      ta_settings_has (draft->question.settings, "depth")) {
    double depths = ta_settings_get (draft->question.settings, "depth") - draft->depth;

    expect (self, (TaTimeLeft){ draft->milliseconds * (pow (growth, depths) - 1) / 1000 });
  }
}

TaExplanation *
ta_workings_decide (TaWorkings *self, const TaPlayer *player, GError **error)
{
  g_auto (TaQuestion) question = { 0 };
  g_autoptr (TaPlayer) awake = NULL;
  TaExplanation *decision;

  for (guint i = 0; i < self->decisions->len; i++) {
    decision = g_ptr_array_index (self->decisions, i);
    if (decision->question.agent == player->agent &&
        ta_settings_equal (decision->question.settings, player->settings))
      return decision;
  }
  awake = ta_player_wake (player, ta_match_get_game (self->exhibit->match),
                          self->thinking.cancellable, error);
  if (awake == NULL)
    return NULL;
  question = ta_match_ask (self->exhibit->match, awake->agent, awake->settings);
  self->thinking.publish = on_draft;
  self->thinking.publish_data = self;
  self->draft_nodes = 0;
  expect (self, TA_TIME_UNKNOWN);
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
    for (guint place = 0; place < self->played->n_entries; place++)
      ta_player_set_stock_name (self->played->players[place],
                                _ (self->played->players[place]->name));
    runner = ta_runner_new (self->played, self->thinking.threads);
    while (ta_runner_collect (runner, self->played) && !g_cancellable_is_cancelled (cancellable)) {
      expect (self, ta_runner_estimate (runner));
      g_usleep (POLL_MICROSECONDS);
    }
    if (!ta_runner_finish (runner, self->played, error)) {
      g_clear_pointer (&self->played, ta_experiment_free);
      return NULL;
    }
  }
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : self->played;
}
