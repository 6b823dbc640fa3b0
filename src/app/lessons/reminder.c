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
  GtkWidget *card;

  if (rules == NULL)
    return NULL;
  /* Translators: %s is a game */
  heading = g_strdup_printf (_ ("The rules of %s"), _ (game->title));
  card = ta_key_card_new (heading);
  for (guint i = 0; rules[i] != NULL; i++) {
    g_autofree char *number = g_strdup_printf ("%u", i + 1);

    ta_key_card_add (card, number, NULL, _ (rules[i]));
  }
  return card;
}

GtkWidget *
ta_lesson_reminder_new (const TaSolution *solution)
{
  if (solution->tree != NULL)
    return ta_tree_key_new (solution->tree);
  return solution->decision != NULL ? new_rules (solution->decision->question.game) : NULL;
}
