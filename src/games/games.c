#include "games/games.h"

#include <glib/gi18n.h>

#include "games/2048/game.h"
#include "games/alcatraz/game.h"
#include "games/matrix/game.h"
#include "games/memory/game.h"
#include "util/error.h"
#include "util/text.h"

const TaGame *const ta_games[] = { &ta_2048_game, &ta_memory_game, &ta_matrix_game,
                                   &ta_alcatraz_game, NULL };

const TaGame *
ta_games_find (const char *typed, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *excerpt = ta_excerpt (typed);

  for (const TaGame *const *game = ta_games; *game != NULL; game++) {
    if (ta_text_is (typed, (*game)->id))
      return *game;
    ta_text_append_item (known, (*game)->id);
  }
  ta_fail (error, _ ("There is no game “%s”: choose from %s"), excerpt, known->str);
  return NULL;
}
