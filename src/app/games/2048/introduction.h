/* How the usual agent thinks, for someone who has yet to make a move. */
#pragma once

#include "app/board/view-model.h"

/* NULL if the hints come from an agent or settings of which it would not be true. */
GtkWidget *ta_2048_introduction_new (TaViewModel *view_model);
