#include "review/yardsticks.h"

#include <glib/gi18n.h>

#include "lab/report.h"
#include "search/network.h"

#define GAMES 100

gboolean
ta_yardsticks_measure (const TaGame *game, GCancellable *cancellable, TaLevel *levels)
{
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_REPEATABLE);
  const TaNetworkShape *shape = ta_game_find_network_agent (game)->network;

  G_STATIC_ASSERT (G_N_ELEMENTS (shape->yardsticks) == TA_MAX_LEVELS);
  for (guint i = 0; i < TA_MAX_LEVELS; i++) {
    g_autoptr (TaPlayer) player = ta_player_new_from_words (game, shape->yardsticks[i].words);
    TaBatch batch = {
      game, rules, { player }, .seed = 1, .games = GAMES, .threads = 1, .cancellable = cancellable
    };
    g_autoptr (GArray) rows = ta_batch_run (&batch, NULL);

    levels[i] = (TaLevel){ _ (shape->yardsticks[i].name), ta_report_totals (rows).scores.mean };
  }
  return !g_cancellable_is_cancelled (cancellable);
}
