/* A tiny game with two players, hidden cards and an agent that learns, to hold the shared code to
 * more than 2048 asks of it. Five cards, 1 to 5, lie face down. Players take one in turn, and the
 * higher total wins. */
#pragma once

#include "core/agent.h"

typedef struct {
  guint points_seen;
  guint games_seen;
  guint hidden_cards_seen;
} ToyMemory;

extern const TaGame toy_game;
extern const TaAgent toy_counter;
