/* One game as a page plays it: its session, its roster of agents, what they have learned, and its
 * scorekeeper, all on one storage.
 *
 * Emits "stopped-counting" when a game that the person had played unaided no longer is, and
 * "resumed" when a wait for ta_game_context_prepare () is over. */
#pragma once

#include "app/store/roster.h"
#include "app/store/seed.h"

#define TA_TYPE_GAME_CONTEXT (ta_game_context_get_type ())
G_DECLARE_FINAL_TYPE (TaGameContext, ta_game_context, TA, GAME_CONTEXT, GObject)

/* The game in progress. `first_rules` are assignments for when none is saved, and may be NULL. */
TaGameContext *ta_game_context_new (const TaGame *game, const char *first_rules);

/* Takes the match, and rewinds it. Nothing in this context is stored. */
TaGameContext *ta_game_context_new_for_replay (TaMatch *match, TaPlayer *const *players);

/* The same, for playing on: what its agents learn lasts from game to game, as long as the context.
 * A game that is left unfinished goes to Recent Work. */
TaGameContext *ta_game_context_new_for_task (TaMatch *match, TaPlayer *const *players);

/* Takes the match, and stores nothing either. It starts with the other context's agents and
 * players, but a seat that has moved in the match keeps its player. */
TaGameContext *ta_game_context_new_beside (TaGameContext *other, TaMatch *match);

/* Has one of those two save its match in Recent Work whenever it changes. Without a title, it is
 * named after how it starts. */
void ta_game_context_save_in_recent (TaGameContext *self, const char *title);
/* Both change when the match is replaced. The title is NULL in any other context. */
TaSaveFile *ta_game_context_get_file (TaGameContext *self);
const char *ta_game_context_get_title (TaGameContext *self);

const TaGame *ta_game_context_get_game (TaGameContext *self);
TaStorage *ta_game_context_get_storage (TaGameContext *self);
GSettings *ta_game_context_get_settings (TaGameContext *self);

/* A TaPlayer for each of the game's agents, in their order. */
GPtrArray *ta_game_context_get_agents (TaGameContext *self);

/* The one that was last seated or advising, and can take the first seat. */
TaPlayer *ta_game_context_find_current_agent (TaGameContext *self);

/* Resumes the saved match the first time that it is called. */
TaSession *ta_game_context_get_session (TaGameContext *self);
/* Whether that would be quick. If not, a thread reads the long match, and "resumed" follows. Asking
 * for the session any earlier waits for the thread. */
gboolean ta_game_context_prepare (TaGameContext *self);

/* Whether its games count in the high scores and results, as only the game in progress does. */
gboolean ta_game_context_keeps_scores (TaGameContext *self);
/* Only for the game in progress: ta_scorekeeper_list_best_games (). */
GArray *ta_game_context_list_best_games (TaGameContext *self);

/* Takes the match, and puts it in place of the current one, which goes to Recent Work. */
void ta_game_context_replace_match (TaGameContext *self, TaMatch *match);

/* Gives the agents in another match what they have learned. What they learn there is not kept. */
void ta_game_context_lend_knowledge (TaGameContext *self, TaMatch *match);

/* Puts what a learner knew into Recent Work, for when it is about to be replaced. */
void ta_game_context_keep_knowledge (TaGameContext *self, const TaAgent *agent, GBytes *knowledge);
/* Gives it this in place of what it knows. A finished game gives way to a new one if need be. */
void ta_game_context_replace_knowledge (TaGameContext *self, const TaAgent *agent,
                                        GBytes *knowledge);

/* Such as "2048: Seed 42". */
char *ta_name_match_start (const TaMatch *match);

/* On a fresh seed. */
TaMatch *ta_deal_match (const TaGame *game, TaSettings *rules);
