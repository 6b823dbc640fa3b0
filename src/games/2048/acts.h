/* What a move does that a person would notice first. */
#pragma once

#include "core/explanation.h"

/* A sentence on the choice of an explanation that ta_2048_study () has been through. */
char *ta_2048_tell_act (const TaExplanation *explanation);
/* Whether that sentence names the move that the plan makes next. */
gboolean ta_2048_act_names_next_move (const TaExplanation *explanation);
