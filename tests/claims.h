/* Holds sentences to a twin: each kind of claim is a pattern, and a function that checks it. */
#pragma once

#include <glib.h>

typedef struct {
  const char *pattern;
  /* `words` are the pattern's groups, from 1. */
  void (*check) (gconstpointer context, char **words);
  guint seen;
  GRegex *regex;
} Claim;

/* Checks every claim that the text makes, and fails if it makes none. The list ends with an empty
 * one. */
void check_claims (Claim *claims, const char *text, gconstpointer context);

/* Fails if no text has made one of these claims, since its check would prove nothing. */
void assert_all_claims_seen (const Claim *claims);

/* The number that a word starts with. */
int read_number (const char *word);
