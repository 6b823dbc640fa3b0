#include "app/board/game-view.h"

TaPosition
ta_game_view_sample (const TaGameView *view, const char *text)
{
  g_autoptr (TaSettings) rules = ta_settings_new (view->game->rules, TA_DEFAULTS_PLAY);
  g_autoptr (GError) error = NULL;
  TaPosition position;

  if (!ta_game_parse (view->game, text, rules, &position, &error))
    g_error ("%s", error->message);
  return position;
}

char *
ta_game_view_label_move (const TaGameView *view, const TaPosition *position, TaMove move)
{
  return (view->words->label_move != NULL ? view->words->label_move
                                          : view->game->name_move) (position, move);
}

char *
ta_game_view_name_variant (const TaGameView *view, const TaSettings *rules)
{
  return view->words->name_variant != NULL ? view->words->name_variant (rules) : g_strdup ("");
}

double
ta_game_view_linger (const TaGameView *view, const TaMatch *match)
{
  guint cursor = ta_match_get_cursor (match);

  if (view->drawing->linger == NULL || cursor == 0)
    return 0;
  return view->drawing->linger (&ta_match_get_step (match, cursor - 1)->position,
                                &ta_match_now (match)->position);
}

const TaGameView *
ta_game_view_for (const TaGame *game)
{
  for (const TaGameView *const *view = ta_game_views; *view != NULL; view++)
    if ((*view)->game == game)
      return *view;
  g_error ("The game %s has no view in ta_game_views", game->id);
}

guint
ta_game_view_find_race (void)
{
  guint place = 0;

  while (!ta_game_views[place]->hosts_race)
    place++;
  return place;
}
