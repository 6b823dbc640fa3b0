/* A candidate in Matrix, and what it does to the board: the facts that reasons are made of. */
#pragma once

#include "core/explanation.h"
#include "games/matrix/effects.h"

/* How the playouts after one slot ended. */
typedef struct {
  guint playouts;
  guint16 cells[TA_MATRIX_CELLS][4]; /* How often each later cell got each number, from 7 up. */
  guint32 points[TA_MATRIX_SLOTS];   /* What the pieces scored in each slot, added up. */
} TaMatrixTally;

typedef struct {
  const TaExplanation *explanation;
  const TaCandidate *candidate;
  const TaMatrixTally *tally; /* NULL unless the agent played out. */
  const TaMatrixBoard *end;   /* Where its line ends. */
  TaEffects effects;
} TaPlacing;

void ta_placing_look (TaPlacing *slot, const TaExplanation *explanation,
                      const TaCandidate *candidate);

gboolean ta_matrix_has_weights (const TaExplanation *explanation);

double ta_placing_weight (const TaPlacing *slot, guint term);

/* What a window comes to after this slot, as far as the agent looked. */
double ta_placing_credit (const TaPlacing *slot, const TaStreak *window);

/* NULL if none comes to anything. */
const TaStreak *ta_placing_find_best_window (const TaPlacing *slot, const TaStreakList *windows);

const TaStreak *ta_streaks_find_best_run (const TaStreakList *runs);

/* The window, and what becomes of it after this slot. */
char *ta_placing_name_prospect (const TaPlacing *slot, const TaStreak *window);

/* Whether its one run was there already, only shorter. */
gboolean ta_effects_only_extend (const TaEffects *effects);

int ta_placing_mean_points (const TaPlacing *slot, TaMove where);
