/* What a tree that counts visits adds to the drawing of a tree. */
#pragma once

#include "drawing/tree-drawing.h"

#define TA_VISIT_STYLE ((TaOutlineStyle){ 62, 44, 5, 32, 5 })

/* Opens and expands the nodes that most visits go through. While an iteration is shown, only a
 * small tree has room for those. */
void ta_visit_expand_busiest (TaOutline *outline, const TaTree *tree, gboolean is_walking);

gboolean ta_tree_walk_passes (const TaTreeWalk *walk, const TaTreeNode *node);

/* Of the edge that leads to an item. It grows with the item's part of all the visits. */
double ta_visit_edge_width (const TaTreeScene *scene, const TaOutlineItem *item);

/* On a node's card: its visits, and the result that is on its way back. */
void ta_visit_draw_tags (cairo_t *cr, const TaTreeScene *scene, TaRect card, const TaTreeNode *node,
                         const TaPalette *palette);
