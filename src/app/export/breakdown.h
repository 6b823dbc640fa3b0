/* A decision on one slide: its sentence, the moves ranked, and its terms against a rival. */
#pragma once

#include "app/board/game-view.h"
#include "app/drawing/picture.h"

/* `name` is that of the player who decided. `rival` is NULL if the move is forced. */
TaPicture *ta_picture_breakdown (const TaGameView *view, const char *name,
                                 const TaExplanation *explanation, const TaCandidate *rival);
