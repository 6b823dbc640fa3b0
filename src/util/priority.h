/* Keeps the window moving while every core is thinking. */
#pragma once

/* Lowers the priority of this thread for good, and of all that it goes on to start. A frame asks
 * the display server several questions, and each answer would otherwise wait for a core. */
void ta_thread_give_way (void);
