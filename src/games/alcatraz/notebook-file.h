/* The notebook as JSON. Reading takes nothing on trust: every mark must come with a legal game that
 * ends in a capture, and be a move that the solver calls losing. */
#pragma once

#include "games/alcatraz/notebook.h"

JsonObject *ta_notebook_to_json (GBytes *knowledge);
GBytes *ta_notebook_from_json (JsonObject *root, const TaPosition *position, GError **error);
