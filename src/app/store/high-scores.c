#include "app/store/high-scores.h"

#include <glib/gi18n.h>

#include "app/store/nested-dict.h"
#include "app/store/results.h"

#define KEY "high-scores"

static double
look_up (GVariant *table, const char *variant, const char *holder)
{
  g_autoptr (GVariant) score = ta_nested_dict_get (table, variant, holder);

  return score != NULL ? g_variant_get_double (score) : 0;
}

static void
raise_score (GVariant **table, const char *variant, const char *holder, double score)
{
  if (holder != NULL && score > look_up (*table, variant, holder))
    ta_nested_dict_set (table, variant, holder, g_variant_new_double (score));
}

GVariant *
ta_high_scores_table (GSettings *settings, const TaMatch *match)
{
  GVariant *table = g_settings_get_value (settings, KEY);
  g_autofree char *variant = ta_game_variant (ta_match_get_rules (match));
  TaCredit credit = ta_match_get_credit (match);

  for (TaHolder holder = 0; holder < TA_N_HOLDERS; holder++)
    raise_score (&table, variant, ta_credit_name_holder (&credit, holder), credit.best[holder]);
  /* Credit is for the first seat. An agent in the second earns a score by playing a whole game. */
  if (ta_match_count_players (match) == 2 && ta_match_is_over (match)) {
    const char *opponent = ta_results_name_player (match, 1);

    if (opponent != NULL && ta_game_find_agent (ta_match_get_game (match), opponent, NULL) != NULL)
      raise_score (&table, variant, opponent, ta_match_now (match)->scores[1]);
  }
  return table;
}

void
ta_high_scores_record (GSettings *settings, const TaMatch *match)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, KEY);
  g_autoptr (GVariant) table = ta_high_scores_table (settings, match);

  if (!g_variant_equal (stored, table))
    g_settings_set_value (settings, KEY, table);
}

double
ta_high_scores_best (GSettings *settings, const TaMatch *match, const char *holder)
{
  g_autoptr (GVariant) table = ta_high_scores_table (settings, match);
  g_autofree char *variant = ta_game_variant (ta_match_get_rules (match));

  return look_up (table, variant, holder);
}

const char *
ta_high_scores_name_holder (const TaGame *game, const char *holder)
{
  const TaAgent *agent = ta_game_find_agent (game, holder, NULL);

  if (agent != NULL)
    return _ (agent->title);
  if (g_str_equal (holder, "person"))
    return _ ("You, unaided");
  return g_str_equal (holder, "person-helped") ? _ ("You, with help") : _ ("Teamwork");
}
