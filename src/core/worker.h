/* Answers one question at a time on a GLib thread. Asking again, or cancelling, drops the old
 * answer for good, and the main thread never waits for either. */
#pragma once

#include "core/explanation.h"

#define TA_TYPE_WORKER (ta_worker_get_type ())
G_DECLARE_FINAL_TYPE (TaWorker, ta_worker, TA, WORKER, GObject)

/* Emits "explained" (TaExplanation *, gboolean final) for each better answer, and "failed"
 * (GError *) in place of the final one if the agent cannot decide. */
TaWorker *ta_worker_new (void);

void ta_worker_ask (TaWorker *self, const TaQuestion *question);
/* The same with no time limit, for an answer that no move waits for. */
void ta_worker_ask_unhurried (TaWorker *self, const TaQuestion *question);
void ta_worker_cancel (TaWorker *self);
