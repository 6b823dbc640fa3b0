#include "games/matrix/phrases.h"

#include <glib/gi18n.h>

#include "games/matrix/effects.h"
#include "games/matrix/notation.h"
#include "util/format.h"

/* A row, a column or a diagonal. */
static int
find_direction (const TaStreak *streak)
{
  return streak->step == 1 ? 0 : streak->step == TA_MATRIX_SIDE ? 1 : 2;
}

static const char *
name_numbers (const TaStreak *streak)
{
  /* Translators: the numbers of a run, as in "a row of three 7s" and "a row of 7s" */
  static const char *const names[] = { N_ ("7s"), N_ ("8s"), N_ ("9s"), N_ ("10s") };

  return _ (names[streak->number - TA_MATRIX_LOWEST]);
}

/* "from c2 to e2", or "in e2" if one slot holds both cells. */
static char *
name_span (int first_cell, int last_cell)
{
  gboolean leftwards = last_cell % TA_MATRIX_SIDE < first_cell % TA_MATRIX_SIDE;
  g_autofree char *from =
      ta_matrix_print_move ((TaMove) ta_cell_slot (leftwards ? last_cell : first_cell));
  g_autofree char *to =
      ta_matrix_print_move ((TaMove) ta_cell_slot (leftwards ? first_cell : last_cell));

  /* Translators: where a line of cells lies, by the names of slots */
  return g_str_equal (from, to) ? g_strdup_printf (C_ ("slots", "in %s"), from)
                                : g_strdup_printf (C_ ("slots", "from %s to %s"), from, to);
}

char *
ta_matrix_name_run (const TaStreak *run)
{
  static const char *const lengths[] = { N_ ("three"), N_ ("four"),  N_ ("five"), N_ ("six"),
                                         N_ ("seven"), N_ ("eight"), N_ ("nine") };
  /* Translators: the object of a sentence, such as "a row of three 9s from c2 to e2" */
  static const char *const phrases[] = { N_ ("a row of {count} {numbers} {where}"),
                                         N_ ("a column of {count} {numbers} {where}"),
                                         N_ ("a diagonal of {count} {numbers} {where}") };
  g_autofree char *span = name_span (run->first, run->first + (run->length - 1) * run->step);

  return ta_format_fill (_ (phrases[find_direction (run)]), "{count}", _ (lengths[run->length - 3]),
                         "{numbers}", name_numbers (run), "{where}", span, NULL);
}

char *
ta_matrix_name_window (const TaStreak *window)
{
  /* Translators: a cell of a slot */
  static const char *const places[] = { N_ ("at the top of {slot}"), N_ ("in the middle of {slot}"),
                                        N_ ("at the bottom of {slot}") };
  static const char *const phrases[] = {
    /* Translators: the object of a sentence: "a row of 9s that needs one more at the top of f3" */
    N_ ("a row of {numbers} that needs one more {where}"),
    N_ ("a column of {numbers} that needs one more {where}"),
    N_ ("a diagonal of {numbers} that needs one more {where}"),
  };
  g_autofree char *slot = ta_matrix_print_move ((TaMove) ta_cell_slot (window->gap));
  g_autofree char *place =
      ta_format_fill (_ (places[window->gap / TA_MATRIX_SIDE % 3]), "{slot}", slot, NULL);

  return ta_format_fill (_ (phrases[find_direction (window)]), "{numbers}", name_numbers (window),
                         "{where}", place, NULL);
}

char *
ta_matrix_name_hand (const TaPosition *position)
{
  return ta_matrix_print_move (ta_matrix_deal_move (ta_matrix (position)->in_hand));
}
