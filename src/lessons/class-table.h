/* The hand-ins of a class, by lesson and by name. */
#pragma once

#include "lessons/hand-in.h"

#define TA_MAX_COLLECTED_FILES 1000

typedef struct {
  char *file; /* For display: its path within the folder. */
  TaHandIn *hand_in;
  char *name;      /* On one line; that of the file, if the hand-in has none. */
  char *date;      /* Such as 2026-03-01 14:05, or "". */
  guint questions; /* Those that have a right answer, */
  guint right;
  guint right_first_time;
} TaClassRow;

typedef struct {
  GPtrArray *lessons; /* For each, a GPtrArray of TaClassRow. Its rows have the same questions. */
  GPtrArray *skipped; /* For each other file, its name and why it is no hand-in. */
} TaClassTable;

/* Reads these files, and those in these folders and their subfolders. Fails if none is a hand-in.
 */
TaClassTable *ta_class_table_collect (const char *const *paths, GError **error);
void ta_class_table_free (TaClassTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaClassTable, ta_class_table_free)

/* The question of a step in one lesson's rows, with its figures if any student got that far. */
const char *ta_class_find_question (const GPtrArray *rows, guint step);

/* A row for each hand-in. No student's text becomes a formula. */
char *ta_class_table_to_csv (const TaClassTable *self);

/* All that the student answered, in order. */
char *ta_answer_list_given (const TaAnswer *answer, const char *separator);

/* A few characters for a cell of the table, and the sentence that explains them. */
char *ta_answer_mark (const TaAnswer *answer);
const char *ta_class_table_legend (void);
/* What a hand-in can and cannot show. */
const char *ta_class_table_caveat (void);
