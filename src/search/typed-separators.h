/* Commas and spaces part the branches of a node, but people also write them inside numbers, as in
 * 2,000 and 1,5, and between odds and their branch. This finds the lists that could be read in two
 * ways, from the gaps between their branches. */
#pragma once

#include <glib.h>

typedef struct {
  const char *before; /* Where the branch before it begins. */
  const char *start;
  const char *end; /* Where the branch after it begins. */
} TaGap;

/* `gaps` is of TaGap. With `trusting`, only what is surely misread is refused, and not what merely
 * could be. After an error, `*at` is the place of the mistake. */
gboolean ta_check_separators (GArray *gaps, gboolean in_average, gboolean trusting, const char **at,
                              GError **error);
