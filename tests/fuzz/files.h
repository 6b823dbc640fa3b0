/* The parsers of stored files. What one accepts must be fit to use, and to save and read again. */
#pragma once

#include <glib.h>

gboolean fuzz_match (GBytes *input, GError **error);
/* What any agent has learned: a notebook, or a matrix. */
gboolean fuzz_knowledge (GBytes *input, GError **error);
gboolean fuzz_weights (GBytes *input, GError **error);
/* An experiment, or a preset for one. */
gboolean fuzz_experiment (GBytes *input, GError **error);
gboolean fuzz_scores (GBytes *input, GError **error);
gboolean fuzz_practice (GBytes *input, GError **error);
gboolean fuzz_draft (GBytes *input, GError **error);

void add_match_seeds (GPtrArray *seeds);
void add_weights_seeds (GPtrArray *seeds);
