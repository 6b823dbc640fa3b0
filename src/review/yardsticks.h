/* Measures the players that a network's learning curve is held against. */
#pragma once

#include "lab/plot.h"

/* Blocks for about a second. Fills in TA_MAX_LEVELS mean scores. FALSE if it was cancelled. */
gboolean ta_yardsticks_measure (const TaGame *game, GCancellable *cancellable, TaLevel *levels);
