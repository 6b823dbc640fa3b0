/* A sum written out, so that a student can do it again by hand. */
#pragma once

#include <glib.h>

typedef struct {
  const char *rule;    /* In words: "target = reward + discount × best next value". */
  const char *pattern; /* The same with a # for each number: "# + # × #". */
  double numbers[4];
  double exact;  /* What they come to, */
  double result; /* and what that is rounded to. */
} TaWorkedSum;

/* Pango markup with two lines for each sum: its rule, and its numbers with all their digits. A
 * result that was rounded follows a ≈. */
char *ta_worked_sums_to_markup (const TaWorkedSum *sums, guint count);
