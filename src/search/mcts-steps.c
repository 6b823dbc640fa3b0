#include "search/mcts-steps.h"

TaMctsSteps *
ta_mcts_steps_new (const TaMcts *record)
{
  TaMctsSteps *self = g_new (TaMctsSteps, 1);

  *self = (TaMctsSteps){ .record = record,
                         .now = g_memdup2 (record, sizeof *record),
                         .phase = TA_PHASE_NONE,
                         .moves = g_array_new (FALSE, FALSE, sizeof (TaMove)) };
  return self;
}

/* A large tree is only copied once somebody goes back in it. */
static gboolean
shares_nodes (const TaMctsSteps *self)
{
  return self->now->nodes == self->record->nodes;
}

void
ta_mcts_steps_free (TaMctsSteps *self)
{
  if (shares_nodes (self))
    g_free (self->now);
  else
    ta_mcts_free (self->now);
  g_array_unref (self->moves);
  g_free (self);
}

guint
ta_mcts_steps_get_iteration (const TaMctsSteps *self)
{
  return self->now->iterations + (self->phase < TA_PHASE_BACK_UP);
}

void
ta_mcts_steps_go_to (TaMctsSteps *self, guint iterations)
{
  TaMcts *now = self->now;

  if (iterations < now->iterations && shares_nodes (self)) {
    now->nodes = g_new (TaMctsNode, now->n_nodes);
    now->playouts = g_new (TaMctsPlayout, now->iterations);
  }
  /* An iteration that is under way may have added its node already. */
  if (iterations < ta_mcts_steps_get_iteration (self))
    ta_mcts_clear (now);
  while (now->iterations < MIN (iterations, self->record->iterations)) {
    TaMctsPlayout playout = self->record->playouts[now->iterations];
    const TaMctsNode *node = &self->record->nodes[playout.node];

    if (playout.node == now->n_nodes)
      ta_mcts_add_node (now, node->parent, node->move);
    ta_mcts_back_up (now, playout.node, playout.result);
  }
  self->phase = TA_PHASE_NONE;
  self->taken = 0;
  self->node = TA_MCTS_ROOT;
}

/* Shows the choice at a node on the way that selection took. */
static void
show_selection (TaMctsSteps *self, guint32 node)
{
  self->phase = TA_PHASE_SELECT;
  self->node = node;
  self->next = self->walk.node;
  while (self->now->nodes[self->next].parent != node)
    self->next = self->now->nodes[self->next].parent;
}

void
ta_mcts_steps_forward (TaMctsSteps *self)
{
  if (self->phase >= TA_PHASE_BACK_UP) {
    ta_mcts_steps_go_to (self, self->now->iterations % self->record->iterations);
    self->walk = ta_mcts_select (self->now);
    show_selection (self, TA_MCTS_ROOT);
  } else if (self->phase == TA_PHASE_SELECT && self->next != self->walk.node) {
    show_selection (self, self->next);
  } else if (self->phase == TA_PHASE_SELECT) {
    ta_mcts_expand (self->now, &self->walk);
    self->node = self->walk.node;
    self->phase = TA_PHASE_EXPAND;
  } else if (self->phase == TA_PHASE_EXPAND) {
    g_array_set_size (self->moves, 0);
    self->result = ta_mcts_play_out (self->now, &self->walk, self->moves);
    self->phase = TA_PHASE_PLAY_OUT;
  } else {
    ta_mcts_back_up (self->now, self->node, self->result);
    self->phase = TA_PHASE_BACK_UP;
  }
  self->taken++;
}

void
ta_mcts_steps_back (TaMctsSteps *self)
{
  guint iteration = ta_mcts_steps_get_iteration (self) - (self->taken == 1);
  guint wanted = self->taken > 1 ? self->taken - 1 : G_MAXUINT;

  ta_mcts_steps_go_to (self, MAX (iteration, 1) - 1);
  while (iteration > 0 && self->taken < wanted && self->phase != TA_PHASE_BACK_UP)
    ta_mcts_steps_forward (self);
}
