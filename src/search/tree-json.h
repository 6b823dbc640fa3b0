/* A tree in JSON. */
#pragma once

#include "search/tree.h"

/* The root and all that is opened below it, and the counts for each level. The text is handed over
 * in pieces, so that a large tree is never in memory as JSON. */
void ta_tree_stream_json (const TaTree *tree, void (*write) (const char *text));

/* A number, or "inf" or "-inf". */
JsonNode *ta_tree_value_to_json (double value);
/* Sets `alpha` and `beta`. One that limits nothing is null. */
void ta_tree_window_write_json (TaSearchWindow window, JsonObject *object);
