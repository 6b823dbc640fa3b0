#include "search/typed-search.h"

#include <glib/gi18n.h>

#include "search/decide.h"
#include "util/error.h"
#include "util/text.h"

/* A move is the index of the child that it leads to. */
typedef struct {
  const TaTypedNode *nodes;
  guint index;
} Place;

static const TaTypedNode *
node_at (const TaPosition *position)
{
  const Place *place = (const Place *) position->bytes;

  return &place->nodes[place->index];
}

static int
turn (const TaPosition *position)
{
  TaNodeKind kind = node_at (position)->kind;

  return kind == TA_NODE_CHANCE ? TA_CHANCE : kind == TA_NODE_MIN;
}

static guint
count_branches (const TaPosition *position)
{
  return node_at (position)->n_children;
}

static double
odds_of (const TaTypedNode *node, const TaTypedNode *parent)
{
  if (parent->kind != TA_NODE_CHANCE)
    return 0;
  return node->odds_text != NULL ? node->odds : 1.0 / parent->n_children;
}

static guint
list_branches (const TaPosition *position, TaBranch *branches)
{
  const Place *place = (const Place *) position->bytes;
  const TaTypedNode *node = node_at (position);
  guint child = place->index + 1;

  for (guint i = 0; i < node->n_children; i++, child += place->nodes[child].size)
    branches[i] = (TaBranch){ child, odds_of (&place->nodes[child], node) };
  return node->n_children;
}

static double
apply (TaPosition *position, TaMove move)
{
  ((Place *) position->bytes)->index = move;
  return 0;
}

static TaResult
result (const TaPosition *finished, int player)
{
  return TA_RESULT_DRAW;
}

static char *
print (const TaPosition *position)
{
  return ta_typed_node_print (node_at (position));
}

static char *
name_move (const TaPosition *position, TaMove move)
{
  return ta_typed_node_name (&((const Place *) position->bytes)->nodes[move]);
}

static double
leaf_value (const TaEvaluator *evaluator, const TaPosition *position)
{
  return node_at (position)->value;
}

static void
plan (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search)
{
  static const TaEvaluator evaluator = { .typed = TRUE, .value = leaf_value };

  search->player = 0;
  search->method = TA_METHOD_ALPHABETA;
  search->evaluator = &evaluator;
  search->ordering = FALSE;
  search->count_branches = count_branches;
  search->keeps_ties = node_at (&question->position)->keeps_ties;
}

static const TaGame typed_game = {
  .id = "tree",
  .n_players = 2,
  .turn = turn,
  .moves = list_branches,
  .outcomes = list_branches,
  .apply = apply,
  .result = result,
  .print = print,
  .print_move = name_move,
  .name_move = name_move,
};

static const TaAgent typed_agent = {
  .id = "alphabeta",
  .settings = (const TaSettingGroup *const[]){ &ta_pruning_settings, NULL },
  .plan = plan,
};

static void
fill_in_pruned (TaTreeNode *node)
{
  const Place *place = (const Place *) node->position.bytes;
  guint count = node->pruned ? count_branches (&node->position) : 0;
  guint index = place->index + 1;

  for (guint i = 0; i < count; i++, index += place->nodes[index].size) {
    TaPosition position = node->position;
    TaTreeNode *child;

    apply (&position, index);
    child = ta_tree_node_add (
        node, &position,
        (TaBranch){ index, odds_of (&place->nodes[index], node_at (&node->position)) });
    child->kind = place->nodes[index].kind;
    child->pruned = TRUE;
  }
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    fill_in_pruned (ta_tree_node_child (node, i));
}

/* An unknown leaf was searched as 0, which is harmless only if it was never read. */
static gboolean
check_values (const TaTreeNode *node, GError **error)
{
  const TaTypedNode *typed = node_at (&node->position);

  if (node->pruned)
    return TRUE;
  if (typed->unknown)
    return ta_fail (error,
                    _ ("A leaf with no number is not pruned, so the value depends on %s: write a "
                       "number in its place"),
                    typed->value_text);
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    if (!check_values (ta_tree_node_child (node, i), error))
      return FALSE;
  return !isnan (node->value) ||
         ta_fail (error, _ ("An average has no value if it adds ∞ to −∞, or gives odds of 0 to "
                            "either: write a large number in their place"));
}

TaTree *
ta_typed_search (GBytes *typed, gboolean pruning, GError **error)
{
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();
  TaThinking thinking = { .workspace = workspace };
  g_auto (TaQuestion) question = {
    .game = &typed_game,
    .agent = &typed_agent,
    .settings = ta_settings_new (typed_agent.settings, TA_DEFAULTS_REPEATABLE),
    .knowledge = g_bytes_ref (typed), /* Keeps alive what the positions point to. */
  };
  g_autoptr (TaTree) tree = NULL;

  ((Place *) question.position.bytes)->nodes = ta_typed_tree_nodes (typed);
  ta_settings_set (&question.settings, "pruning", pruning);
  tree = ta_tree_new (&question, TA_TYPED_MAX_LEVELS + 1, TA_MAX_PLIES, TA_TREE_MAX_SEARCHED,
                      &thinking, NULL);
  if (!check_values (tree->root, error))
    return NULL;
  fill_in_pruned (tree->root);
  tree->root_name = ta_typed_tree_nodes (typed)->name;
  return g_steal_pointer (&tree);
}

guint
ta_typed_search_count_cuts (const TaTreeNode *node)
{
  guint count = !node->pruned && ta_tree_node_count_pruned (node) > 0;

  for (guint i = 0; i < ta_tree_node_count (node); i++)
    count += ta_typed_search_count_cuts (ta_tree_node_child (node, i));
  return count;
}

const TaTypedNode *
ta_typed_search_node (const TaTreeNode *node)
{
  return node_at (&node->position);
}

guint
ta_typed_search_index (const TaTreeNode *node)
{
  return ((const Place *) node->position.bytes)->index;
}

GArray *
ta_typed_search_leaves (const TaTree *tree, guint *n_pruned)
{
  g_autoptr (GPtrArray) leaves = ta_tree_node_list_leaves (tree->root);
  GArray *read = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < leaves->len; i++) {
    const TaTreeNode *leaf = g_ptr_array_index (leaves, i);

    if (!leaf->pruned)
      g_array_append_val (read, leaf->value);
  }
  *n_pruned = leaves->len - read->len;
  return read;
}

char *
ta_typed_search_name_pruned (const TaTree *tree,
                             char *(*name) (const TaTree *tree, const TaTreeNode *leaf))
{
  g_autoptr (GPtrArray) leaves = ta_tree_node_list_leaves (tree->root);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < leaves->len; i++) {
    const TaTreeNode *leaf = g_ptr_array_index (leaves, i);
    g_autofree char *item = leaf->pruned ? name (tree, leaf) : NULL;

    if (item != NULL)
      ta_text_append_item (list, item);
  }
  return g_string_free (list, FALSE);
}
