#include "cli/tree-source.h"

#include <glib/gi18n.h>

#include "cli/streams.h"
#include "search/random-tree.h"
#include "search/typed-notation.h"

static char *root, *branching, *ties, *typed_levels, *typed_cuts;

const GOptionEntry ta_tree_options[] = {
  { "root", 0, 0, G_OPTION_ARG_FILENAME, &root,
    N_ ("Who starts, where the tree does not say (default max)"), "max|min" },
  { "branching", 0, 0, G_OPTION_ARG_FILENAME, &branching,
    N_ ("Branches of each node, for a row of leaves or a random tree"), "B" },
  { "ties", 0, 0, G_OPTION_ARG_FILENAME, &ties, N_ ("Whether α = β prunes (default prune)"),
    "prune|keep" },
  { "levels", 0, 0, G_OPTION_ARG_FILENAME, &typed_levels,
    N_ ("Levels of choices in a random tree (default 3)"), "L" },
  { "cuts", 0, 0, G_OPTION_ARG_FILENAME, &typed_cuts,
    N_ ("The least number of cuts in a random tree (default 1)"), "C" },
  { 0 },
};

static gboolean
set_option (TaTypedOptions *options, const char *name, const char *value, GError **error)
{
  return value == NULL || ta_typed_options_set (options, name, value, error);
}

static GBytes *
get_model (const TaInvocation *invocation, GError **error)
{
  TaTypedReading reading = { 0 };
  TaTypedOptions *options = &reading.options;
  g_autofree char *text = NULL;
  guint levels = 3;

  if (!set_option (options, "root", root, error) ||
      !set_option (options, "branching", branching, error) ||
      !set_option (options, "ties", ties, error) ||
      !ta_parse_count ("--levels", typed_levels, 1, 8, &levels, error))
    return NULL;
  if (invocation->arguments == NULL)
    return ta_random_tree_shape (levels, MAX (options->branching, 2),
                                 options->root == TA_TYPED_ROOT_MIN, options->keeps_ties, error);
  if (typed_levels != NULL) {
    ta_fail_usage (error, _ ("Give either a tree or --levels, not both"));
    return NULL;
  }
  text = ta_read_argument (invocation->arguments[0], TA_TYPED_MAX_TEXT, error);
  return text != NULL ? ta_typed_tree_parse (text, &reading, error) : NULL;
}

GPtrArray *
ta_get_trees (const TaInvocation *invocation, guint count, GError **error)
{
  g_autoptr (GBytes) model = NULL;
  GPtrArray *trees;
  guint cuts = 1;

  if (count == 0 && typed_cuts != NULL) {
    ta_fail_usage (error, _ ("--cuts is only for trees with random leaves"));
    return NULL;
  }
  if (!ta_parse_count ("--cuts", typed_cuts, 0, TA_RANDOM_MAX_LEAVES, &cuts, error))
    return NULL;
  model = get_model (invocation, error);
  if (model == NULL)
    return NULL;
  if (count > 0)
    return ta_random_trees (model, count, cuts, invocation->seed, error);
  trees = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_ptr_array_add (trees, g_steal_pointer (&model));
  return trees;
}
