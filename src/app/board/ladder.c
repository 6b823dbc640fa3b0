#include "app/board/ladder.h"

guint
ta_ladder_find_place (const TaGameView *view, const TaAgent *agent)
{
  guint place = 0;

  while (view->ladder[place] != NULL && !g_str_equal (view->ladder[place], agent->id))
    place++;
  return place;
}

const TaAgent *
ta_ladder_find_next (const TaGameView *view, const TaAgent *agent, int seat)
{
  guint count = g_strv_length ((char **) view->ladder);

  for (guint place = agent != NULL ? ta_ladder_find_place (view, agent) + 1 : 0; place < count;
       place++) {
    const TaAgent *next = ta_game_find_agent (view->game, view->ladder[place], NULL);

    if (next != NULL && ta_agent_can_sit (next, view->game, seat))
      return next;
  }
  return NULL;
}
