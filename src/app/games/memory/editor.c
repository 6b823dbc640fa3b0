#include "app/games/memory/editor.h"

#include <glib/gi18n.h>

#include "app/games/memory/drawing.h"
#include "games/memory/themes.h"

enum {
  KEY_TAKEN = TA_KEY_EMPTY + 1,
  KEY_UP,
  KEY_FIRST_FACE,
};

static void
list_keys (const TaPosition *position, GArray *keys)
{
  ta_editor_add_key (keys, "?", _ ("Unseen"));
  ta_editor_add_key (keys, "-", _ ("Taken"));
  ta_editor_add_key (keys, "*", _ ("Face Up Now"));
  for (int face = 1; face <= ta_memory_board (position)->pairs; face++)
    ta_editor_add_key (keys, ta_memory_letter (face), ta_memory_letter (face));
}

/* The player to move gains or loses the difference. */
static void
settle_score (TaMemoryBoard *board)
{
  int taken = 0;

  for (int card = 0; card < ta_memory_count_cards (board); card++)
    taken += board->states[card] == TA_CARD_TAKEN;
  board->won[1] = (guint8) MIN (board->won[1], taken / 2);
  board->won[0] = (guint8) (taken / 2 - board->won[1]);
}

static void
press (TaPosition *position, int card, int key)
{
  TaMemoryBoard *board = ta_memory_board (position);

  if (key == KEY_UP) {
    board->up = (gint8) (board->up == card ? TA_MEMORY_NO_CARD : card);
    return;
  }
  board->faces[card] = (guint8) MAX (key - KEY_FIRST_FACE + 1, 0);
  board->states[card] = key >= KEY_FIRST_FACE ? TA_CARD_SEEN
                        : key == KEY_TAKEN    ? TA_CARD_TAKEN
                                              : TA_CARD_UNSEEN;
  if (board->up == card && key < KEY_FIRST_FACE)
    board->up = TA_MEMORY_NO_CARD;
  settle_score (board);
}

/* Every card that has been seen shows its letter, so the one that is face up needs a mark. */
static void
draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette)
{
  TaPosition position = *scene->position;
  TaMemoryBoard *board = ta_memory_board (&position);
  int up = (int) board->up;
  TaRect rect;

  board->up = TA_MEMORY_NO_CARD;
  ta_memory_draw (cr, area, &(TaScene){ .position = &position }, palette);
  if (up == TA_MEMORY_NO_CARD)
    return;
  rect = ta_memory_card_rect (board, area, TA_MEMORY_WIDEST_CARD, up);
  /* Translators: on a card that is face up, in very little room */
  ta_draw_badge (cr, rect.x + rect.width / 2, rect.y + rect.height - 6, _ ("up"), 11,
                 palette->rival, palette->on_accent);
}

static char *
describe_cell (const TaPosition *position, int card)
{
  const TaMemoryBoard *board = ta_memory_board (position);

  return g_strdup_printf (
      card == board->up ? _ ("Card %d: %s, face up") : _ ("Card %d: %s"), card + 1,
      board->states[card] == TA_CARD_TAKEN  ? _ ("taken")
      : board->states[card] == TA_CARD_SEEN ? ta_memory_letter (board->faces[card])
                                            : _ ("unseen"));
}

const TaEditor ta_memory_editor = {
  .hint = N_ ("Choose a card, then the letter that both players have seen on it."),
  .list_keys = list_keys,
  .press = press,
  .draw = draw,
  .describe_cell = describe_cell,
};
