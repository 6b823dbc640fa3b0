#include "games/games.h"

#include <glib/gi18n.h>

#include "game-list.h"
#include "util/error.h"
#include "util/text.h"

#define DECLARE(id) extern const TaGame ta_##id##_game;
#define ADDRESS(id) &ta_##id##_game,

TA_EACH_GAME (DECLARE)
const TaGame *const ta_games[] = { TA_EACH_GAME (ADDRESS) NULL };

const TaGame *
ta_games_find (const char *typed, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const TaGame *const *game = ta_games; *game != NULL; game++) {
    if (ta_text_is (typed, (*game)->id))
      return *game;
    ta_text_append_item (known, (*game)->id);
  }
  return ta_fail_null (error, _ ("There is no game “%s”: choose from %s"), ta_quote (typed).text,
                       known->str);
}
