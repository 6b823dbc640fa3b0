#include "games/memory/board.h"

gboolean
ta_memory_turn (TaMemoryBoard *board, TaMove move)
{
  int card = ta_memory_card_of (move);
  int first = (int) board->up;
  gboolean was_seen = board->states[card] == TA_CARD_SEEN;
  gboolean paired;

  if (board->faces[card] == 0)
    board->faces[card] = (guint8) (move >> 8);
  board->states[card] = TA_CARD_SEEN;
  if (first == TA_MEMORY_NO_CARD) {
    board->up = (gint8) card;
    board->up_was_seen = (guint8) was_seen;
    return FALSE;
  }

  paired = board->faces[first] == board->faces[card];
  board->passed = !paired && was_seen && board->up_was_seen;
  board->up = TA_MEMORY_NO_CARD;
  board->up_was_seen = FALSE;
  if (paired) {
    board->states[first] = board->states[card] = TA_CARD_TAKEN;
    board->won[board->turn]++;
  } else {
    board->turn = !board->turn;
  }
  return paired;
}

static void
shuffle (guint8 *items, guint count, TaRng *rng)
{
  for (; count > 1; count--) {
    guint drawn = ta_rng_below (rng, count);
    guint8 item = items[drawn];

    items[drawn] = items[count - 1];
    items[count - 1] = item;
  }
}

void
ta_memory_deal (TaMemoryBoard *board, TaRng *rng)
{
  guint8 copies[TA_MEMORY_LETTERS + 1] = { 0 };
  guint8 unused[TA_MEMORY_MAX_PAIRS] = { 0 };
  guint8 deck[TA_MEMORY_MAX_CARDS] = { 0 };
  guint n_unused = 0, n_deck = 0, n_blank = 0;

  for (int card = 0; card < ta_memory_count_cards (board); card++) {
    copies[board->faces[card]]++;
    n_blank += board->states[card] == TA_CARD_UNSEEN;
  }
  for (guint8 face = 1; face <= TA_MEMORY_LETTERS; face++) {
    if (copies[face] == 1)
      deck[n_deck++] = face;
    else if (copies[face] == 0 && face <= TA_MEMORY_MAX_PAIRS)
      unused[n_unused++] = face;
  }
  shuffle (unused, n_unused, rng);
  for (guint i = 0; n_deck < n_blank; i++, n_deck += 2)
    deck[n_deck] = deck[n_deck + 1] = unused[i];
  shuffle (deck, n_deck, rng);
  for (int card = 0, dealt = 0; card < ta_memory_count_cards (board); card++)
    if (board->states[card] == TA_CARD_UNSEEN)
      board->faces[card] = deck[dealt++];
}

int
ta_memory_find_mate (const guint8 *faces, int card)
{
  for (int other = 0; faces[card] != 0 && other < TA_MEMORY_MAX_CARDS; other++)
    if (other != card && faces[other] == faces[card])
      return other;
  return TA_MEMORY_NO_CARD;
}

void
ta_memory_list_seen (const TaMemoryBoard *board, guint8 *faces)
{
  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++)
    faces[card] = board->states[card] == TA_CARD_SEEN ? board->faces[card] : 0;
}

int
ta_memory_find_pair (const guint8 *faces)
{
  guint8 places[TA_MEMORY_LETTERS + 1] = { 0 };

  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++) {
    if (faces[card] != 0 && places[faces[card]] != 0)
      return places[faces[card]] - 1;
    places[faces[card]] = (guint8) (card + 1);
  }
  return TA_MEMORY_NO_CARD;
}
