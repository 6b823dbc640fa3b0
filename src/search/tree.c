#include "search/tree.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/format.h"

typedef struct {
  TaWatcher parent;
  TaSearch search;
  TaTreeNode *current;
  guint room;
  guint64 max_searched;
  guint64 shortcuts_at_entry[TA_MAX_PLIES];
} Recorder;

static void
classify (const TaSearch *search, TaTreeNode *node)
{
  TaBranch *branches = ta_search_new_branches (search, &node->position);
  guint count;

  node->kind = ta_search_open (search, &node->position, node->depth, branches, &count);
  node->typed = search->evaluator->typed;
  node->left_out = ta_search_count_left_out (search, &node->position, count);
  if (node->kind == TA_NODE_LEAF)
    node->result = ta_search_result (search, &node->position, node->depth);
}

TaTreeNode *
ta_tree_node_add (TaTreeNode *parent, const TaPosition *position, TaBranch branch)
{
  TaTreeNode *node = g_new0 (TaTreeNode, 1);

  if (parent->children == NULL)
    parent->children = g_ptr_array_new_with_free_func ((GDestroyNotify) ta_tree_node_free);
  *node = (TaTreeNode){
    .parent = parent,
    .index = parent->children->len,
    .ply = parent->ply + 1,
    .position = *position,
    .branch = branch,
    .typed = parent->typed,
    .depth = parent->depth - (parent->kind == TA_NODE_MAX),
  };
  g_ptr_array_add (parent->children, node);
  return node;
}

static TaTreeNode *
add_child (Recorder *self, const TaPosition *position, TaBranch branch)
{
  TaTreeNode *node = ta_tree_node_add (self->current, position, branch);

  classify (&self->search, node);
  if (self->room == 0)
    self->search.stopped = TRUE;
  else
    self->room--;
  return node;
}

static void
on_enter (TaWatcher *watcher, const TaPosition *position, TaBranch branch, TaSearchWindow window)
{
  Recorder *self = (Recorder *) watcher;

  self->current = add_child (self, position, branch);
  self->current->window = window;
  self->shortcuts_at_entry[self->current->ply] = self->search.shortcuts;
}

/* For a node at or below which something was cut short. */
static TaBound
find_bound (const TaSearch *search, double value, TaSearchWindow window)
{
  if (search->keeps_ties && window.alpha <= value && value <= window.beta)
    return TA_BOUND_EXACT;
  if (value <= window.alpha && value > -INFINITY)
    return TA_BOUND_UPPER;
  return value >= window.beta && value < INFINITY ? TA_BOUND_LOWER : TA_BOUND_EXACT;
}

static void
on_leave (TaWatcher *watcher, double value)
{
  Recorder *self = (Recorder *) watcher;
  TaTreeNode *node = self->current;

  node->value = value;
  if (node->kind != TA_NODE_CHANCE && self->search.shortcuts != self->shortcuts_at_entry[node->ply])
    node->bound = find_bound (&self->search, value, node->window);
  self->current = node->parent;
}

static void
on_prune (TaWatcher *watcher, const TaBranch *branches, guint count)
{
  Recorder *self = (Recorder *) watcher;

  for (guint i = 0; i < count; i++) {
    TaPosition position = self->current->position;

    self->search.game->apply (&position, branches[i].move);
    add_child (self, &position, branches[i])->pruned = TRUE;
  }
}

/* Searches from a new node like `model`. NULL if the search stopped. */
static TaTreeNode *
record (Recorder *self, const TaQuestion *question, const TaTreeNode *model, int plies,
        const TaThinking *thinking)
{
  g_autoptr (TaTreeNode) node = g_new0 (TaTreeNode, 1);
  TaSearch *search = &self->search;

  *node = (TaTreeNode){
    .ply = model->ply, .position = model->position, .depth = model->depth, .window = model->window
  };
  self->parent = (TaWatcher){ node->ply + plies, on_enter, on_leave, on_prune };
  self->current = node;

  ta_search_plan (search, question, thinking->workspace);
  search->cancellable = thinking->cancellable;
  search->node_limit = self->max_searched;
  search->watcher = &self->parent;
  search->ply = node->ply;
  ta_search_begin (search, thinking->workspace, node->depth);
  classify (search, node);
  on_leave (&self->parent, ta_search_value (search, &node->position, node->depth, node->window));
  return search->stopped ? NULL : g_steal_pointer (&node);
}

TaTree *
ta_tree_new (const TaQuestion *question, int depth, int plies, guint64 max_searched,
             const TaThinking *thinking, GError **error)
{
  Recorder recorder = { .room = TA_TREE_MAX_NODES - 1, .max_searched = max_searched };
  TaTreeNode model = { .position = question->position, .depth = depth, .window = TA_FULL_WINDOW };
  TaTreeNode *root = record (&recorder, question, &model, plies, thinking);
  TaTree *self;

  /* The cache does not answer for a position whose children are kept, so recording many levels
   * searches more than the decision did. This counts again, with nothing kept. */
  if (root != NULL && recorder.search.caching && plies > TA_TREE_FIRST_PLIES &&
      plies < TA_MAX_PLIES) {
    g_autoptr (TaTreeNode) bare = record (&recorder, question, root, 0, thinking);

    if (bare == NULL)
      g_clear_pointer (&root, ta_tree_node_free);
  }
  if (root == NULL) {
    g_autofree char *limit =
        ta_format_number (recorder.room == 0 ? TA_TREE_MAX_NODES : (double) max_searched);

    if (!g_cancellable_set_error_if_cancelled (thinking->cancellable, error))
      ta_fail (error, _ ("This tree has more than %s positions"), limit);
    return NULL;
  }
  self = g_new0 (TaTree, 1);
  self->question = ta_question_copy (question);
  self->method = recorder.search.method;
  self->keeps_ties = recorder.search.keeps_ties;
  self->tell_skipped = recorder.search.tell_skipped;
  self->root = root;
  self->total = ta_search_total (&recorder.search);
  memcpy (self->levels, recorder.search.levels, sizeof self->levels);
  return self;
}

static void
open_levels (const TaTree *self, TaTreeNode *node, int plies, gint64 *room)
{
  if (plies == 0)
    return;
  self->model->open (self, node);
  *room -= ta_tree_node_count (node);
  for (guint i = 0; i < ta_tree_node_count (node) && *room >= 0; i++)
    open_levels (self, ta_tree_node_child (node, i), plies - 1, room);
}

TaTree *
ta_tree_open_levels (TaTree *self, int plies, GError **error)
{
  g_autofree char *limit = ta_format_number (TA_TREE_MAX_NODES);
  gint64 room = TA_TREE_MAX_NODES - 1;

  open_levels (self, self->root, plies, &room);
  if (room >= 0)
    return self;
  ta_tree_free (self);
  return ta_fail_null (error, _ ("This tree has more than %s positions"), limit);
}

void
ta_tree_free (TaTree *self)
{
  ta_tree_node_free (self->root);
  ta_question_clear (&self->question);
  g_free (self);
}

TaTreeNode *
ta_tree_search_again (const TaQuestion *question, const TaTreeNode *node,
                      const TaThinking *thinking)
{
  Recorder recorder = { .room = TA_TREE_MAX_NODES };

  return record (&recorder, question, node, 1, thinking);
}

void
ta_tree_node_adopt (TaTreeNode *node, TaTreeNode *twin)
{
  g_assert (node->children == NULL);
  node->children = g_steal_pointer (&twin->children);
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    ta_tree_node_child (node, i)->parent = node;
}

void
ta_tree_node_free (TaTreeNode *node)
{
  g_clear_pointer (&node->children, g_ptr_array_unref);
  g_free (node);
}

gboolean
ta_tree_node_has_branches (const TaTreeNode *node)
{
  if (node->parent != NULL && node->parent->visits.count > 0)
    return node->visits.count > node->visits.playouts;
  return node->kind != TA_NODE_LEAF && !node->pruned;
}

/* Of two with as many visits, the one with the better mean for the player who chooses. */
static TaTreeNode *
find_most_visited (const TaTreeNode *node)
{
  double sign = node->kind == TA_NODE_MIN ? -1 : 1;
  TaTreeNode *best = NULL;

  for (guint i = 0; i < ta_tree_node_count (node); i++) {
    TaTreeNode *child = ta_tree_node_child (node, i);

    if (best == NULL || child->visits.count > best->visits.count ||
        (child->visits.count == best->visits.count && sign * child->value > sign * best->value))
      best = child;
  }
  return best;
}

TaTreeNode *
ta_tree_node_best (const TaTreeNode *node)
{
  if (node->kind == TA_NODE_CHANCE || node->pruned)
    return NULL;
  if (node->visits.count > 0)
    return find_most_visited (node);
  /* A bound that equals the value can only come after the child that set it. */
  for (guint i = 0; i < ta_tree_node_count (node); i++) {
    TaTreeNode *child = ta_tree_node_child (node, i);

    if (node->typed ? child->value == node->value : ta_value_lead (child->value, node->value) == 0)
      return child;
  }
  return NULL;
}

gboolean
ta_tree_node_is_on_best_line (const TaTreeNode *node)
{
  for (; node->parent != NULL; node = node->parent)
    if (node->pruned ||
        (node->parent->kind != TA_NODE_CHANCE && ta_tree_node_best (node->parent) != node))
      return FALSE;
  return TRUE;
}

guint
ta_tree_node_count_pruned (const TaTreeNode *node)
{
  guint count = ta_tree_node_count (node);
  guint pruned = 0;

  while (pruned < count && ta_tree_node_child (node, count - 1 - pruned)->pruned)
    pruned++;
  return pruned;
}

const TaTreeNode *
ta_tree_node_cause_of_cut (const TaTreeNode *node)
{
  gboolean by_alpha = node->kind == TA_NODE_MIN;
  double limit = by_alpha ? node->window.alpha : node->window.beta;
  const TaTreeNode *setter = node;

  if (limit == (by_alpha ? -INFINITY : INFINITY))
    return NULL;
  /* The limit was set in the nearest ancestor that was entered without it. */
  while ((by_alpha ? setter->window.alpha : setter->window.beta) == limit)
    setter = setter->parent;
  for (guint i = 0;; i++)
    if (ta_tree_node_child (setter, i)->value == limit)
      return ta_tree_node_child (setter, i);
}

static void
collect_leaves (const TaTreeNode *node, GPtrArray *leaves)
{
  if (node->kind == TA_NODE_LEAF)
    g_ptr_array_add (leaves, (gpointer) node);
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    collect_leaves (ta_tree_node_child (node, i), leaves);
}

GPtrArray *
ta_tree_node_list_leaves (const TaTreeNode *node)
{
  GPtrArray *leaves = g_ptr_array_new ();

  collect_leaves (node, leaves);
  return leaves;
}
