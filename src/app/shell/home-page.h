/* A card for each game, and for the other things to do. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_HOME_PAGE (ta_home_page_get_type ())
G_DECLARE_FINAL_TYPE (TaHomePage, ta_home_page, TA, HOME_PAGE, AdwBin)

GtkWidget *ta_home_page_new (void);
