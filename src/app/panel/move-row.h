/* One of the ranked moves. Pointing at it previews the move on the board. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_MOVE_ROW (ta_move_row_get_type ())
G_DECLARE_FINAL_TYPE (TaMoveRow, ta_move_row, TA, MOVE_ROW, GtkListBoxRow)

#define TA_MOVE_ROW_COLUMNS 3

/* For the candidate in this place of the ranking. Rows that share `columns` have bars of one
 * length, whatever their texts. */
GtkWidget *ta_move_row_new (TaViewModel *view_model, guint place, GtkSizeGroup *const *columns);
void ta_move_row_refresh (TaMoveRow *self);
TaMove ta_move_row_get_move (TaMoveRow *self);

/* How a candidate compares with the choice, as its row says it: in a word, and in a figure.
 * Either may be empty. */
const char *ta_describe_margin (const TaExplanation *explanation, const TaCandidate *candidate);
char *ta_describe_gap (const TaExplanation *explanation, const TaCandidate *candidate);
