/* What one agent has learned under one variant of the rules, kept in a file between games. */
#pragma once

#include "app/store/storage.h"
#include "core/match.h"

typedef struct TaLearning TaLearning;

/* For the variant of this match. `name` is that of its file, in the game's folder. */
TaLearning *ta_learning_new (TaStorage *storage, const char *name, const TaMatch *match,
                             const TaAgent *agent);

/* Gives the agent what is stored, or its initial knowledge, unless the match has some already. */
void ta_learning_teach (TaLearning *self, TaMatch *match);

/* Stores what the agent knows in the match now. */
void ta_learning_follow (TaLearning *self, const TaMatch *match);

/* Saves first. */
void ta_learning_free (TaLearning *self);
