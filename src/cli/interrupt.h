/* Long work that a signal stops in good order. */
#pragma once

#include <gio/gio.h>

/* Runs `work` on a thread and waits for it. Ctrl+C, SIGTERM and a closed terminal cancel. On a
 * terminal, `show_progress` is called five times a second, unless it is NULL. Both get `data`. */
void ta_work_until_interrupted (GThreadFunc work, GSourceFunc show_progress, gpointer data,
                                GCancellable *cancellable);
