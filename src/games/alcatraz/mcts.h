#pragma once

#include "core/agent.h"

extern const TaAgent ta_alcatraz_mcts;
