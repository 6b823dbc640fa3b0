/* Writes that would hold up the window, such as that of a long game. The app finishes them before
 * it ends. */
#pragma once

#include <glib.h>

typedef void (*TaLongWriteStep) (gpointer data);

/* Calls `write` on a new thread, and afterwards `end` on the main thread. */
void ta_long_write_start (TaLongWriteStep write, TaLongWriteStep end, gpointer data);

/* Returns once no `write` is under way. Any thread but their own may call it. */
void ta_long_writes_wait (void);

/* Waits, and calls each `end` that is due. For when the main loop will not run again. */
void ta_long_writes_finish (void);
