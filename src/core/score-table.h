/* The best games of one game, and the file that keeps them with a copy of its other scores.
 * docs/files.md describes that. */
#pragma once

#include "core/game.h"

#define TA_BEST_GAMES 10

/* The texts are interned. Players are named as app/store/player-key.h says. */
typedef struct {
  const char *variant;
  const char *player;
  guint64 seed;
  double score;          /* In a game without scores, the moves that a win took. */
  gint64 time;           /* In seconds since 1970; 0 if it is not known. */
  const char *milestone; /* Such as the largest tile, or "". */
  const char *opponent;  /* "" unless it was played to its end against one. */
  TaResult result;
} TaScoreRow;

typedef struct {
  GVariant *high_scores; /* As in the GSettings keys of these names. */
  GVariant *results;
  GArray *rows; /* Of TaScoreRow. */
} TaScoreTable;

gboolean ta_score_row_is_persons (const TaScoreRow *row);

/* The best first, and of equal scores the older. */
void ta_score_rows_sort (GArray *rows, const TaGame *game);

/* Keeps the best ten of each variant, apart for the person and for agents. A player has one row for
 * a seed, the best. FALSE if that changes nothing. */
gboolean ta_score_rows_add (GArray *rows, const TaGame *game, TaScoreRow row);

void ta_score_table_free (TaScoreTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaScoreTable, ta_score_table_free)

char *ta_score_table_to_text (const TaScoreTable *self);
TaScoreTable *ta_score_table_from_bytes (GBytes *bytes, GError **error);
