/* The original's rule for the first piece, when every slot looks much the same, and its words. */
#pragma once

#include "core/explanation.h"
#include "games/matrix/board.h"

gboolean ta_opening_allows (TaPiece piece, int slot);

/* Whether the rule answers this question. The functions below need that. */
gboolean ta_opening_applies (const TaQuestion *question);
/* What the rule says about this piece. */
char *ta_opening_tell (const TaExplanation *explanation);
/* The clause for a slot that the rule does not allow. */
char *ta_opening_tell_drawback (const TaExplanation *explanation, const TaCandidate *rival);
