/* The tree that Monte Carlo tree search grows. It also keeps the result of every iteration, so it
 * can be shown as it was at any moment.
 *
 * A result is for the player who moves at the root: 1 for a win and 0 for a loss in a game without
 * points, and otherwise points. */
#pragma once

#include "core/explanation.h"

#define TA_MCTS_ROOT 0

/* What the search needs to know of a game beyond its rules. All but `tell_choice` are optional. */
typedef struct {
  /* In place of random moves by the game's interface. Returns the points gained, and adds each move
   * and outcome to `moves` unless that is NULL. */
  double (*play_out) (const TaPosition *position, TaRng *luck, GArray *moves);
  /* In place of all the legal moves: those that are worth a node, in the order to try them. */
  guint (*list_moves) (const TaPosition *position, gboolean is_root, TaBranch *moves);
  /* For the reader, and never for the search: a sentence on what the chosen move does, */
  char *(*tell_choice) (const TaExplanation *explanation);
  /* and whether a move truly wins, if the game is solved. */
  gboolean (*wins) (const TaPosition *position, TaMove move);
} TaMctsRules;

/* Nodes refer to each other by number. The root is nobody's child, so 0 ends a list of children. */
typedef struct {
  guint32 parent;
  guint32 first_child;
  guint32 next_sibling;
  TaMove move;
  guint32 visits;   /* Its own playouts and its children's visits. */
  guint32 playouts; /* Those that began here: one, or more where the game is over. */
  double total;     /* The results of all its visits, added up, */
  double own_total; /* and of its own playouts. */
} TaMctsNode;

typedef struct {
  guint32 node;
  double result;
} TaMctsPlayout;

typedef struct {
  const TaGame *game;
  const TaMctsRules *rules;
  TaPosition position;
  int player;    /* Who moves there, */
  double points; /* and the score that the position shows. */
  guint64 seed;
  double exploration;

  TaMctsNode *nodes;
  guint n_nodes;
  TaMctsPlayout *playouts; /* One for each iteration so far. */
  guint iterations;
  double squares; /* Of all the results, added up. */
} TaMcts;

/* A tree that is only its root, with room for this many iterations. */
TaMcts *ta_mcts_new (const TaQuestion *question, const TaMctsRules *rules, guint iterations);
void ta_mcts_free (TaMcts *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaMcts, ta_mcts_free)

/* With no room for more iterations. */
TaMcts *ta_mcts_copy (const TaMcts *self);
/* Back to only the root. */
void ta_mcts_clear (TaMcts *self);
/* Adds a last child, and returns its number. */
guint32 ta_mcts_add_node (TaMcts *self, guint32 parent, TaMove move);

/* 0 if there is none. */
guint32 ta_mcts_find_child (const TaMcts *self, guint32 node, TaMove move);
/* The child of the root that a node is, or lies below. */
guint32 ta_mcts_find_first_move (const TaMcts *self, guint32 node);
/* Those of a first move. */
guint ta_mcts_count_visits (const TaMcts *self, TaMove move);

/* The moves that the search considers for a player, at a node with this position. */
guint ta_mcts_list_moves (const TaMcts *self, guint32 node, const TaPosition *position,
                          TaBranch *moves);
TaPosition ta_mcts_find_position (const TaMcts *self, guint32 node);

/* The size of a result, by which the bonus is scaled: 1 for wins, and for points their standard
 * deviation so far. */
double ta_mcts_spread (const TaMcts *self);

static inline double
ta_mcts_mean (const TaMctsNode *node)
{
  return node->visits > 0 ? node->total / node->visits : 0;
}

#define TA_MCTS_FOR_CHILDREN(child, self, node)                                                    \
  for (guint32 child = (self)->nodes[node].first_child; (child) != 0;                              \
       (child) = (self)->nodes[child].next_sibling)
