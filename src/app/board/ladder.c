#include "app/board/ladder.h"

static guint
count_rungs (const TaGameView *view)
{
  return view->ladder != NULL ? g_strv_length ((char **) view->ladder) : 0;
}

/* From 0 for the weakest. Agents that are not on the ladder share the place after the last. */
static guint
find_place (const TaGameView *view, const TaAgent *agent)
{
  guint place = 0;

  while (place < count_rungs (view) && !g_str_equal (view->ladder[place], agent->id))
    place++;
  return place;
}

const TaAgent *
ta_ladder_find_next (const TaGameView *view, const TaAgent *agent, int seat)
{
  guint count = count_rungs (view);

  for (guint place = agent != NULL ? find_place (view, agent) + 1 : 0; place < count; place++) {
    const TaAgent *next = ta_game_find_agent (view->game, view->ladder[place], NULL);

    if (next != NULL && ta_agent_can_sit (next, view->game, seat))
      return next;
  }
  return NULL;
}

guint
ta_ladder_find_level (const TaGameView *view, const TaAgent *agent, int seat)
{
  const TaAgent *rung = ta_ladder_find_next (view, NULL, seat);
  guint level = 1;

  for (; rung != NULL && rung != agent; level++)
    rung = ta_ladder_find_next (view, rung, seat);
  return rung != NULL ? level : 0;
}

static int
compare_players (gconstpointer a, gconstpointer b, gpointer view)
{
  return (int) find_place (view, (*(TaPlayer *const *) a)->agent) -
         (int) find_place (view, (*(TaPlayer *const *) b)->agent);
}

GPtrArray *
ta_ladder_sort (const TaGameView *view, GPtrArray *players)
{
  GPtrArray *sorted = g_ptr_array_new ();

  g_ptr_array_extend (sorted, players, NULL, NULL);
  g_ptr_array_sort_with_data (sorted, compare_players, (gpointer) view);
  return sorted;
}
