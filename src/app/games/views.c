/* A view for each game that games/meson.build lists. */
#include "app/board/game-view.h"

#include "game-list.h"

#define DECLARE(id) extern const TaGameView ta_##id##_view;
#define ADDRESS(id) &ta_##id##_view,

TA_EACH_GAME (DECLARE)
const TaGameView *const ta_game_views[] = { TA_EACH_GAME (ADDRESS) NULL };
