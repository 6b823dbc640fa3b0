#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/streams.h"
#include "core/match-file.h"
#include "games/games.h"
#include "lab/player-file.h"
#include "review/move-words.h"
#include "review/review-task.h"
#include "review/review-words.h"
#include "util/disk.h"

static char *typed_agent;
static char *typed_preset;

static const GOptionEntry options[] = {
  { "agent", 0, 0, G_OPTION_ARG_FILENAME, &typed_agent,
    N_ ("The judge (default: a strong agent for the game)"), "A" },
  { "preset", 0, 0, G_OPTION_ARG_FILENAME, &typed_preset,
    N_ ("Start from one of the agent’s presets, or from a preset file"), N_ ("NAME") },
  { 0 },
};

static void
print_player (const TaReview *review, int player)
{
  const TaReviewTotals *totals = &review->totals[player];
  g_autofree char *count = ta_review_count_mistakes (review, player);
  g_autofree char *luck = ta_review_weigh_luck (review, player);

  printf ("\n");
  if (ta_match_count_players (review->match) == 2)
    printf ("%s\n", _ (ta_match_get_game (review->match)->seats[player].title));
  printf ("%s\n", count);
  if (luck != NULL)
    printf ("%s\n", luck);
  for (guint i = 0; i < totals->n_costliest; i++) {
    g_autofree char *move = ta_review_name_move (review, totals->costliest[i]);
    g_autofree char *why = ta_review_tell_move (review, totals->costliest[i]);

    printf ("  %s. %s\n", move, why);
  }
}

static void
print_review (const TaReview *review, gboolean as_json)
{
  g_autoptr (JsonObject) root = as_json ? ta_review_to_json (review) : NULL;
  g_autofree char *judge = ta_review_tell_judge (review->judge);

  if (as_json) {
    ta_print_json (root);
    return;
  }
  printf ("%s %s\n", _ ("Judge:"), judge);
  for (int player = 0; player < ta_match_count_players (review->match); player++)
    print_player (review, player);
}

static gboolean
choose_judge (TaSetup *setup, const TaMatch *match, char **assignments, GError **error)
{
  /* The match has settled the rules, so an assignment can only be for the judge. */
  setup->game = ta_match_get_game (match);
  setup->rules = ta_settings_new (NULL, TA_DEFAULTS_REPEATABLE);
  setup->player = ta_review_find_judge (match);
  if (typed_agent != NULL || typed_preset != NULL) {
    const char *agent = typed_agent != NULL || ta_is_player_file (typed_preset)
                            ? typed_agent
                            : setup->player->agent->id;

    g_clear_object (&setup->player);
    if (!ta_setup_agent (setup, agent, typed_preset, error))
      return FALSE;
  }
  return ta_setup_assign (setup, assignments, error) &&
         ta_review_check_judge (match, setup->player, error);
}

static gboolean
show_progress (gpointer task)
{
  ta_show_progress (ta_review_tell_progress (task));
  return G_SOURCE_CONTINUE;
}

static TaReview *
review_match (const TaMatch *match, const TaPlayer *judge, GError **error)
{
  g_autoptr (GTask) task = ta_review_async (match, judge, TRUE, NULL, NULL, NULL);

  ta_wait_showing_progress (task, show_progress, task);
  return ta_review_finish (G_ASYNC_RESULT (task), error);
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  char *text = ta_read_file (invocation->arguments[0], TA_MAX_FILE_BYTES, error);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;
  g_autoptr (TaMatch) match = bytes != NULL ? ta_match_from_bytes (bytes, ta_games, error) : NULL;
  g_autoptr (TaReview) review = NULL;
  g_auto (TaSetup) setup = { 0 };

  if (match == NULL || !choose_judge (&setup, match, invocation->assignments, error))
    return FALSE;
  review = review_match (match, setup.player, error);
  if (review == NULL)
    return FALSE;
  print_review (review, invocation->json);
  return TRUE;
}

const TaCommand ta_review_command = {
  .name = "review",
  .parameters = "FILE",
  .summary = N_ ("Grade every move of a saved match"),
  .example = "thinkaloud-cli review game.json --agent expectimax --set depth=2",
  .min_arguments = 1,
  .max_arguments = 1,
  .takes_settings = TRUE,
  .options = options,
  .run = run,
};
