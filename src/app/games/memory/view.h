#pragma once

#include "app/board/game-view.h"

extern const TaGameView ta_memory_view;

/* The card that the thinker would turn is marked only for a person, or while an agent is paused. */
gboolean ta_memory_shows_advice (TaViewModel *view_model);
