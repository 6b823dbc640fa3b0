/* The processes that wait for their script's next request. Any thread may use them. One that has
 * waited for half a minute is ended, and so is the oldest if there are too many. */
#pragma once

#include "scripts/script-private.h"

/* ta_process_ask () with a process of this script: one that is waiting, or else a new one. */
GBytes *ta_pool_ask (const TaScript *script, TaMessageKind kind, const GByteArray *request,
                     TaProcessServe serve, gpointer data, GCancellable *cancellable,
                     GError **error);

void ta_pool_add (const TaScript *script, TaProcess *process);
void ta_pool_end_all (const TaScript *script);
