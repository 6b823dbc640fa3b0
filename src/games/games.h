/* The games that meson.build lists. */
#pragma once

#include "core/game.h"

/* Ends with NULL. */
extern const TaGame *const ta_games[];

const TaGame *ta_games_find (const char *typed, GError **error);
