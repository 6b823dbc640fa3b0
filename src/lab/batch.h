/* Plays many games on several threads. Game i uses seed + i and nothing else that varies, so the
 * rows are the same for any number of threads. */
#pragma once

#include "core/match.h"

#define TA_MAX_GAMES 1000000
#define TA_MAX_THREADS 256

/* One finished game, from the side of player 0. */
typedef struct {
  guint index;
  guint64 seed;
  double score; /* In a game without points, 1 for a win. */
  guint moves;
  guint milestone;
  TaResult result;
  gboolean capped;
  float seconds; /* Of its thread's time on a processor. */
} TaGameRow;

/* Whether the match, played to its end, is the game that the row tells of. */
gboolean ta_game_row_fits (const TaGameRow *row, const TaMatch *match);

typedef struct {
  const TaGame *game;
  TaSettings *rules;
  TaPlayer *players[TA_MAX_PLAYERS]; /* NULL in a seat that the rules leave empty. */
  guint64 seed;
  guint games;
  guint threads; /* Agents that learn get one, since each game builds on the last. */
  GCancellable *cancellable;
  /* Optional. Called as each game ends, on its thread, but never twice at once. */
  void (*on_game) (const TaGameRow *row, const TaMatch *match, gpointer data);
  gpointer data;
  const TaPosition *starts;          /* Optional: one for each game. */
  GBytes *knowledge[TA_MAX_PLAYERS]; /* Optional: what each agent knows before the first game. */
  /* Optional. Called with `data` after each move, on its thread. */
  void (*on_move) (const TaMatch *match, gpointer data);
} TaBatch;

static inline gboolean
ta_batch_has_opponent (const TaBatch *batch)
{
  return batch->players[1] != NULL;
}

/* The players of one game. Start it zeroed. */
typedef struct {
  TaPlayer *players[TA_MAX_PLAYERS];
} TaLineUp;

/* Fills in the players for one game. A setting that follows the seed, such as the guards' habits,
 * gets the game's seed, so that games are independent. If a learner plays, it gets the run's seed,
 * since nothing could be learned from habits that keep changing. */
void ta_batch_seat (const TaBatch *batch, guint index, TaLineUp *line_up);
void ta_line_up_clear (TaLineUp *line_up);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TaLineUp, ta_line_up_clear)

/* What one thread keeps from game to game. Start it zeroed. */
typedef struct {
  TaWorkspace *workspaces[TA_MAX_PLAYERS];
  TaMatch *match; /* The last game, from which a learner brings what it knows. */
} TaBatchState;

void ta_batch_state_clear (TaBatchState *batch_state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TaBatchState, ta_batch_state_clear)

/* Plays one game of the batch on this thread. FALSE if an agent fails or it is cancelled. */
gboolean ta_batch_play (const TaBatch *batch, guint index, TaBatchState *batch_state,
                        TaGameRow *row, GError **error);

/* Blocks. Returns the TaGameRow of every game that finished, in the order of the games. If an
 * agent fails, no more games start, and `error` is set as well. Cancelling is no error. */
GArray *ta_batch_run (const TaBatch *batch, GError **error);
