/* A copy of a game's high scores and results in the data folder. GSettings is written whole, so an
 * instance on another machine can overwrite it with older scores. This file is read before each
 * change, so it holds the scores of both. */
#pragma once

#include "app/store/storage.h"

typedef struct TaScoreFile TaScoreFile;

TaScoreFile *ta_score_file_new (TaStorage *storage, const TaGame *game, GSettings *settings);
void ta_score_file_free (TaScoreFile *self);

/* Raises each figure in the settings to the file's. */
void ta_score_file_read (TaScoreFile *self);

/* Saves the settings' figures at once, if they have changed since that. */
void ta_score_file_write (TaScoreFile *self);
