/* Why Monte Carlo tree search chose a move: where its visits went, and how sure it is. */
#pragma once

#include "core/reasons.h"
#include "search/mcts-nodes.h"

extern const TaNarrator ta_mcts_narrator;

/* A mean or a bonus: "91%", or points with no unit. */
char *ta_mcts_format (const TaMcts *search, double value);

/* For a solved game: whether the truth bears its choice out. */
char *ta_mcts_tell_truth (const TaExplanation *explanation);
