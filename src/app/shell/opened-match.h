/* A match from a file, the command line or Set Up Position, on a page beside the game in progress.
 */
#pragma once

#include "app/widgets/navigator.h"

/* What ta_navigator_open_match () does. */
void ta_opened_match_show (GtkWidget *window, TaMatch *match, const char *title);
