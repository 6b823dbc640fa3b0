/* What one student has answered in one lesson. The same record keeps their place on their own
 * computer, and is the file that they hand in (docs/files.md). */
#pragma once

#include "lessons/lesson.h"

#define TA_HAND_IN_FORMAT "thinkaloud-hand-in"
#define TA_HAND_IN_SUFFIX ".thinkaloud-hand-in"
#define TA_MAX_HAND_IN_BYTES (4 << 20)
/* In characters. */
#define TA_MAX_STUDENT_NAME 100
#define TA_MAX_WRITTEN_ANSWER 4000
/* Later attempts are counted, and only the last of them is kept. */
#define TA_MAX_KEPT_ATTEMPTS 10

typedef enum {
  TA_OUTCOME_OPEN, /* Not answered, or only wrongly. */
  TA_OUTCOME_RIGHT,
  TA_OUTCOME_SHOWN,   /* They asked for the answer. */
  TA_OUTCOME_WRITTEN, /* A free answer, which only the teacher can judge. */
  TA_N_OUTCOMES,
} TaOutcome;

typedef struct {
  guint step; /* From 0. */
  gboolean is_free;
  char *question;
  TaOutcome outcome;
  guint attempts;
  GPtrArray *given; /* The answers in words, in the order given. */
} TaAnswer;

typedef struct {
  char *name; /* Both are "" until it is handed in. */
  char *date; /* ISO 8601, in the student's time zone. */
  char *lesson_id;
  char *lesson_title;
  guint n_steps;
  guint steps_done;
  GArray *answers; /* A TaAnswer for each step that asks something, in order. */
} TaHandIn;

/* With every question open. */
TaHandIn *ta_hand_in_new (const TaLesson *lesson);
void ta_hand_in_free (TaHandIn *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaHandIn, ta_hand_in_free)

/* Takes over the place and the answers from an earlier record, where its steps are alike. */
void ta_hand_in_resume (TaHandIn *self, const TaHandIn *earlier);

/* NULL if that step asks nothing. */
TaAnswer *ta_hand_in_find (const TaHandIn *self, guint step);

/* These do nothing once the question is settled, so that going back cannot improve a result. */
void ta_answer_attempt (TaAnswer *self, const char *given, gboolean right);
void ta_answer_give_up (TaAnswer *self);

/* Replaces a free answer. */
void ta_answer_write (TaAnswer *self, const char *text);

/* As in the file. */
const char *ta_outcome_name (TaOutcome outcome);

/* Sets the name, and the date to now. */
void ta_hand_in_sign (TaHandIn *self, const char *name);

/* Such as "Ada Lovelace - Minimax.thinkaloud-hand-in", which any system can store. */
char *ta_hand_in_suggest_file_name (const TaHandIn *self);

JsonObject *ta_hand_in_to_json (const TaHandIn *self);
char *ta_hand_in_to_text (const TaHandIn *self);
TaHandIn *ta_hand_in_from_bytes (GBytes *bytes, GError **error);
