/* The rows that a match earns in the table of the best games. */
#pragma once

#include "core/match.h"
#include "core/score-table.h"

/* Adds the match as it stands, dated now. FALSE if it earns no new row. */
gboolean ta_best_games_add (GArray *rows, const TaMatch *match);

/* In a game without points: takes out the win that the match's undone moves lead to. */
void ta_best_games_retract_win (GArray *rows, const TaMatch *match);

/* Adds a row without a date for each high score that no row accounts for. `high_scores` is of the
 * type a{sa{sd}}. There may then be more than ten rows. */
void ta_best_games_add_undated (GArray *rows, const TaGame *game, GVariant *high_scores);
