/* The one list that names the games' views. */
#include "app/board/game-view.h"

#include "app/games/2048/view.h"
#include "app/games/alcatraz/view.h"
#include "app/games/matrix/view.h"
#include "app/games/memory/view.h"

const TaGameView *const ta_game_views[] = { &ta_2048_view, &ta_memory_view, &ta_matrix_view,
                                            &ta_alcatraz_view, NULL };
