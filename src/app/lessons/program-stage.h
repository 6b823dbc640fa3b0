/* The Workshop's editor as the stage of a [program] step. The board and the panel are its thinking.
 */
#pragma once

#include "app/lessons/stage.h"

#define TA_TYPE_PROGRAM_STAGE (ta_program_stage_get_type ())
G_DECLARE_FINAL_TYPE (TaProgramStage, ta_program_stage, TA, PROGRAM_STAGE, TaLessonStage)

TaLessonStage *ta_program_stage_new (TaLesson *lesson, guint index, TaSolution *solution);
