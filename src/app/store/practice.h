/* The practice set in the data folder. It is read again before each use, since another instance
 * may have changed it. */
#pragma once

#include "review/practice.h"

/* How many positions wait to be practised. */
guint ta_practice_count (void);

/* Copies of the mistakes, as TaMatch. */
GPtrArray *ta_practice_list (void);

/* The review is to be by the usual judge, whose clear mistakes are what the practice asks about. */
void ta_practice_note_review (const TaReview *review);
/* Reviews the match on a thread first. */
void ta_practice_note_game (const TaMatch *match);

void ta_practice_note_solved (const TaMatch *mistake);
