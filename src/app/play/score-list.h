/* A table of best games. */
#pragma once

#include <gtk/gtk.h>

#include "core/score-table.h"

/* The rows are of TaScoreRow, sorted. The first ten are numbered. Those with the seed `current` are
 * marked as the game on the board. */
GtkWidget *ta_score_list_new (const TaGame *game, const GArray *rows, guint64 current);
