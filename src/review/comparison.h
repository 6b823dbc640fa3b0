/* Sets two choices side by side as a session is played, and counts how often they agree. Two agents
 * are asked about the position on the board. With a person, the agent is only asked once they have
 * moved, so there is nothing to peek at.
 *
 * Emits "changed". */
#pragma once

#include "core/session.h"

#define TA_SIDES 2

typedef struct {
  guint played;        /* The moves before the position, */
  TaPosition position; /* which is as the mover saw it. */
  TaMove moves[TA_SIDES];
  TaExplanation *explanations[TA_SIDES]; /* The first is NULL for the person. */
} TaRound;

typedef struct {
  guint rounds;
  guint agreed;
} TaTally;

#define TA_TYPE_COMPARISON (ta_comparison_get_type ())
G_DECLARE_FINAL_TYPE (TaComparison, ta_comparison, TA, COMPARISON, GObject)

/* `first` is NULL for the person. */
TaComparison *ta_comparison_new (TaSession *session, TaPlayer *first, TaPlayer *second);

/* The latest that both have answered, or NULL. */
const TaRound *ta_comparison_get_round (TaComparison *self);
/* Why there is no such round, if an agent could not decide. Otherwise NULL. */
const GError *ta_comparison_get_error (TaComparison *self);
gboolean ta_comparison_is_thinking (TaComparison *self);
/* Each move of the match counts once. A new match, or new settings, start it again. */
TaTally ta_comparison_get_tally (TaComparison *self);

/* What the second player, who has this name, makes of the first move. */
char *ta_round_tell (const TaRound *round, const char *name);
