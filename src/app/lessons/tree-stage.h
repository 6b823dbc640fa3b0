/* A typed tree to mark leaves on, and then to step through. */
#pragma once

#include "app/lessons/stage.h"

#define TA_TYPE_TREE_STAGE (ta_tree_stage_get_type ())
G_DECLARE_FINAL_TYPE (TaTreeStage, ta_tree_stage, TA, TREE_STAGE, TaLessonStage)

TaLessonStage *ta_tree_stage_new (TaLesson *lesson, guint index, TaSolution *solution);
