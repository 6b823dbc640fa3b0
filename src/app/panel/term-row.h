/* One term of the evaluation, for the chosen move against another. Pointing at it lights the
 * cells behind it. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_TERM_ROW (ta_term_row_get_type ())
G_DECLARE_FINAL_TYPE (TaTermRow, ta_term_row, TA, TERM_ROW, GtkListBoxRow)

GtkWidget *ta_term_row_new (TaViewModel *view_model, guint term);

/* `rival` is NULL if the move is forced. `scale` is the lead that fills half the bar. */
void ta_term_row_show (TaTermRow *self, const TaExplanation *explanation, const TaCandidate *rival,
                       double scale);

/* "Left +31", for whichever of the choice and its rival is ahead. */
char *ta_describe_lead (const TaExplanation *explanation, const TaCandidate *rival, double lead);
/* Its title, with the risks if it is a chance of losing. `theirs` is `ours` without a rival. */
char *ta_describe_term (const TaExplanation *explanation, const TaTerm *term, const TaShare *ours,
                        const TaShare *theirs);
/* Whether it is worth spelling out as a count times a weight. */
gboolean ta_term_is_a_product (const TaTerm *term, const TaShare *share);
