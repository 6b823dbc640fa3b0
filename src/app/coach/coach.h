/* What stands beside the board: the thinking panel, and the coach's ways to look at a game. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_COACH (ta_coach_get_type ())
G_DECLARE_FINAL_TYPE (TaCoach, ta_coach, TA, COACH, AdwBin)

/* Holds the panel, and gives the page the "coach" actions. */
GtkWidget *ta_coach_new (TaViewModel *view_model, GtkWidget *panel, GtkWidget *page);
