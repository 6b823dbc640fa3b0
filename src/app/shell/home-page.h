/* One thing to do next, a card for each game, and one for each other page. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_HOME_PAGE (ta_home_page_get_type ())
G_DECLARE_FINAL_TYPE (TaHomePage, ta_home_page, TA, HOME_PAGE, AdwBin)

/* `contexts` has a TaGameContext for each game. */
GtkWidget *ta_home_page_new (GPtrArray *contexts);
