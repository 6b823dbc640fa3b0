/* Real keys and clicks, which xdotool sends through the X server. */
#pragma once

#include <gtk/gtk.h>

void hands_open (void);
void hands_close (void);

/* Runs a line of xdotool's commands, and returns when the events are on their way. */
void hands_do (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Moves the window to the top left of the screen. */
void hands_corner (GtkWindow *window);

/* Moves the pointer to a place in a window or a popover. */
void hands_point (GtkNative *native, graphene_point_t place);
