/* Which nodes of a tree are on show, and where. Where a node has many children, those that matter
 * are shown and the rest are folded into one item. */
#pragma once

#include "drawing/shapes.h"
#include "search/tree.h"

typedef struct {
  TaTreeNode *node; /* For a fold, the parent of what it hides. */
  int parent;       /* An index into the items, or −1. */
  guint n_folded;   /* Above 0 for a fold. */
  guint n_folded_pruned;
  gboolean is_left_out; /* A fold of the branches that the search left out, which never opens. */
  TaRect rect;
} TaOutlineItem;

typedef struct {
  double width;
  double height;
  double gap_across;
  double gap_down;
  guint most_unfolded; /* A node with more children than this folds some. */
} TaOutlineStyle;

typedef struct {
  TaTreeNode *root;
  TaOutlineStyle style;
  GHashTable *unfolded; /* The expanded nodes, each with how many more children were asked for. */
  GArray *items;        /* Of TaOutlineItem; a parent comes before its children. */
  TaRect bounds;
} TaOutline;

TaOutline *ta_outline_new (TaTreeNode *root, TaOutlineStyle style);
void ta_outline_free (TaOutline *self);

gboolean ta_outline_is_expanded (const TaOutline *self, const TaTreeNode *node);
void ta_outline_set_expanded (TaOutline *self, const TaTreeNode *node, gboolean expanded);
void ta_outline_expand_all (TaOutline *self, const TaTreeNode *node);
void ta_outline_unfold (TaOutline *self, const TaTreeNode *node);
/* Expands what leads to the node. If `only`, it collapses everything else. */
void ta_outline_reveal (TaOutline *self, const TaTreeNode *node, gboolean only);

/* Makes the items anew. `focus` is never folded away. While stepping, `step` is the step's number,
 * and what matters is what has been seen by then; otherwise it is −1. */
void ta_outline_lay_out (TaOutline *self, const TaTreeNode *focus, gint64 step);

static inline TaOutlineItem *
ta_outline_item (const TaOutline *self, int index)
{
  return &g_array_index (self->items, TaOutlineItem, index);
}

/* These give an index, or −1. */
int ta_outline_find (const TaOutline *self, const TaTreeNode *node);
int ta_outline_pick (const TaOutline *self, double x, double y);
int ta_outline_below (const TaOutline *self, int index);
/* On the same level: to the left with a stride of −1, and to the right with 1. */
int ta_outline_beside (const TaOutline *self, int index, int stride);
