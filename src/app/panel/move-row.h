/* One of the ranked moves. Pointing at it previews the move on the board. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_MOVE_ROW (ta_move_row_get_type ())
G_DECLARE_FINAL_TYPE (TaMoveRow, ta_move_row, TA, MOVE_ROW, GtkListBoxRow)

/* For the candidate in this place of the ranking. */
GtkWidget *ta_move_row_new (TaViewModel *view_model, guint place);
void ta_move_row_refresh (TaMoveRow *self);
TaMove ta_move_row_get_move (TaMoveRow *self);

/* How a candidate compares with the choice, as its row says it. */
char *ta_describe_gap (const TaExplanation *explanation, const TaCandidate *candidate);
