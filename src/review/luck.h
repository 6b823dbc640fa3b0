/* Luck is the judge's value for what chance did, less its mean over all that chance could have
 * done. Over many games it adds up to nothing, however well or badly they are played. */
#pragma once

#include "review/review.h"

/* Between this move and the same player's next. The marks from this one on must be made. `error` is
 * required: if it is set, the result means nothing. */
double ta_measure_luck (const TaReview *review, guint played, const TaThinking *thinking,
                        GError **error);
