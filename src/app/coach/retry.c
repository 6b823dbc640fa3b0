#include "app/coach/retry.h"

#include <glib/gi18n.h>

#include "app/widgets/navigator.h"
#include "review/review-words.h"

/* The judge advises here, so that the panel gives the same figures as the review. An opponent keeps
 * the settings that it had. */
static void
let_judge_advise (TaGameContext *context, const TaPlayer *judge, int seat)
{
  TaSession *session = ta_game_context_get_session (context);
  TaPlayer *advisor = ta_player_find (ta_game_context_get_agents (context), judge->agent->id);
  g_autoptr (TaPlayer) guest = ta_player_copy (judge);

  if (!judge->agent->advises)
    return;
  if (advisor == NULL || judge->has_own_name)
    advisor = guest;
  else if (advisor != ta_session_get_player (session, !seat))
    ta_player_set_settings (advisor, judge->settings);
  ta_session_set_advisor (session, advisor);
}

TaSession *
ta_retry_open (GtkWidget *widget, const TaMatch *match, guint played, const TaPlayer *judge,
               const TaMove *first)
{
  TaGameContext *context = ta_game_context_new_beside (
      ta_navigator_get_context (widget, ta_match_get_game (match)), ta_match_copy (match));
  TaSession *session = ta_game_context_get_session (context);
  g_autofree char *moment = ta_name_moment (match, played);
  /* Translators: %s is such as "Move 12" */
  g_autofree char *title = g_strdup_printf (_ ("Trial: %s"), moment);
  int seat = ta_match_get_turn_at (match, played);

  ta_session_seek (session, played);
  ta_session_set_player (session, seat, NULL);
  let_judge_advise (context, judge, seat);
  ta_game_context_save_in_recent (context, title);
  ta_navigator_open_game (widget, context, title);
  if (first != NULL)
    ta_session_play (session, *first);
  return session;
}
