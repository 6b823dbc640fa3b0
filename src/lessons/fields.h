/* The syntax of a lesson file: lines of "Key: value" under headings such as [move]. */
#pragma once

#include <glib.h>

#define TA_MAX_FIELD_BYTES 2000
#define TA_MAX_PYTHON_FIELD_BYTES 16000

typedef enum {
  TA_FIELD_FORMAT,
  TA_FIELD_TITLE,
  TA_FIELD_ABOUT,

  /* What a step shows. */
  TA_FIELD_GAME,
  TA_FIELD_AGENT,
  TA_FIELD_RULES,
  TA_FIELD_SEED,
  TA_FIELD_POSITION,
  TA_FIELD_MOVES,
  TA_FIELD_EARLIER,
  TA_FIELD_SCRIPT,
  TA_FIELD_TREE,
  TA_FIELD_CONTESTANT,
  TA_FIELD_OPPONENT,
  TA_FIELD_GAMES,
  TA_FIELD_RUNS,

  /* What it asks and says. */
  TA_FIELD_PANEL,
  TA_FIELD_TEXT,
  TA_FIELD_HINT,
  TA_FIELD_WHY,
  TA_FIELD_SETTING,
  TA_FIELD_FIGURE,
  TA_FIELD_CHOICES,
  TA_FIELD_CODE,
  TA_FIELD_OPENS,
  TA_FIELD_CHOICE,
  TA_FIELD_ANSWER,
  TA_FIELD_GOAL,

  TA_FIELD_HEADING,
} TaFieldKey;

typedef struct {
  TaFieldKey key;
  char *value; /* With the lines that continue it: joined by spaces, or for code by line breaks. */
  guint line;
} TaField;

const char *ta_field_name (TaFieldKey key);

/* The first field of a text, which says whether the rest can be understood. */
gboolean ta_fields_check_format (const char *text, int newest_version, GError **error);

/* An array of TaField, in the order written. */
GArray *ta_fields_parse (const char *text, GError **error);

/* Puts the line number before the error that has been set, and returns FALSE. */
gboolean ta_blame_line (GError **error, guint line);
/* ta_fail () and then that. */
gboolean ta_fail_at_line (GError **error, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The one of the names, which end with NULL, that was typed. */
const char *ta_pick_name (const char *typed, const char *const *names, GError **error);

/* The parts of a text between any of these characters, with no empty ones. */
GStrv ta_split_words (const char *text, const char *separators);
