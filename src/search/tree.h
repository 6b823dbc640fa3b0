/* The tree of a search, as that search reports it in one single-threaded pass with a fresh cache
 * and one window shared by all the moves.
 *
 * Little of it is stored. Each node keeps the depth and window that it was searched with, so
 * searching it again gives its children with exactly the values that they had. */
#pragma once

#include "search/search.h"

/* A view starts with the moves and the replies to them. */
#define TA_TREE_FIRST_PLIES 2
#define TA_TREE_MAX_NODES 100000
#define TA_TREE_MAX_SEARCHED 200000000

typedef struct TaTree TaTree;
typedef struct TaTreeNode TaTreeNode;

/* What Monte Carlo tree search counts at a node. The node's value is then the mean result. */
typedef struct {
  guint32 number; /* Of the node in that search. */
  guint count;
  guint playouts; /* The visits that ended here, */
  double total;   /* and their results, added up. */
} TaVisits;

/* For a tree that does not come from a search to a fixed depth, and so cannot be searched again. */
typedef struct {
  void (*open) (const TaTree *tree, TaTreeNode *node); /* Gives it its children, at once. */
  char *(*explain_node) (const TaTree *tree, const TaTreeNode *node);
} TaTreeModel;

struct TaTreeNode {
  TaTreeNode *parent;
  GPtrArray *children; /* In the order visited, the pruned ones last. NULL until opened. */
  guint index;         /* Among its parent's children. */
  int ply;

  TaPosition position;
  TaBranch branch; /* How it is reached from its parent. */
  TaNodeKind kind;
  gboolean typed;     /* As in its evaluator. */
  gboolean is_chance; /* Its value is a chance of winning. */
  gboolean pruned;    /* Never searched: the fields below mean nothing. */
  int depth;
  TaSearchWindow window;
  double value;
  TaBound bound;
  TaResult result; /* A draw unless the game is won or lost here. */
  guint left_out;  /* Branches that are not among its children, as the agent keeps only a few. */

  TaVisits visits; /* If its tree counts them. */

  guint first_step; /* Filled in by ta_steps_new (). */
  guint last_step;
};

struct TaTree {
  TaQuestion question; /* Its settings say whether to prune, order and cache. */
  TaMethod method;
  gboolean keeps_ties;                                /* As in its search. */
  char *(*tell_skipped) (const TaSettings *settings); /* The same. */
  const char *root_name;                              /* Optional. */
  TaTreeNode *root;
  TaCounts levels[TA_MAX_PLIES];
  TaCounts total;

  const TaTreeModel *model; /* Optional, */
  gconstpointer source;     /* and what it reads the nodes from. */
  gboolean counts_visits;
};

/* Searches to `depth` and keeps `plies` levels. With TA_MAX_PLIES that is the textbook algorithm:
 * the cache never answers for a position whose children are kept. With fewer, the counts are those
 * of the decision. Fails if cancelled, or past TA_TREE_MAX_NODES kept or `max_searched` searched.
 */
TaTree *ta_tree_new (const TaQuestion *question, int depth, int plies, guint64 max_searched,
                     const TaThinking *thinking, GError **error);
/* Takes a tree that has a model, and returns it with this many levels open. Fails past
 * TA_TREE_MAX_NODES. */
TaTree *ta_tree_open_levels (TaTree *self, int plies, GError **error);
void ta_tree_free (TaTree *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaTree, ta_tree_free)

/* Searches a node again, and returns a twin that has children. It follows none of the node's
 * pointers, so another thread can work on a plain copy. NULL if cancelled. */
TaTreeNode *ta_tree_search_again (const TaQuestion *question, const TaTreeNode *node,
                                  const TaThinking *thinking);
TaTreeNode *ta_tree_node_add (TaTreeNode *parent, const TaPosition *position, TaBranch branch);
void ta_tree_node_adopt (TaTreeNode *node, TaTreeNode *twin);
void ta_tree_node_free (TaTreeNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaTreeNode, ta_tree_node_free)

static inline guint
ta_tree_node_count (const TaTreeNode *node)
{
  return node->children != NULL ? node->children->len : 0;
}

static inline TaTreeNode *
ta_tree_node_child (const TaTreeNode *node, guint index)
{
  g_assert (node != NULL && index < ta_tree_node_count (node));
  return g_ptr_array_index (node->children, index);
}

/* Whether it has children, opened or not. */
gboolean ta_tree_node_has_branches (const TaTreeNode *node);

/* The child that an opened max or min node takes its value from, or visits most; otherwise NULL. */
TaTreeNode *ta_tree_node_best (const TaTreeNode *node);

/* Whether best play by every chooser above can lead here. */
gboolean ta_tree_node_is_on_best_line (const TaTreeNode *node);

/* The leaves that are kept under a node, from left to right, pruned or not. */
GPtrArray *ta_tree_node_list_leaves (const TaTreeNode *node);

guint ta_tree_node_count_pruned (const TaTreeNode *node);

/* For a max or min node with pruned children: the earlier branch, further up, that made them
 * pointless. NULL if there is none, because the node has found an infinite value. */
const TaTreeNode *ta_tree_node_cause_of_cut (const TaTreeNode *node);
