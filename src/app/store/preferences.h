/* The app's GSettings. */
#pragma once

#include "core/tuning.h"

/* The main schema. */
GSettings *ta_preferences (void);

/* A new object for a game's own keys. */
GSettings *ta_preferences_for_game (const TaGame *game);

/* The same keys, at their defaults and stored nowhere. */
GSettings *ta_preferences_for_nothing (const TaGame *game);

/* A new tuning that is stored as it changes, and follows changes made from outside. */
TaTuning *ta_preferences_load_tuning (const TaGame *game, const TaAgent *agent);
