/* Every parser of the project, as something to throw bytes at. */
#pragma once

#include <glib.h>

typedef struct {
  const char *name; /* Its seeds are the lines of seeds/NAME.txt, with C's escapes, */
  /* and the files in ../samples that match this pattern, if it has one. */
  const char *samples;
  /* Reads the input and, if that is accepted, uses what it read. Aborts on any fault. */
  gboolean (*read) (GBytes *input, GError **error);
  /* Optional: adds seeds that are neither lines nor samples. */
  void (*add_seeds) (GPtrArray *seeds);
} Parser;

/* Ends with an empty one. */
extern const Parser parsers[];

/* Whether the input was accepted. A refusal must come with one line of valid text. */
gboolean feed_parser (const Parser *parser, GBytes *input);

/* An array of GBytes, from the tests' folder that G_TEST_SRCDIR names. */
GPtrArray *load_seeds (const Parser *parser);
