/* Writes that would hold up the window, such as that of a long game. The app waits for them before
 * it ends. */
#pragma once

#include <gio/gio.h>

/* As g_task_run_in_thread (). */
void ta_long_write_start (GTask *task, GTaskThreadFunc write);

/* Returns once none is under way. Any thread but their own may call it. */
void ta_long_writes_wait (void);
