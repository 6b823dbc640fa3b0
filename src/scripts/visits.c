#include "scripts/visits.h"

#include <glib/gi18n.h>

#include "scripts/script-private.h"
#include "search/tree-json.h"
#include "util/format.h"

/* The details are an array of these in the order visited, so the root is first. As a link, its
 * index 0 means none. */
typedef struct {
  guint32 first_child;
  guint32 last_child;
  guint32 next_sibling;
  guint8 branch;
  guint8 ply;          /* At most the last that is counted apart. */
  guint16 n_unvisited; /* Of its branches, once it has a child. */
  double value;
} Visit;

/* FALSE if the script cannot have reached this state yet. */
static gboolean
add_visit (GArray *visits, GHashTable *indices, const TaStates *states, guint32 state)
{
  guint32 index = visits->len;
  TaStateOrigin origin;
  gpointer parent_index;
  Visit *all, *parent;

  if (g_hash_table_contains (indices, GUINT_TO_POINTER (state)))
    return TRUE;
  if (!ta_states_find_origin (states, state, &origin) ||
      !g_hash_table_lookup_extended (indices, GUINT_TO_POINTER (origin.parent), NULL,
                                     &parent_index))
    return FALSE;
  g_hash_table_insert (indices, GUINT_TO_POINTER (state), GUINT_TO_POINTER (index));
  all = (Visit *) (gpointer) g_array_set_size (visits, index + 1)->data;
  parent = &all[GPOINTER_TO_UINT (parent_index)];
  all[index] = (Visit){ .branch = (guint8) origin.branch,
                        .ply = MIN (parent->ply + 1, TA_MAX_PLIES - 1),
                        .value = NAN };
  if (parent->first_child == 0) {
    parent->first_child = index;
    parent->n_unvisited = (guint16) origin.n_branches;
  } else {
    all[parent->last_child].next_sibling = index;
  }
  parent->last_child = index;
  parent->n_unvisited--;
  return TRUE;
}

/* At the top, the tree shows the very values that were ranked. */
static void
copy_ranking (Visit *visits, const TaExplanation *explanation)
{
  TaBranch moves[TA_MAX_BRANCHES];

  explanation->question.game->moves (&explanation->question.position, moves);
  visits[0].value = explanation->candidates[0].value;
  for (guint32 child = visits[0].first_child; child != 0; child = visits[child].next_sibling) {
    const TaCandidate *candidate =
        ta_explanation_find (explanation, moves[visits[child].branch].move);

    if (candidate != NULL)
      visits[child].value = candidate->value;
  }
}

gboolean
ta_visits_record (TaExplanation *explanation, const TaStates *states, const TaScriptChoice *choice,
                  GError **error)
{
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);
  Visit root = { .value = NAN }, *all;
  gsize count;

  g_array_append_val (visits, root);
  g_hash_table_insert (indices, GUINT_TO_POINTER (TA_ROOT_STATE), GUINT_TO_POINTER (0));
  for (guint i = 0; i < choice->n_visits; i++)
    if (!add_visit (visits, indices, states, choice->visits[i]))
      return ta_message_fail_garbled (error);
  all = g_array_steal (visits, &count);
  for (guint i = 0; i < choice->n_rated; i++) {
    gpointer index;

    if (g_hash_table_lookup_extended (indices, GUINT_TO_POINTER (choice->rated[i]), NULL, &index))
      all[GPOINTER_TO_UINT (index)].value = choice->ratings[i];
  }
  if (choice->values != NULL)
    copy_ranking (all, explanation);
  explanation->counts.nodes = count - 1;
  for (gsize i = 0; i < count; i++)
    explanation->counts.pruned += all[i].n_unvisited;
  explanation->details = g_bytes_new_take (all, count * sizeof *all);
  return TRUE;
}

static void
set_up (const TaTree *tree, TaTreeNode *node, guint32 index)
{
  const Visit *visit = (const Visit *) tree->source + index;
  const TaGame *game = tree->question.game;
  int turn = game->turn (&node->position), player = game->turn (&tree->question.position);

  node->visits.number = index;
  node->value = visit->value;
  node->window = TA_FULL_WINDOW;
  node->kind = turn == TA_CHANCE ? TA_NODE_CHANCE : turn == player ? TA_NODE_MAX : TA_NODE_MIN;
  if (visit->first_child == 0 || node->ply == TA_MAX_PLIES - 1)
    node->kind = TA_NODE_LEAF;
}

static TaTreeNode *
add_child (const TaTree *tree, TaTreeNode *node, TaBranch branch)
{
  TaPosition position = node->position;

  tree->question.game->apply (&position, branch.move);
  return ta_tree_node_add (node, &position, branch);
}

static void
open_node (const TaTree *tree, TaTreeNode *node)
{
  const Visit *visits = tree->source;
  gboolean is_visited[TA_MAX_BRANCHES] = { FALSE };
  TaBranch branches[TA_MAX_BRANCHES];
  guint count;

  if (node->children != NULL || node->kind == TA_NODE_LEAF)
    return;
  count = ta_states_list_branches (tree->question.game, &node->position, branches);
  for (guint32 child = visits[node->visits.number].first_child; child != 0;
       child = visits[child].next_sibling) {
    is_visited[visits[child].branch] = TRUE;
    set_up (tree, add_child (tree, node, branches[visits[child].branch]), child);
  }
  for (guint i = 0; i < count; i++) {
    if (!is_visited[i]) {
      TaTreeNode *child = add_child (tree, node, branches[i]);

      child->pruned = TRUE;
      child->kind = TA_NODE_LEAF;
    }
  }
}

static char *
tell_totals (const TaTree *tree)
{
  g_autofree char *states = ta_format_number ((double) tree->total.nodes);
  g_autofree char *branches = ta_format_number ((double) tree->total.pruned);

  return g_strdup_printf (_ ("States that the script looked at: %s. Branches that it skipped: %s."),
                          states, branches);
}

static char *
explain_node (const TaTree *tree, const TaTreeNode *node)
{
  g_autofree char *value = NULL;

  if (node->parent == NULL)
    return tell_totals (tree);
  if (node->pruned)
    return g_strdup (_ ("The script never looked at this state."));
  if (isnan (node->value))
    return g_strdup (_ ("The script looked at this state. None of its functions took it and "
                        "returned a number."));
  value = ta_format_value (node->value);
  return g_strdup_printf (_ ("The script looked at this state, and returned %s for it."), value);
}

TaTree *
ta_visits_build_tree (const TaExplanation *explanation, int plies, GError **error)
{
  static const TaTreeModel model = { open_node, explain_node };
  TaTree *tree = g_new0 (TaTree, 1);
  gsize size;
  const Visit *visits = g_bytes_get_data (explanation->details, &size);

  tree->question = ta_question_copy (&explanation->question);
  tree->question.game = &ta_script_of (&explanation->question)->game;
  /* A script has no knowledge, so in its place the question keeps the visits alive. */
  tree->question.knowledge = g_bytes_ref (explanation->details);
  tree->model = &model;
  tree->source = visits;
  tree->total = explanation->counts;
  for (gsize i = 0; i < size / sizeof *visits; i++) {
    tree->levels[visits[i].ply].nodes += i > 0;
    tree->levels[MIN (visits[i].ply + 1, TA_MAX_PLIES - 1)].pruned += visits[i].n_unvisited;
  }
  tree->root = g_new0 (TaTreeNode, 1);
  tree->root->position = explanation->question.position;
  set_up (tree, tree->root, 0);
  return ta_tree_open_levels (tree, plies, error);
}

char *
ta_visits_describe (const TaExplanation *explanation)
{
  gulong states = (gulong) explanation->counts.nodes;
  g_autofree char *count = ta_format_number ((double) states);
  g_autofree char *time =
      ta_format_fixed (explanation->milliseconds, explanation->milliseconds < 10);

  return g_strdup_printf (
      ngettext ("Looked at %s state in %s ms", "Looked at %s states in %s ms", states), count,
      time);
}

char *
ta_visits_describe_skipped (const TaExplanation *explanation)
{
  gulong branches = (gulong) explanation->counts.pruned;
  g_autofree char *count = ta_format_number ((double) branches);

  return g_strdup_printf (ngettext ("%s branch pruned", "%s branches pruned", branches), count);
}

/* A script may return infinite values, which JSON has no numbers for. */
static void
write_json (const TaExplanation *explanation, JsonObject *root)
{
  for (guint i = 0; i < explanation->n_candidates; i++)
    json_object_set_member (ta_explanation_json_candidate (root, i), "value",
                            ta_tree_value_to_json (explanation->candidates[i].value));
}

const TaDetailsType ta_visits_details = { .write_json = write_json };
