#include "app/games/alcatraz/prisoner-store.h"

#include "app/widgets/toast.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/prison.h"

GBytes *
ta_prisoner_store_get (TaGameContext *context, const TaAgent *prisoner)
{
  return ta_match_get_knowledge (ta_session_get_match (ta_game_context_get_session (context)),
                                 prisoner, TA_PRISONER);
}

typedef struct {
  TaGameContext *context;
  const TaAgent *prisoner;
  GBytes *knowledge;
} Replaced;

static void
restore (gpointer data)
{
  const Replaced *replaced = data;

  ta_game_context_keep_knowledge (replaced->context, replaced->prisoner,
                                  ta_prisoner_store_get (replaced->context, replaced->prisoner));
  ta_game_context_replace_knowledge (replaced->context, replaced->prisoner, replaced->knowledge);
}

static void
free_replaced (gpointer data)
{
  g_object_unref (((Replaced *) data)->context);
  g_bytes_unref (((Replaced *) data)->knowledge);
  g_free (data);
}

void
ta_prisoner_store_offer_undo (GtkWidget *widget, TaGameContext *context, const TaAgent *prisoner,
                              const char *text, GBytes *before)
{
  Replaced replaced = { g_object_ref (context), prisoner, g_bytes_ref (before) };

  ta_game_context_keep_knowledge (context, prisoner, before);
  ta_toast_with_undo (widget, text, restore, g_memdup2 (&replaced, sizeof replaced), free_replaced);
}

const TaAgent *
ta_prisoner_store_find_learner (TaViewModel *view_model)
{
  if (ta_view_model_find_thinker (view_model, &ta_alcatraz_learner) != NULL)
    return &ta_alcatraz_learner;
  if (ta_view_model_find_thinker (view_model, &ta_alcatraz_qlearner) != NULL)
    return &ta_alcatraz_qlearner;
  return NULL;
}

TaPlayer *
ta_prisoner_store_find_player (TaViewModel *view_model, const char *agent_id)
{
  TaPlayer *built_in = ta_player_find (
      ta_game_context_get_agents (ta_view_model_get_context (view_model)), agent_id);
  TaPlayer *seated = ta_view_model_find_thinker (view_model, built_in->agent);

  return seated != NULL ? seated : built_in;
}
