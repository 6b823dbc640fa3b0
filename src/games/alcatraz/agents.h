#pragma once

#include "core/agent.h"

extern const TaAgent ta_alcatraz_learner;
extern const TaAgent ta_alcatraz_qlearner;
extern const TaAgent ta_alcatraz_solver;
extern const TaAgent ta_alcatraz_habitual;
extern const TaAgent ta_alcatraz_alphabeta;
extern const TaAgent ta_alcatraz_mcts;
