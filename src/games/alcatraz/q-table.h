/* All that the Q-learner knows: a value for each of his moves in each position, the updates of his
 * latest games, and how he has fared. Positions ignore the clock, and every value starts at 0. */
#pragma once

#include "games/alcatraz/prison-game.h"
#include "games/alcatraz/progress.h"
#include "search/qlearning.h"

/* For an escape. A capture costs as much, and any other move earns nothing. */
#define TA_Q_REWARD 100
#define TA_Q_RECENT_GAMES 8

typedef struct {
  guint16 guards;
  guint16 move;
  gint16 hundredths; /* Never 0. */
} TaQEntry;

/* A game that he learned from. The rest of each update follows from the table. */
typedef struct {
  double rate;
  double discount;
  TaPrisonGame game;
  gint16 old_hundredths[TA_PRISON_CLOCK]; /* For each of his moves, before its update. */
} TaQGame;

typedef struct {
  TaProgressLog log;
  guint32 n_recent;
  guint32 n_entries;
  TaQGame recent[TA_Q_RECENT_GAMES]; /* Oldest first. */
  TaQEntry entries[];                /* In the order of ta_q_entry_compare (). */
} TaQTable;

/* His moves in a position, with their values: the leftmost room first, and the lowest among those.
 * There are none once the game is over. */
typedef struct {
  TaPrison position;
  guint count;
  TaBranch moves[TA_PRISON_MAX_MOVES];
  double values[TA_PRISON_MAX_MOVES];
} TaQOptions;

/* One of his moves in a recent game, and what he learned from it. */
typedef struct {
  TaPrison position;
  TaMove move;
  TaQOptions next; /* After the guards' reply, with the values as they were for this update. */
  TaQUpdate update;
} TaQStep;

extern const TaKnowledgeType ta_q_table_knowledge;
JsonObject *ta_q_table_to_json (GBytes *knowledge);
GBytes *ta_q_table_from_json (JsonObject *root, const TaPosition *position, GError **error);

static inline const TaQTable *
ta_q_table (GBytes *knowledge)
{
  return g_bytes_get_data (knowledge, NULL);
}

static inline gsize
ta_q_table_size (guint entries)
{
  return sizeof (TaQTable) + entries * sizeof (TaQEntry);
}

int ta_q_entry_compare (const void *a, const void *b);

TaQOptions ta_q_table_look_up (const TaQTable *self, TaPrison prison);
guint ta_q_table_count_marks (const TaQTable *self);

/* A new table, which has learned from this finished game. The prisoner has moved in it. */
GBytes *ta_q_table_learn (GBytes *knowledge, const TaPrisonGame *game, const TaSettings *settings);

/* A game has one update for each of his moves. */
guint ta_q_game_count_steps (const TaQGame *self);
/* The plies before one of those moves. */
guint ta_q_game_find_ply (const TaQGame *self, guint step);

/* For the game in this place of `recent`. Steps count from 0. */
TaQStep ta_q_table_recall (const TaQTable *self, guint place, guint step);
/* The value that the table gave that move once the step was done. */
double ta_q_table_recall_result (const TaQTable *self, guint place, guint step);
/* The first step of that game that changed a value, or else its last. */
guint ta_q_table_find_first_change (const TaQTable *self, guint place);
