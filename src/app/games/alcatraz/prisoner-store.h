/* What a prisoner has learned as the window keeps it, and the ways in which it is replaced. */
#pragma once

#include "app/board/view-model.h"

GBytes *ta_prisoner_store_get (TaGameContext *context, const TaAgent *prisoner);

/* Keeps `before` in Recent Work, and shows a toast that offers to go back to it. */
void ta_prisoner_store_offer_undo (GtkWidget *widget, TaGameContext *context,
                                   const TaAgent *prisoner, const char *text, GBytes *before);

/* The prisoner who learns in this game, or NULL. */
const TaAgent *ta_prisoner_store_find_learner (TaViewModel *view_model);

/* The player of this agent who is in the game, which may be one of the person's own. Otherwise the
 * built-in one. */
TaPlayer *ta_prisoner_store_find_player (TaViewModel *view_model, const char *agent_id);
