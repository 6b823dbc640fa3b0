/* Two children side by side, or one above the other when it is narrower than "threshold".
 * "share" and "stacked-share" are the first child's part of the width and of the height; at 0 it
 * gets its natural size. In a low box, the first gives way so that the second has "room-below".
 * Emits "crossed" (gboolean narrow) after its width has passed the threshold. */
#pragma once

#include <gtk/gtk.h>

#define TA_TYPE_SPLIT_BOX (ta_split_box_get_type ())
G_DECLARE_FINAL_TYPE (TaSplitBox, ta_split_box, TA, SPLIT_BOX, GtkWidget)
