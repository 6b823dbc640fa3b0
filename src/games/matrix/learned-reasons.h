/* Why the learned agent chose a slot: the points that its network expects. */
#pragma once

#include "core/explanation.h"

/* Gives an explanation whose candidates have lines and shares its narrator and summary. */
void ta_learned_narrate (TaExplanation *explanation);
