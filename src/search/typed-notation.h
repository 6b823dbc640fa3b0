/* Reads a tree as textbooks, slides and programs write it. docs/trees.md has the notation. */
#pragma once

#include "search/typed-options.h"
#include "search/typed-tree.h"

#define TA_TYPED_MAX_TEXT (4 << 20)

typedef struct {
  /* The options that hold unless the text ends in its own. Afterwards, those that held. */
  TaTypedOptions options;
  /* For a text that was stored: a list such as 1,2 3 is read as it stands, and not questioned. */
  gboolean trusting;
  /* For a caller that tells of the doubt itself: every comma and space parts two branches. */
  gboolean literal;

  /* What the reader found, also after an error. */
  gboolean root_is_open; /* The text does not spell out who starts. */
  guint row_length;      /* If it is a row of leaves that needs a branching: how many. */
  int mistake;           /* The place of the error, in characters. */
} TaTypedReading;

/* `reading` may be NULL. An error gives the place and the cause. */
GBytes *ta_typed_tree_parse (const char *text, TaTypedReading *reading, GError **error);

/* The levels of choices in a full tree of that many leaves; 0 if there is no such tree. */
guint ta_typed_count_levels (guint n_leaves, guint branching);
