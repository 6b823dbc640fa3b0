/* Steps through a search, forwards and backwards, with its narration and its pseudocode.
 * Emits "stepped". */
#pragma once

#include "app/widgets/template.h"
#include "search/tree.h"

#define TA_TYPE_STEPPER (ta_stepper_get_type ())
G_DECLARE_FINAL_TYPE (TaStepper, ta_stepper, TA, STEPPER, AdwBin)

/* Borrows both, and starts at the first step. Both may be NULL. */
void ta_stepper_set_steps (TaStepper *self, const TaTree *tree, GArray *steps);

guint ta_stepper_get_step (TaStepper *self);
/* Pauses. A step past the last means the last. */
void ta_stepper_go_to (TaStepper *self, guint step);
