/* Where a free answer is typed.
 *
 * Emits "written" after each change, which it has made in the answer. */
#pragma once

#include "app/widgets/template.h"
#include "lessons/hand-in.h"

#define TA_TYPE_WRITING_BOX (ta_writing_box_get_type ())
G_DECLARE_FINAL_TYPE (TaWritingBox, ta_writing_box, TA, WRITING_BOX, AdwBin)

/* The answer must outlive it. */
GtkWidget *ta_writing_box_new (TaAnswer *answer);
