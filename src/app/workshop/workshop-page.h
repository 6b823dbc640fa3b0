/* The Workshop: the person's own scripts, one at a time, beside a board that it plays on. */
#pragma once

#include "app/widgets/template.h"
#include "core/game.h"

#define TA_TYPE_WORKSHOP_PAGE (ta_workshop_page_get_type ())
G_DECLARE_FINAL_TYPE (TaWorkshopPage, ta_workshop_page, TA, WORKSHOP_PAGE, AdwBin)

GtkWidget *ta_workshop_page_new (void);

/* Shows this text as a new script, which does not run until the person says so. Without a game, it
 * is for the game of the script that was on show. */
void ta_workshop_page_import (TaWorkshopPage *self, const TaGame *game, const char *text);
