#include "search/steps.h"

#include <glib/gi18n.h>

#include "search/tree-words.h"
#include "util/format.h"

#define ON(action) (1U << TA_ACTION_##action)

static const TaCodeLine alphabeta_code[] = {
  { N_ ("value(node, α, β):"), 0, TA_NODE_LEAF, 0 },
  { N_ ("if leaf: return its rating"), 1, TA_NODE_LEAF, ON (READ) },
  { N_ ("if MAX, for each branch:"), 1, TA_NODE_MAX, ON (ENTER) },
  { N_ ("v = max(v, value(next, α, β))"), 2, TA_NODE_MAX, ON (UPDATE) },
  { N_ ("α = max(α, v)"), 2, TA_NODE_MAX, ON (UPDATE) },
  { N_ ("if α ≥ β: prune the rest"), 2, TA_NODE_MAX, ON (PRUNE) },
  { N_ ("if MIN, for each branch:"), 1, TA_NODE_MIN, ON (ENTER) },
  { N_ ("v = min(v, value(next, α, β))"), 2, TA_NODE_MIN, ON (UPDATE) },
  { N_ ("β = min(β, v)"), 2, TA_NODE_MIN, ON (UPDATE) },
  { N_ ("if α ≥ β: prune the rest"), 2, TA_NODE_MIN, ON (PRUNE) },
  { N_ ("if CHANCE, for each branch:"), 1, TA_NODE_CHANCE, ON (ENTER) },
  { N_ ("v += odds × value(next, −∞, ∞)"), 2, TA_NODE_CHANCE, ON (UPDATE) },
  { N_ ("return v"), 1, TA_NODE_LEAF, ON (RETURN) },
  { 0 },
};

static const TaCodeLine plain_code[] = {
  { N_ ("value(node):"), 0, TA_NODE_LEAF, 0 },
  { N_ ("if leaf: return its rating"), 1, TA_NODE_LEAF, ON (READ) },
  { N_ ("if MAX, for each branch:"), 1, TA_NODE_MAX, ON (ENTER) },
  { N_ ("v = max(v, value(next))"), 2, TA_NODE_MAX, ON (UPDATE) },
  { N_ ("if MIN, for each branch:"), 1, TA_NODE_MIN, ON (ENTER) },
  { N_ ("v = min(v, value(next))"), 2, TA_NODE_MIN, ON (UPDATE) },
  { N_ ("if CHANCE, for each branch:"), 1, TA_NODE_CHANCE, ON (ENTER) },
  { N_ ("v += odds × value(next)"), 2, TA_NODE_CHANCE, ON (UPDATE) | ON (PRUNE) },
  { N_ ("return v"), 1, TA_NODE_LEAF, ON (RETURN) },
  { 0 },
};

GArray *
ta_steps_list_code (const TaTree *tree, GArray *steps)
{
  gboolean prunes = ta_settings_is_on (tree->question.settings, "pruning");
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (TaCodeLine));
  guint kinds = 1U << TA_NODE_LEAF;

  for (guint step = 0; step < steps->len; step++)
    kinds |= 1U << g_array_index (steps, TaSearchStep, step).node->kind;
  for (const TaCodeLine *at = prunes ? alphabeta_code : plain_code; at->text != NULL; at++) {
    TaCodeLine line = *at;

    if (tree->keeps_ties && line.actions == ON (PRUNE))
      line.text = N_ ("if α > β: prune the rest");
    if (kinds & 1U << line.kind)
      g_array_append_val (lines, line);
  }
  return lines;
}

/* The search reports the window of each child and its value. What lies between follows. */
static void
take_in (TaSearchStep *step, const TaTreeNode *child, gboolean pruning)
{
  double before = step->so_far;

  step->action = TA_ACTION_UPDATE;
  step->child = child;
  if (step->node->kind == TA_NODE_CHANCE) {
    step->so_far = (isnan (before) ? 0 : before) + child->branch.probability * child->value;
  } else if (step->node->kind == TA_NODE_MAX) {
    step->so_far = fmax (before, child->value);
    step->window.alpha = pruning ? fmax (step->window.alpha, step->so_far) : step->window.alpha;
  } else {
    step->so_far = fmin (before, child->value);
    step->window.beta = pruning ? fmin (step->window.beta, step->so_far) : step->window.beta;
  }
  step->improved = step->so_far != before;
}

static void
number_pruned (TaTreeNode *node, guint step)
{
  node->first_step = node->last_step = step;
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    number_pruned (ta_tree_node_child (node, i), step);
}

static void
add_steps (GArray *steps, TaTreeNode *node, gboolean pruning)
{
  TaSearchStep step = {
    .action = TA_ACTION_ENTER, .node = node, .window = node->window, .so_far = NAN
  };
  guint count = ta_tree_node_count (node);
  guint searched = count - ta_tree_node_count_pruned (node);

  node->first_step = steps->len;
  if (node->kind != TA_NODE_LEAF)
    g_array_append_val (steps, step);
  for (guint i = 0; i < searched; i++) {
    add_steps (steps, ta_tree_node_child (node, i), pruning);
    take_in (&step, ta_tree_node_child (node, i), pruning);
    g_array_append_val (steps, step);
  }
  for (guint i = searched; i < count; i++)
    number_pruned (ta_tree_node_child (node, i), steps->len);
  step.child = NULL;
  step.action = TA_ACTION_PRUNE;
  if (searched < count)
    g_array_append_val (steps, step);

  node->last_step = steps->len;
  step.action = node->kind == TA_NODE_LEAF ? TA_ACTION_READ : TA_ACTION_RETURN;
  step.so_far = node->value;
  g_array_append_val (steps, step);
}

GArray *
ta_steps_new (TaTree *tree)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (TaSearchStep));

  add_steps (steps, tree->root, ta_settings_is_on (tree->question.settings, "pruning"));
  return steps;
}

const TaSearchStep *
ta_steps_latest (GArray *steps, const TaTreeNode *node, guint now)
{
  guint latest = node->first_step;

  if (node->pruned || now < node->first_step)
    return NULL;
  for (guint i = 0; i < ta_tree_node_count (node); i++) {
    const TaTreeNode *child = ta_tree_node_child (node, i);
    guint own = child->pruned ? child->last_step : child->last_step + 1;

    latest = own <= now ? own : latest;
  }
  return &g_array_index (steps, TaSearchStep, now >= node->last_step ? node->last_step : latest);
}

static char *
narrate_entry (const TaTree *tree, const TaSearchStep *step, const char *name)
{
  g_autofree char *alpha = ta_tree_format_number (step->node, step->window.alpha);
  g_autofree char *beta = ta_tree_format_number (step->node, step->window.beta);
  g_autofree char *role = NULL;

  if (step->node->kind == TA_NODE_CHANCE)
    return g_strdup_printf (_ ("%s: chance decides, so every branch counts towards an average."),
                            name);
  role =
      g_strdup_printf (step->node->kind == TA_NODE_MAX ? _ ("%s: MAX looks for the highest value.")
                                                       : _ ("%s: MIN looks for the lowest value."),
                       name);
  if (!ta_settings_is_on (tree->question.settings, "pruning"))
    return g_steal_pointer (&role);
  /* Translators: the first is a whole sentence */
  return g_strdup_printf (
      _ ("%s Only values between α\u00a0=\u00a0%s and β\u00a0=\u00a0%s can matter."), role, alpha,
      beta);
}

static char *
narrate_update (const TaTree *tree, const TaSearchStep *step)
{
  g_autofree char *name = ta_tree_name_node (tree, step->child);
  g_autofree char *value = ta_tree_format_value (step->child);
  g_autofree char *so_far = ta_tree_format_number (step->node, step->so_far);
  g_autofree char *odds = ta_format_percent (step->child->branch.probability);
  gboolean is_max = step->node->kind == TA_NODE_MAX;

  if (step->node->kind == TA_NODE_CHANCE)
    return g_strdup_printf (_ ("%s gives %s, with odds of %s. The sum so far is %s."), name, value,
                            odds, so_far);
  if (!step->improved)
    return g_strdup_printf (is_max ? _ ("%s gives %s, no higher than %s. Nothing changes.")
                                   : _ ("%s gives %s, no lower than %s. Nothing changes."),
                            name, value, so_far);
  if (is_max && step->window.alpha > step->child->window.alpha)
    return g_strdup_printf (_ ("%s gives %s, the highest so far. α rises to %s."), name, value,
                            so_far);
  if (!is_max && step->window.beta < step->child->window.beta)
    return g_strdup_printf (_ ("%s gives %s, the lowest so far. β falls to %s."), name, value,
                            so_far);
  return g_strdup_printf (is_max ? _ ("%s gives %s, the highest so far.")
                                 : _ ("%s gives %s, the lowest so far."),
                          name, value);
}

/* This is where the two rules for ties part, so the step says which one holds. */
static char *
narrate_update_and_tie (const TaTree *tree, const TaSearchStep *step)
{
  g_autofree char *update = narrate_update (tree, step);
  gboolean goes_on = tree->keeps_ties && step->window.alpha == step->window.beta &&
                     step->child->window.alpha != step->child->window.beta &&
                     step->child->index + 1 < ta_tree_node_count (step->node);

  return g_strjoin (" ", update, goes_on ? _ ("Now α = β, but a tie does not prune.") : NULL, NULL);
}

static char *
narrate_cut (const TaTree *tree, const TaTreeNode *node)
{
  g_autofree char *reason = ta_tree_explain_cut (tree, node);
  guint count = ta_tree_node_count_pruned (node);

  /* Translators: the first is a whole sentence */
  return g_strdup_printf (
      ngettext ("%s So %u branch is pruned.", "%s So %u branches are pruned.", count), reason,
      count);
}

char *
ta_step_narrate (const TaTree *tree, const TaSearchStep *step)
{
  const TaTreeNode *node = step->node;
  g_autofree char *name = ta_tree_name_node (tree, node);
  g_autofree char *value = ta_tree_format_value (node);
  g_autofree char *best = NULL;

  if (step->action == TA_ACTION_ENTER)
    return narrate_entry (tree, step, name);
  if (step->action == TA_ACTION_READ)
    return g_strdup_printf (
        node->result == TA_RESULT_WIN    ? _ ("%s: the game is won, which counts as %s.")
        : node->result == TA_RESULT_LOSS ? _ ("%s: the game is lost, which counts as %s.")
                                         : _ ("%s: a leaf, rated %s."),
        name, value);
  if (step->action == TA_ACTION_UPDATE)
    return narrate_update_and_tie (tree, step);
  if (step->action == TA_ACTION_PRUNE)
    return narrate_cut (tree, node);
  if (node->parent != NULL)
    return g_strdup_printf (_ ("%s is done, and hands back %s."), name, value);
  if (node->kind == TA_NODE_CHANCE)
    return g_strdup_printf (_ ("Done. The value is %s."), value);
  best = ta_tree_name_node (tree, ta_tree_node_best (node));
  return g_strdup_printf (_ ("Done. The value is %s, and the choice is %s."), value, best);
}

guint
ta_steps_over (GArray *steps, guint now)
{
  guint next = MIN (now + 1, steps->len - 1);
  const TaTreeNode *node = g_array_index (steps, TaSearchStep, next).node;

  /* On a branch's first step, that is the branch to pass. Otherwise it is the one to come. */
  if (now > 0 && g_array_index (steps, TaSearchStep, now).node->first_step == now)
    return g_array_index (steps, TaSearchStep, now).node->last_step + 1;
  return node->first_step == next && next > 0 ? node->last_step + 1 : next;
}

guint
ta_steps_next_cut (GArray *steps, guint now)
{
  for (guint step = now + 1; step < steps->len; step++)
    if (g_array_index (steps, TaSearchStep, step).action == TA_ACTION_PRUNE)
      return step;
  return 0;
}

gboolean
ta_step_lights (const TaSearchStep *step, const TaCodeLine *line)
{
  return (line->actions & 1U << step->action) != 0 &&
         (line->kind == TA_NODE_LEAF || line->kind == step->node->kind);
}

const char *
ta_action_name (TaAction action)
{
  static const char *const names[] = { "enter", "read", "update", "prune", "return" };

  return names[action];
}
