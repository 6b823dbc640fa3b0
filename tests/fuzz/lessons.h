/* The parser of lessons, and the solving of what it accepts. */
#pragma once

#include <glib.h>

gboolean fuzz_lesson (GBytes *input, GError **error);

/* The lessons that are built in. */
gboolean fuzz_hand_in (GBytes *input, GError **error);
void add_lesson_seeds (GPtrArray *seeds);
