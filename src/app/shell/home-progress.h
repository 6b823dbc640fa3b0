/* What the home page says of the person's progress. */
#pragma once

#include "app/shell/home-card.h"
#include "app/store/game-context.h"

/* The opponents beaten in a game for two, and else the best score. */
void ta_home_show_game_progress (TaHomeCard *card, TaGameContext *context);
void ta_home_show_course_progress (TaHomeCard *card);
void ta_home_show_practice (TaHomeCard *card);

/* The one thing to do next: the game that was left unfinished, or else the next lesson, or else
 * another game. `contexts` has a TaGameContext for each game. */
void ta_home_show_lead (TaHomeCard *card, GPtrArray *contexts);
