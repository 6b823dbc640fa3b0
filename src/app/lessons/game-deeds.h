/* Watches a game for what a lesson's task can ask of it, such as a win. */
#pragma once

#include <gtk/gtk.h>

#include "core/session.h"

/* Reports the session's deeds on the page, for as long as that lasts. */
void ta_game_deeds_watch (GtkWidget *page, TaSession *session);
