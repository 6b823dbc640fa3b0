#include "search/mcts-nodes.h"

TaMcts *
ta_mcts_new (const TaQuestion *question, const TaMctsRules *rules, guint iterations)
{
  const TaGame *game = question->game;
  TaMcts *self = g_new (TaMcts, 1);
  int player = game->turn (&question->position);
  TaRng rng = question->rng;

  *self = (TaMcts){
    .game = game,
    .rules = rules,
    .position = question->position,
    .player = player,
    .points = game->score != NULL ? game->score (&question->position, player) : 0,
    .seed = ta_rng_next (&rng),
    .exploration = ta_settings_get (question->settings, "exploration"),
    .nodes = g_new (TaMctsNode, iterations + 1),
    .playouts = g_new (TaMctsPlayout, iterations),
  };
  ta_mcts_clear (self);
  return self;
}

TaMcts *
ta_mcts_copy (const TaMcts *self)
{
  TaMcts *copy = g_memdup2 (self, sizeof *self);

  copy->nodes = g_memdup2 (self->nodes, self->n_nodes * sizeof *self->nodes);
  copy->playouts = g_memdup2 (self->playouts, self->iterations * sizeof *self->playouts);
  return copy;
}

void
ta_mcts_free (TaMcts *self)
{
  g_free (self->nodes);
  g_free (self->playouts);
  g_free (self);
}

void
ta_mcts_clear (TaMcts *self)
{
  self->nodes[TA_MCTS_ROOT] = (TaMctsNode){ 0 };
  self->n_nodes = 1;
  self->iterations = 0;
  self->squares = 0;
}

guint32
ta_mcts_add_node (TaMcts *self, guint32 parent, TaMove move)
{
  guint32 *link = &self->nodes[parent].first_child;

  while (*link != 0)
    link = &self->nodes[*link].next_sibling;
  *link = self->n_nodes++;
  self->nodes[*link] = (TaMctsNode){ .parent = parent, .move = move };
  return *link;
}

guint32
ta_mcts_find_child (const TaMcts *self, guint32 node, TaMove move)
{
  TA_MCTS_FOR_CHILDREN (child, self, node)
    if (self->nodes[child].move == move)
      return child;
  return 0;
}

guint32
ta_mcts_find_first_move (const TaMcts *self, guint32 node)
{
  while (self->nodes[node].parent != TA_MCTS_ROOT)
    node = self->nodes[node].parent;
  return node;
}

guint
ta_mcts_count_visits (const TaMcts *self, TaMove move)
{
  guint32 child = ta_mcts_find_child (self, TA_MCTS_ROOT, move);

  return child != 0 ? self->nodes[child].visits : 0;
}

guint
ta_mcts_list_moves (const TaMcts *self, guint32 node, const TaPosition *position, TaBranch *moves)
{
  return self->rules->list_moves != NULL
             ? self->rules->list_moves (position, node == TA_MCTS_ROOT, moves)
             : self->game->moves (position, moves);
}

TaPosition
ta_mcts_find_position (const TaMcts *self, guint32 node)
{
  TaPosition position;

  if (node == TA_MCTS_ROOT)
    return self->position;
  position = ta_mcts_find_position (self, self->nodes[node].parent);
  self->game->apply (&position, self->nodes[node].move);
  return position;
}

double
ta_mcts_spread (const TaMcts *self)
{
  double mean = ta_mcts_mean (&self->nodes[TA_MCTS_ROOT]);

  if (self->game->scoreless || self->iterations == 0)
    return 1;
  /* Whole points, so that the bonus can be worked out again from what is shown. */
  return round (sqrt (MAX (self->squares / self->iterations - mean * mean, 1)));
}
