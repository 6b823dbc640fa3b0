/* What stands beside the board: the thinking panel, and the coach's ways to look at a game. */
#pragma once

#include "app/lens.h"

/* Holds the panel, and gives the page the "coach" actions. */
GtkWidget *ta_coach_new (TaLens *lens, GtkWidget *panel, GtkWidget *page);
