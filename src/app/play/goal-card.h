/* Tells a newcomer a game's goal and its one surprising rule, on the board. The opponent waits
 * until the card is gone. It hides itself, and is not shown for this game again. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_GOAL_CARD (ta_goal_card_get_type ())
G_DECLARE_FINAL_TYPE (TaGoalCard, ta_goal_card, TA, GOAL_CARD, AdwBin)

/* Shows the card if it is due. Call it after ta_view_model_sleep_without () for the same page. */
void ta_goal_card_greet (TaGoalCard *self, TaViewModel *view_model, GtkWidget *page);
