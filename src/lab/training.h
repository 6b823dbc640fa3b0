/* A network being trained on a thread of its own. It is saved at least every half minute, and
 * whenever it stops.
 *
 * Emits "changed" when it starts, has stopped or has been saved. */
#pragma once

#include "search/trainer.h"
#include "util/save-file.h"

#define TA_TYPE_TRAINING (ta_training_get_type ())
G_DECLARE_FINAL_TYPE (TaTraining, ta_training, TA, TRAINING, GObject)

TaTraining *ta_training_new (const TaNetworkShape *shape, const char *path);
TaSaveFile *ta_training_get_file (TaTraining *self);
/* Call it once, after connecting to the file's "trouble". */
void ta_training_load (TaTraining *self);
const char *ta_training_get_path (TaTraining *self);

void ta_training_start (TaTraining *self);
/* It counts as running until it has been saved. */
void ta_training_stop (TaTraining *self);
gboolean ta_training_is_running (TaTraining *self);
/* It is running, or saving a trainer that was swapped in. */
gboolean ta_training_is_busy (TaTraining *self);
/* Whether its file holds the network as it is now. */
gboolean ta_training_is_saved (TaTraining *self);

/* Stops, and waits until it has been saved. */
void ta_training_finish (TaTraining *self);

/* The network as it was last saved, which is up to date unless it is busy. NULL if it
 * has never been saved. */
GBytes *ta_training_to_bytes (TaTraining *self);

/* Stops, takes the trainer, saves it, and returns the one that it had. */
TaTrainer *ta_training_swap (TaTraining *self, TaTrainer *trainer);

TaTrainingRecord ta_training_get_record (TaTraining *self);
/* Replaces the sample with a newer game, if one has been played since the last call. */
gboolean ta_training_take_sample (TaTraining *self, TaSampleGame *sample);
