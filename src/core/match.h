/* One game from its start: the history, undo and redo, and what each agent knew at every move.
 * It is the only place where chance is rolled and where knowledge changes. */
#pragma once

#include "core/explanation.h"
#include "core/player.h"
#include "core/step.h"

typedef struct TaMatch TaMatch;

/* Who a high score can belong to. */
typedef enum {
  TA_HOLDER_PERSON,
  TA_HOLDER_PERSON_HELPED,
  TA_HOLDER_AGENT,
  TA_HOLDER_TOGETHER,
  TA_N_HOLDERS,
} TaHolder;

/* Whose game this is, in the first seat. Undo takes none of it back. */
typedef struct {
  gboolean person_moved;
  gboolean helped;           /* By advice or by undo. */
  const TaAgent *agent;      /* The first to have moved, if any. */
  gboolean several_agents;   /* Or one whose settings changed. */
  double best[TA_N_HOLDERS]; /* The highest score while the game was each holder's. */
} TaCredit;

typedef struct {
  gboolean person;
  const TaAgent *agent;       /* The first, if any, */
  const TaSettings *settings; /* and its settings then. */
  gboolean several_agents;
  gboolean retuned;
  const char *name; /* Of the last, if a person chose it. */
} TaMovers;

/* `start` may be NULL, for the game's usual opening. */
TaMatch *ta_match_new (const TaGame *game, TaSettings *rules, guint64 seed,
                       const TaPosition *start);
TaMatch *ta_match_copy (const TaMatch *self);
void ta_match_free (TaMatch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaMatch, ta_match_free)

const TaGame *ta_match_get_game (const TaMatch *self);
TaSettings *ta_match_get_rules (const TaMatch *self);
guint64 ta_match_get_seed (const TaMatch *self);
gboolean ta_match_has_own_start (const TaMatch *self);

/* The moves recorded, and how many of them are played; the rest can be redone. */
guint ta_match_get_length (const TaMatch *self);
guint ta_match_get_cursor (const TaMatch *self);
/* The step at the cursor. It lasts until the match changes. */
const TaStep *ta_match_now (const TaMatch *self);
/* Any step. In a long match it may have to be played again from a checkpoint, and it lasts only
 * while the steps asked for are near it or few (core/history.h). */
const TaStep *ta_match_get_step (const TaMatch *self, guint moves_played);
/* The `play` of that step. It replays nothing, so it suits a walk over the whole match. */
TaPlay ta_match_get_play (const TaMatch *self, guint moves_played);

int ta_match_count_players (const TaMatch *self);
int ta_match_get_turn (const TaMatch *self);
/* Whose turn it was, or will be, after this many moves. */
int ta_match_get_turn_at (const TaMatch *self, guint moves_played);
gboolean ta_match_is_over (const TaMatch *self);
/* ta_game_has_choice (), for the position on the board or the one after this many moves. */
gboolean ta_match_has_choice (const TaMatch *self);
gboolean ta_match_has_choice_at (const TaMatch *self, guint moves_played);
/* Whether the rule `max-moves` stops agents from going on. */
gboolean ta_match_is_capped (const TaMatch *self);
/* Whether the last move played was the one that reached the game's goal. */
gboolean ta_match_just_reached_goal (const TaMatch *self);

/* What to ask this agent about the player to move. Clear it with ta_question_clear (). */
TaQuestion ta_match_ask (const TaMatch *self, const TaAgent *agent, TaSettings *settings);

/* The same, about an earlier position. */
TaQuestion ta_match_ask_at (const TaMatch *self, guint moves_played, const TaAgent *agent,
                            TaSettings *settings);

/* Each plays a legal move, rolls chance, and forgets what could have been redone. The first also
 * records the name of the player, which may be NULL. */
void ta_match_play_as (TaMatch *self, const TaPlayer *player, const TaExplanation *decision);
void ta_match_play_person (TaMatch *self, TaMove move, const TaExplanation *advice);
void ta_match_play (TaMatch *self, const TaPlay *play);

/* Undo and redo. */
void ta_match_seek (TaMatch *self, guint moves_played);

/* NULL until the agent has been given knowledge, or has played. */
GBytes *ta_match_get_knowledge (const TaMatch *self, const TaAgent *agent, int player);
GBytes *ta_match_get_knowledge_at (const TaMatch *self, guint moves_played, const TaAgent *agent,
                                   int player);
/* From here on the agent knows this, and is told of every move. */
void ta_match_give_knowledge (TaMatch *self, const TaAgent *agent, int player, GBytes *knowledge);

/* Gives knowledge as from the first move, so that no undo takes it back. */
void ta_match_give_knowledge_from_start (TaMatch *self, const TaAgent *agent, int player,
                                         GBytes *knowledge);

/* Tells the agent of the whole match from every seat, so that it can take any in mid-game. */
void ta_match_let_watch (TaMatch *self, const TaAgent *agent);

/* Who made this seat's moves, among the first so many of the match. */
TaMovers ta_match_find_movers (const TaMatch *self, int player, guint moves);

/* Whether anybody has moved in this seat. *player is then a new copy of the last, or NULL for a
 * person. */
gboolean ta_match_find_last_mover (const TaMatch *self, int seat, TaPlayer **player);

/* Those with which the credit's agent first moved, or NULL. */
const TaSettings *ta_match_get_credited_settings (const TaMatch *self);

TaCredit ta_match_get_credit (const TaMatch *self);
/* Adds to the flags, and leaves the scores. */
void ta_match_add_credit (TaMatch *self, TaCredit credit);
void ta_match_restore_credit (TaMatch *self, TaCredit credit);

TaHolder ta_credit_holder (const TaCredit *credit);

/* "person", "person-helped", the agent's id, or "together". NULL for a holder that the game
 * cannot count for: once an agent has moved in it, it is never the person's. */
const char *ta_credit_name_holder (const TaCredit *credit, TaHolder holder);
