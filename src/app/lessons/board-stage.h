/* The game's own board and panel, on a match that is kept nowhere. */
#pragma once

#include "app/lessons/stage.h"

#define TA_TYPE_BOARD_STAGE (ta_board_stage_get_type ())
G_DECLARE_FINAL_TYPE (TaBoardStage, ta_board_stage, TA, BOARD_STAGE, TaLessonStage)

TaLessonStage *ta_board_stage_new (TaLesson *lesson, guint index, TaSolution *solution);

/* FALSE unless the student has played a right move. */
gboolean ta_board_stage_get_found_move (TaBoardStage *self, TaMove *move);
