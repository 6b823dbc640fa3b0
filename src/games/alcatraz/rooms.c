#include "games/alcatraz/rooms.h"

#include <glib/gi18n.h>

static char *
name_rooms (guint rooms, gboolean any)
{
  g_autoptr (GString) others = g_string_new (NULL);
  int last = g_bit_nth_msf (rooms, -1);

  for (int room = 0; room < last; room++)
    if (rooms >> room & 1)
      g_string_append_printf (others, "%s%d", others->len > 0 ? ", " : "", room);
  if (others->len == 0)
    return g_strdup_printf ("%d", last);
  /* Translators: the end of a list of rooms, such as "3, 6 or 9" */
  return g_strdup_printf (any ? C_ ("rooms", "%s or %d") : C_ ("rooms", "%s and %d"), others->str,
                          last);
}

char *
ta_rooms_name_any (guint rooms)
{
  return name_rooms (rooms, TRUE);
}

char *
ta_rooms_name_all (guint rooms)
{
  return name_rooms (rooms, FALSE);
}
