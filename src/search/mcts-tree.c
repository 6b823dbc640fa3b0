#include "search/mcts-tree.h"

#include <glib/gi18n.h>

#include "search/mcts-words.h"
#include "util/format.h"

static void
copy_figures (const TaMcts *search, TaTreeNode *node)
{
  const TaMctsNode *own = &search->nodes[node->visits.number];

  node->visits = (TaVisits){ node->visits.number, own->visits, own->playouts, own->own_total };
  node->value = ta_mcts_mean (own);
}

static void
set_up (const TaMcts *search, TaTreeNode *node, guint32 number)
{
  const TaGame *game = search->game;
  int turn = game->turn (&node->position);
  TaBranch moves[TA_MAX_BRANCHES];

  node->kind = turn == TA_CHANCE        ? TA_NODE_CHANCE
               : turn == search->player ? TA_NODE_MAX
                                        : TA_NODE_MIN;
  if (ta_game_is_over (game, &node->position))
    node->kind = TA_NODE_LEAF;
  else if (turn != TA_CHANCE)
    node->left_out = ta_game_count_moves (game, &node->position) -
                     ta_mcts_list_moves (search, number, &node->position, moves);
  node->is_chance = game->scoreless;
  node->visits.number = number;
  copy_figures (search, node);
}

static double
find_probability (const TaGame *game, const TaTreeNode *parent, TaMove move)
{
  TaBranch outcomes[TA_MAX_BRANCHES];
  guint count = parent->kind == TA_NODE_CHANCE ? game->outcomes (&parent->position, outcomes) : 0;

  for (guint i = 0; i < count; i++)
    if (outcomes[i].move == move)
      return outcomes[i].probability;
  return 0;
}

/* Adds the children that it lacks. They are always the last ones. */
static void
open_node (const TaTree *tree, TaTreeNode *node)
{
  const TaMcts *search = tree->source;
  guint index = 0;

  if (node->ply + 1 >= TA_MAX_PLIES)
    return;
  TA_MCTS_FOR_CHILDREN (child, search, node->visits.number) {
    TaMove move = search->nodes[child].move;
    TaPosition position = node->position;

    if (index++ < ta_tree_node_count (node))
      continue;
    search->game->apply (&position, move);
    set_up (search,
            ta_tree_node_add (node, &position,
                              (TaBranch){ move, find_probability (search->game, node, move) }),
            child);
  }
}

static char *
explain_node (const TaTree *tree, const TaTreeNode *node)
{
  const TaMcts *search = tree->source;
  const TaMctsNode *own = &search->nodes[node->visits.number];
  g_autofree char *visits = ta_format_number (own->visits);
  g_autofree char *playouts = ta_format_number (own->playouts);
  g_autofree char *below = ta_format_number (own->visits - own->playouts);
  g_autofree char *total = ta_format_in_full (own->total);
  g_autofree char *mean = ta_mcts_format (search, node->value);
  g_autofree char *count = NULL;
  g_autofree char *quotient = NULL;

  if (own->visits == 0)
    return g_strdup (
        node->parent == NULL
            ? _ ("The tree is only its root. Each iteration adds a node, in four phases.")
            : _ ("This node is new, and has no result yet."));
  count = g_strdup_printf (_ ("Visits: %s ended here + %s went further down = %s"), playouts, below,
                           visits);
  quotient = g_strdup_printf (search->game->scoreless ? _ ("Mean: %s won ÷ %s = %s")
                                                      : _ ("Mean: %s points ÷ %s = %s"),
                              total, visits, mean);
  return g_strjoin ("\n", count, quotient, NULL);
}

TaTree *
ta_mcts_tree_new (const TaQuestion *question, const TaMcts *search, int plies, GError **error)
{
  static const TaTreeModel model = { open_node, explain_node };
  TaTree *tree = g_new0 (TaTree, 1);

  tree->question = ta_question_copy (question);
  tree->model = &model;
  tree->source = search;
  tree->counts_visits = TRUE;
  tree->root = g_new0 (TaTreeNode, 1);
  tree->root->position = search->position;
  set_up (search, tree->root, TA_MCTS_ROOT);
  return ta_tree_open_levels (tree, plies, error);
}

static void
update (const TaTree *tree, TaTreeNode *node)
{
  const TaMcts *search = tree->source;
  guint kept = 0;

  copy_figures (search, node);
  if (node->children == NULL)
    return;
  for (; kept < node->children->len &&
         ta_tree_node_child (node, kept)->visits.number < search->n_nodes;
       kept++)
    update (tree, ta_tree_node_child (node, kept));
  g_ptr_array_set_size (node->children, (int) kept);
  if (kept == 0)
    g_clear_pointer (&node->children, g_ptr_array_unref);
  open_node (tree, node);
}

void
ta_mcts_tree_update (TaTree *tree)
{
  update (tree, tree->root);
  open_node (tree, tree->root);
}

TaTreeNode *
ta_mcts_tree_find (TaTree *tree, guint32 node)
{
  const TaMcts *search = tree->source;
  TaTreeNode *parent;

  if (node == TA_MCTS_ROOT)
    return tree->root;
  parent = ta_mcts_tree_find (tree, search->nodes[node].parent);
  open_node (tree, parent);
  for (guint i = 0; i < ta_tree_node_count (parent); i++)
    if (ta_tree_node_child (parent, i)->visits.number == node)
      return ta_tree_node_child (parent, i);
  return parent;
}
