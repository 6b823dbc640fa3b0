#include "drawing/outline.h"
#include "search/typed-notation.h"
#include "search/typed-search.h"
#include "support.h"

static const TaOutlineStyle style = { 50, 40, 5, 20, 5 };

static void
expand_at_random (TaOutline *outline, const TaTreeNode *node)
{
  ta_outline_set_expanded (outline, node, TRUE);
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    if (g_test_rand_int_range (0, 5) == 0)
      expand_at_random (outline, ta_tree_node_child (node, i));
}

static void
test_folds_many_children_and_shows_those_that_matter (void)
{
  g_autoptr (GBytes) typed = ta_typed_tree_parse (
      "max(5,min(9,9,9,9,9,9,9,9,9,9,4,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1))", NULL, NULL);
  g_autoptr (TaTree) tree = ta_typed_search (typed, TRUE, NULL);
  TaTreeNode *node = ta_tree_node_child (tree->root, 1);
  TaOutline *outline = ta_outline_new (tree->root, style);
  const TaOutlineItem *fold;

  ta_outline_reveal (outline, node, FALSE);
  ta_outline_lay_out (outline, NULL, -1);
  fold = ta_outline_item (outline, (int) outline->items->len - 1);
  g_assert_cmpuint (fold->n_folded, ==, 26);
  g_assert_cmpuint (fold->n_folded_pruned, ==, 18);
  g_assert_cmpint (ta_outline_find (outline, ta_tree_node_child (node, 10)), >=, 0);
  g_assert_cmpint (ta_outline_find (outline, ta_tree_node_child (node, 11)), >=, 0);

  for (int i = 0; i < 4; i++)
    ta_outline_unfold (outline, node);
  ta_outline_lay_out (outline, NULL, -1);
  g_assert_cmpuint (outline->items->len, ==, 33);
  ta_outline_free (outline);
}

static void
test_no_two_nodes_overlap (void)
{
  for (int trial = 0; trial < 20; trial++) {
    g_auto (TaQuestion) question = make_question ("minimax", "", random_position ("", 40, 6));
    g_autoptr (TaTree) tree =
        ta_tree_new (&question, 3, TA_MAX_PLIES, TA_TREE_MAX_SEARCHED, plain_thinking (), NULL);
    TaOutline *outline = ta_outline_new (tree->root, style);

    expand_at_random (outline, tree->root);
    ta_outline_lay_out (outline, NULL, -1);
    for (int index = 0; index < (int) outline->items->len; index++) {
      TaRect rect = ta_outline_item (outline, index)->rect;
      int next = ta_outline_beside (outline, index, 1);

      g_assert_cmpint (ta_outline_pick (outline, rect.x + 1, rect.y + 1), ==, index);
      if (next >= 0)
        g_assert_cmpfloat (ta_outline_item (outline, next)->rect.x, >=, rect.x + rect.width);
    }
    ta_outline_free (outline);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/outline/folds-many-children-and-shows-those-that-matter",
                   test_folds_many_children_and_shows_those_that_matter);
  g_test_add_func ("/outline/no-two-nodes-overlap", test_no_two_nodes_overlap);
  return g_test_run ();
}
