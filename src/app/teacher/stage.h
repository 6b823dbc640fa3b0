/* Holds all that the window shows. While its property "presenting" is on, it fills the screen and
 * magnifies its child, drawings and all, and Page Down and Page Up step. A page says what a step is
 * with the actions "present.forward" and "present.back". */
#pragma once

#include "app/template.h"

#define TA_TYPE_STAGE (ta_stage_get_type ())
G_DECLARE_FINAL_TYPE (TaStage, ta_stage, TA, STAGE, AdwBin)

/* Gives the window that holds it the actions "present" and "end-presentation". */
void ta_stage_add_actions (TaStage *self, GActionMap *window);
