/* What a piece in a slot does to the lines of a board. */
#pragma once

#include "games/matrix/board.h"

typedef struct {
  guint count;
  TaStreak streaks[TA_MATRIX_MAX_STREAKS];
} TaStreakList;

typedef struct {
  int points;
  int blocked; /* The lines of three cells that it rules out for a run, by mixing their numbers. */
  TaStreakList runs;     /* Those that it makes, or makes longer. */
  TaStreakList opened;   /* The windows that it is a part of. */
  TaStreakList kept;     /* The other windows that are open afterwards. */
  TaStreakList finished; /* The windows whose gap it fills with their number. */
  TaStreakList spoiled;  /* The windows whose gap it fills with another number. */
} TaEffects;

void ta_effects_find (TaEffects *self, const TaMatrixBoard *board, int slot, TaPiece piece);

/* Whether the window is the end of a run that has scored already. */
gboolean ta_window_continues_run (const TaMatrixBoard *board, const TaStreak *window);

static inline int
ta_cell_slot (int cell)
{
  return cell / TA_MATRIX_SIDE / 3 * TA_MATRIX_SIDE + cell % TA_MATRIX_SIDE;
}
