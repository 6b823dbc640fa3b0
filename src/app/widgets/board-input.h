/* Keys and swipes as directions, and which touches count. */
#pragma once

#include "app/drawing/draw.h"

gboolean ta_arrow_direction (guint key, GtkDirectionType *direction);

/* The arrows, and the keys that are WASD and HJKL on a US keyboard, whatever the layout. */
gboolean ta_key_direction (guint key, guint keycode, GtkDirectionType *direction);

/* FALSE until a drag is long and straight enough to mean something. */
gboolean ta_drag_direction (double dx, double dy, GtkDirectionType *direction);

/* For a gesture's handlers. A second finger or a palm also ends a gesture, and the finger that is
 * left begins it again. These tell those from a real press and a real release. */
gboolean ta_gesture_is_press (gpointer gesture);
gboolean ta_gesture_is_release (gpointer gesture);

/* The next cell that way, or the same one at the edge. */
int ta_grid_neighbour (int cell, int rows, int columns, GtkDirectionType direction);

/* The nearest of these cells in that direction, or the same one if there is none. */
int ta_find_neighbour (const TaRect *rects, int count, int cell, GtkDirectionType direction);
