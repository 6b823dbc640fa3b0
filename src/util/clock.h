/* Processor time, which says what work costs even on a busy machine. */
#pragma once

/* The seconds that this thread has used, with those that were charged to it. */
double ta_clock_read (void);

/* Adds the time that another process spent on this thread's behalf. */
void ta_clock_charge (double seconds);
double ta_clock_read_charged (void);
