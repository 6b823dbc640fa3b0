/* A script with `choose`, which does all of the deciding itself. */
#pragma once

#include "scripts/script-private.h"
#include "scripts/states.h"

#define TA_CHOOSE_GREATEST_DEPTH 20

void ta_choose_set_up (TaScript *script);

/* The explanation in a script's answer to CHOOSE. `states` are those that it was given. */
TaExplanation *ta_choose_explain (const TaQuestion *question, const TaStates *states,
                                  GBytes *answer, GError **error);
