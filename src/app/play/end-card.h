/* Says how a game has ended, and offers what to do next. It is one row where there is room, so that
 * it can lie over the scoreboard, and the board stays in view and in its place. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_END_CARD (ta_end_card_get_type ())
G_DECLARE_FINAL_TYPE (TaEndCard, ta_end_card, TA, END_CARD, AdwBin)

void ta_end_card_set_view_model (TaEndCard *self, TaViewModel *view_model);

/* For a game that is played beside the one in progress. */
void ta_end_card_offer_no_opponent (TaEndCard *self);
