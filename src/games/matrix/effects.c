#include "games/matrix/effects.h"

#include "games/matrix/lines.h"

static gboolean
crosses (const TaStreak *streak, int slot)
{
  for (int i = 0; i < streak->length; i++)
    if (ta_cell_slot (streak->first + i * streak->step) == slot)
      return TRUE;
  return FALSE;
}

static void
add (TaStreakList *list, const TaStreak *streak)
{
  list->streaks[list->count++] = *streak;
}

static gboolean
is_mixed (const TaMatrixBoard *board, int first, int step)
{
  guint numbers = 0;

  for (int i = 0; i < 3; i++)
    numbers |= 1U << ta_matrix_cell (board, first + i * step);
  numbers &= ~1U; /* An empty cell can still take any number. */
  return (numbers & (numbers - 1)) != 0;
}

static int
count_mixed_lines (const TaMatrixBoard *board)
{
  int count = 0;

  for (int cell = 0; cell < TA_MATRIX_CELLS; cell++) {
    gboolean right = cell % TA_MATRIX_SIDE < TA_MATRIX_SIDE - 2, left = cell % TA_MATRIX_SIDE >= 2;
    gboolean down = cell / TA_MATRIX_SIDE < TA_MATRIX_SIDE - 2;

    count += right && is_mixed (board, cell, 1);
    count += down && is_mixed (board, cell, TA_MATRIX_SIDE);
    count += down && right && is_mixed (board, cell, TA_MATRIX_SIDE + 1);
    count += down && left && is_mixed (board, cell, TA_MATRIX_SIDE - 1);
  }
  return count;
}

void
ta_effects_find (TaEffects *self, const TaMatrixBoard *board, int slot, TaPiece piece)
{
  TaMatrixBoard after = *board;
  TaStreak streaks[TA_MATRIX_MAX_STREAKS];
  guint count;

  self->points = ta_matrix_place (&after, slot, piece).points;
  self->blocked = count_mixed_lines (&after) - count_mixed_lines (board);
  self->runs.count = self->opened.count = self->kept.count = 0;
  self->finished.count = self->spoiled.count = 0;

  count = ta_matrix_find_streaks (board, streaks);
  for (const TaStreak *streak = streaks; streak < streaks + count; streak++)
    if (streak->gap >= 0 && ta_cell_slot (streak->gap) == slot)
      add (ta_matrix_cell (&after, streak->gap) == streak->number ? &self->finished
                                                                  : &self->spoiled,
           streak);

  count = ta_matrix_find_streaks (&after, streaks);
  for (const TaStreak *streak = streaks; streak < streaks + count; streak++) {
    if (streak->gap >= 0)
      add (crosses (streak, slot) ? &self->opened : &self->kept, streak);
    else if (crosses (streak, slot))
      add (&self->runs, streak);
  }
}

gboolean
ta_window_continues_run (const TaMatrixBoard *board, const TaStreak *window)
{
  TaStreak streaks[TA_MATRIX_MAX_STREAKS];
  guint count = ta_matrix_find_streaks (board, streaks);

  for (const TaStreak *run = streaks; run < streaks + count; run++)
    if (run->gap < 0 && run->step == window->step && run->number == window->number &&
        (window->first + window->step == run->first ||
         window->first == run->first + (run->length - 2) * run->step))
      return TRUE;
  return FALSE;
}
