/* Where a player did worse than a perfect memory would have. */
#pragma once

#include "core/match.h"
#include "games/memory/thought.h"

typedef enum {
  TA_LAPSE_MISSED_PAIR,   /* Both cards of a pair had been shown, and the turn left them. */
  TA_LAPSE_WASTED_FLIP,   /* A card that had been shown was turned again, for no gain. */
  TA_LAPSE_HARMLESS_FLIP, /* The same, where no card was better. */
} TaLapseKind;

typedef struct {
  TaLapseKind kind;
  int player;
  guint turn;   /* From 1. */
  guint played; /* The moves before it. */
  int card;
  int mate;                /* Of a missed pair. */
  guint other_pairs;       /* Likewise: how many more were known. */
  gboolean is_first_card;  /* Of a wasted flip: whether it began the turn. */
  gboolean was_lucky;      /* Whether the turn found a pair all the same. */
  gboolean was_on_purpose; /* Of a harmless flip: whether Optimal chose it. */
  gboolean beat_a_guess;   /* Of a harmless flip: whether a new card would have been worse. */
  gboolean was_decided;    /* A player had more than half of the pairs. */
  TaMemoryRule best_rule;  /* What Optimal would have done. */
} TaLapse;

/* Of both players, in order, over every move that is recorded. */
GArray *ta_memory_find_lapses (const TaMatch *match);
