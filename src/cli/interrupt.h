/* Long work that a signal stops in good order. */
#pragma once

#include <gio/gio.h>

/* Shows a line of progress in place of the last, on standard error. It takes the text. */
void ta_show_progress (char *text);

/* Runs the main loop until the task is done, with `show_progress` as below. Signals keep their
 * usual effect. */
void ta_wait_showing_progress (GTask *task, GSourceFunc show_progress, gpointer data);

/* Runs `work` on a thread and waits for it. Ctrl+C, SIGTERM and a closed terminal cancel. On a
 * terminal, `show_progress` is called five times a second, unless it is NULL. Both get `data`. */
void ta_work_until_interrupted (GThreadFunc work, GSourceFunc show_progress, gpointer data,
                                GCancellable *cancellable);
