#include "games/alcatraz/notation.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/text.h"

static gboolean
is_cell_sign (char character)
{
  return character == ':' || g_ascii_toupper (character) == 'C';
}

static gboolean
read_room (const char *word, int *room, GError **error)
{
  guint64 number = TA_ROOM_CELL;

  if ((is_cell_sign (word[0]) && word[1] == '\0') ||
      g_ascii_string_to_unsigned (word, 10, 0, TA_ROOM_CELL, &number, NULL)) {
    *room = (int) number;
    return TRUE;
  }
  return ta_fail (error, _ ("“%s” is not a room: they are 0 to 10"), ta_quote (word).text);
}

static gboolean
read_figures (TaPrison *prison, char **words, GError **error)
{
  for (int i = 0; i < 4; i++) {
    int room = 0;

    if (!read_room (words[i], &room, error))
      return FALSE;
    if (ta_prison_has_guard (*prison, room))
      return ta_fail (error, _ ("Room %d is given twice, and holds only one"), room);
    if (i < 3)
      prison->guards |= (guint16) (1 << room);
    else
      prison->prisoner = (guint8) room;
  }
  return TRUE;
}

static gboolean
is_side (const char *word)
{
  return ta_text_is (word, "guards") || ta_text_is (word, "guard") || ta_text_is (word, "prisoner");
}

static gboolean
read_turn (TaPrison *prison, const char *side, const char *clock, GError **error)
{
  guint64 moves = 0;

  prison->turn = !ta_text_is (side, "prisoner");
  if (!is_side (side))
    return ta_fail (error, _ ("“%s” is not a side: write guards or prisoner"),
                    ta_quote (side).text);
  if (clock != NULL && !g_ascii_string_to_unsigned (clock, 10, 0, TA_PRISON_CLOCK, &moves, NULL))
    return ta_fail (error, _ ("The prisoner’s moves so far are 0 to %d, not “%s”"), TA_PRISON_CLOCK,
                    ta_quote (clock).text);
  prison->clock = (guint16) moves;
  return TRUE;
}

gboolean
ta_prison_parse (TaPrison *prison, const char *text, GError **error)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (text), ",;|/\t\r\n", ' ');
  g_auto (GStrv) words = g_regex_split_simple (" +", g_strstrip (spaced), 0, 0);
  int rooms = 0;

  *prison = (TaPrison){ 0 };
  while (words[rooms] != NULL && !is_side (words[rooms]))
    rooms++;
  if (words[rooms] != NULL && rooms > 0 && rooms != 4)
    return ta_fail (error, _ ("There must be three guards, and this position has %d"), rooms - 1);
  if (g_strv_length (words) != 5 && g_strv_length (words) != 6)
    return ta_fail (error, _ ("A position is the rooms of three guards, the prisoner’s room and "
                              "the side to move, as in 0,1,7;10;guards"));
  return read_figures (prison, words, error) && read_turn (prison, words[4], words[5], error);
}

gboolean
ta_prison_parse_move (TaPrison prison, const char *text, TaMove *move, GError **error)
{
  /* A bare 10 has to be two rooms, which the pattern finds by backing up. */
  g_auto (GStrv) words = g_regex_split_simple ("^(10|[\\d:c])(?:[-,;>→\\s]|to)*(\\d+|[:c])$", text,
                                               G_REGEX_CASELESS, 0);
  int from = 0, to = 0;

  if (g_strv_length (words) < 3)
    return ta_fail (error, _ ("“%s” is not a move: write two rooms from 0 to 10, as in 7-8"),
                    ta_quote (text).text);
  if (!read_room (words[1], &from, error) || !read_room (words[2], &to, error))
    return FALSE;
  *move = ta_prison_move (from, to);
  return ta_prison_check_move (prison, from, to, error);
}

char *
ta_prison_print (TaPrison prison)
{
  GString *text = g_string_new (NULL);

  for (int room = 0; room < TA_ROOMS; room++)
    if (ta_prison_has_guard (prison, room))
      g_string_append_printf (text, "%s%d", text->len > 0 ? "," : "", room);
  g_string_append_printf (text, ";%d;%s", prison.prisoner,
                          prison.turn == TA_GUARDS ? "guards" : "prisoner");
  if (prison.clock > 0)
    g_string_append_printf (text, ";%d", prison.clock);
  return g_string_free (text, FALSE);
}

char *
ta_prison_print_move (TaMove move)
{
  return g_strdup_printf ("%d-%d", ta_move_from (move), ta_move_to (move));
}

char *
ta_prison_sketch (const TaPosition *position)
{
  TaPrison prison = *ta_prison (position);
  char in[TA_ROOMS];

  for (int room = 0; room < TA_ROOMS; room++)
    in[room] = (char) (room == prison.prisoner              ? 'P'
                       : ta_prison_has_guard (prison, room) ? 'G'
                                                            : ' ');
  return g_strdup_printf ("        7[%c] ─ 8[%c] ─ 9[%c]\n"
                          "      ╱   │  ╲   │  ╱   │  ╲\n"
                          " 0[%c] ─ 4[%c] ─ 5[%c] ─ 6[%c] ─ 10[%c]\n"
                          "      ╲   │  ╱   │  ╲   │  ╱\n"
                          "        1[%c] ─ 2[%c] ─ 3[%c]\n",
                          in[7], in[8], in[9], in[0], in[4], in[5], in[6], in[10], in[1], in[2],
                          in[3]);
}
