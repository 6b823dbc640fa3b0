#include "app/workshop/trial.h"

#include "core/dormant.h"
#include "lab/player-file.h"
#include "scripts/script.h"
#include "util/priority.h"

typedef struct {
  char *source;
  TaPlayer *before;
  TaMatch *match;
} Request;

void
ta_trial_free (TaTrial *self)
{
  g_clear_object (&self->woken);
  g_clear_object (&self->version);
  g_clear_error (&self->error);
  g_free (self->choice);
  g_free (self);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_free (request->source);
  g_clear_object (&request->before);
  ta_match_free (request->match);
  g_free (request);
}

void
ta_carry_sliders (TaPlayer *version, const TaPlayer *before)
{
  if (before == NULL || ta_agent_is_dormant (before->agent))
    return;
  for (guint i = 0; i < ta_settings_count (before->settings); i++) {
    const TaSetting *old = ta_settings_nth (before->settings, i);
    const TaSetting *now = ta_settings_find (version->settings, old->name);

    if (now != NULL && now->kind == old->kind && now->initial == old->initial)
      ta_player_set_value (version, now->name, ta_settings_get (before->settings, old->name));
  }
}

static char *
name_choice (const TaPlayer *version, const TaMatch *match, GCancellable *cancellable,
             GError **error)
{
  g_auto (TaQuestion) question = ta_match_ask (match, version->agent, version->settings);
  TaThinking thinking = { ta_workspace_new (), cancellable, .choice_only = TRUE };
  g_autoptr (TaExplanation) decision = ta_decide (&question, &thinking, error);

  ta_workspace_free (thinking.workspace);
  return decision != NULL ? ta_explanation_name_move (decision, decision->move) : NULL;
}

static void
try_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  const TaGame *game = ta_match_get_game (request->match);
  TaTrial *trial = g_new0 (TaTrial, 1);

  if (request->before != NULL && ta_agent_is_dormant (request->before->agent))
    trial->woken = ta_player_wake (request->before, game, cancellable, NULL);
  trial->version = ta_script_load (game, request->source, cancellable, &trial->error);
  if (trial->version != NULL) {
    ta_carry_sliders (trial->version, trial->woken != NULL ? trial->woken : request->before);
    trial->choice = name_choice (trial->version, request->match, cancellable, &trial->error);
    if (trial->choice == NULL)
      g_clear_object (&trial->version);
  }
  g_task_return_pointer (task, trial, (GDestroyNotify) ta_trial_free);
}

void
ta_trial_async (const char *source, const TaPlayer *before, const TaMatch *match,
                GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Request request = { g_strdup (source), before != NULL ? ta_player_copy (before) : NULL,
                      ta_match_copy (match) };

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), free_request);
  ta_task_run_in_own_thread (task, try_in_thread);
}

TaTrial *
ta_trial_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
