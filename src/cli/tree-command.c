#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/streams.h"
#include "cli/tree-text.h"
#include "search/steps.h"
#include "search/tree-words.h"
#include "search/typed-search.h"
#include "util/format.h"
#include "util/json.h"

static gboolean no_pruning;
static gboolean with_steps;

static const GOptionEntry options[] = {
  { "no-prune", 0, 0, G_OPTION_ARG_NONE, &no_pruning, N_ ("Read every leaf, as plain minimax does"),
    NULL },
  { "steps", 0, 0, G_OPTION_ARG_NONE, &with_steps, N_ ("Narrate every step; JSON always has them"),
    NULL },
  { 0 },
};

static void
write_step (JsonObject *object, const TaTree *tree, const TaSearchStep *step)
{
  const TaTreeNode *node = step->node;

  json_object_set_string_member (object, "action", ta_action_name (step->action));
  ta_json_take_string (object, "node",
                       node->parent != NULL ? ta_tree_name_node (tree, node) : g_strdup (""));
  json_object_set_string_member (object, "kind", ta_node_kind_name (node->kind));
  ta_json_set_number (object, "alpha", step->window.alpha);
  ta_json_set_number (object, "beta", step->window.beta);
  ta_json_set_number (object, "value", step->so_far);
  ta_json_take_string (object, "text", ta_step_narrate (tree, step));
}

static void
print_json (const TaTree *tree, GArray *steps, GArray *read, guint n_pruned)
{
  g_autoptr (JsonObject) root = json_object_new ();
  const TaTreeNode *best = ta_tree_node_best (tree->root);
  JsonArray *list;

  ta_json_set_number (root, "value", tree->root->value);
  ta_json_set_number (root, "best", best != NULL ? best->index : NAN);
  list = ta_json_add_array (root, "visited");
  for (guint i = 0; i < read->len; i++)
    json_array_add_element (list, ta_json_number (g_array_index (read, double, i)));
  json_object_set_int_member (root, "pruned", n_pruned);
  list = ta_json_add_array (root, "steps");
  for (guint i = 0; i < steps->len; i++)
    write_step (ta_json_append_object (list), tree, &g_array_index (steps, TaSearchStep, i));
  json_object_set_object_member (root, "tree", ta_tree_to_json (tree));
  ta_print_json (root);
}

static void
print_text (const TaTree *tree, GArray *steps, GArray *read, guint n_pruned)
{
  g_autofree char *verdict =
      ta_step_narrate (tree, &g_array_index (steps, TaSearchStep, steps->len - 1));

  ta_print_tree (tree);
  ta_print ("\n");
  for (guint i = 0; with_steps && i + 1 < steps->len; i++) {
    const TaSearchStep *step = &g_array_index (steps, TaSearchStep, i);
    g_autofree char *text = ta_step_narrate (tree, step);

    ta_print ("%*s%s\n", 2 * step->node->ply, "", text);
  }
  ta_print ("%s\n%s", verdict, _ ("Leaves read:"));
  for (guint i = 0; i < read->len; i++) {
    g_autofree char *value = ta_format_exact (g_array_index (read, double, i));

    ta_print (" %s", value);
  }
  ta_print (_ ("\nLeaves pruned: %u\n"), n_pruned);
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  g_autofree char *text = NULL;
  g_autoptr (GBytes) typed = NULL;
  g_autoptr (TaTree) tree = NULL;
  g_autoptr (GArray) steps = NULL;
  g_autoptr (GArray) read = NULL;
  guint n_pruned;

  text = ta_read_argument (invocation->arguments[0], TA_TYPED_MAX_TEXT, error);
  typed = text != NULL ? ta_typed_tree_parse (text, NULL, error) : NULL;
  if (typed == NULL)
    return FALSE;
  tree = ta_typed_search (typed, !no_pruning);
  steps = ta_steps_new (tree);
  read = ta_typed_search_leaves (tree, &n_pruned);
  (invocation->json ? print_json : print_text) (tree, steps, read, n_pruned);
  return TRUE;
}

const TaCommand ta_tree_command = {
  .name = "tree",
  .parameters = "EXPRESSION",
  .summary = N_ ("Search a typed tree with alpha-beta, from left to right; a tie prunes"),
  .example = "thinkaloud-cli tree 'max(min(3,5),min(3,1),avg(1,9))' --steps",
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .run = run,
};
