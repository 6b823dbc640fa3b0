/* Keeps a lesson's task in view on the page where it is done, and notices when it is.
 *
 * Emits "done" when the goal is reached, and "left" when the student wants to go on. */
#pragma once

#include "app/widgets/template.h"
#include "lessons/solution.h"

#define TA_TYPE_TASK_BAR (ta_task_bar_get_type ())
G_DECLARE_FINAL_TYPE (TaTaskBar, ta_task_bar, TA, TASK_BAR, AdwBin)

/* Sets up the step's Try It on its page, in the window that holds the widget, and puts a bar under
 * that page's header. `onward` says what going on leads to. */
TaTaskBar *ta_task_bar_start (GtkWidget *widget, const TaLesson *lesson, guint index,
                              TaSolution *solution, const char *onward);

/* Takes it off its page. */
void ta_task_bar_remove (TaTaskBar *self);
