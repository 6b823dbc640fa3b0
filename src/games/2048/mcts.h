#pragma once

#include "core/agent.h"

extern const TaAgent ta_2048_mcts;
