/* The lessons that are built in, from data/lessons. */
#pragma once

#include "lessons/lesson.h"

/* Their ids, in the order of the course. It ends with NULL. Progress is stored under these. */
extern const char *const ta_course[];

/* NULL if there is no lesson with this id. */
TaLesson *ta_course_load (const char *id);

/* What a list of lessons shows of each. */
typedef struct {
  const char *title; /* Both untranslated. */
  const char *about;
  const TaGame *game; /* The one named at the top, or NULL. */
  guint n_steps;
} TaCourseEntry;

/* For an id in the course. This is quick, while loading a lesson can mean unpacking a network. */
TaCourseEntry ta_course_look_up (const char *id);

/* The id of the first lesson on a game, or NULL. */
const char *ta_course_find_first (const TaGame *game);
