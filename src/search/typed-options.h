/* What the text of a tree can leave open: who starts, how a row of leaves branches, and whether a
 * tie prunes. The text may end in these options, spelled as on the command line, so that one line
 * says everything in a lesson or in the playground. */
#pragma once

#include <glib.h>

typedef enum {
  TA_TYPED_ROOT_UNSAID,
  TA_TYPED_ROOT_MAX,
  TA_TYPED_ROOT_MIN,
} TaTypedRoot;

typedef struct {
  TaTypedRoot root;
  guint branching; /* 0 if it is not said. */
  gboolean keeps_ties;
} TaTypedOptions;

/* `name` is root, branching or ties. */
gboolean ta_typed_options_set (TaTypedOptions *options, const char *name, const char *value,
                               GError **error);

/* Where the options begin in a text; at its end if it has none. */
const char *ta_typed_options_find (const char *text);

/* Reads from there to the end. After an error, `*at` is the place of the mistake. */
gboolean ta_typed_options_scan (TaTypedOptions *options, const char **at, GError **error);

/* The text with these options in place of its own. */
char *ta_typed_options_replace (const char *text, const TaTypedOptions *options);
