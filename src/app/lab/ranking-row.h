/* One line of a ranking: the entry's place, its names, and its figures or its error. */
#pragma once

#include <gtk/gtk.h>

#include "lab/ranking.h"

/* `best` is the highest mean, which gets the full bar. */
GtkWidget *ta_ranking_row_new (const TaRankedEntry *entry, const TaGame *game, double best);
