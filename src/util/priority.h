/* Keeps the window moving while every core is thinking. */
#pragma once

#include <gio/gio.h>

/* Lowers the priority of this thread for good, and of all that it goes on to start. A frame asks
 * the display server several questions, and each answer would otherwise wait for a core. */
void ta_thread_give_way (void);

/* As g_task_run_in_thread (), for thinking that goes on while the window is in use. The thread of
 * GLib's pool gives way first. */
void ta_task_run_in_background (GTask *task, GTaskThreadFunc work);

/* The same for work that the window or the person waits for. A thread of the pool may have given
 * way in an earlier task, so this starts a new one. */
void ta_task_run_in_own_thread (GTask *task, GTaskThreadFunc work);
