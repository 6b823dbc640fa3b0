/* Says what is happening in a tree that counts visits: one step of an iteration, or how a node's
 * figures add up. It borrows nothing. */
#pragma once

#include "app/board/game-view.h"
#include "app/widgets/template.h"
#include "search/mcts-steps.h"
#include "search/tree.h"

#define TA_TYPE_PHASE_VIEW (ta_phase_view_get_type ())
G_DECLARE_FINAL_TYPE (TaPhaseView, ta_phase_view, TA, PHASE_VIEW, AdwBin)

void ta_phase_view_show_step (TaPhaseView *self, const TaMctsSteps *steps, const TaGameView *view);
/* The tree's source is a TaMcts. Without `weighs`, the table of the node's children is left out. */
void ta_phase_view_show_node (TaPhaseView *self, const TaTree *tree, const TaTreeNode *node,
                              gboolean weighs);

/* How much of the playout on show has been played, from 0 to 1. */
void ta_phase_view_show_progress (TaPhaseView *self, double progress);
