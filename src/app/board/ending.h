/* How a game has ended, or that its goal was just reached, in words. */
#pragma once

#include "app/board/view-model.h"

/* Such as "You win!". NULL while there is nothing to tell. */
char *ta_ending_describe (TaViewModel *view_model);
/* Such as "8 pairs to 3." */
char *ta_ending_tell_details (TaViewModel *view_model);

/* Whether the last move won the game for a person, or reached the goal. */
gboolean ta_ending_is_triumph (TaViewModel *view_model);
