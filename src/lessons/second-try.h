/* A second try at a move of a real game: a lesson's step that asks for a better one. */
#pragma once

#include "lessons/lesson.h"

typedef enum {
  TA_TRY_SAME, /* As in the game. */
  TA_TRY_SHORT,
  TA_TRY_GOOD, /* Near the best, or it wins back most of the loss, or the game. */
  TA_TRY_BEST,
} TaTryGrade;

/* Adds a step about the move that followed so many moves of the match. `is_agreed` says that this
 * judge stands in for another, which agrees with it. `note` may be NULL, or a sentence to follow
 * the task. */
void ta_lesson_add_second_try (TaLesson *lesson, const TaMatch *match, guint played,
                               const TaPlayer *judge, gboolean is_agreed, const char *note);

/* The judge's decision with a value for every legal move, if it can rate those that it left out.
 * The result is for grading, and may have no words. */
TaExplanation *ta_second_try_weigh (TaExplanation *decision, const TaThinking *thinking);

/* `decision` is from ta_second_try_weigh (), and `first` the move that was played in the game. */
TaTryGrade ta_second_try_grade (const TaExplanation *decision, TaMove first, TaMove second);
/* The grade as a sentence. Below good, it names no better move. */
char *ta_second_try_tell (const TaExplanation *decision, TaMove first, TaMove second);
