#include "app/play/scores-dialog.h"

#include <glib/gi18n.h>

#include "app/store/high-scores.h"
#include "app/store/player-key.h"
#include "app/store/results.h"
#include "app/widgets/dialog.h"
#include "util/format.h"

typedef struct {
  const char *holder;
  double score;
} Entry;

static int
by_score (gconstpointer a, gconstpointer b)
{
  return (((const Entry *) a)->score < ((const Entry *) b)->score) -
         (((const Entry *) a)->score > ((const Entry *) b)->score);
}

/* The keys can be written from outside the app, so one that makes no sense is shown as it is. */
static char *
name_variant (const TaGameView *view, const char *variant)
{
  g_autoptr (TaSettings) rules = ta_settings_new (view->game->rules, TA_DEFAULTS_PLAY);
  g_auto (GStrv) words =
      g_strsplit_set (g_str_equal (variant, "standard") ? "" : variant, ",=", -1);

  for (char **word = words; *word != NULL; word += 2)
    if (word[1] == NULL || !ta_settings_parse (&rules, word[0], word[1], NULL))
      return g_strdup (variant);
  return ta_game_view_name_variant (view, rules);
}

/* `remark` may be NULL. It goes under the name, with the player's changed settings. */
static GtkWidget *
new_row (const TaGame *game, const char *player, const char *remark, const char *figure)
{
  g_autofree char *name = ta_player_key_name (game, player);
  g_autofree char *changes = ta_player_key_describe (game, player);
  g_autofree char *below = *changes == '\0' ? g_strdup (remark != NULL ? remark : "")
                                            : g_strjoin ("\n", changes, remark, NULL);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *subtitle = g_markup_escape_text (below, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_LABEL, "label", figure, "css-classes",
                                           (const char *[]){ "heading", "numeric", NULL }, NULL));
  return row;
}

static GtkWidget *
new_group (const TaGameView *view, const char *variant, GVariantIter *holders)
{
  g_autofree char *name = name_variant (view, variant);
  g_autofree char *title = g_markup_escape_text (name, -1);
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  Entry entry;

  while (g_variant_iter_next (holders, "{&sd}", &entry.holder, &entry.score))
    g_array_append_val (entries, entry);
  g_array_sort (entries, by_score);
  for (guint i = 0; i < entries->len; i++) {
    g_autofree char *score = ta_format_number (g_array_index (entries, Entry, i).score);

    adw_preferences_group_add (
        ADW_PREFERENCES_GROUP (group),
        new_row (view->game, g_array_index (entries, Entry, i).holder, NULL, score));
  }
  return group;
}

static GtkWidget *
new_results_row (const TaGame *game, const char *opponent, TaResults results)
{
  g_autofree char *apart =
      g_strdup_printf (_ ("Unaided: %u won, %u lost"), results.unaided[TA_RESULT_WIN],
                       results.unaided[TA_RESULT_LOSS]);
  g_autofree char *all = g_strdup_printf (
      _ ("%u won, %u lost"), results.unaided[TA_RESULT_WIN] + results.helped[TA_RESULT_WIN],
      results.unaided[TA_RESULT_LOSS] + results.helped[TA_RESULT_LOSS]);

  return new_row (game, opponent, apart, all);
}

/* Returns whether the person has any results in this seat. */
static gboolean
add_results (GtkBox *body, const TaGame *game, int seat, GSettings *game_settings)
{
  g_autofree char *title =
      game->has_sides ? g_strdup_printf (_ ("Your Results · %s"), _ (game->seats[seat].title))
                      : g_strdup (_ ("Your Results"));
  g_auto (GStrv) opponents = ta_results_list_opponents (game_settings, game, seat);
  GtkWidget *group = NULL;

  for (char **opponent = opponents; *opponent != NULL; opponent++) {
    TaResults results = ta_results_get (game_settings, game, seat, *opponent);

    if (ta_results_count (&results) == 0)
      continue;
    if (group == NULL) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
      gtk_box_prepend (body, group);
    }
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                               new_results_row (game, *opponent, results));
  }
  return group != NULL;
}

void
ta_scores_dialog_present (GtkWidget *parent, const TaGameView *view, GSettings *game_settings,
                          const TaMatch *match)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TA_RESOURCE ("play/scores-dialog.ui"));
  g_autoptr (GVariant) table = ta_high_scores_table (game_settings, match);
  GtkBox *body = GTK_BOX (gtk_builder_get_object (builder, "body"));
  GVariantIter variants;
  GVariantIter *holders;
  const char *variant;
  gboolean any = g_variant_iter_init (&variants, table) > 0;

  while (g_variant_iter_loop (&variants, "{&sa{sd}}", &variant, &holders))
    gtk_box_prepend (body, new_group (view, variant, holders));
  for (int seat = 0; seat <= view->game->has_sides; seat++)
    any |= add_results (body, view->game, seat, game_settings);
  g_object_set (gtk_builder_get_object (builder, "empty"), "visible", !any, NULL);
  ta_dialog_present (parent, _ ("High Scores"), GTK_WIDGET (body), NULL,
                     ta_dialog_fit (parent, GTK_WIDGET (body), 640));
}
