#include "app/store/high-scores.h"

#include "app/store/nested-dict.h"
#include "app/store/player-key.h"

#define KEY "high-scores"

double
ta_high_scores_look_up (GVariant *table, const char *variant, const char *holder)
{
  g_autoptr (GVariant) score = ta_nested_dict_get (table, variant, holder);

  return score != NULL ? g_variant_get_double (score) : 0;
}

static void
raise_score (GVariant **table, const char *variant, const char *holder, double score)
{
  if (holder != NULL && score > ta_high_scores_look_up (*table, variant, holder))
    ta_nested_dict_set (table, variant, holder, g_variant_new_double (score));
}

char *
ta_high_scores_key (const TaCredit *credit, TaHolder holder, const TaSettings *settings)
{
  return holder == TA_HOLDER_AGENT && credit->agent != NULL
             ? ta_player_key_for_agent (credit->agent, settings)
             : g_strdup (ta_credit_name_holder (credit, holder));
}

GVariant *
ta_high_scores_table (GSettings *settings, const TaMatch *match)
{
  GVariant *table = g_settings_get_value (settings, KEY);
  g_autofree char *variant = ta_game_variant (ta_match_get_rules (match));
  TaCredit credit = ta_match_get_credit (match);

  /* Help can come between two moves. The score reached so far then also counts as a helped
   * score. */
  if (credit.person_moved && credit.agent == NULL && credit.helped)
    credit.best[TA_HOLDER_PERSON_HELPED] =
        MAX (credit.best[TA_HOLDER_PERSON_HELPED], ta_match_now (match)->scores[0]);
  for (TaHolder holder = 0; holder < TA_N_HOLDERS; holder++) {
    g_autofree char *key =
        ta_high_scores_key (&credit, holder, ta_match_get_credited_settings (match));

    raise_score (&table, variant, key, credit.best[holder]);
  }
  /* Credit is for the first seat. An agent in the second earns a score by playing a whole game. */
  if (ta_match_count_players (match) == 2 && ta_match_is_over (match)) {
    g_autofree char *key =
        ta_player_key_for_movers (ta_match_find_movers (match, 1, ta_match_get_cursor (match)));

    raise_score (&table, variant, key, ta_match_now (match)->scores[1]);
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

gboolean
ta_high_scores_has_stored (GSettings *settings, const TaMatch *match, const char *holder)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, KEY);
  g_autofree char *variant = ta_game_variant (ta_match_get_rules (match));

  return ta_high_scores_look_up (stored, variant, holder) > 0;
}

double
ta_high_scores_best (GSettings *settings, const TaMatch *match, const char *holder)
{
  g_autoptr (GVariant) table = ta_high_scores_table (settings, match);
  g_autofree char *variant = ta_game_variant (ta_match_get_rules (match));

  return ta_high_scores_look_up (table, variant, holder);
}
