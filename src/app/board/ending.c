#include "app/board/ending.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "util/format.h"

static char *
name_winner (TaViewModel *view_model)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  const TaGame *game = ta_match_get_game (match);
  TaResult result = game->result (&ta_match_now (match)->position, 0);
  int winner = result == TA_RESULT_LOSS;

  if (result == TA_RESULT_DRAW)
    return g_strdup (_ ("A draw"));
  if (ta_view_model_find_person (view_model) == winner)
    return g_strdup (_ ("You win!"));
  /* Translators: an agent or a side, such as "Winner: Guards" */
  return g_strdup_printf (_ ("Winner: %s"), game->has_sides
                                                ? _ (game->seats[winner].title)
                                                : ta_view_model_name_seat (view_model, winner));
}

char *
ta_ending_tell_details (TaViewModel *view_model)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  g_autofree char *score = ta_format_number (ta_match_now (match)->scores[0]);
  g_autofree char *moves = ta_format_number (ta_match_get_cursor (match));

  if (ta_view_model_get_view (view_model)->words->tell_end != NULL)
    return ta_view_model_get_view (view_model)->words->tell_end (&ta_match_now (match)->position);
  return g_strdup_printf (
      ngettext ("%s points in %s move", "%s points in %s moves", ta_match_get_cursor (match)),
      score, moves);
}

char *
ta_ending_describe (TaViewModel *view_model)
{
  const TaGameView *view = ta_view_model_get_view (view_model);
  const TaMatch *match = ta_view_model_get_match (view_model);
  const TaMilestones *milestones = view->game->milestones;

  if (ta_match_just_reached_goal (match)) {
    g_autofree char *goal = milestones->print (&ta_match_now (match)->position, milestones->goal);

    return view->words->tell_goal (goal, ta_match_is_over (match));
  }
  if (ta_match_is_over (match))
    return ta_match_count_players (match) == 2 ? name_winner (view_model)
                                               : g_strdup (_ (view->words->over_text));
  /* The limit is only for agents. */
  return ta_match_is_capped (match) && ta_match_now (match)->play.agent != NULL
             ? g_strdup (_ ("Stopped at the move limit"))
             : NULL;
}

gboolean
ta_ending_is_triumph (TaViewModel *view_model)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  int person = ta_match_count_players (match) == 2 ? ta_view_model_find_person (view_model) : -1;

  return ta_match_just_reached_goal (match) ||
         (person >= 0 && ta_match_is_over (match) &&
          ta_match_get_game (match)->result (&ta_match_now (match)->position, person) ==
              TA_RESULT_WIN);
}
