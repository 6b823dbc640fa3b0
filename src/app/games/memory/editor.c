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
  for (int face = 1; face <= ta_memory_table (position)->pairs; face++)
    ta_editor_add_key (keys, ta_memory_letter (face), ta_memory_letter (face));
}

/* The player to move gains or loses the difference. */
static void
settle_score (TaMemoryTable *table)
{
  int taken = 0;

  for (int card = 0; card < ta_memory_count_cards (table); card++)
    taken += table->states[card] == TA_CARD_TAKEN;
  table->won[1] = (guint8) MIN (table->won[1], taken / 2);
  table->won[0] = (guint8) (taken / 2 - table->won[1]);
}

static void
press (TaPosition *position, int card, int key)
{
  TaMemoryTable *table = ta_memory_table (position);

  if (key == KEY_UP) {
    table->up = (gint8) (table->up == card ? TA_MEMORY_NO_CARD : card);
    return;
  }
  table->faces[card] = (guint8) MAX (key - KEY_FIRST_FACE + 1, 0);
  table->states[card] = key >= KEY_FIRST_FACE ? TA_CARD_SEEN
                        : key == KEY_TAKEN    ? TA_CARD_TAKEN
                                              : TA_CARD_UNSEEN;
  if (table->up == card && key < KEY_FIRST_FACE)
    table->up = TA_MEMORY_NO_CARD;
  settle_score (table);
}

/* Every card that has been seen shows its letter, so the one that is face up needs a mark. */
static void
draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette)
{
  TaPosition position = *scene->position;
  TaMemoryTable *table = ta_memory_table (&position);
  int up = (int) table->up;
  TaRect rect;

  table->up = TA_MEMORY_NO_CARD;
  ta_memory_draw (cr, area, &(TaScene){ .position = &position }, palette);
  if (up == TA_MEMORY_NO_CARD)
    return;
  rect = ta_memory_card_rect (table, area, TA_MEMORY_WIDEST_CARD, up);
  /* Translators: on a card that is face up, in very little room */
  ta_draw_badge (cr, rect.x + rect.width / 2, rect.y + rect.height - 6, _ ("up"), 11,
                 palette->rival, palette->on_accent);
}

static char *
describe_cell (const TaPosition *position, int card)
{
  const TaMemoryTable *table = ta_memory_table (position);

  return g_strdup_printf (
      card == table->up ? _ ("Card %d: %s, face up") : _ ("Card %d: %s"), card + 1,
      table->states[card] == TA_CARD_TAKEN  ? _ ("taken")
      : table->states[card] == TA_CARD_SEEN ? ta_memory_letter (table->faces[card])
                                            : _ ("unseen"));
}

const TaEditor ta_memory_editor = {
  .hint = N_ ("Choose a card, then the letter that both players have seen on it."),
  .list_keys = list_keys,
  .press = press,
  .draw = draw,
  .describe_cell = describe_cell,
};
