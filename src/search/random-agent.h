#pragma once

#include "core/agent.h"

/* Any legal move, evenly, in any game. */
extern const TaAgent ta_random_agent;
