#include "app/play/scores-dialog.h"

#include <glib/gi18n.h>

#include "app/play/score-list.h"
#include "app/store/player-key.h"
#include "app/store/results.h"
#include "app/widgets/dialog.h"
#include "app/widgets/navigator.h"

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

/* `remark` goes under the name, with the player's changed settings. */
static GtkWidget *
new_row (const TaGame *game, const char *player, const char *remark, const char *figure)
{
  g_autofree char *name = ta_player_key_name (game, player);
  g_autofree char *changes = ta_player_key_describe (game, player);
  g_autofree char *below =
      *changes == '\0' ? g_strdup (remark) : g_strjoin ("\n", changes, remark, NULL);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *subtitle = g_markup_escape_text (below, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_LABEL, "label", figure, "css-classes",
                                           (const char *[]){ "heading", "numeric", NULL }, NULL));
  return row;
}

/* The note on what counts as unaided stays last. */
static void
append (GtkBox *body, GtkWidget *group)
{
  gtk_box_insert_child_after (
      body, group, gtk_widget_get_prev_sibling (gtk_widget_get_last_child (GTK_WIDGET (body))));
}

/* Moves the rows of one table out of `rows`, and adds that table to the body if there are any. */
static void
add_table (GtkBox *body, const TaGameView *view, GArray *rows, const char *variant,
           gboolean persons, const TaMatch *match)
{
  const char *heading = view->game->scoreless ? _ ("Your Quickest Wins")
                        : persons             ? _ ("Your Best Games")
                                              : _ ("The Agents’ Best Games");
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (TaScoreRow));
  g_autofree char *name = name_variant (view, variant);
  g_autofree char *rules = g_markup_escape_text (name, -1);
  GtkWidget *group;

  for (guint i = 0; i < rows->len; i++) {
    const TaScoreRow *row = &g_array_index (rows, TaScoreRow, i);

    if (row->variant == variant && ta_score_row_is_persons (row) == persons) {
      g_array_append_val (own, *row);
      g_array_remove_index (rows, i--);
    }
  }
  if (own->len == 0)
    return;
  group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", heading, "description", rules, NULL);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                             ta_score_list_new (view->game, own, ta_match_get_seed (match)));
  append (body, group);
}

/* Those under the rules of the match come first. Returns whether there are any. */
static gboolean
add_tables (GtkBox *body, const TaGameView *view, TaGameContext *context)
{
  const TaMatch *match = ta_session_get_match (ta_game_context_get_session (context));
  g_autoptr (GArray) rows = ta_game_context_list_best_games (context);
  g_autofree char *current = ta_game_variant (ta_match_get_rules (match));
  const char *variant = g_intern_string (current);
  gboolean any = rows->len > 0;

  while (rows->len > 0) {
    add_table (body, view, rows, variant, TRUE, match);
    add_table (body, view, rows, variant, FALSE, match);
    variant = rows->len > 0 ? g_array_index (rows, TaScoreRow, 0).variant : NULL;
  }
  return any;
}

static GtkWidget *
new_results_row (const TaGame *game, const char *opponent, TaResults results)
{
  g_autofree char *apart =
      g_strdup_printf (_ ("No help: %u won, %u lost"), results.unaided[TA_RESULT_WIN],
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
      append (body, group);
    }
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                               new_results_row (game, *opponent, results));
  }
  return group != NULL;
}

void
ta_scores_dialog_present (GtkWidget *parent, const TaGameView *view)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TA_RESOURCE ("play/scores-dialog.ui"));
  TaGameContext *context = ta_navigator_get_context (parent, view->game);
  GtkBox *body = GTK_BOX (gtk_builder_get_object (builder, "body"));
  gboolean any = add_tables (body, view, context);

  for (int seat = 0; seat <= view->game->has_sides; seat++)
    any |= add_results (body, view->game, seat, ta_game_context_get_settings (context));
  g_object_set (gtk_builder_get_object (builder, "empty"), "visible", !any, NULL);
  ta_dialog_present (parent, _ ("High Scores"), GTK_WIDGET (body), NULL,
                     ta_dialog_fit (parent, GTK_WIDGET (body), 640));
}
