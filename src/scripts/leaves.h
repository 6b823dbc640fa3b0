/* The terms of the positions that a search rates. Asking Python for one position takes ten times as
 * long as the terms themselves, so all those that a search will reach are sent ahead, in batches.
 */
#pragma once

#include "scripts/script-private.h"

#define TA_MAX_LEAVES 2000000

typedef struct TaLeaves TaLeaves;

TaLeaves *ta_leaves_new (void);
void ta_leaves_free (TaLeaves *self);

/* For a new search. The terms are kept if only the settings have changed, as when a slider moves.
 * If the script fails, the search stops, and ta_leaves_get_error () says why. */
void ta_leaves_begin (TaLeaves *self, const TaQuestion *question, TaSearch *search);
const GError *ta_leaves_get_error (const TaLeaves *self);
/* Whether that error only says that the search was too large. */
gboolean ta_leaves_were_too_many (const TaLeaves *self);

/* Measures every position that a search to this depth can rate, and returns their terms. */
GPtrArray *ta_leaves_survey (TaLeaves *self, int depth);

/* The terms of any position; zeros if the search has stopped. */
const double *ta_leaves_measure (TaLeaves *self, const TaPosition *position);

TaLineTerms *ta_leaves_get_line_terms (TaLeaves *self);
