/* Decides whether a person has had help in a session, and notes it in the match's credit.
 *
 * The rule is that a game is unaided if there is no advice and no undo from the person's first move
 * on. So advice may be on show before that move, as long as it is hidden when the move is made. */
#pragma once

#include "core/session.h"

/* What else is help in one game. Both are optional. */
struct TaHelpRules {
  /* Asked just before each move of a person. */
  gboolean (*helps_move) (TaSession *session);
  /* Whether it is help to seat another agent, or to change its settings, in mid-game. */
  gboolean changing_player_helps;
};

/* Keeps watch for as long as the session lives. */
void ta_referee_watch (TaSession *session);

/* Whether a move that a person made now would count as helped. */
gboolean ta_referee_would_help (TaSession *session);

/* For another match that is put on show, where the advice is free. It is help if that match has the
 * same deal, or a copy of the session's position. */
void ta_referee_check_copy (TaSession *session, const TaMatch *other);

/* Whether a person has begun this match, with no help and no agent's move in their seat. */
gboolean ta_referee_is_unaided (const TaMatch *match);
