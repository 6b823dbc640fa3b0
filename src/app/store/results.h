/* How the person has fared against each player, in a game's key "results". An opponent is named by
 * its player key. */
#pragma once

#include "core/session.h"

/* By TaResult. */
typedef struct {
  guint unaided[3];
  guint helped[3];
} TaResults;

/* Counts a finished match between a person and agents, once for each end that it reaches. A seat is
 * the person's if they moved in it, or if they sit in it and the last move was `just_played`. */
void ta_results_record (GSettings *settings, TaSession *session, gboolean just_played);

/* For a match that is about to take the board. A fresh one counts even if its seed has before. */
void ta_results_begin (GSettings *settings, const TaMatch *match);

/* Whether a win was counted for this match, and taking it back. */
gboolean ta_results_has_win (GSettings *settings, const TaMatch *match);
void ta_results_retract_win (GSettings *settings, const TaMatch *match);

/* `seat` is the person's. */
GStrv ta_results_list_opponents (GSettings *settings, const TaGame *game, int seat);
TaResults ta_results_get (GSettings *settings, const TaGame *game, int seat, const char *opponent);
guint ta_results_count (const TaResults *results);
