/* Monte Carlo: play the game out many times after each move, and take the best mean. Playout i of
 * every move has the same luck, so that a difference between two means is mostly the moves'. */
#pragma once

#include "core/explanation.h"

#define TA_MAX_PLAYOUTS 20000

/* Writes the final scores of `count` playouts, from number `first` on. Any thread may call it. */
typedef void (*TaPlayOut) (const TaQuestion *question, TaMove move, guint first, guint count,
                           float *scores);

/* The luck of a playout. */
TaRng ta_playout_rng (const TaQuestion *question, guint number);

/* Plays each move out as often as the setting `playouts` says. NULL if cancelled. */
TaExplanation *ta_montecarlo_decide (const TaQuestion *question, const TaThinking *thinking,
                                     TaPlayOut play_out, const TaBranch *moves, guint count);
