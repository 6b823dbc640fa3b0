/* Plays many games on several threads. Game i uses seed + i and nothing else that varies, so the
 * rows are the same for any number of threads. */
#pragma once

#include "core/match.h"

#define TA_MAX_GAMES 1000000
#define TA_MAX_THREADS 256

typedef struct {
  const TaAgent *agent;
  TaSettings *settings;
} TaContestant;

/* One finished game, from the side of player 0. */
typedef struct {
  guint index;
  guint64 seed;
  double score; /* In a game without points, 1 for a win. */
  guint moves;
  guint milestone;
  TaResult result;
  gboolean capped;
} TaGameRow;

typedef struct {
  const TaGame *game;
  TaSettings *rules;
  TaContestant players[TA_MAX_PLAYERS]; /* A seat that the rules leave empty has no agent. */
  guint64 seed;
  guint games;
  guint threads; /* Agents that learn get one, since each game builds on the last. */
  GCancellable *cancellable;
  /* Optional. Called as each game ends, on its thread, but never twice at once. */
  void (*on_game) (const TaGameRow *row, const TaMatch *match, gpointer data);
  gpointer data;
  const TaPosition *starts;          /* Optional: one for each game. */
  GBytes *knowledge[TA_MAX_PLAYERS]; /* Optional: what each agent knows before the first game. */
} TaBatch;

static inline gboolean
ta_batch_has_opponent (const TaBatch *batch)
{
  return batch->players[1].agent != NULL;
}

/* Blocks. Returns the TaGameRow of every game that finished, in the order of the games. */
GArray *ta_batch_run (const TaBatch *batch);
