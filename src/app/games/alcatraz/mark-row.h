/* One entry of the notebook: a small diagram, and what it says. */
#pragma once

#include "app/widgets/template.h"
#include "games/alcatraz/notebook.h"

#define TA_TYPE_MARK_ROW (ta_mark_row_get_type ())
G_DECLARE_FINAL_TYPE (TaMarkRow, ta_mark_row, TA, MARK_ROW, AdwBin)

GtkWidget *ta_mark_row_new (void);
void ta_mark_row_show (TaMarkRow *self, const TaMark *mark);

/* Its words, for a screen reader. */
char *ta_mark_row_describe (TaMarkRow *self);
