#include "search/mcts-narration.h"

#include <glib/gi18n.h>

#include "search/mcts-words.h"
#include "util/format.h"

static int
find_turn (const TaMcts *search, guint32 node)
{
  TaPosition position = ta_mcts_find_position (search, node);

  return search->game->turn (&position);
}

char *
ta_mcts_name_node (const TaMcts *search, guint32 node)
{
  TaPosition before = ta_mcts_find_position (search, search->nodes[node].parent);

  return search->game->name_move (&before, search->nodes[node].move);
}

char *
ta_mcts_tell_bonus (const TaMcts *search, guint32 child)
{
  const TaMctsNode *node = &search->nodes[child];
  g_autofree char *name = ta_mcts_name_node (search, child);
  g_autofree char *exploration = ta_format_in_full (search->exploration);
  g_autofree char *spread = ta_format_in_full (ta_mcts_spread (search));
  g_autofree char *all = ta_format_number (search->nodes[node->parent].visits);
  g_autofree char *visits = ta_format_number (node->visits);
  g_autofree char *bonus =
      ta_mcts_format (search, ta_mcts_weigh (search, child, search->player).bonus);

  return ta_format_fill (
      search->game->scoreless
          ? _ ("Bonus of {move}: exploration {exploration} × √(ln {all} ÷ {visits}) = {bonus}")
          /* Translators: the spread is the standard deviation of all the results so far */
          : _ ("Bonus of {move}: exploration {exploration} × spread of results {spread} × √(ln "
               "{all} ÷ "
               "{visits}) = {bonus}"),
      "{move}", name, "{exploration}", exploration, "{spread}", spread, "{all}", all, "{visits}",
      visits, "{bonus}", bonus, NULL);
}

static char *
tell_choice (const TaMcts *search, guint32 node, guint32 taken, int turn)
{
  g_autofree char *name = ta_mcts_name_node (search, taken);
  g_autofree char *other = NULL;
  guint32 best = taken;

  TA_MCTS_FOR_CHILDREN (child, search, node)
    if (ta_mcts_weigh (search, child, turn).mean > ta_mcts_weigh (search, best, turn).mean)
      best = child;
  if (search->nodes[search->nodes[node].first_child].next_sibling == 0)
    return ta_format_fill (_ ("{move} is the only move here."), "{move}", name, NULL);
  other = ta_mcts_name_node (search, best);
  return ta_format_fill (best == taken
                             ? _ ("It exploits {move}: no move has a better mean or a higher sum.")
                             : _ ("It explores {move}: {rival} has the better mean, but with "
                                  "fewer visits {move} has the larger bonus."),
                         "{move}", name, "{rival}", other, NULL);
}

static char *
tell_selection (const TaMctsSteps *steps)
{
  const TaMcts *search = steps->now;
  int turn = find_turn (search, steps->node);
  g_autofree char *words = NULL;

  if (steps->next == 0)
    return g_strdup (_ ("A first move has not been tried yet, so selection stops at the root."));
  if (turn == TA_CHANCE) {
    words = ta_mcts_name_node (search, steps->next);
    /* Translators: %s is an outcome, such as "New 2 in row 1, column 3" */
    return g_strdup_printf (_ ("Chance draws by the real odds: %s. That has a node already."),
                            words);
  }
  words = tell_choice (search, steps->node, steps->next, turn);
  return g_strjoin (
      " ", words,
      turn != search->player ? _ ("The other side chooses here, by its own wins.") : NULL, NULL);
}

static char *
tell_expansion (const TaMctsSteps *steps)
{
  g_autofree char *name = ta_mcts_name_node (steps->now, steps->node);

  if (!steps->walk.has_new_move)
    return g_strdup_printf (_ ("The game is over after %s, so there is no node to add."), name);
  return g_strdup_printf (
      find_turn (steps->now, steps->now->nodes[steps->node].parent) == TA_CHANCE
          ? _ ("Chance draws by the real odds: %s. That is new here, so it gets a node.")
          : _ ("%s has not been tried here, so it gets a node."),
      name);
}

char *
ta_mcts_steps_name_result (const TaMctsSteps *steps)
{
  if (steps->now->game->scoreless)
    return g_strdup (steps->result > 0 ? _ ("won") : _ ("lost"));
  return ta_format_in_full (steps->result);
}

static char *
tell_playout (const TaMctsSteps *steps)
{
  const TaMcts *search = steps->now;
  TaPosition position = steps->walk.position;
  g_autofree char *points = ta_format_in_full (steps->result);
  g_autofree char *length = NULL;
  g_autofree char *ending = NULL;
  guint count = 0;

  for (guint i = 0; i < steps->moves->len; i++) {
    count += search->game->turn (&position) != TA_CHANCE;
    search->game->apply (&position, g_array_index (steps->moves, TaMove, i));
  }
  length = g_strdup_printf (ngettext ("The playout makes %u quick move, outside the tree.",
                                      "The playout makes %u quick moves, outside the tree.", count),
                            count);
  if (search->game->scoreless)
    ending = g_strdup_printf (
        _ ("Winner: %s."),
        _ (search->game->seats[steps->result > 0 ? search->player : !search->player].title));
  else
    ending = g_strdup_printf (_ ("Result: %s points."), points);
  return g_strjoin (" ", count > 0 ? length : _ ("There is nothing left to play."), ending, NULL);
}

static char *
tell_backing_up (const TaMctsSteps *steps)
{
  const TaMcts *search = steps->now;
  guint32 first = ta_mcts_find_first_move (search, steps->node);
  g_autofree char *name = ta_mcts_name_node (search, first);
  g_autofree char *before = ta_format_in_full (search->nodes[first].total - steps->result);
  g_autofree char *result = ta_format_in_full (steps->result);
  g_autofree char *visits = ta_format_number (search->nodes[first].visits);
  g_autofree char *mean = ta_mcts_format (search, ta_mcts_mean (&search->nodes[first]));

  return ta_format_fill (
      _ ("Each node on the way back counts one more visit, and adds the result to its "
         "total. The mean of {move} is now ({before} + {result}) ÷ {visits} = {mean}."),
      "{move}", name, "{before}", before, "{result}", result, "{visits}", visits, "{mean}", mean,
      NULL);
}

char *
ta_mcts_steps_narrate (const TaMctsSteps *steps)
{
  static char *(*const tell[]) (const TaMctsSteps *) = { tell_selection, tell_expansion,
                                                         tell_playout, tell_backing_up };

  g_assert (steps->phase < TA_PHASE_NONE);
  return tell[steps->phase](steps);
}
