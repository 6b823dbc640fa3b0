/* A game's agents in the order of their strength, which its view gives. */
#pragma once

#include "app/board/game-view.h"

/* The next stronger agent that can take this seat; for NULL, the weakest. NULL if there is none. */
const TaAgent *ta_ladder_find_next (const TaGameView *view, const TaAgent *agent, int seat);

/* From 1, among those that can take this seat; 0 for an agent that is not on the ladder. */
guint ta_ladder_find_level (const TaGameView *view, const TaAgent *agent, int seat);

/* A new array with these TaPlayers, from easy to hard. It holds no references. */
GPtrArray *ta_ladder_sort (const TaGameView *view, GPtrArray *players);
