/* A finished game of Memory, as the two cards of each turn. A click goes back to that turn. */
#pragma once

#include "app/board/view-model.h"

/* Replaces the box's children. `lapses` are the game's TaLapse. FALSE if the game is too long to
 * take in at a glance, and then the box stays empty. */
gboolean ta_turn_list_fill (GtkFlowBox *box, TaViewModel *view_model, const GArray *lapses);
