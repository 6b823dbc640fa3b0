#include "app/lessons/reminder.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/tree/tree-key.h"
#include "app/widgets/key-card.h"

static GtkWidget *
new_rules (const TaGame *game)
{
  const char *const *rules = ta_game_view_for (game)->words->short_rules;
  g_autofree char *heading = NULL;

  if (rules == NULL)
    return NULL;
  /* Translators: %s is a game */
  heading = g_strdup_printf (_ ("The rules of %s"), _ (game->title));
  return ta_key_card_new_numbered (heading, rules);
}

static gboolean
has_one_agent (const TaExperiment *experiment)
{
  for (guint place = 1; place < experiment->n_entries; place++)
    if (experiment->players[place]->agent != experiment->players[0]->agent)
      return FALSE;
  return TRUE;
}

/* What sets each contestant apart: how it thinks, or where all think alike, its settings. */
static GtkWidget *
new_contestants (const TaExperiment *experiment)
{
  /* Translators: %s is a game */
  g_autofree char *heading = g_strdup_printf (_ ("Who plays %s here"), _ (experiment->game->title));
  GtkWidget *card = ta_key_card_new (heading);

  for (guint place = 0; place < experiment->n_entries; place++) {
    const TaPlayer *player = experiment->players[place];
    g_autofree char *about = has_one_agent (experiment) || player->agent->help == NULL
                                 ? ta_describe_contestant (player)
                                 : g_strdup (_ (player->agent->help));
    g_autofree char *text = g_strjoin ("\n", player->name, about, NULL);

    ta_key_card_add (card, (const char[]){ (char) ('A' + place), 0 }, NULL, text);
  }
  return card;
}

GtkWidget *
ta_lesson_reminder_new (const TaSolution *solution)
{
  if (solution->tree != NULL)
    return ta_tree_key_new (solution->tree);
  if (solution->experiment != NULL)
    return new_contestants (solution->experiment);
  return solution->decision != NULL ? new_rules (solution->decision->question.game) : NULL;
}
