/* A review that is made on a thread. */
#pragma once

#include "review/review.h"

/* Returns the task, for asking how far it is. It works on its own copy of the match. Unless
 * somebody is `waiting` for it, it gives way to other work. */
GTask *ta_review_async (const TaMatch *match, const TaPlayer *judge, gboolean waiting,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
/* From 0 to 1. */
double ta_review_get_progress (GTask *task);
/* Such as "12 of 40 moves · about 3 s left". */
char *ta_review_tell_progress (GTask *task);
/* NULL if it was cancelled. */
TaReview *ta_review_finish (GAsyncResult *result, GError **error);
