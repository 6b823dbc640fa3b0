/* Up to four boards on one seed, each with its own player. Only the line-up is stored. */
#pragma once

#include "app/board/view-model.h"
#include "app/store/game-context.h"
#include "app/widgets/template.h"

#define TA_TYPE_RACE_PAGE (ta_race_page_get_type ())
G_DECLARE_FINAL_TYPE (TaRacePage, ta_race_page, TA, RACE_PAGE, AdwBin)

GtkWidget *ta_race_page_new (TaGameContext *context, const TaGameView *view);

/* Takes a context that stores nothing. The last board's thinking is on show. */
GtkWidget *ta_race_page_new_aside (TaGameContext *context, const char *title);
