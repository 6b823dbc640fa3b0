#include <glib/gi18n.h>

#include "cli/streams.h"
#include "cli/tree-source.h"
#include "cli/tree-text.h"
#include "drawing/slides.h"
#include "search/steps.h"
#include "search/tree-json.h"
#include "search/tree-words.h"
#include "search/typed-search.h"
#include "util/format.h"
#include "util/json-writer.h"
#include "util/json.h"

static gboolean no_pruning;
static gboolean with_steps;
static gboolean is_random;
static char *slides;

static const GOptionEntry options[] = {
  { "no-prune", 0, 0, G_OPTION_ARG_NONE, &no_pruning, N_ ("Read every leaf, as plain minimax does"),
    NULL },
  { "steps", 0, 0, G_OPTION_ARG_NONE, &with_steps, N_ ("Narrate every step; JSON always has them"),
    NULL },
  { "slides", 0, 0, G_OPTION_ARG_FILENAME, &slides, N_ ("Write a PDF with a page for each step"),
    N_ ("FILE") },
  { "random", 0, 0, G_OPTION_ARG_NONE, &is_random,
    N_ ("Draw random leaves, for the tree or for one of --levels"), NULL },
  { 0 },
};

static void
print_step (const TaTree *tree, const TaSearchStep *step)
{
  const TaTreeNode *node = step->node;
  gboolean has_name = node->parent != NULL || tree->root_name != NULL;
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "action", ta_action_name (step->action));
  ta_json_take_string (object, "node", has_name ? ta_tree_name_node (tree, node) : g_strdup (""));
  json_object_set_string_member (object, "kind", ta_node_kind_name (node->kind));
  ta_tree_window_write_json (step->window, object);
  json_object_set_member (object, "value", ta_tree_value_to_json (step->so_far));
  ta_json_take_string (object, "text", ta_step_narrate (tree, step));
  ta_json_stream_members (object, ta_print_piece);
}

/* Piece by piece: as one JsonObject, a large tree would take hundreds of megabytes. */
static void
print_json (const TaTree *tree, GArray *steps, GArray *read, guint n_pruned)
{
  JsonObject *root = json_object_new ();
  const TaTreeNode *best = ta_tree_node_best (tree->root);
  JsonArray *list;

  json_object_set_member (root, "value", ta_tree_value_to_json (tree->root->value));
  ta_json_set_number (root, "best", best != NULL ? best->index : NAN);
  list = ta_json_add_array (root, "visited");
  for (guint i = 0; i < read->len; i++)
    json_array_add_element (list, ta_tree_value_to_json (g_array_index (read, double, i)));
  json_object_set_int_member (root, "pruned", n_pruned);
  printf ("{");
  ta_json_stream_members (root, ta_print_piece);
  printf (",\"steps\":[");
  for (guint i = 0; i < steps->len; i++) {
    ta_print_piece (i > 0 ? ",{" : "{");
    print_step (tree, &g_array_index (steps, TaSearchStep, i));
    ta_print_piece ("}");
  }
  printf ("],\"tree\":");
  ta_tree_stream_json (tree, ta_print_piece);
  printf ("}\n");
}

static void
print_text (const TaTree *tree, GArray *steps, GArray *read, guint n_pruned)
{
  g_autofree char *verdict =
      ta_step_narrate (tree, &g_array_index (steps, TaSearchStep, steps->len - 1));

  ta_print_tree (tree);
  printf ("\n");
  for (guint i = 0; with_steps && i + 1 < steps->len; i++) {
    const TaSearchStep *step = &g_array_index (steps, TaSearchStep, i);
    g_autofree char *text = ta_step_narrate (tree, step);

    printf ("%*s%s\n", 2 * step->node->ply, "", text);
  }
  printf ("%s\n%s", verdict, _ ("Leaves read:"));
  for (guint i = 0; i < read->len; i++) {
    g_autofree char *value = ta_format_exact (g_array_index (read, double, i));

    printf (" %s", value);
  }
  printf (_ ("\nLeaves pruned: %u\n"), n_pruned);
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) typed = NULL;
  g_autoptr (TaTree) tree = NULL;
  g_autoptr (GArray) steps = NULL;
  g_autoptr (GArray) read = NULL;
  g_autoptr (GBytes) pdf = NULL;
  guint n_pruned;

  if (invocation->arguments == NULL && !is_random)
    return ta_fail_usage (error, _ ("An argument is missing: %s %s"), "tree", "EXPRESSION");
  typed = ta_get_trees (invocation, is_random ? 1 : 0, error);
  tree = typed != NULL ? ta_typed_search (g_ptr_array_index (typed, 0), !no_pruning, error) : NULL;
  if (tree == NULL)
    return FALSE;
  steps = ta_steps_new (tree);
  pdf = slides != NULL ? ta_slides_make (tree, steps, error) : NULL;
  if (slides != NULL && (pdf == NULL || !ta_write_bytes (slides, pdf, error)))
    return FALSE;
  if (g_strcmp0 (slides, "-") == 0)
    return TRUE;
  if (is_random && !invocation->json) {
    g_autofree char *text = ta_typed_tree_print (ta_typed_search_node (tree->root));

    printf ("%s\n\n", text);
  }
  read = ta_typed_search_leaves (tree, &n_pruned);
  (invocation->json ? print_json : print_text) (tree, steps, read, n_pruned);
  return TRUE;
}

const TaCommand ta_tree_command = {
  .name = "tree",
  .parameters = "[EXPRESSION]",
  .summary = N_ ("Search a typed tree with alpha-beta, from left to right"),
  .example = "thinkaloud-cli tree 'max(min(3,5),min(3,1),avg(1,9))' --steps",
  .max_arguments = 1,
  .options = options,
  .more_options = ta_tree_options,
  .run = run,
};
