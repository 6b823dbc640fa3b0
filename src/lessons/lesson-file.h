/* Reads a lesson, in the format of docs/lessons.md. */
#pragma once

#include "lessons/lesson.h"

#define TA_LESSON_VERSION 2
#define TA_MAX_LESSON_BYTES (128 << 10)
#define TA_MAX_LESSON_STEPS 40

/* Whether a file begins as a lesson of any version does. */
gboolean ta_lesson_recognise (GBytes *bytes);

/* An error names the line and the cause. */
TaLesson *ta_lesson_from_bytes (GBytes *bytes, GError **error);
