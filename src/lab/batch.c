#include "lab/batch.h"

typedef struct {
  const TaBatch *batch;
  GMutex lock; /* Guards the fields below. */
  guint next_game;
  GArray *rows;
} Run;

/* FALSE if cancelled. */
static gboolean
play_out (const TaBatch *batch, TaMatch *match, TaWorkspace *const *workspaces)
{
  while (!ta_match_is_over (match) && !ta_match_is_capped (match)) {
    int turn = ta_match_get_turn (match);
    const TaContestant *player = &batch->players[turn];
    TaThinking thinking = { .workspace = workspaces[turn],
                            .cancellable = batch->cancellable,
                            .choice_only = TRUE,
                            .threads = batch->threads / batch->games };
    g_auto (TaQuestion) question = ta_match_ask (match, player->agent, player->settings);
    g_autoptr (TaExplanation) decision = player->agent->decide (&question, &thinking);

    if (g_cancellable_is_cancelled (batch->cancellable))
      return FALSE;
    ta_match_play_agent (match, decision);
  }
  return TRUE;
}

static gboolean
learns (const TaAgent *agent)
{
  return agent != NULL && agent->knowledge != NULL && !agent->knowledge->for_one_game;
}

/* An agent that learns brings what it knew at the end of the game before, if there was one. */
static TaMatch *
next_match (const TaBatch *batch, guint index, const TaMatch *before)
{
  TaMatch *match = ta_match_new (batch->game, batch->rules, batch->seed + index,
                                 batch->starts != NULL ? &batch->starts[index] : NULL);

  for (int player = 0; player < ta_match_count_players (match); player++) {
    const TaAgent *agent = batch->players[player].agent;
    TaPosition view = ta_game_view (batch->game, &ta_match_now (match)->position, player);
    GBytes *brought =
        before != NULL ? ta_match_get_knowledge (before, agent, player) : batch->knowledge[player];
    g_autoptr (GBytes) knowledge = NULL;

    if (agent->knowledge == NULL)
      continue;
    knowledge = brought != NULL && learns (agent) ? g_bytes_ref (brought)
                                                  : agent->knowledge->initial (&view);
    ta_match_give_knowledge (match, agent, player, knowledge);
  }
  return match;
}

static void
add_row (Run *run, guint index, const TaMatch *match)
{
  const TaGame *game = run->batch->game;
  const TaStep *end = ta_match_now (match);
  TaGameRow row = {
    .index = index,
    .seed = ta_match_get_seed (match),
    .score = end->scores[0],
    .moves = ta_match_get_cursor (match),
    .milestone = game->milestones != NULL ? game->milestones->reached (&end->position) : 0,
    .result = ta_match_is_over (match) ? game->result (&end->position, 0) : TA_RESULT_DRAW,
    .capped = ta_match_is_capped (match),
  };

  if (game->scoreless)
    row.score = row.result == TA_RESULT_WIN;
  g_mutex_lock (&run->lock);
  g_array_append_val (run->rows, row);
  if (run->batch->on_game != NULL)
    run->batch->on_game (&row, match, run->batch->data);
  g_mutex_unlock (&run->lock);
}

static gboolean
claim_game (Run *run, guint *index)
{
  g_mutex_lock (&run->lock);
  *index = run->next_game++;
  g_mutex_unlock (&run->lock);
  return *index < run->batch->games;
}

static gpointer
play_games (gpointer data)
{
  Run *run = data;
  TaWorkspace *workspaces[TA_MAX_PLAYERS];
  g_autoptr (TaMatch) before = NULL;
  guint index;

  for (int player = 0; player < TA_MAX_PLAYERS; player++)
    workspaces[player] = ta_workspace_new ();
  while (claim_game (run, &index)) {
    TaMatch *match = next_match (run->batch, index, before);

    g_clear_pointer (&before, ta_match_free);
    before = match;
    if (!play_out (run->batch, match, workspaces))
      break;
    add_row (run, index, match);
  }
  for (int player = 0; player < TA_MAX_PLAYERS; player++)
    ta_workspace_free (workspaces[player]);
  return NULL;
}

static guint
count_threads (const TaBatch *batch)
{
  for (int player = 0; player < TA_MAX_PLAYERS; player++)
    if (learns (batch->players[player].agent))
      return 1;
  return CLAMP (MIN (batch->threads, batch->games), 1, TA_MAX_THREADS);
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return (int) ((const TaGameRow *) a)->index - (int) ((const TaGameRow *) b)->index;
}

GArray *
ta_batch_run (const TaBatch *batch)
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
  return run.rows;
}
