/* What the learner says aloud, in a few words. The more marks his notebook has, the more he says.
 * Both functions return NULL where he keeps quiet. */
#pragma once

#include "games/alcatraz/learner.h"

/* About the choice that he has in this position. */
char *ta_learner_talk (const TaNotebook *notebook, TaPrison prison, const TaOptions *options);

/* About a game that has ended, and that the notebook has taken in. */
char *ta_learner_talk_at_end (const TaNotebook *notebook, TaEnding ending);
