#include "app/games/alcatraz/bubble.h"

#include <glib/gi18n.h>

#include "games/alcatraz/agents.h"
#include "games/alcatraz/qlearner.h"
#include "games/alcatraz/talk.h"

gboolean
ta_alcatraz_ask_learner (TaViewModel *view_model, TaQuestion *question)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  TaPlayer *learner = ta_view_model_find_thinker (view_model, &ta_alcatraz_learner);
  guint played = ta_match_get_cursor (match);

  if (learner == NULL || ta_match_is_over (match) ||
      (ta_prison (&ta_match_now (match)->position)->turn == TA_GUARDS &&
       (played-- == 0 || ta_match_now (match)->play.agent != &ta_alcatraz_learner)))
    return FALSE;
  *question = ta_match_ask_at (match, played, &ta_alcatraz_learner, learner->settings);
  return TRUE;
}

static char *
find_last_words (const TaMatch *match)
{
  if (ta_prison_find_last_prisoner (match) != &ta_alcatraz_learner)
    return NULL;
  return ta_learner_talk_at_end (
      ta_notebook (ta_match_get_knowledge (match, &ta_alcatraz_learner, TA_PRISONER)),
      ta_prison_ending (*ta_prison (&ta_match_now (match)->position)));
}

char *
ta_alcatraz_find_talk (TaViewModel *view_model)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  const TaExplanation *explanation = ta_view_model_get_live_explanation (view_model);
  const TaQDecision *decision =
      explanation != NULL ? ta_explanation_get_details (explanation, &ta_qlearner_details) : NULL;
  g_auto (TaQuestion) question = { 0 };
  TaOptions options;

  if (ta_match_is_over (match))
    return find_last_words (match);
  if (decision != NULL && decision->explores)
    return g_strdup (_ ("Let’s explore!"));
  if (!ta_alcatraz_ask_learner (view_model, &question))
    return NULL;
  options =
      ta_learner_consult (question.knowledge, question.settings, *ta_prison (&question.position));
  return ta_learner_talk (ta_notebook (question.knowledge), *ta_prison (&question.position),
                          &options);
}

char *
ta_alcatraz_tell_talk (TaViewModel *view_model)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  g_autofree char *talk = ta_match_is_over (match) || ta_match_get_turn (match) == TA_GUARDS
                              ? ta_alcatraz_find_talk (view_model)
                              : NULL;

  return talk != NULL ? g_strdup_printf (_ ("The prisoner says: “%s”"), talk) : NULL;
}
