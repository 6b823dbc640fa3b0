#include "app/games/alcatraz/editor.h"

#include <glib/gi18n.h>

#include "games/alcatraz/prison.h"

enum {
  KEY_GUARD = TA_KEY_EMPTY + 1,
  KEY_PRISONER,
  KEY_TURN,
};

static void
list_keys (const TaPosition *position, GArray *keys)
{
  ta_editor_add_key (keys, "-", _ ("No Guard"));
  ta_editor_add_key (keys, "g", _ ("Guard"));
  ta_editor_add_key (keys, "p", _ ("Prisoner"));
  ta_editor_add_key (keys, "t", _ ("Switch Turn"));
}

static void
press (TaPosition *position, int room, int key)
{
  TaPrison *prison = ta_prison (position);

  if (key == KEY_TURN) {
    prison->turn = !prison->turn;
    return;
  }
  prison->guards &= (guint16) ~(1 << room);
  if (key == KEY_GUARD)
    prison->guards |= (guint16) (1 << room);
  else if (key == KEY_PRISONER)
    prison->prisoner = (guint8) room;
}

const TaEditor ta_alcatraz_editor = {
  .hint = N_ ("Choose a room, then who is in it. You can also type G, P, T or Delete."),
  .list_keys = list_keys,
  .press = press,
};
