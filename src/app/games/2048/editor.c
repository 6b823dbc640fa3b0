#include "app/games/2048/editor.h"

#include <glib/gi18n.h>

#include "games/2048/notation.h"

/* A larger tile would not fit on its key, and can be written in the notation. */
#define LARGEST_TILE 99999

static void
list_keys (const TaPosition *position, GArray *keys)
{
  int base = ta_2048_board (position)->base;

  ta_editor_add_key (keys, "0", _ ("Empty"));
  for (int rank = 1; ta_2048_tile_value (base, rank) <= LARGEST_TILE; rank++) {
    g_autofree char *tile = ta_2048_print_tile (base, rank);

    ta_editor_add_key (keys, tile, tile);
  }
}

static void
press (TaPosition *position, int cell, int key)
{
  ((Ta2048Board *) position->bytes)->ranks[cell] = (guint8) key;
}

const TaEditor ta_2048_editor = {
  .hint = N_ ("Choose a cell, then press or type its tile."),
  .list_keys = list_keys,
  .press = press,
};
