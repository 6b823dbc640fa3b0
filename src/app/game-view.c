#include "app/game-view.h"

#include "app/2048/view.h"

const TaGameView *const ta_game_views[] = { &ta_2048_view, NULL };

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
