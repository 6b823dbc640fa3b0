/* A game's agents in the order of their strength, which its view gives. */
#pragma once

#include "app/board/game-view.h"

/* From 0 for the weakest. Agents that are not on the ladder share the place after the last. */
guint ta_ladder_find_place (const TaGameView *view, const TaAgent *agent);

/* The next stronger agent that can take this seat; for NULL, the weakest. NULL if there is none. */
const TaAgent *ta_ladder_find_next (const TaGameView *view, const TaAgent *agent, int seat);
