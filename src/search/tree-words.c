#include "search/tree-words.h"

#include <glib/gi18n.h>

#include "util/format.h"

const char *
ta_node_kind_name (TaNodeKind kind)
{
  static const char *const names[] = { "max", "min", "chance", "leaf" };

  return names[kind];
}

char *
ta_tree_name_node (const TaTree *tree, const TaTreeNode *node)
{
  if (node->parent == NULL)
    return g_strdup (tree->root_name != NULL ? tree->root_name : C_ ("node of a tree", "Start"));
  return tree->question.game->name_move (&node->parent->position, node->branch.move);
}

char *
ta_tree_format_number (const TaTreeNode *node, double number)
{
  if (isnan (number))
    return g_strdup ("?");
  if (node->is_chance)
    return ta_format_percent (number);
  return node->typed ? ta_format_in_full (number) : ta_format_value (number);
}

char *
ta_tree_format_value (const TaTreeNode *node)
{
  static const char *const signs[] = { "", "≤ ", "≥ " };
  g_autofree char *number = ta_tree_format_number (node, node->value);

  return node->pruned ? g_strdup (C_ ("node of a tree", "pruned"))
                      : g_strconcat (signs[node->bound], number, NULL);
}

char *
ta_tree_format_visits (const TaTreeNode *node)
{
  g_autofree char *count = ta_format_number (node->visits.count);

  return g_strdup_printf (ngettext ("%s visit", "%s visits", node->visits.count), count);
}

char *
ta_tree_explain_cut (const TaTree *tree, const TaTreeNode *node)
{
  const TaTreeNode *cause;
  g_autofree char *name = NULL;
  g_autofree char *limit = NULL;
  g_autofree char *value = NULL;

  if (tree->model != NULL)
    return tree->model->explain_node (
        tree, node->pruned ? node : ta_tree_node_child (node, ta_tree_node_count (node) - 1));
  while (node->pruned)
    node = node->parent;
  if (node->kind == TA_NODE_CHANCE)
    return tree->tell_skipped (tree->question.settings);
  cause = ta_tree_node_cause_of_cut (node);
  if (cause == NULL)
    return g_strdup (node->kind == TA_NODE_MIN ? _ ("MIN has found −∞, and nothing is lower.")
                                               : _ ("MAX has found ∞, and nothing is higher."));
  name = ta_tree_name_node (tree, cause);
  if (node->typed) {
    limit = ta_format_in_full (cause->value);
    value = ta_format_in_full (node->value);
  } else {
    ta_format_apart (cause->value, node->value, &limit, &value);
  }
  /* A letter is only a place in the tree, so there it is the player who is sure. */
  if (node->typed)
    return g_strdup_printf (
        node->kind == TA_NODE_MIN
            ? _ ("MAX is already sure of %s, from %s; this can give at most %s.")
            : _ ("MIN is already sure of %s, from %s; this would give at least %s."),
        limit, name, value);
  if (node->kind == TA_NODE_MIN)
    return g_strdup_printf (_ ("%s is already sure of %s; this can give at most %s."), name, limit,
                            value);
  return g_strdup_printf (_ ("%s already holds the value down to %s; this would give at least %s."),
                          name, limit, value);
}

char *
ta_tree_name_left_out (const TaTreeNode *node)
{
  /* Translators: branches of a tree that were not searched, though nothing proved them useless */
  return g_strdup_printf (ngettext ("%u left out", "%u left out", node->left_out), node->left_out);
}

char *
ta_tree_explain_left_out (const TaTreeNode *node)
{
  guint kept = ta_tree_node_count (node);

  return g_strdup_printf (
      node->kind == TA_NODE_MAX
          ? _ ("To save time, it keeps only the branches that look best one move ahead: %u of %u. "
               "Unlike pruning, that can miss something.")
          : _ ("To save time, it keeps only the branches that look worst for it one move ahead: %u "
               "of %u. Unlike pruning, that can miss something."),
      kept, kept + node->left_out);
}

static const char *
explain_kind (const TaTreeNode *node)
{
  if (node->result == TA_RESULT_WIN)
    return _ ("The game is won here, which counts as better than any other position.");
  if (node->result == TA_RESULT_LOSS)
    return _ ("The game is lost here, which counts as worse than any other position.");
  if (node->kind == TA_NODE_LEAF)
    return _ ("The search stops here, and takes this leaf’s own rating.");
  if (node->kind == TA_NODE_MAX)
    return _ ("The player who wants a high value is called MAX. It chooses here, and takes the "
              "highest of its branches.");
  if (node->kind == TA_NODE_MIN)
    return _ ("The player who wants a low value is called MIN. It chooses here, and takes the "
              "lowest of its branches.");
  return _ (
      "Chance decides here, so the value is the average of its branches, weighted by their odds.");
}

static char *
explain_bound (const TaTree *tree, const TaTreeNode *node)
{
  if (ta_tree_node_count_pruned (node) > 0) {
    g_autofree char *reason = ta_tree_explain_cut (tree, node);

    /* Translators: the reason is a whole sentence */
    return g_strdup_printf (_ ("It stopped early: %s"), reason);
  }
  if (node->bound == TA_BOUND_UPPER)
    return g_strdup (_ ("Pruning cut it short, so the true value may be lower still."));
  if (node->bound == TA_BOUND_LOWER)
    return g_strdup (_ ("Pruning cut it short, so the true value may be higher still."));
  return NULL;
}

char *
ta_tree_explain_node (const TaTree *tree, const TaTreeNode *node)
{
  g_autofree char *reason = NULL;

  if (tree->model != NULL)
    return tree->model->explain_node (tree, node);
  reason = node->pruned ? ta_tree_explain_cut (tree, node) : explain_bound (tree, node);
  if (node->pruned)
    /* Translators: the reason is a whole sentence */
    return g_strdup_printf (_ ("Never searched. %s"), reason);
  return g_strjoin (" ", explain_kind (node), reason, NULL);
}
