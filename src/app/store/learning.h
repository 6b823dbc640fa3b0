/* What one agent has learned under one variant of the rules, kept in a file between games. */
#pragma once

#include "core/match.h"
#include "util/save-file.h"

typedef struct TaLearning TaLearning;

/* For the variant of this match. Connect to the file's "trouble" before loading. */
TaLearning *ta_learning_new (const char *path, const TaMatch *match, const TaAgent *agent);
TaSaveFile *ta_learning_get_file (TaLearning *self);

/* Gives the agent what is stored, or its initial knowledge, unless the match has some already. */
void ta_learning_teach (TaLearning *self, TaMatch *match);

/* Stores what the agent knows in the match now. */
void ta_learning_follow (TaLearning *self, const TaMatch *match);

/* Saves first. */
void ta_learning_free (TaLearning *self);
