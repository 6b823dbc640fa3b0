#include "games/matrix/help.h"

/* Both place the same piece, so a person in the second seat can copy the agent's choice. */
static gboolean
places_second (TaSession *session)
{
  return ta_session_is_duel (session) && ta_session_get_player (session, 1) == NULL;
}

const TaHelpRules ta_matrix_help = { .helps_move = places_second };
