/* High scores, in a game's key "high-scores": for each variant, the best of each holder. */
#pragma once

#include "core/match.h"

/* For when a game ends or is given up, since until then an agent might still move in it. */
void ta_high_scores_record (GSettings *settings, const TaMatch *match);

/* The stored table, with the match in progress counted in. Its type is a{sa{sd}}. */
GVariant *ta_high_scores_table (GSettings *settings, const TaMatch *match);

/* 0 if the table has no such score. */
double ta_high_scores_look_up (GVariant *table, const char *variant, const char *holder);

/* Whether a game that has ended gave the holder a score under the rules of the match. */
gboolean ta_high_scores_has_stored (GSettings *settings, const TaMatch *match, const char *holder);

/* The holder's best under the rules of the match, the match included. */
double ta_high_scores_best (GSettings *settings, const TaMatch *match, const char *holder);

/* The holder's player key, or NULL if the game cannot count for it. `settings` are the agent's. */
char *ta_high_scores_key (const TaCredit *credit, TaHolder holder, const TaSettings *settings);
