/* Draws the outline of a tree. A shape tells who chooses at a node: ▲ MAX, ▼ MIN, ● chance, and
 * ■ a leaf. */
#pragma once

#include "drawing/outline.h"

/* How the nodes of a game's tree look. Each function is given `view`. */
typedef struct {
  gconstpointer view;
  void (*draw) (gconstpointer view, cairo_t *cr, TaRect rect, const TaTreeNode *node,
                const TaPalette *palette);
  char *(*label_move) (gconstpointer view, const TaTreeNode *node);
} TaTreeBoards;

/* The way that one iteration of Monte Carlo tree search has taken from the root. */
typedef struct {
  const TaTreeNode *end; /* NULL between iterations. */
  const char *result;    /* Optional: it is shown beside the nodes on that way, */
  int result_ply;        /* from the end up to this level. */
} TaTreeWalk;

typedef struct {
  const TaTree *tree;
  const TaOutline *outline;
  TaTreeBoards boards; /* All NULL for a typed tree, whose leaves always show. */
  int selected;        /* An item, or −1. */

  GArray *steps; /* While stepping: nothing after step `now` is shown. */
  guint now;
  gboolean all_windows; /* For a key: each node has its α and β, from first to last. */

  TaTreeWalk walk;

  GHashTable *guesses; /* Optional: the leaves that the student thinks will be pruned. */
  gboolean graded;
} TaTreeScene;

TaOutlineStyle ta_tree_style (gboolean with_boards, gboolean stepping);

void ta_tree_draw (cairo_t *cr, const TaTreeScene *scene, const TaPalette *palette);
/* All that is drawn of an item and no more, as "b, MIN node, ≤ 2". */
char *ta_tree_describe_item (const TaTreeScene *scene, const TaOutlineItem *item);
