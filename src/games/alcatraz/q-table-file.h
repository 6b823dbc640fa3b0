/* The table of values as JSON. Reading takes nothing on trust: every value must belong to a legal
 * move, and the updates of the latest games must lead to the values in the table. */
#pragma once

#include "games/alcatraz/q-table.h"

JsonObject *ta_q_table_to_json (GBytes *knowledge);
GBytes *ta_q_table_from_json (JsonObject *root, const TaPosition *position, GError **error);
