#include "games/memory/themes.h"

#include <glib/gi18n.h>

const TaChoice ta_memory_themes[] = {
  { "animals", N_ ("Animals") },
  { "garden", N_ ("Garden") },
  { "things", N_ ("Things") },
  { "shapes", N_ ("Shapes") },
  { 0 },
};

/* These go into sentences such as "I have not seen the other fox". A language with genders has to
 * word those without an article. */
static const char *const names[TA_MEMORY_THEMES][TA_MEMORY_MAX_PAIRS] = {
  { N_ ("fox"),       N_ ("cat"),   N_ ("rabbit"),  N_ ("bear"), N_ ("pig"),     N_ ("frog"),
    N_ ("owl"),       N_ ("fish"),  N_ ("whale"),   N_ ("crab"), N_ ("snail"),   N_ ("turtle"),
    N_ ("butterfly"), N_ ("bee"),   N_ ("beetle"),  N_ ("duck"), N_ ("penguin"), N_ ("mouse"),
    N_ ("octopus"),   N_ ("snake"), N_ ("elephant") },
  { N_ ("apple"),      N_ ("pear"),    N_ ("cherry"), N_ ("banana"),   N_ ("lemon"), N_ ("grape"),
    N_ ("strawberry"), N_ ("melon"),   N_ ("carrot"), N_ ("mushroom"), N_ ("acorn"), N_ ("leaf"),
    N_ ("tulip"),      N_ ("daisy"),   N_ ("cactus"), N_ ("pine"),     N_ ("oak"),   N_ ("pumpkin"),
    N_ ("clover"),     N_ ("pea pod"), N_ ("spade") },
  { N_ ("house"),   N_ ("key"),  N_ ("umbrella"), N_ ("boat"), N_ ("rocket"), N_ ("car"),
    N_ ("cup"),     N_ ("bell"), N_ ("clock"),    N_ ("lamp"), N_ ("anchor"), N_ ("crown"),
    N_ ("balloon"), N_ ("kite"), N_ ("flag"),     N_ ("book"), N_ ("pencil"), N_ ("lock"),
    N_ ("letter"),  N_ ("note"), N_ ("candle") },
  { N_ ("circle"),  N_ ("square"), N_ ("triangle"), N_ ("diamond"),   N_ ("star"),
    N_ ("heart"),   N_ ("moon"),   N_ ("sun"),      N_ ("cross"),     N_ ("ring"),
    N_ ("hexagon"), N_ ("arrow"),  N_ ("bolt"),     N_ ("drop"),      N_ ("spiral"),
    N_ ("wave"),    N_ ("cloud"),  N_ ("arch"),     N_ ("hourglass"), N_ ("staircase"),
    N_ ("cube") },
};

const char *
ta_memory_letter (int face)
{
  static const char letters[][2] = { "?", "A", "B", "C", "D", "E", "F", "G", "H",
                                     "I", "J", "K", "L", "M", "N", "O", "P", "Q",
                                     "R", "S", "T", "U", "V", "W", "X", "Y", "Z" };

  return letters[face];
}

const char *
ta_memory_name_face (const TaMemoryBoard *board, int face)
{
  return board->theme == 0 ? ta_memory_letter (face) : _ (names[board->theme - 1][face - 1]);
}
