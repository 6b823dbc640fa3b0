/* Holds all that the window shows. While its property "presenting" is on, it fills the screen and
 * magnifies its child, drawings and all, and Page Down and Page Up step. A page says what a step is
 * with the actions "present.forward" and "present.back". */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_PRESENTER (ta_presenter_get_type ())
G_DECLARE_FINAL_TYPE (TaPresenter, ta_presenter, TA, PRESENTER, AdwBin)

/* Gives the window that holds it the actions "present" and "end-presentation". */
void ta_presenter_add_actions (TaPresenter *self, GActionMap *window);
