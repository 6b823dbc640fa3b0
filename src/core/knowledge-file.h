/* What an agent has learned, as a file of its own. docs/files.md has the format. */
#pragma once

#include "core/agent.h"

JsonObject *ta_knowledge_to_document (GBytes *knowledge, const TaGame *game, const TaAgent *agent);

/* For games that begin like `start`. */
GBytes *ta_knowledge_from_bytes (GBytes *bytes, const TaGame *game, const TaAgent *agent,
                                 const TaPosition *start, GError **error);

/* The agent of this game that such a file belongs to. */
const TaAgent *ta_knowledge_find_owner (GBytes *bytes, const TaGame *game, GError **error);
