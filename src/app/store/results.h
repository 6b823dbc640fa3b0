/* How the person has fared against each agent, in a game's key "results". */
#pragma once

#include "core/session.h"

/* By TaResult. */
typedef struct {
  guint unaided[3];
  guint helped[3];
} TaResults;

/* Counts a match that has just ended, if a person played all of one side and an agent all of the
 * other. Reaching the same end again by undo counts for nothing. */
void ta_results_record (GSettings *settings, TaSession *session);

/* Takes back the win that was counted for this match, if any. */
void ta_results_retract_win (GSettings *settings, const TaMatch *match);

/* `seat` is the person's. */
TaResults ta_results_get (GSettings *settings, const TaGame *game, int seat,
                          const TaAgent *opponent);
guint ta_results_count (const TaResults *results);

/* Who made this seat's moves so far: "person", an agent's id, "together", or NULL if nobody. */
const char *ta_results_name_player (const TaMatch *match, int seat);
