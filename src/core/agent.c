#include "core/agent.h"

#include <glib/gi18n.h>

#include "util/error.h"

TaExplanation *
ta_decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  g_autoptr (GError) failure = NULL;
  TaExplanation *explanation = question->agent->decide (question, thinking, &failure);

  /* Cancelling can make an agent fail, for instance by ending its process. */
  if (explanation == NULL && !g_cancellable_set_error_if_cancelled (thinking->cancellable, error))
    g_propagate_error (error, g_steal_pointer (&failure));
  return explanation;
}

gboolean
ta_agent_can_sit (const TaAgent *agent, const TaGame *game, int player)
{
  return agent->only_seat == NULL || g_str_equal (agent->only_seat, game->seats[player].name);
}

gboolean
ta_agent_check_seat (const TaAgent *agent, const TaGame *game, int player, GError **error)
{
  return ta_agent_can_sit (agent, game, player) ||
         ta_fail (error, _ ("The agent %s plays only the %s, not the %s"), agent->id,
                  agent->only_seat, game->seats[player].name);
}

TaQuestion
ta_question_copy (const TaQuestion *question)
{
  ta_settings_ref (question->settings);
  if (question->knowledge != NULL)
    g_bytes_ref (question->knowledge);
  return *question;
}

void
ta_question_clear (TaQuestion *question)
{
  g_clear_pointer (&question->settings, ta_settings_unref);
  g_clear_pointer (&question->knowledge, g_bytes_unref);
}

gboolean
ta_agent_learns (const TaAgent *agent)
{
  return agent != NULL && agent->knowledge != NULL && !agent->knowledge->for_one_game;
}
