/* The cards of Memory, and the rule for turning one. */
#pragma once

#include "core/game.h"

#define TA_MEMORY_MAX_PAIRS 21
#define TA_MEMORY_MAX_CARDS 42
#define TA_MEMORY_LETTERS 26
#define TA_MEMORY_NO_CARD (-1)

typedef enum {
  TA_CARD_UNSEEN,
  TA_CARD_SEEN,
  TA_CARD_TAKEN,
} TaCardState;

typedef struct {
  guint8 faces[TA_MEMORY_MAX_CARDS]; /* From 1; 0 where it is not known. */
  guint8 states[TA_MEMORY_MAX_CARDS];
  guint8 pairs;
  guint8 theme; /* From 1; 0 for the letters of the notation. */
  guint8 turn;
  guint8 won[2];
  gint8 up;           /* The first card of the turn in progress. */
  guint8 up_was_seen; /* Before this turn. */
  guint8 passed;      /* The turn before this one was a miss with two cards seen before. */
} TaMemoryBoard;

G_STATIC_ASSERT (sizeof (TaMemoryBoard) <= sizeof (TaPosition));

static inline TaMemoryBoard *
ta_memory_board (const TaPosition *position)
{
  return (TaMemoryBoard *) position->bytes;
}

static inline int
ta_memory_count_cards (const TaMemoryBoard *board)
{
  return 2 * board->pairs;
}

static inline gboolean
ta_memory_can_turn (const TaMemoryBoard *board, int card)
{
  return board->states[card] != TA_CARD_TAKEN && card != board->up;
}

/* A move is a card, counted from 0. If the position does not know that card's face, the move also
 * carries the face. */
static inline TaMove
ta_memory_move_showing (int card, int face)
{
  return (TaMove) (card | face << 8);
}

static inline int
ta_memory_card_of (TaMove move)
{
  return (int) (move & 0xff);
}

/* Returns whether that made a pair. */
gboolean ta_memory_turn (TaMemoryBoard *board, TaMove move);

/* Gives a face at random to every card that has none. */
void ta_memory_deal (TaMemoryBoard *board, TaRng *rng);

/* The other card with the face of this one among `faces`, or TA_MEMORY_NO_CARD. */
int ta_memory_find_mate (const guint8 *faces, int card);

/* The faces that have been shown and are still on the table; 0 for the other cards. */
void ta_memory_list_seen (const TaMemoryBoard *board, guint8 *faces);

/* The first card of a pair among `faces`, or TA_MEMORY_NO_CARD. */
int ta_memory_find_pair (const guint8 *faces);
