#include "games/matrix/reasons.h"

#include <glib/gi18n.h>

#include "games/matrix/drawbacks.h"
#include "games/matrix/evaluation.h"
#include "games/matrix/opening.h"
#include "games/matrix/phrases.h"
#include "games/matrix/placing.h"
#include "search/playouts.h"

/* What the sentence on a choice is about: a run, else a window that it sets up, else one that it
 * keeps open. NULL if there is none. */
static const TaStreak *
find_topic (const TaPlacing *slot)
{
  const TaStreak *opened = ta_placing_find_best_window (slot, &slot->effects.opened);

  if (slot->effects.points > 0 && ta_placing_weight (slot, TA_MATRIX_POINTS) > 0)
    return ta_streaks_find_best_run (&slot->effects.runs);
  return opened != NULL ? opened : ta_placing_find_best_window (slot, &slot->effects.kept);
}

gboolean
ta_matrix_find_named_streak (const TaExplanation *explanation, TaStreak *streak)
{
  const TaStreak *topic;
  TaPlacing slot;

  if (explanation->narrator == NULL ||
      explanation->narrator->tell_choice != ta_matrix_tell_choice ||
      ta_opening_applies (&explanation->question))
    return FALSE;
  ta_placing_look (&slot, explanation, &explanation->candidates[0]);
  topic = find_topic (&slot);
  if (topic != NULL)
    *streak = *topic;
  return topic != NULL;
}

static char *
tell_runs (const TaPlacing *slot, const char *piece, const char *name)
{
  const TaEffects *effects = &slot->effects;
  g_autofree char *run = ta_matrix_name_run (ta_streaks_find_best_run (&effects->runs));

  if (ta_effects_only_extend (effects))
    return g_strdup_printf (_ ("%s in %s extends a run into %s, which adds %d points."), piece,
                            name, run, effects->points);
  /* Translators: "9-9-7 in e2 makes a row of three 9s from c2 to e2, which adds 27 points." */
  if (effects->runs.count == 1)
    return g_strdup_printf (_ ("%s in %s makes %s, which adds %d points."), piece, name, run,
                            effects->points);
  if (effects->points < ta_streaks_worth (effects->runs.streaks, effects->runs.count).points)
    return g_strdup_printf (
        _ ("%s in %s adds %d points by making or extending %u runs, one of them %s."), piece, name,
        effects->points, effects->runs.count, run);
  return g_strdup_printf (_ ("%s in %s adds %d points with %u runs, one of them %s."), piece, name,
                          effects->points, effects->runs.count, run);
}

static char *
tell_best_later_slot (const TaPlacing *slot, const char *piece, const char *name)
{
  g_autofree char *other = NULL;
  TaMove best = 0;

  for (TaMove where = 1; where < TA_MATRIX_SLOTS; where++)
    if (slot->tally->points[where] > slot->tally->points[best])
      best = where;
  if (ta_placing_mean_points (slot, best) < 2)
    return NULL;
  other = ta_explanation_name_move (slot->explanation, best);
  return g_strdup_printf (
      _ ("%s in %s makes no run yet, and its playouts score most in %s: %d points on average."),
      piece, name, other, ta_placing_mean_points (slot, best));
}

static char *
tell_window (const TaPlacing *slot, const TaStreak *window, const char *piece, const char *name)
{
  gboolean is_new = ta_placing_find_best_window (slot, &slot->effects.opened) == window;
  g_autofree char *prospect = ta_placing_name_prospect (slot, window);

  /* The odds of one window say more than a count, and there is no room for both. */
  if (is_new && slot->effects.opened.count > 1 && slot->tally == NULL)
    return g_strdup_printf (_ ("%s in %s sets up several possible runs, one of them %s."), piece,
                            name, prospect);
  /* Translators: a piece, a slot, and such as "a row of 9s that needs one more at the top of f3" */
  return g_strdup_printf (is_new ? _ ("%s in %s sets up %s.") : _ ("%s in %s keeps open %s."),
                          piece, name, prospect);
}

char *
ta_matrix_tell_choice (const TaExplanation *explanation)
{
  g_autofree char *piece = ta_matrix_name_hand (&explanation->question.position);
  g_autofree char *name = ta_explanation_name_move (explanation, explanation->move);
  const TaStreak *topic;
  char *later;
  TaPlacing slot;

  if (ta_opening_applies (&explanation->question))
    return g_strdup_printf (_ ("%s in %s follows its habit for the first piece."), piece, name);
  ta_placing_look (&slot, explanation, &explanation->candidates[0]);
  topic = find_topic (&slot);
  if (topic != NULL)
    return topic->gap < 0 ? tell_runs (&slot, piece, name)
                          : tell_window (&slot, topic, piece, name);
  later = slot.tally != NULL ? tell_best_later_slot (&slot, piece, name) : NULL;
  if (later != NULL)
    return later;
  return g_strdup_printf (slot.effects.points == 0 ? _ ("%s in %s makes no run.")
                                                   : _ ("%s in %s leaves no run open."),
                          piece, name);
}

/* A tie goes to the slot that is nearest the centre. */
static gboolean
starts_in_the_middle (const TaExplanation *explanation)
{
  return ta_matrix_has_weights (explanation) && explanation->depth <= 1 &&
         ta_matrix (&explanation->question.position)->boards[0].filled == 0 &&
         explanation->move == ta_slots_outwards[0] && explanation->candidates[0].value == 0 &&
         explanation->candidates[0].shares[TA_MATRIX_POTENTIAL].raw == 0;
}

static char *
tell_reason (const TaExplanation *explanation, const TaCandidate *rival)
{
  const TaShare *shares = explanation->candidates[0].shares;
  g_autofree char *name = ta_explanation_name_move (explanation, explanation->move);

  if (ta_opening_applies (&explanation->question))
    return rival == NULL ? ta_opening_tell (explanation) : NULL;
  if (rival == NULL && starts_in_the_middle (explanation))
    return g_strdup_printf (_ ("Nothing can line up yet, so it rates all slots alike. It starts in "
                               "%s, where the most lines cross."),
                            name);
  if (ta_matrix_has_weights (explanation) && shares[TA_MATRIX_POINTS].weight == 0 &&
      shares[TA_MATRIX_POTENTIAL].weight == 0)
    return g_strdup_printf (
        _ ("Neither points nor possible runs count, so slot %s is as good as any."), name);
  return NULL;
}

TaMargin
ta_matrix_measure_margin (const TaExplanation *explanation, const TaCandidate *rival)
{
  if (ta_playouts_count (explanation) == 0)
    return TA_MARGIN_NONE;
  if (ta_playouts_is_too_close (explanation, (guint) (rival - explanation->candidates)))
    return TA_MARGIN_TOSS_UP;
  /* A lead that is more than luck is no toss-up, however small. */
  return explanation->candidates[0].value - rival->value <= explanation->gaps.close
             ? TA_MARGIN_CLOSE
             : TA_MARGIN_NONE;
}

const char *
ta_matrix_name_rival (const TaExplanation *explanation, const TaCandidate *rival)
{
  return _ ("Putting it in {move}");
}

/* Where a column has one free slot, the hint would be the answer itself. So it takes in the columns
 * beside it. */
char *
ta_matrix_hint_at_choice (const TaExplanation *explanation)
{
  const TaMatrixBoard *board = ta_matrix (&explanation->question.position)->boards;
  int column = (int) explanation->move % TA_MATRIX_SIDE, first = column / 3 * 3, free_slots = 0;

  for (int slot = column; slot < TA_MATRIX_SLOTS; slot += TA_MATRIX_SIDE)
    free_slots += board->slots[slot] == 0;
  if (free_slots > 1)
    return g_strdup_printf (_ ("Hint: the best slot is in column %c."), 'a' + column);
  return g_strdup_printf (_ ("Hint: the best slot is in columns %c to %c."), 'a' + first,
                          'a' + first + 2);
}

const TaNarrator ta_matrix_narrator = {
  .hint_at_choice = ta_matrix_hint_at_choice,
  .tell_choice = ta_matrix_tell_choice,
  .tell_drawback = ta_matrix_tell_drawback,
  .tell_reason = tell_reason,
  .measure_margin = ta_matrix_measure_margin,
  .name_rival = ta_matrix_name_rival,
};

void
ta_matrix_plan_one_move (TaExplanation *explanation)
{
  for (guint i = 0; i < explanation->n_candidates; i++) {
    TaCandidate *candidate = &explanation->candidates[i];
    TaLineStep step = { .move = candidate->move, .position = explanation->question.position };

    explanation->question.game->apply (&step.position, step.move);
    candidate->n_steps = 1;
    candidate->line = ta_explanation_keep (explanation, &step, sizeof step);
  }
}
