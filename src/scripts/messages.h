/* What the engine and host.py send each other. A message is a header and a payload. Numbers are in
 * the machine's own byte order, and each text ends with a zero.
 *
 *   The engine asks   With                                       And the answer holds
 *   LOAD              the limits and the sources, as texts       a TaScriptOutline
 *   MEASURE           a seed, the size of a board, and boards    each term's value for each board
 *   MEASURE_LINES     the same, for boards of one row            the same, for those rows as lines
 *   CHOOSE            a seed, a depth, a flag, and the state     a TaScriptChoice
 *
 * During CHOOSE, the script asks for the BRANCHES or the POSITION of a state by its number.
 * A script can send anything at all, so the functions below check all of it. */
#pragma once

#include "scripts/error.h"
#include "util/rng.h"

#define TA_SCRIPT_MAX_MEMORY (512 << 20)
#define TA_SCRIPT_MAX_OUTPUT 1000000
#define TA_SCRIPT_MAX_OPENED 500000
#define TA_SCRIPT_MAX_MESSAGE (64 << 20)

typedef enum {
  TA_MESSAGE_READY = 'R',
  TA_MESSAGE_LOAD = 'L',
  TA_MESSAGE_MEASURE = 'M',
  TA_MESSAGE_MEASURE_LINES = 'T',
  TA_MESSAGE_CHOOSE = 'C',
  TA_MESSAGE_BRANCHES = 'B',
  TA_MESSAGE_POSITION = 'P',
  TA_MESSAGE_TOO_MANY = 'X', /* In place of the branches. */
  TA_MESSAGE_ANSWER = 'A',
  TA_MESSAGE_FAILURE = 'F',
} TaMessageKind;

typedef struct __attribute__ ((packed)) {
  guint32 size;  /* Of the payload. */
  float seconds; /* The processor time that an answer took. */
  guint8 kind;
} TaMessageHeader;

typedef struct {
  char *name;
  double weight;
  gboolean for_each_line;
  int line; /* Of the script. */
  char *help;
} TaScriptTerm;

/* What a script declares. */
typedef struct {
  gboolean chooses;
  char *depth; /* Its DEPTH as it prints, or "". */
  GArray *terms;
} TaScriptOutline;

void ta_script_outline_clear (TaScriptOutline *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TaScriptOutline, ta_script_outline_clear)

/* What `choose` returned, and what it did on the way. */
typedef struct {
  int line; /* At which it returned. */
  guint n_moves;
  char **moves;
  double *values; /* One for each move, or NULL if it returned a single move. */
  char *printed;
  guint n_visits;
  guint32 *visits; /* The numbers of the states that it looked at, in order. */
  guint n_rated;
  guint32 *rated;  /* States for which one of its functions returned a number, */
  double *ratings; /* and those numbers. */
} TaScriptChoice;

void ta_script_choice_clear (TaScriptChoice *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TaScriptChoice, ta_script_choice_clear)

/* These two fill in a zeroed struct, which is to be cleared even after an error. */
gboolean ta_message_read_outline (GBytes *payload, TaScriptOutline *outline, GError **error);
gboolean ta_message_read_choice (GBytes *payload, TaScriptChoice *choice, GError **error);
gboolean ta_message_read_values (GBytes *payload, double *values, gsize count, GError **error);

/* Each of these sets the error and returns FALSE. */
gboolean ta_message_read_failure (GBytes *payload, GError **error);
/* From the standard error of a process that has died. */
gboolean ta_message_read_last_words (const char *text, double time_limit, GError **error);
gboolean ta_message_fail_slow (GError **error, int line, double time_limit);
gboolean ta_message_fail_garbled (GError **error);

/* Appends what seeds `random` in the decision with this generator. */
void ta_message_append_seed (GByteArray *request, TaRng rng);

/* Valid UTF-8 on one line, of at most this many characters. */
char *ta_message_make_line (const char *text, glong most);
