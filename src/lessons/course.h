/* The lessons that are built in, from data/lessons. */
#pragma once

#include "lessons/lesson.h"

/* Their ids, in the order of the course. It ends with NULL. Progress is stored under these. */
extern const char *const ta_course[];

/* NULL if there is no lesson with this id. */
TaLesson *ta_course_load (const char *id);

/* The id of the first lesson on a game, or NULL. */
const char *ta_course_find_first (const TaGame *game);
