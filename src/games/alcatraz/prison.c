#include "games/alcatraz/prison.h"

#include <glib/gi18n.h>

#include "util/error.h"

#define BIT(room) (1U << (room))

static const guint16 corridors[TA_ROOMS] = {
  BIT (1) | BIT (4) | BIT (7),
  BIT (0) | BIT (2) | BIT (4) | BIT (5),
  BIT (1) | BIT (3) | BIT (5),
  BIT (2) | BIT (5) | BIT (6) | BIT (10),
  BIT (0) | BIT (1) | BIT (5) | BIT (7),
  BIT (1) | BIT (2) | BIT (3) | BIT (4) | BIT (6) | BIT (7) | BIT (8) | BIT (9),
  BIT (3) | BIT (5) | BIT (9) | BIT (10),
  BIT (0) | BIT (4) | BIT (5) | BIT (8),
  BIT (5) | BIT (7) | BIT (9),
  BIT (5) | BIT (6) | BIT (8) | BIT (10),
  BIT (3) | BIT (6) | BIT (9),
};

TaPosition
ta_prison_to_position (TaPrison prison)
{
  TaPosition position = { 0 };

  *ta_prison (&position) = prison;
  return position;
}

TaPrison
ta_prison_start (int first)
{
  return (TaPrison){ BIT (0) | BIT (1) | BIT (7), TA_ROOM_CELL, (guint8) first, 0 };
}

int
ta_room_column (int room)
{
  static const int columns[TA_ROOMS] = { 0, 1, 2, 3, 1, 2, 3, 1, 2, 3, 4 };

  return columns[room];
}

int
ta_room_row (int room)
{
  return room == TA_ROOM_GATE || room == TA_ROOM_CELL ? 0 : 1 - (room - 1) / 3;
}

gboolean
ta_rooms_are_joined (int a, int b)
{
  return corridors[a] >> b & 1;
}

int
ta_room_mirror (int room)
{
  return room + 6 * ta_room_row (room);
}

TaPrison
ta_prison_mirror (TaPrison prison)
{
  TaPrison image = { 0, (guint8) ta_room_mirror (prison.prisoner), prison.turn, prison.clock };

  for (int room = 0; room < TA_ROOMS; room++)
    if (ta_prison_has_guard (prison, room))
      image.guards |= (guint16) BIT (ta_room_mirror (room));
  return image;
}

static guint
rooms_left_of (int room)
{
  static const guint16 rooms[] = { 0x000, 0x001, 0x093, 0x1b7, 0x3ff };

  return rooms[ta_room_column (room)];
}

/* Where the figure in this room can go. */
static guint
find_exits (TaPrison prison, int room)
{
  guint exits = corridors[room] & ~(prison.guards | BIT (prison.prisoner));

  return room == prison.prisoner || room == TA_ROOM_CELL ? exits : exits & ~rooms_left_of (room);
}

int
ta_prison_count_free_rooms (TaPrison prison)
{
  return __builtin_popcount (find_exits (prison, prison.prisoner));
}

int
ta_prison_count_blockers (TaPrison prison)
{
  return __builtin_popcount (prison.guards & rooms_left_of (prison.prisoner));
}

guint
ta_prison_find_passed_guards (TaPrison prison)
{
  return prison.prisoner == TA_ROOM_CENTRE ? prison.guards & ~rooms_left_of (TA_ROOM_CENTRE) : 0;
}

static guint
find_movers (TaPrison prison)
{
  return prison.turn == TA_GUARDS ? prison.guards : BIT (prison.prisoner);
}

TaEnding
ta_prison_ending (TaPrison prison)
{
  if (prison.prisoner == TA_ROOM_GATE)
    return TA_ENDING_GATE;
  if ((prison.guards & rooms_left_of (prison.prisoner)) == 0)
    return TA_ENDING_SLIPPED_PAST;
  if (prison.clock >= TA_PRISON_CLOCK)
    return TA_ENDING_CLOCK;
  for (guint movers = find_movers (prison); movers != 0; movers &= movers - 1)
    if (find_exits (prison, __builtin_ctz (movers)) != 0)
      return TA_ENDING_NONE;
  return prison.turn == TA_PRISONER ? TA_ENDING_CAUGHT : TA_ENDING_GUARDS_STUCK;
}

guint
ta_prison_list_moves (TaPrison prison, TaBranch *moves)
{
  guint count = 0;

  if (ta_prison_ending (prison) != TA_ENDING_NONE)
    return 0;
  for (guint movers = find_movers (prison); movers != 0; movers &= movers - 1) {
    int from = __builtin_ctz (movers);

    for (guint exits = find_exits (prison, from); exits != 0; exits &= exits - 1)
      moves[count++] = (TaBranch){ ta_prison_move (from, __builtin_ctz (exits)), 0 };
  }
  return count;
}

TaPrison
ta_prison_after (TaPrison prison, TaMove move)
{
  if (prison.turn == TA_GUARDS) {
    prison.guards ^= (guint16) (BIT (ta_move_from (move)) | BIT (ta_move_to (move)));
  } else {
    prison.prisoner = (guint8) ta_move_to (move);
    prison.clock++;
  }
  prison.turn = !prison.turn;
  return prison;
}

gboolean
ta_prison_check_move (TaPrison prison, int from, int to, GError **error)
{
  if (prison.turn == TA_GUARDS && !ta_prison_has_guard (prison, from))
    return ta_fail (error, _ ("There is no guard in room %d"), from);
  if (prison.turn == TA_PRISONER && from != prison.prisoner)
    return ta_fail (error, _ ("The prisoner is in room %d, not %d"), prison.prisoner, from);
  if (!ta_rooms_are_joined (from, to))
    return ta_fail (error, _ ("No corridor joins rooms %d and %d"), from, to);
  if (to == prison.prisoner || ta_prison_has_guard (prison, to))
    return ta_fail (error, _ ("Room %d is occupied"), to);
  if (!(find_exits (prison, from) & BIT (to)))
    return ta_fail (error, _ ("Guards never move left, except out of room 10"));
  return TRUE;
}
