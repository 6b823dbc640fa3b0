#include "drawing/outline.h"

#include "search/typed-search.h"

#define FOLDED_SHOWN 4
#define UNFOLD_BY 8
#define ROOM_FOR_NAME 40

/* How far a subtree reaches on each level, from the middle of its root. */
typedef struct {
  int levels;
  double left[TA_MAX_PLIES];
  double right[TA_MAX_PLIES];
} Contour;

TaOutline *
ta_outline_new (TaTreeNode *root, TaOutlineStyle style)
{
  TaOutline *self = g_new0 (TaOutline, 1);

  self->root = root;
  self->style = style;
  self->unfolded = g_hash_table_new (NULL, NULL);
  self->items = g_array_new (FALSE, FALSE, sizeof (TaOutlineItem));
  return self;
}

void
ta_outline_free (TaOutline *self)
{
  g_hash_table_unref (self->unfolded);
  g_array_unref (self->items);
  g_free (self);
}

gboolean
ta_outline_is_expanded (const TaOutline *self, const TaTreeNode *node)
{
  return g_hash_table_contains (self->unfolded, node);
}

void
ta_outline_set_expanded (TaOutline *self, const TaTreeNode *node, gboolean expanded)
{
  if (!expanded)
    g_hash_table_remove (self->unfolded, node);
  else if (!ta_outline_is_expanded (self, node))
    g_hash_table_insert (self->unfolded, (gpointer) node, NULL);
}

void
ta_outline_expand_all (TaOutline *self, const TaTreeNode *node)
{
  ta_outline_set_expanded (self, node, TRUE);
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    ta_outline_expand_all (self, ta_tree_node_child (node, i));
}

static guint
count_unfolded (const TaOutline *self, const TaTreeNode *node)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->unfolded, node));
}

void
ta_outline_unfold (TaOutline *self, const TaTreeNode *node)
{
  g_hash_table_insert (self->unfolded, (gpointer) node,
                       GUINT_TO_POINTER (count_unfolded (self, node) + UNFOLD_BY));
}

void
ta_outline_reveal (TaOutline *self, const TaTreeNode *node, gboolean only)
{
  if (only)
    g_hash_table_remove_all (self->unfolded);
  for (; node != NULL; node = node->parent)
    ta_outline_set_expanded (self, node, TRUE);
}

/* Among the children that are finished: the first, the best, the worst that chance allows, the
 * one that caused a cut, and the next one, which is pruned or still to come. */
static void
mark_what_matters (const TaTreeNode *node, gint64 step, gboolean *shown)
{
  guint count = ta_tree_node_count (node);
  guint highest = 0;
  guint lowest = 0;
  guint done = 0;

  for (; done < count; done++) {
    const TaTreeNode *child = ta_tree_node_child (node, done);

    if (child->pruned || (step >= 0 && child->last_step > step))
      break;
    highest = ta_value_lead (child->value, ta_tree_node_child (node, highest)->value) > 0 ? done
                                                                                          : highest;
    lowest =
        ta_value_lead (child->value, ta_tree_node_child (node, lowest)->value) < 0 ? done : lowest;
  }
  shown[0] = TRUE;
  shown[highest] |= node->kind != TA_NODE_MIN;
  shown[lowest] |= node->kind != TA_NODE_MAX;
  if (done < count)
    shown[done] = shown[done > 0 ? done - 1 : 0] = TRUE;
}

static void
mark_most_visited (const TaTreeNode *node, guint wanted, gboolean *shown)
{
  for (guint marked = 0; marked < MIN (wanted, ta_tree_node_count (node)); marked++) {
    const TaTreeNode *most = NULL;

    for (guint i = 0; i < ta_tree_node_count (node); i++)
      if (!shown[i] &&
          (most == NULL || ta_tree_node_child (node, i)->visits.count > most->visits.count))
        most = ta_tree_node_child (node, i);
    if (most != NULL)
      shown[most->index] = TRUE;
  }
}

static gboolean *
choose_children (const TaOutline *self, const TaTreeNode *node, const TaTreeNode *focus,
                 gint64 step)
{
  guint count = ta_tree_node_count (node);
  gboolean *shown = g_new0 (gboolean, count);
  guint wanted = FOLDED_SHOWN + count_unfolded (self, node);
  guint have = 0;

  if (node->visits.count > 0)
    mark_most_visited (node, wanted, shown);
  else
    mark_what_matters (node, step, shown);
  for (; focus != NULL; focus = focus->parent)
    if (focus->parent == node)
      shown[focus->index] = TRUE;
  for (guint i = 0; i < count; i++) {
    shown[i] |= ta_outline_is_expanded (self, ta_tree_node_child (node, i));
    have += shown[i] != FALSE;
  }
  /* A fold of one would take the room of the node itself. */
  if (count <= self->style.most_unfolded || count <= MAX (wanted, have) + 1)
    wanted = count;
  for (guint i = 0; i < count && have < wanted; i++) {
    have += !shown[i];
    shown[i] = TRUE;
  }
  return shown;
}

/* Puts a subtree as close to its elder siblings as it fits, and returns where. */
static double
join (Contour *row, const Contour *next, double pitch)
{
  double x = 0;

  for (int level = 0; level < MIN (row->levels, next->levels); level++)
    x = MAX (x, row->right[level] - next->left[level] + pitch);
  for (int level = 0; level < next->levels; level++) {
    row->right[level] = x + next->right[level];
    if (level >= row->levels)
      row->left[level] = x + next->left[level];
  }
  row->levels = MAX (row->levels, next->levels);
  return x;
}

static int
add_item (TaOutline *self, TaOutlineItem item)
{
  g_array_append_val (self->items, item);
  return (int) self->items->len - 1;
}

/* The name that a typed node was given stands to the left of it, or under a leaf. */
static double
find_room_on_left (const TaTreeNode *node)
{
  return node->typed && node->kind != TA_NODE_LEAF && ta_typed_search_node (node)->name != NULL
             ? ROOM_FOR_NAME
             : 0;
}

/* Adds the children of an item, each with its x from the middle of its parent. */
static Contour
add_children (TaOutline *self, int parent, const TaTreeNode *focus, gint64 step)
{
  TaTreeNode *node = ta_outline_item (self, parent)->node;
  double pitch = self->style.width + self->style.gap_across;
  TaOutlineItem fold = { node, parent };
  g_autofree gboolean *shown = NULL;
  Contour whole = { .levels = 1 };
  Contour row = { 0 };
  double last_x = 0;

  if (!ta_outline_is_expanded (self, node) || node->children == NULL)
    return whole;
  shown = choose_children (self, node, focus, step);
  for (guint i = 0; i < ta_tree_node_count (node); i++) {
    TaTreeNode *child = ta_tree_node_child (node, i);

    if (shown[i]) {
      int index = add_item (self, (TaOutlineItem){ child, parent });
      Contour below = add_children (self, index, focus, step);

      below.left[0] = -find_room_on_left (child);
      ta_outline_item (self, index)->rect.x = last_x = join (&row, &below, pitch);
    } else {
      fold.n_folded++;
      fold.n_folded_pruned += child->pruned && (step < 0 || child->last_step <= step);
    }
  }
  if (fold.n_folded > 0) {
    fold.rect.x = last_x = join (&row, &whole, pitch);
    add_item (self, fold);
  }
  if (node->left_out > 0) {
    fold = (TaOutlineItem){ node, parent, node->left_out, .is_left_out = TRUE };
    fold.rect.x = last_x = join (&row, &whole, pitch);
    add_item (self, fold);
  }

  for (int index = parent + 1; index < (int) self->items->len; index++)
    if (ta_outline_item (self, index)->parent == parent)
      ta_outline_item (self, index)->rect.x -= last_x / 2;
  for (int level = 0; level < row.levels; level++) {
    whole.left[level + 1] = row.left[level] - last_x / 2;
    whole.right[level + 1] = row.right[level] - last_x / 2;
  }
  whole.levels += row.levels;
  return whole;
}

void
ta_outline_lay_out (TaOutline *self, const TaTreeNode *focus, gint64 step)
{
  const TaOutlineStyle *style = &self->style;
  double left = 0;
  double right = 0;
  double bottom = 0;

  g_array_set_size (self->items, 0);
  add_children (self, add_item (self, (TaOutlineItem){ self->root, -1 }), focus, step);
  for (int index = 0; index < (int) self->items->len; index++) {
    TaOutlineItem *item = ta_outline_item (self, index);
    TaRect above = item->parent >= 0 ? ta_outline_item (self, item->parent)->rect
                                     : (TaRect){ 0, -style->height - style->gap_down };

    item->rect = (TaRect){ above.x + item->rect.x, above.y + style->height + style->gap_down,
                           style->width, style->height };
    left = MIN (left, item->rect.x - find_room_on_left (item->node));
    right = MAX (right, item->rect.x);
    bottom = MAX (bottom, item->rect.y);
  }
  self->bounds = (TaRect){ left, 0, right - left + style->width, bottom + style->height };
}

int
ta_outline_find (const TaOutline *self, const TaTreeNode *node)
{
  for (int index = 0; index < (int) self->items->len; index++)
    if (ta_outline_item (self, index)->node == node)
      return index;
  return -1;
}

int
ta_outline_pick (const TaOutline *self, double x, double y)
{
  for (int index = 0; index < (int) self->items->len; index++)
    if (ta_rect_contains (ta_outline_item (self, index)->rect, x, y))
      return index;
  return -1;
}

int
ta_outline_below (const TaOutline *self, int index)
{
  gboolean has_next = index + 1 < (int) self->items->len;

  return has_next && ta_outline_item (self, index + 1)->parent == index ? index + 1 : -1;
}

int
ta_outline_beside (const TaOutline *self, int index, int stride)
{
  const TaOutlineItem *item = ta_outline_item (self, index);
  int count = (int) self->items->len;

  for (index += stride; index >= 0 && index < count; index += stride)
    if (ta_outline_item (self, index)->rect.y == item->rect.y)
      return index;
  return -1;
}
