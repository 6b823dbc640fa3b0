#include "games/memory/table.h"

gboolean
ta_memory_turn (TaMemoryTable *table, TaMove move)
{
  int card = ta_memory_card_of (move);
  int first = (int) table->up;
  gboolean was_seen = table->states[card] == TA_CARD_SEEN;
  gboolean paired;

  if (table->faces[card] == 0)
    table->faces[card] = (guint8) (move >> 8);
  table->states[card] = TA_CARD_SEEN;
  if (first == TA_MEMORY_NO_CARD) {
    table->up = (gint8) card;
    table->up_was_seen = (guint8) was_seen;
    return FALSE;
  }

  paired = table->faces[first] == table->faces[card];
  table->passed = !paired && was_seen && table->up_was_seen;
  table->up = TA_MEMORY_NO_CARD;
  table->up_was_seen = FALSE;
  if (paired) {
    table->states[first] = table->states[card] = TA_CARD_TAKEN;
    table->won[table->turn]++;
  } else {
    table->turn = !table->turn;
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
ta_memory_deal (TaMemoryTable *table, TaRng *rng)
{
  guint8 copies[TA_MEMORY_LETTERS + 1] = { 0 };
  guint8 unused[TA_MEMORY_MAX_PAIRS] = { 0 };
  guint8 deck[TA_MEMORY_MAX_CARDS] = { 0 };
  guint n_unused = 0, n_deck = 0, n_blank = 0;

  for (int card = 0; card < ta_memory_count_cards (table); card++) {
    copies[table->faces[card]]++;
    n_blank += table->states[card] == TA_CARD_UNSEEN;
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
  for (int card = 0, dealt = 0; card < ta_memory_count_cards (table); card++)
    if (table->states[card] == TA_CARD_UNSEEN)
      table->faces[card] = deck[dealt++];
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
ta_memory_list_seen (const TaMemoryTable *table, guint8 *faces)
{
  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++)
    faces[card] = table->states[card] == TA_CARD_SEEN ? table->faces[card] : 0;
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
