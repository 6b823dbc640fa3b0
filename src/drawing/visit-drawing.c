#include "drawing/visit-drawing.h"

#include "util/format.h"

#define THINNEST_EDGE 1.2
#define THICKEST_EDGE 22
/* Up to this many visits the whole tree is shown. */
#define SMALL_TREE 14
#define BUSY_SHARE 0.4
#define DEEPEST_EXPANDED 2

static void
expand (TaOutline *outline, const TaTree *tree, TaTreeNode *node, gboolean is_best)
{
  guint all = tree->root->visits.count;
  const TaTreeNode *busiest;

  if (all > SMALL_TREE &&
      (node->ply > DEEPEST_EXPANDED || (!is_best && node->visits.count < BUSY_SHARE * all)))
    return;
  tree->model->open (tree, node);
  ta_outline_set_expanded (outline, node, TRUE);
  busiest = ta_tree_node_best (node);
  for (guint i = 0; node->kind == TA_NODE_CHANCE && i < ta_tree_node_count (node); i++)
    if (busiest == NULL || ta_tree_node_child (node, i)->visits.count > busiest->visits.count)
      busiest = ta_tree_node_child (node, i);
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    expand (outline, tree, ta_tree_node_child (node, i),
            is_best && ta_tree_node_child (node, i) == busiest);
}

void
ta_visit_expand_busiest (TaOutline *outline, const TaTree *tree, gboolean is_walking)
{
  if (!is_walking || tree->root->visits.count <= SMALL_TREE)
    expand (outline, tree, tree->root, TRUE);
  ta_outline_set_expanded (outline, tree->root, TRUE);
}

gboolean
ta_tree_walk_passes (const TaTreeWalk *walk, const TaTreeNode *node)
{
  const TaTreeNode *passed = walk->end;

  while (passed != NULL && passed != node)
    passed = passed->parent;
  return passed != NULL;
}

/* Those of the children that are not on show. */
static guint
count_folded_visits (const TaOutline *outline, const TaOutlineItem *fold)
{
  guint visits = fold->node->visits.count - fold->node->visits.playouts;

  for (int index = fold->parent + 1; index < (int) outline->items->len; index++) {
    const TaOutlineItem *item = ta_outline_item (outline, index);

    if (item->parent == fold->parent && item->n_folded == 0)
      visits -= item->node->visits.count;
  }
  return fold->is_left_out ? 0 : visits;
}

double
ta_visit_edge_width (const TaTreeScene *scene, const TaOutlineItem *item)
{
  guint visits =
      item->n_folded > 0 ? count_folded_visits (scene->outline, item) : item->node->visits.count;

  /* The first few visits would otherwise each be a trunk. */
  return THINNEST_EDGE +
         (double) THICKEST_EDGE * visits / MAX (scene->tree->root->visits.count, SMALL_TREE);
}

void
ta_visit_draw_tags (cairo_t *cr, const TaTreeScene *scene, TaRect card, const TaTreeNode *node,
                    const TaPalette *palette)
{
  g_autofree char *visits = ta_format_number (node->visits.count);
  const TaTreeWalk *walk = &scene->walk;

  ta_draw_badge (cr, card.x + card.width / 2, card.y - 3, visits, 11, palette->ink,
                 palette->surface);
  if (walk->result != NULL && node->ply >= walk->result_ply && ta_tree_walk_passes (walk, node))
    ta_draw_badge (cr, card.x + card.width / 2, card.y + card.height + 7, walk->result, 12,
                   palette->rival, palette->on_accent);
}
