/* The panel's pages for types of details that an agent of any game may record. A page that only
 * one game can have is in that game's view. */
#pragma once

#include "app/board/game-view.h"

/* Ends with one that has no title. */
extern const TaViewPage ta_panel_pages[];

gboolean ta_panel_page_is_offered (const TaViewPage *page, TaViewModel *view_model);
