/* The details of a Monte Carlo decision: the final score of every playout. */
#pragma once

#include "core/explanation.h"
#include "util/statistics.h"

/* Keeps the first `done` of each move's scores, which lie `stride` apart, and writes the summary.
 */
void ta_playouts_record (TaExplanation *explanation, const TaBranch *moves, const float *scores,
                         guint stride, guint done, float swing);

/* For each move; 0 if the agent played none. */
guint ta_playouts_count (const TaExplanation *explanation);
/* Those of the candidate in this place, in the order of the playouts. */
const float *ta_playouts_get_scores (const TaExplanation *explanation, guint place);

/* Over the first `count` playouts. */
TaSample ta_playouts_tally (const TaExplanation *explanation, guint place, guint count);

/* Half the 95% interval of the mean of such a tally. */
double ta_playouts_margin (const TaExplanation *explanation, const TaSample *scores);

/* Whether luck could explain the lead of the choice over the candidate in this place. */
gboolean ta_playouts_is_too_close (const TaExplanation *explanation, guint place);

/* The choice's mean and whether its lead is more than luck, and the second of those alone. */
char *ta_playouts_summarise (const TaExplanation *explanation);
char *ta_playouts_tell_lead (const TaExplanation *explanation);

/* For a TaAgent. */
char *ta_playouts_grade (const TaExplanation *explanation, const TaCandidate *candidate);
extern const TaDetailsType ta_playouts_details;
