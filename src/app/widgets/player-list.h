/* The agents that can take a seat, as the choices of a combo row. */
#pragma once

#include <adwaita.h>

#include "core/agent.h"

/* `selected` may be NULL, for the first. */
void ta_player_list_fill (AdwComboRow *row, const TaGame *game, int seat, const TaAgent *selected);
/* NULL while the row is empty. */
const TaAgent *ta_player_list_get_selected (AdwComboRow *row);
