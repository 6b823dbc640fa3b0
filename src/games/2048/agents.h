#pragma once

#include "core/agent.h"

/* Ends with NULL. */
extern const TaAgent *const ta_2048_agents[];

extern const TaAgent ta_2048_mcts;
