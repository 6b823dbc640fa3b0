#include "search/mcts.h"

void
ta_mcts_iterate (TaMcts *self)
{
  TaMctsWalk walk = ta_mcts_select (self);

  ta_mcts_expand (self, &walk);
  ta_mcts_back_up (self, walk.node, ta_mcts_play_out (self, &walk, NULL));
}

/* 1. Selection */

static double
mean_for (const TaMcts *self, guint32 node, int player)
{
  double mean = ta_mcts_mean (&self->nodes[node]);

  return player == TA_CHANCE || player == self->player ? mean : 1 - mean;
}

TaMctsAppeal
ta_mcts_weigh (const TaMcts *self, guint32 child, int chooser)
{
  const TaMctsNode *node = &self->nodes[child];
  /* Rounded, because the last digit of log () differs between C libraries. */
  double log_visits = (float) log (self->nodes[node->parent].visits);

  return (TaMctsAppeal){
    .mean = mean_for (self, child, chooser),
    .bonus = self->exploration * ta_mcts_spread (self) * sqrt (log_visits / node->visits),
  };
}

static guint32
find_most_appealing (const TaMcts *self, guint32 node, int chooser)
{
  double highest = -INFINITY;
  guint32 best = 0;

  TA_MCTS_FOR_CHILDREN (child, self, node) {
    TaMctsAppeal appeal = ta_mcts_weigh (self, child, chooser);

    if (appeal.mean + appeal.bonus > highest) {
      highest = appeal.mean + appeal.bonus;
      best = child;
    }
  }
  return best;
}

static void
go_down (const TaMcts *self, TaMctsWalk *walk, guint32 child)
{
  /* The nth visit of every first move has the same luck, so their means compare fairly. */
  if (walk->node == TA_MCTS_ROOT)
    walk->luck = ta_rng_for (self->seed, TA_STREAM_CHANCE, self->nodes[child].visits);
  walk->points += self->game->apply (&walk->position, self->nodes[child].move);
  walk->node = child;
}

/* The child to go on to. 0 where the game is over, or where there is a new move to add. */
static guint32
select_child (const TaMcts *self, TaMctsWalk *walk)
{
  int turn = self->game->turn (&walk->position);
  TaBranch moves[TA_MAX_BRANCHES];
  guint tried = 0;

  if (turn == TA_CHANCE) {
    guint32 child;

    walk->new_move = self->game->draw (&walk->position, &walk->luck);
    child = ta_mcts_find_child (self, walk->node, walk->new_move);
    if (child != 0)
      return child;
  } else {
    TA_MCTS_FOR_CHILDREN (child, self, walk->node)
      tried++;
    if (tried == ta_mcts_list_moves (self, walk->node, &walk->position, moves))
      return find_most_appealing (self, walk->node, turn);
    walk->new_move = moves[tried].move;
  }
  walk->has_new_move = TRUE;
  return 0;
}

TaMctsWalk
ta_mcts_select (const TaMcts *self)
{
  TaMctsWalk walk = { .node = TA_MCTS_ROOT, .position = self->position, .points = self->points };
  guint32 child;

  while ((child = select_child (self, &walk)) != 0)
    go_down (self, &walk, child);
  return walk;
}

/* 2. Expansion */

void
ta_mcts_expand (TaMcts *self, TaMctsWalk *walk)
{
  if (walk->has_new_move)
    go_down (self, walk, ta_mcts_add_node (self, walk->node, walk->new_move));
}

/* 3. The playout */

double
ta_mcts_play_at_random (const TaGame *game, TaPosition *position, TaRng *luck, GArray *moves)
{
  TaBranch legal[TA_MAX_BRANCHES];
  double points = 0;

  for (guint played = 0; played < TA_MCTS_LONGEST_PLAYOUT;) {
    TaMove move;

    if (game->turn (position) == TA_CHANCE) {
      move = game->draw (position, luck);
    } else {
      guint count = game->moves (position, legal);

      if (count == 0)
        break;
      move = legal[ta_rng_below (luck, count)].move;
      played++;
    }
    points += game->apply (position, move);
    if (moves != NULL)
      g_array_append_val (moves, move);
  }
  return points;
}

double
ta_mcts_play_out (const TaMcts *self, const TaMctsWalk *walk, GArray *moves)
{
  TaPosition position = walk->position;
  TaRng luck = walk->luck;
  double points = self->rules->play_out != NULL
                      ? self->rules->play_out (&position, &luck, moves)
                      : ta_mcts_play_at_random (self->game, &position, &luck, moves);

  if (self->game->scoreless)
    return self->game->result (&position, self->player) == TA_RESULT_WIN;
  return walk->points + points;
}

/* 4. Backing up */

void
ta_mcts_back_up (TaMcts *self, guint32 node, double result)
{
  self->playouts[self->iterations++] = (TaMctsPlayout){ node, result };
  self->squares += result * result;
  self->nodes[node].playouts++;
  self->nodes[node].own_total += result;
  for (;; node = self->nodes[node].parent) {
    self->nodes[node].visits++;
    self->nodes[node].total += result;
    if (node == TA_MCTS_ROOT)
      return;
  }
}

/* The choice */

gboolean
ta_mcts_outranks (const TaMcts *self, guint32 child, guint32 sibling, int chooser)
{
  if (self->nodes[child].visits != self->nodes[sibling].visits)
    return self->nodes[child].visits > self->nodes[sibling].visits;
  return mean_for (self, child, chooser) > mean_for (self, sibling, chooser);
}
