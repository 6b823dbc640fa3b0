/* Damages an input word by word. Changing single bytes seldom gets past a JSON parser. */
#pragma once

#include <glib.h>

/* Makes a change or a few, some of them with parts of the seeds, which are GBytes. */
void mutate (GString *input, GPtrArray *seeds, GRand *random);
