#include "search/tree-json.h"

#include "search/tree-words.h"
#include "util/json-writer.h"
#include "util/json.h"

JsonNode *
ta_tree_value_to_json (double value)
{
  if (isinf (value))
    return json_node_init_string (json_node_alloc (), value > 0 ? "inf" : "-inf");
  return ta_json_number (value);
}

void
ta_tree_window_write_json (TaSearchWindow window, JsonObject *object)
{
  json_object_set_member (object, "alpha",
                          ta_tree_value_to_json (window.alpha > -INFINITY ? window.alpha : NAN));
  json_object_set_member (object, "beta",
                          ta_tree_value_to_json (window.beta < INFINITY ? window.beta : NAN));
}

/* All but its children. */
static void
write_node (JsonObject *object, const TaTree *tree, const TaTreeNode *node, const char *reason)
{
  const TaGame *game = tree->question.game;

  json_object_set_string_member (object, "kind", ta_node_kind_name (node->kind));
  if (node->parent != NULL)
    ta_json_take_string (object, "move",
                         game->print_move (&node->parent->position, node->branch.move));
  if (node->parent != NULL && node->parent->kind == TA_NODE_CHANCE)
    ta_json_set_number (object, "probability", node->branch.probability);
  ta_json_take_string (object, "position", game->print (&node->position));
  if (node->pruned) {
    json_object_set_boolean_member (object, "pruned", TRUE);
    json_object_set_string_member (object, "reason", reason);
    return;
  }
  json_object_set_member (object, "value", ta_tree_value_to_json (node->value));
  json_object_set_string_member (object, "bound", ta_bound_name (node->bound));
  if (tree->counts_visits) {
    json_object_set_int_member (object, "visits", node->visits.count);
    json_object_set_int_member (object, "own_playouts", node->visits.playouts);
    ta_json_set_number (object, "own_total", node->visits.total);
  }
  if (tree->method == TA_METHOD_ALPHABETA)
    ta_tree_window_write_json (node->window, object);
  if (node->left_out > 0)
    json_object_set_int_member (object, "left_out", node->left_out);
}

/* Without the braces around them. */
static void
stream_branch_members (const TaTree *tree, const TaTreeNode *node, const char *reason,
                       void (*write) (const char *text))
{
  JsonObject *object = json_object_new ();
  g_autofree char *cut = NULL;

  write_node (object, tree, node, reason);
  ta_json_stream_members (object, write);
  if (node->pruned || node->children == NULL)
    return;
  cut = ta_tree_node_count_pruned (node) > 0 ? ta_tree_explain_cut (tree, node) : NULL;
  write (",\"children\":[");
  for (guint i = 0; i < ta_tree_node_count (node); i++) {
    write (i > 0 ? ",{" : "{");
    stream_branch_members (tree, ta_tree_node_child (node, i), cut, write);
    write ("}");
  }
  write ("]");
}

void
ta_tree_stream_json (const TaTree *tree, void (*write) (const char *text))
{
  JsonObject *rest = json_object_new ();
  JsonArray *levels = ta_json_add_array (rest, "levels");

  write ("{");
  stream_branch_members (tree, tree->root, NULL, write);
  write (",");
  for (int ply = 1; ply < TA_MAX_PLIES && tree->levels[ply].nodes > 0; ply++)
    ta_counts_write_json (&tree->levels[ply], ta_json_append_object (levels));
  ta_json_stream_members (rest, write);
  write ("}");
}
