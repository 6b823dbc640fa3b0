/* A lesson as its file gives it. The engine works out the answers (solution.h), except those of
 * multiple-choice questions. It never changes, so any thread may read it. */
#pragma once

#include "lessons/try-it.h"

#define TA_MAX_CHOICES 6

typedef enum {
  TA_TASK_LOOK,
  TA_TASK_MOVE,    /* Predict the agent's move. */
  TA_TASK_TUNE,    /* Change its mind with a setting. */
  TA_TASK_PRUNE,   /* Mark the leaves that alpha-beta skips. */
  TA_TASK_NUMBER,  /* Pick the choice that is nearest to a figure. */
  TA_TASK_VERDICT, /* Say who wins an experiment, if anyone. */
  TA_TASK_SUMMARY,
  TA_TASK_TEXT,    /* Words alone. */
  TA_TASK_CHOICE,  /* Pick the answer that the teacher has given. */
  TA_TASK_WRITE,   /* Answer in one's own words, for the teacher to read. */
  TA_TASK_PROGRAM, /* Complete a script, so that it does what the step's own does. */
  TA_N_TASKS,
} TaTask;

typedef enum {
  TA_SAYING_TEXT,
  TA_SAYING_HINT, /* After a wrong answer. */
  TA_SAYING_WHY,  /* After the right one. */
  TA_N_SAYINGS,
} TaSaying;

typedef struct {
  TaTask task;
  guint line;
  TaExhibit exhibit;           /* Its kind is 0 if the step shows nothing. */
  char *sayings[TA_N_SAYINGS]; /* Untranslated, with figures in braces. Only the text is needed. */
  const char *panel;           /* The page of the panel to open; may be NULL. */

  const TaSetting *setting;
  char *figure;
  guint n_choices;
  double choices[TA_MAX_CHOICES];       /* As they are shown: 25 for 25%. */
  char *worded_choices[TA_MAX_CHOICES]; /* In their place, for a multiple-choice question. */
  guint right_choice;
  gboolean is_agreed;     /* Whether the agent stands in for a judge that would play as it does. */
  gboolean is_second_try; /* Then a move is right if it is far better than this one. */
  TaMove first_try;
  char *code;
  TaTryIt *try_it; /* Only in a summary; may be NULL. */
} TaLessonStep;

typedef struct {
  char *id;     /* Its name in the course, or else a fingerprint of what the file says. */
  char *source; /* The text of the file. */
  char *title;  /* Both untranslated. */
  char *about;
  const TaGame *game; /* The one named at the top, or NULL. */
  GArray *steps;      /* Of TaLessonStep. */
} TaLesson;

/* With no steps. */
TaLesson *ta_lesson_new (void);
TaLesson *ta_lesson_ref (TaLesson *self);
void ta_lesson_unref (TaLesson *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaLesson, ta_lesson_unref)

static inline const TaLessonStep *
ta_lesson_step (const TaLesson *self, guint index)
{
  return &g_array_index (self->steps, TaLessonStep, index);
}

/* About the first tree that could be read in two ways; NULL if there is none. */
const char *ta_lesson_find_doubt (const TaLesson *self);

/* The source of every script in it. The texts belong to the lesson. */
GPtrArray *ta_lesson_list_scripts (const TaLesson *self);

/* As in a heading of the file. */
const char *ta_task_name (TaTask task);

/* Whether the step has a right answer. */
static inline gboolean
ta_task_asks (TaTask task)
{
  return task != TA_TASK_LOOK && task != TA_TASK_SUMMARY && task != TA_TASK_TEXT &&
         task != TA_TASK_WRITE;
}
