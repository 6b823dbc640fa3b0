/* Why the learned agent chose a slot: the pattern of cells that its network values most. */
#pragma once

#include "games/matrix/reasons.h"
#include "search/network.h"

/* A candidate's facts. */
typedef struct {
  TaMatrixTally tally;           /* Empty if the network decides alone. */
  double parts[TA_MAX_PATTERNS]; /* Each pattern's part in the prediction after the slot. */
} TaLearnedFacts;

/* Gives an explanation whose candidates have lines and those facts its narrator and summary. */
void ta_learned_narrate (TaExplanation *explanation);
