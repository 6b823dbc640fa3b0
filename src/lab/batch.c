#include "lab/batch.h"

#include "util/clock.h"

typedef struct {
  const TaBatch *batch;
  GMutex lock; /* Guards the fields below. */
  guint next_game;
  GArray *rows;
  GError *error; /* That of the earliest game that failed, which is the next field. */
  guint failed_game;
} Run;

static gboolean
has_learner (const TaBatch *batch)
{
  for (int player = 0; player < TA_MAX_PLAYERS; player++)
    if (batch->players[player] != NULL && ta_agent_learns (batch->players[player]->agent))
      return TRUE;
  return FALSE;
}

void
ta_batch_seat (const TaBatch *batch, guint index, TaLineUp *line_up)
{
  for (int seat = 0; seat < TA_MAX_PLAYERS && batch->players[seat] != NULL; seat++) {
    line_up->players[seat] = ta_player_copy (batch->players[seat]);
    ta_settings_take_seed (&line_up->players[seat]->settings,
                           batch->seed + (has_learner (batch) ? 0 : index));
  }
}

void
ta_line_up_clear (TaLineUp *line_up)
{
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    g_clear_object (&line_up->players[seat]);
}

static gboolean
play_out (const TaBatch *batch, guint index, TaMatch *match, TaWorkspace *const *workspaces,
          GError **error)
{
  g_auto (TaLineUp) line_up = { 0 };

  ta_batch_seat (batch, index, &line_up);
  while (!ta_match_is_over (match) && !ta_match_is_capped (match)) {
    int turn = ta_match_get_turn (match);
    const TaPlayer *player = line_up.players[turn];
    TaThinking thinking = { .workspace = workspaces[turn],
                            .cancellable = batch->cancellable,
                            .choice_only = TRUE,
                            .threads = batch->threads / batch->games };
    g_auto (TaQuestion) question = ta_match_ask (match, player->agent, player->settings);
    g_autoptr (TaExplanation) decision = ta_decide (&question, &thinking, error);

    if (decision == NULL || g_cancellable_set_error_if_cancelled (batch->cancellable, error))
      return FALSE;
    ta_match_play_as (match, player, decision);
    if (batch->on_move != NULL)
      batch->on_move (match, batch->data);
  }
  return TRUE;
}

/* An agent that learns brings what it knew at the end of the game before, if there was one. */
static TaMatch *
next_match (const TaBatch *batch, guint index, const TaMatch *before)
{
  TaMatch *match = ta_match_new (batch->game, batch->rules, batch->seed + index,
                                 batch->starts != NULL ? &batch->starts[index] : NULL);

  for (int player = 0; player < ta_match_count_players (match); player++) {
    const TaAgent *agent = batch->players[player]->agent;
    TaPosition view = ta_game_view (batch->game, &ta_match_now (match)->position, player);
    GBytes *brought =
        before != NULL ? ta_match_get_knowledge (before, agent, player) : batch->knowledge[player];
    g_autoptr (GBytes) knowledge = NULL;

    if (agent->knowledge == NULL)
      continue;
    knowledge = brought != NULL && ta_agent_learns (agent) ? g_bytes_ref (brought)
                                                           : agent->knowledge->initial (&view);
    ta_match_give_knowledge (match, agent, player, knowledge);
  }
  return match;
}

gboolean
ta_batch_play (const TaBatch *batch, guint index, TaBatchState *batch_state, TaGameRow *row,
               GError **error)
{
  const TaGame *game = batch->game;
  TaMatch *match = next_match (batch, index, batch_state->match);
  const TaStep *end;
  double start;

  g_clear_pointer (&batch_state->match, ta_match_free);
  batch_state->match = match;
  for (int player = 0; player < TA_MAX_PLAYERS; player++)
    if (batch_state->workspaces[player] == NULL)
      batch_state->workspaces[player] = ta_workspace_new ();
  start = ta_clock_read ();
  if (!play_out (batch, index, match, batch_state->workspaces, error))
    return FALSE;
  end = ta_match_now (match);
  *row = (TaGameRow){
    .index = index,
    .seed = ta_match_get_seed (match),
    .score = end->scores[0],
    .moves = ta_match_get_cursor (match),
    .milestone = game->milestones != NULL ? game->milestones->reached (&end->position) : 0,
    .result = ta_match_is_over (match) ? game->result (&end->position, 0) : TA_RESULT_DRAW,
    .capped = ta_match_is_capped (match),
    .seconds = (float) (ta_clock_read () - start),
  };
  if (game->scoreless)
    row->score = row->result == TA_RESULT_WIN;
  return TRUE;
}

gboolean
ta_game_row_fits (const TaGameRow *row, const TaMatch *match)
{
  return row->moves == ta_match_get_cursor (match) &&
         (ta_match_get_game (match)->scoreless || row->score == ta_match_now (match)->scores[0]);
}

void
ta_batch_state_clear (TaBatchState *batch_state)
{
  for (int player = 0; player < TA_MAX_PLAYERS; player++)
    g_clear_pointer (&batch_state->workspaces[player], ta_workspace_free);
  g_clear_pointer (&batch_state->match, ta_match_free);
}

static gboolean
claim_game (Run *run, guint *index)
{
  g_mutex_lock (&run->lock);
  *index = run->error == NULL ? run->next_game++ : run->batch->games;
  g_mutex_unlock (&run->lock);
  return *index < run->batch->games;
}

/* Games are claimed in order, so the earliest failure is the same for any number of threads. */
static void
note_failure (Run *run, guint index, const GError *error)
{
  g_mutex_lock (&run->lock);
  if (run->error == NULL || index < run->failed_game) {
    g_clear_error (&run->error);
    run->error = g_error_copy (error);
    run->failed_game = index;
  }
  g_mutex_unlock (&run->lock);
}

static gpointer
play_games (gpointer data)
{
  Run *run = data;
  g_auto (TaBatchState) batch_state = { 0 };
  g_autoptr (GError) error = NULL;
  TaGameRow row;
  guint index;

  while (claim_game (run, &index) &&
         ta_batch_play (run->batch, index, &batch_state, &row, &error)) {
    g_mutex_lock (&run->lock);
    g_array_append_val (run->rows, row);
    if (run->batch->on_game != NULL)
      run->batch->on_game (&row, batch_state.match, run->batch->data);
    g_mutex_unlock (&run->lock);
  }
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    note_failure (run, index, error);
  return NULL;
}

static guint
count_threads (const TaBatch *batch)
{
  return has_learner (batch) ? 1 : CLAMP (MIN (batch->threads, batch->games), 1, TA_MAX_THREADS);
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return (int) ((const TaGameRow *) a)->index - (int) ((const TaGameRow *) b)->index;
}

GArray *
ta_batch_run (const TaBatch *batch, GError **error)
{
  Run run = { .batch = batch, .rows = g_array_new (FALSE, FALSE, sizeof (TaGameRow)) };
  GThread *threads[TA_MAX_THREADS];
  guint n_threads = count_threads (batch);

  g_mutex_init (&run.lock);
  for (guint i = 0; i < n_threads; i++)
    threads[i] = g_thread_new ("batch", play_games, &run);
  for (guint i = 0; i < n_threads; i++)
    g_thread_join (threads[i]);
  g_mutex_clear (&run.lock);
  g_array_sort (run.rows, compare_rows);
  if (run.error != NULL)
    g_propagate_error (error, run.error);
  return run.rows;
}
