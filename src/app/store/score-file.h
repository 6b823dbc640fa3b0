/* A game's best games in the data folder, with a copy of its high scores and results. GSettings is
 * written whole, so an instance on another machine can overwrite it with older scores. This file is
 * read before each change, so it holds the scores of both. */
#pragma once

#include "app/store/storage.h"
#include "core/score-table.h"

typedef struct TaScoreFile TaScoreFile;

TaScoreFile *ta_score_file_new (TaStorage *storage, const TaGame *game, GSettings *settings);
void ta_score_file_free (TaScoreFile *self);

/* Raises each figure in the settings to the file's, and takes in its rows. */
void ta_score_file_read (TaScoreFile *self);

/* Of TaScoreRow, to read or to add to. */
GArray *ta_score_file_get_rows (TaScoreFile *self);

/* Saves the rows and the settings' figures at once, if they have changed since that. */
void ta_score_file_write (TaScoreFile *self);
