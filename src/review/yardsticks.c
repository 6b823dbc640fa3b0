#include "review/yardsticks.h"

#include <glib/gi18n.h>

#include "lab/report.h"

#define GAMES 100

/* A game takes the first ones that it has. */
static const struct {
  const char *name;
  const char *agent;
  const char *assignments;
} yardsticks[] = {
  { N_ ("Random moves"), "random", "" },
  { N_ ("Greedy"), "greedy", "" },
  { N_ ("Expectimax at depth 2"), "expectimax", "depth=2" },
};

gboolean
ta_yardsticks_measure (const TaGame *game, GCancellable *cancellable, TaLevel *levels)
{
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_REPEATABLE);
  guint count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (yardsticks) && count < TA_MAX_LEVELS; i++) {
    const TaAgent *agent = ta_game_find_agent (game, yardsticks[i].agent, NULL);
    g_autoptr (TaPlayer) player = NULL;
    g_autoptr (GArray) rows = NULL;

    if (agent == NULL)
      continue;
    player = ta_player_new (agent, TA_DEFAULTS_REPEATABLE);
    ta_settings_assign (&player->settings, yardsticks[i].assignments);
    rows = ta_batch_run (&(TaBatch){ game,
                                     rules,
                                     { player },
                                     .seed = 1,
                                     .games = GAMES,
                                     .threads = 1,
                                     .cancellable = cancellable },
                         NULL);
    levels[count++] = (TaLevel){ _ (yardsticks[i].name), ta_report_totals (rows).scores.mean };
  }
  return count == TA_MAX_LEVELS && !g_cancellable_is_cancelled (cancellable);
}
