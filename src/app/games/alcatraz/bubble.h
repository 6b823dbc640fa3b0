/* What the prisoner says in his speech bubble, the same on the board and to a screen reader. */
#pragma once

#include "app/board/view-model.h"

/* Fills in what the learner is asked now, or was asked at his last move. FALSE if he has no say. */
gboolean ta_alcatraz_ask_learner (TaViewModel *view_model, TaQuestion *question);

/* NULL while he is silent. */
char *ta_alcatraz_find_talk (TaViewModel *view_model);
/* The same with his name, once he has moved or the game is over. */
char *ta_alcatraz_tell_talk (TaViewModel *view_model);
