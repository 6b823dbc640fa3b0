#include "app/store/high-scores.h"

#include <glib/gi18n.h>

#define KEY "high-scores"

static double
look_up (GVariant *table, const char *variant, const char *holder)
{
  g_autoptr (GVariant) holders = g_variant_lookup_value (table, variant, NULL);
  double score = 0;

  if (holders != NULL)
    g_variant_lookup (holders, holder, "d", &score);
  return score;
}

/* A floating copy of a dictionary of this type, which may be NULL, with one entry replaced. */
static GVariant *
with_entry (GVariant *dictionary, const char *type, const char *key, GVariant *value)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE (type));
  for (gsize i = 0; dictionary != NULL && i < g_variant_n_children (dictionary); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (dictionary, i);
    g_autoptr (GVariant) entry_key = g_variant_get_child_value (entry, 0);

    if (!g_str_equal (g_variant_get_string (entry_key, NULL), key))
      g_variant_builder_add_value (&builder, entry);
  }
  g_variant_builder_add_value (&builder,
                               g_variant_new_dict_entry (g_variant_new_string (key), value));
  return g_variant_builder_end (&builder);
}

static void
raise_score (GVariant **table, const char *variant, const char *holder, double score)
{
  g_autoptr (GVariant) holders = g_variant_lookup_value (*table, variant, NULL);
  GVariant *raised;

  if (holder == NULL || score <= look_up (*table, variant, holder))
    return;
  raised = with_entry (*table, "a{sa{sd}}", variant,
                       with_entry (holders, "a{sd}", holder, g_variant_new_double (score)));
  g_variant_unref (*table);
  *table = g_variant_ref_sink (raised);
}

GVariant *
ta_high_scores_table (GSettings *settings, const TaMatch *match)
{
  GVariant *table = g_settings_get_value (settings, KEY);
  g_autofree char *variant = ta_game_variant (ta_match_get_rules (match));
  TaCredit credit = ta_match_get_credit (match);

  for (TaHolder holder = 0; holder < TA_N_HOLDERS; holder++)
    raise_score (&table, variant, ta_credit_name_holder (&credit, holder), credit.best[holder]);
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
