/* A network's training, in the user's language. */
#pragma once

#include "search/trainer.h"

/* How well it plays by now. */
char *ta_training_record_tell (const TaTrainingRecord *record, const TaNetworkShape *shape);

/* The update with its numbers, as Pango markup. The trainer's numbers have more digits than anyone
 * would copy, so they are rounded, and each result is worked out from the numbers that are shown.
 */
char *ta_update_write_out (const TaUpdate *update, const TaNetworkShape *shape);
