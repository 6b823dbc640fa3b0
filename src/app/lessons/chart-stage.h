/* An experiment's contestants and chart. What would give the answer away is left out at first. */
#pragma once

#include "app/lessons/stage.h"

#define TA_TYPE_CHART_STAGE (ta_chart_stage_get_type ())
G_DECLARE_FINAL_TYPE (TaChartStage, ta_chart_stage, TA, CHART_STAGE, TaLessonStage)

TaLessonStage *ta_chart_stage_new (TaLesson *lesson, guint index, TaSolution *solution);
