/* Monte Carlo: play the game out many times after each move, and take the best mean. Playout i of
 * every move has the same luck, so that a difference between two means is mostly the moves'. */
#pragma once

#include "core/explanation.h"

#define TA_MAX_PLAYOUTS 20000

/* Writes the final scores of `count` playouts, from number `first` on, and adds what it sees in
 * them to the move's `facts`, unless those are NULL. Any thread may call it. */
typedef void (*TaPlayOut) (const TaQuestion *question, TaMove move, guint first, guint count,
                           float *scores, gpointer facts);

/* How a game is played out. */
typedef struct {
  TaPlayOut play_out;
  /* The points that one rare stroke of luck can still bring. Error bars allow for it, since a few
   * playouts may all have missed it. */
  float (*swing) (const TaQuestion *question);
  /* Optional: the size of a move's facts, which start as zeros, and what puts them into words once
   * each candidate has its own. */
  gsize facts_size;
  void (*give_reasons) (TaExplanation *explanation);
} TaPlayoutPolicy;

/* The luck of a playout. */
TaRng ta_playout_rng (const TaQuestion *question, guint number);

/* Plays each move out as often as the setting `playouts` says. NULL if cancelled. */
TaExplanation *ta_montecarlo_decide (const TaQuestion *question, const TaThinking *thinking,
                                     const TaPlayoutPolicy *policy, const TaBranch *moves,
                                     guint count);
