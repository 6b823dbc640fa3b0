#include <glib/gi18n.h>

#include "cli/streams.h"
#include "cli/tree-source.h"
#include "drawing/worksheet.h"
#include "search/tree-json.h"
#include "search/typed-search.h"
#include "util/json.h"

static char *variants;
static char *out;
static char *key;

static const GOptionEntry options[] = {
  { "variants", 0, 0, G_OPTION_ARG_FILENAME, &variants,
    N_ ("Make this many numbered variants, with random leaves"), "N" },
  { "out", 0, 0, G_OPTION_ARG_FILENAME, &out, N_ ("The PDF for the students"), N_ ("FILE") },
  { "key", 0, 0, G_OPTION_ARG_FILENAME, &key, N_ ("The PDF with the answers"), N_ ("FILE") },
  { 0 },
};

static gboolean
check_files (GError **error)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (out == NULL || key == NULL)
    return ta_fail_usage (error, _ ("The options --out and --key are both needed"));
  first = g_canonicalize_filename (out, NULL);
  second = g_canonicalize_filename (key, NULL);
  if (g_str_equal (first, second))
    return ta_fail_usage (error, _ ("--out and --key must be two different files"));
  return ta_check_output_file (out, error) && ta_check_output_file (key, error);
}

static gboolean
write_sheets (const char *path, GPtrArray *trees, TaSheets sheets, GError **error)
{
  g_autoptr (GBytes) pdf =
      ta_worksheet_make ((GBytes *const *) trees->pdata, trees->len, sheets, error);

  return pdf != NULL && ta_write_bytes (path, pdf, error);
}

/* Each tree as text, to be stepped through later. */
static void
list_trees (GPtrArray *trees, gboolean as_json)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *list = ta_json_add_array (root, "variants");

  for (guint i = 0; i < trees->len; i++) {
    GBytes *typed = g_ptr_array_index (trees, i);
    g_autoptr (TaTree) tree = ta_typed_search (typed, TRUE, NULL);
    g_autofree char *text = ta_typed_tree_print (ta_typed_tree_nodes (typed));
    JsonObject *variant = ta_json_append_object (list);

    json_object_set_int_member (variant, "number", i + 1);
    json_object_set_string_member (variant, "tree", text);
    json_object_set_member (variant, "value", ta_tree_value_to_json (tree->root->value));
    json_object_set_int_member (variant, "cuts", ta_typed_search_count_cuts (tree->root));
    if (!as_json)
      printf ("%3u  %s\n", i + 1, text);
  }
  if (as_json)
    ta_print_json (root);
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) trees = NULL;
  guint count = invocation->arguments == NULL;

  if (!ta_parse_count ("--variants", variants, 1, TA_MAX_VARIANTS, &count, error) ||
      !check_files (error))
    return FALSE;
  trees = ta_get_trees (invocation, count, error);
  if (trees == NULL || !write_sheets (out, trees, TA_SHEETS_EXERCISES, error) ||
      !write_sheets (key, trees, TA_SHEETS_KEYS, error))
    return FALSE;
  if (!g_str_equal (out, "-") && !g_str_equal (key, "-"))
    list_trees (trees, invocation->json);
  return TRUE;
}

const TaCommand ta_worksheet_command = {
  .name = "worksheet",
  .parameters = "[EXPRESSION]",
  .summary = N_ ("Make alpha-beta exercises as a PDF, and their keys as another"),
  .example = "thinkaloud-cli worksheet --variants 30 --levels 3 --cuts 2 --out exam.pdf --key "
             "keys.pdf",
  .max_arguments = 1,
  .options = options,
  .more_options = ta_tree_options,
  .run = run,
};
