/* What an agent remembers or has learned. It is an immutable GBytes that only its agent can read.
 * Only the match replaces it, and keeps the one from before each move, which is how undo works. */
#pragma once

#include "core/game.h"

typedef struct TaEvent TaEvent;

/* One move, by either side, as the agent that is told of it may see it. */
struct TaEvent {
  const TaGame *game;
  const TaAgent *agent; /* The one being told, */
  int player;           /* and its seat. */
  int mover;
  TaMove move;
  TaPosition before;
  TaPosition after; /* Chance included. If the game is over here, this is also its result. */
  /* Only if this agent chose the move itself: its settings, and the line that it foresaw. */
  const TaSettings *own_settings;
  const TaLine *own_line;
  TaRng rng;

  guint number; /* How many moves came before it. */
  /* One of those, counted from 0, as it was told then but for `rng`. */
  TaEvent (*recall) (const TaEvent *self, guint number);
  gconstpointer history;
};

typedef struct {
  /* What it knows before its first game from a position like this. */
  GBytes *(*initial) (const TaPosition *position);
  /* Returns a new reference, which may be to the same bytes. */
  GBytes *(*observe) (GBytes *knowledge, const TaEvent *event);
  JsonObject *(*to_json) (GBytes *knowledge);
  GBytes *(*from_json) (JsonObject *object, const TaPosition *position, GError **error);
  gboolean for_one_game;  /* It starts afresh in the next, so it is neither stored nor carried. */
  gboolean learns_at_end; /* It changes only when a game ends, so it holds from the first move. */
} TaKnowledgeType;
