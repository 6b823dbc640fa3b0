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

void
ta_effects_find (TaEffects *self, const TaMatrixBoard *board, int slot, TaPiece piece)
{
  TaMatrixBoard after = *board;
  TaStreak streaks[TA_MATRIX_MAX_STREAKS];
  guint count;

  self->points = ta_matrix_place (&after, slot, piece).points;
  self->runs.count = self->opened.count = self->kept.count = self->spoiled.count = 0;

  count = ta_matrix_find_streaks (board, streaks);
  for (const TaStreak *streak = streaks; streak < streaks + count; streak++)
    if (streak->gap >= 0 && ta_cell_slot (streak->gap) == slot &&
        ta_matrix_cell (&after, streak->gap) != streak->number)
      add (&self->spoiled, streak);

  count = ta_matrix_find_streaks (&after, streaks);
  for (const TaStreak *streak = streaks; streak < streaks + count; streak++) {
    if (streak->gap >= 0)
      add (crosses (streak, slot) ? &self->opened : &self->kept, streak);
    else if (crosses (streak, slot))
      add (&self->runs, streak);
  }
}
