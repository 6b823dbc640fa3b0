/* The selected node of a real tree: its position, its value and why, and its terms. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"
#include "search/tree.h"

#define TA_TYPE_NODE_VIEW (ta_node_view_get_type ())
G_DECLARE_FINAL_TYPE (TaNodeView, ta_node_view, TA, NODE_VIEW, AdwBin)

/* `node` is NULL for none. Nothing is borrowed. */
void ta_node_view_show (TaNodeView *self, const TaTree *tree, const TaTreeNode *node,
                        const TaGameView *view);
/* The branches that the search left out at this node. */
void ta_node_view_show_left_out (TaNodeView *self, const TaTreeNode *node);
