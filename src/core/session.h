/* A match being played live: who sits where, the thinking about the position on the board, and
 * step, play and pause. Whatever changes the question throws the old answer away in the same
 * call, so a stale move cannot be played.
 *
 * Signal            When
 * "explained"       There is a new answer, which has not been played yet
 * "failed"          The thinker could not decide
 * "person-moving"   Just before a person's move
 * "moved"           After any move
 * "redone"          Just before one move is redone
 * "match-changed"   After any change to the match
 * "player-changed"  A seat changes hands, or the thinker gets other settings
 * "changed"         After anything at all */
#pragma once

#include "core/match.h"
#include "core/player.h"

#define TA_TYPE_SESSION (ta_session_get_type ())
G_DECLARE_FINAL_TYPE (TaSession, ta_session, TA, SESSION, GObject)

/* Takes the match. People sit in every seat at first, and `advisor` thinks along with them. */
TaSession *ta_session_new (TaMatch *match, TaPlayer *advisor);

const TaMatch *ta_session_get_match (TaSession *self);
/* Takes the match. */
void ta_session_set_match (TaSession *self, TaMatch *match);
void ta_session_give_knowledge (TaSession *self, const TaAgent *agent, int player,
                                GBytes *knowledge);

/* The same, as from the first move. */
void ta_session_replace_knowledge (TaSession *self, const TaAgent *agent, int player,
                                   GBytes *knowledge);

/* NULL is a person. An agent that advises stays on as the advisor when a person takes over,
 * unless there is a coach already. */
TaPlayer *ta_session_get_player (TaSession *self, int player);
void ta_session_set_player (TaSession *self, int player, TaPlayer *agent);

TaPlayer *ta_session_get_advisor (TaSession *self);
void ta_session_set_advisor (TaSession *self, TaPlayer *advisor);

/* A person against an agent. The agent then replies by itself, unless it is paused. */
gboolean ta_session_is_duel (TaSession *self);

/* In a game for two, the advisor thinks along only when asked to coach. */
gboolean ta_session_get_coached (TaSession *self);
void ta_session_set_coached (TaSession *self, gboolean coached);

/* The agent whose thinking is on show: the one to move, or the advisor on a person's turn. The
 * exception is a duel with no coach. On the person's turn it is then the opponent, thinking about
 * its last move. */
TaPlayer *ta_session_get_thinker (TaSession *self);
int ta_session_get_thinker_seat (TaSession *self);
/* Which position is being thought about, as the number of moves played before it. FALSE if there is
 * none. */
gboolean ta_session_get_subject (TaSession *self, guint *moves_played);

/* Marks the match as helped. core/referee.h decides when, for the help that a session gives. */
void ta_session_note_help (TaSession *self);

/* Whether anyone is looking at the thinking. */
gboolean ta_session_get_watched (TaSession *self);
void ta_session_set_watched (TaSession *self, gboolean watched);

/* Pauses, and while asleep does not think: for when the board is off screen. */
void ta_session_set_asleep (TaSession *self, gboolean asleep);
/* Whether it is awake with no move due, so that there is time to think on. */
gboolean ta_session_is_idle (TaSession *self);

/* The best answer so far about the subject, or NULL. */
TaExplanation *ta_session_get_explanation (TaSession *self);
gboolean ta_session_is_thinking (TaSession *self);
/* Why the thinker could not decide, or NULL. A player that fails pauses the session. It is asked
 * again when the question changes, and on Step or Play. */
const GError *ta_session_get_error (TaSession *self);

/* In a game for one, a person can always move, and takes the seat if an agent had it. */
gboolean ta_session_person_can_move (TaSession *self);
/* FALSE if a person cannot play this move now. */
gboolean ta_session_play (TaSession *self, TaMove move);
/* Undo and redo. They pause, in a duel only until the person moves. */
void ta_session_seek (TaSession *self, guint moves_played);
/* Where a step back (−1) or forward (1) leads: in a duel, past the agent's moves. FALSE if nowhere.
 */
gboolean ta_session_find_stop (TaSession *self, int direction, guint *moves_played);

gboolean ta_session_agent_can_move (TaSession *self);
gboolean ta_session_can_step (TaSession *self);
/* Pauses, and has the thinker play one move once it has decided. */
void ta_session_step (TaSession *self);
gboolean ta_session_is_stepping (TaSession *self);
/* While running, agents move by themselves. If only people are seated, the advisor takes over. */
gboolean ta_session_is_running (TaSession *self);
void ta_session_set_running (TaSession *self, gboolean running);

/* The least time from one agent move to the next, in seconds; 0 is as fast as it can. */
double ta_session_get_interval (TaSession *self);
void ta_session_set_interval (TaSession *self, double seconds);
