/* Under the board: the ranks on the way to 40 captures, and a newcomer's guide to the first. */
#pragma once

#include "app/board/game-view.h"
#include "app/widgets/template.h"

#define TA_TYPE_RECORD_BAR (ta_record_bar_get_type ())
G_DECLARE_FINAL_TYPE (TaRecordBar, ta_record_bar, TA, RECORD_BAR, AdwBin)

GtkWidget *ta_record_bar_new (TaViewModel *view_model);

/* The clock, captures and escapes, for over the board. */
void ta_alcatraz_list_stats (TaViewModel *view_model, TaStat *stats);
