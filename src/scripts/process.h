/* One Python process that runs host.py, and the connection to it. One thread uses it at a time.
 * After any error it is of no further use. */
#pragma once

#include <gio/gio.h>

#include "scripts/messages.h"

#define TA_SCRIPT_SECONDS 5

typedef struct TaProcess TaProcess;

/* Answers what the script asks in the middle of a request, with ta_process_send (). */
typedef gboolean (*TaProcessServe) (TaProcess *process, TaMessageKind kind, GBytes *payload,
                                    gpointer data, GError **error);

/* The processor time that a script has for one decision. It holds for scripts loaded afterwards. */
void ta_script_set_time_limit (double seconds);
double ta_script_get_time_limit (void);

/* Starts Python and runs the script. `outline` is optional, and gets the answer to LOAD. */
TaProcess *ta_process_new (const char *game_id, const char *source, double time_limit,
                           GBytes **outline, GCancellable *cancellable, GError **error);
/* Kills it, and waits until it is gone. */
void ta_process_free (TaProcess *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaProcess, ta_process_free)

/* Sends a request, and returns the payload of its answer. `serve` is optional. The script's time
 * is charged to this thread, as util/clock.h has it. */
GBytes *ta_process_ask (TaProcess *self, TaMessageKind kind, const GByteArray *request,
                        TaProcessServe serve, gpointer data, GCancellable *cancellable,
                        GError **error);
gboolean ta_process_send (TaProcess *self, TaMessageKind kind, gconstpointer payload, gsize size,
                          GError **error);
