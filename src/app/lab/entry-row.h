/* One contestant: who it is, how it stands, a small board on which it plays, and its games, which
 * open through the action lab.replay. */
#pragma once

#include "app/lab/open-experiment.h"
#include "app/widgets/template.h"

#define TA_TYPE_ENTRY_ROW (ta_entry_row_get_type ())
G_DECLARE_FINAL_TYPE (TaEntryRow, ta_entry_row, TA, ENTRY_ROW, GtkListBoxRow)

/* Adds a row for every place. Each is hidden while the experiment has no contestant there. */
void ta_entry_rows_fill (GtkListBox *list, TaOpenExperiment *open_experiment);
