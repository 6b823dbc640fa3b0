#pragma once

#include "core/agent.h"

extern const TaAgent ta_matrix_greedy;
extern const TaAgent ta_matrix_alphabeta;
extern const TaAgent ta_matrix_montecarlo;
extern const TaAgent ta_matrix_learned;
extern const TaAgent ta_matrix_mcts;
