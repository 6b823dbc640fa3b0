#include "games/matrix/drawbacks.h"

#include <glib/gi18n.h>

#include "games/matrix/evaluation.h"
#include "games/matrix/opening.h"
#include "games/matrix/phrases.h"
#include "games/matrix/placing.h"
#include "util/format.h"

static double
credit_all (const TaPlacing *slot, const TaStreakList *windows)
{
  double sum = 0;

  for (guint i = 0; i < windows->count; i++)
    sum += ta_placing_credit (slot, &windows->streaks[i]);
  return sum;
}

/* What a rival can be behind on. */
typedef enum {
  SCORES_LESS,
  SPOILS,
  SETS_UP_LESS,
  TAKES_A_GOOD_SLOT,
  SCORES_TOO_SOON, /* It finishes windows that the choice keeps open. */
  N_CAUSES,
} Cause;

/* How much more the choice leaves for later, for an agent that weighs one move; otherwise 0. */
static double
find_lead_for_later (const TaPlacing *best, const TaPlacing *rival)
{
  if (!ta_matrix_has_weights (best->explanation) || best->explanation->depth > 1)
    return 0;
  return best->candidate->shares[TA_MATRIX_POTENTIAL].contribution -
         rival->candidate->shares[TA_MATRIX_POTENTIAL].contribution;
}

static gboolean
leaves_much_less (const TaPlacing *best, const TaPlacing *rival)
{
  return 5 * find_lead_for_later (best, rival) >= best->candidate->value - rival->candidate->value;
}

/* The cause that accounts for most of the gap, or N_CAUSES if none makes up a good part of it. */
static Cause
find_cause (const TaPlacing *best, const TaPlacing *rival)
{
  double gap = best->candidate->value - rival->candidate->value;
  int points = best->effects.points - rival->effects.points;
  double sizes[N_CAUSES] = { 0 };
  Cause cause = SCORES_LESS;

  /* A search may have seen that the rival makes up for it. */
  if (best->tally == NULL)
    points = MIN (points, best->end->worth.points - rival->end->worth.points);
  sizes[SCORES_LESS] = points * ta_placing_weight (best, TA_MATRIX_POINTS);
  sizes[SPOILS] = credit_all (best, &rival->effects.spoiled);
  sizes[SETS_UP_LESS] =
      credit_all (best, &best->effects.opened) - credit_all (rival, &rival->effects.opened);
  if (best->tally != NULL)
    sizes[TAKES_A_GOOD_SLOT] = ta_placing_mean_points (best, rival->candidate->move) -
                               ta_placing_mean_points (rival, best->candidate->move);
  if (find_lead_for_later (best, rival) > 0 && ta_placing_weight (best, TA_MATRIX_POINTS) > 0)
    sizes[SCORES_TOO_SOON] =
        credit_all (best, &rival->effects.finished) - credit_all (rival, &best->effects.finished);
  for (Cause other = SPOILS; other < N_CAUSES; other++)
    if (sizes[other] > sizes[cause])
      cause = other;
  /* Points are what a reader compares first, and that sentence goes on to what is left for later.
   */
  if ((cause == SETS_UP_LESS || cause == SCORES_TOO_SOON) && sizes[SCORES_LESS] > 0 &&
      leaves_much_less (best, rival))
    return SCORES_LESS;
  return sizes[cause] > gap / (best->explanation->depth > 1 ? 2 : 3) ? cause : N_CAUSES;
}

static char *
tell_low_score (const TaPlacing *rival)
{
  g_autofree char *run = NULL;

  if (rival->effects.points == 0)
    return g_strdup (_ ("it makes no run"));
  if (rival->effects.runs.count > 1)
    return g_strdup_printf (_ ("it adds only %d points"), rival->effects.points);
  run = ta_matrix_name_run (ta_streaks_find_best_run (&rival->effects.runs));
  return g_strdup_printf (ta_effects_only_extend (&rival->effects)
                              ? _ ("it only extends a run into %s, which adds %d points")
                              : _ ("it only makes %s, which adds %d points"),
                          run, rival->effects.points);
}

static char *
tell_good_slot (const TaPlacing *best, const TaPlacing *rival)
{
  int points = ta_placing_mean_points (best, rival->candidate->move);

  return g_strdup_printf (ngettext ("left free, that slot scores %d point later, on average",
                                    "left free, that slot scores %d points later, on average",
                                    points),
                          points);
}

/* For when the difference only shows further on. */
static char *
tell_later (const TaPlacing *best, const TaPlacing *rival)
{
  const TaExplanation *explanation = best->explanation;
  int now = ta_matrix (&explanation->question.position)->boards[0].worth.points;
  g_autofree char *piece = NULL;
  g_autofree char *ours = ta_format_number (best->end->worth.halves * 0.5);
  g_autofree char *theirs = ta_format_number (rival->end->worth.halves * 0.5);
  g_autofree char *gap = ta_format_fixed (best->candidate->value - rival->candidate->value, 1);

  if (best->tally != NULL)
    return g_strdup_printf (_ ("its playouts end %s points lower on average"), gap);
  if (explanation->depth < 2)
    return rival->end->worth.halves < best->end->worth.halves &&
                   ta_placing_weight (best, TA_MATRIX_POTENTIAL) > 0
               ? g_strdup (_ ("the possible runs that it leaves for later are worth less"))
               : NULL;
  piece = explanation->question.game->name_move (&rival->candidate->line[0].position,
                                                 rival->candidate->line[1].move);
  if (ta_explanation_deciding_term (explanation, rival->candidate) == TA_MATRIX_POTENTIAL)
    return g_strdup_printf (
        _ ("the worst deal, with %s next, leaves it possible runs worth %s instead of %s"), piece,
        theirs, ours);
  return g_strdup_printf (
      _ ("the worst deal, with %s next, holds it to %d points in %d moves instead of %d"), piece,
      rival->end->worth.points - now, explanation->depth, best->end->worth.points - now);
}

static int
count_halves (const TaPlacing *slot)
{
  return ta_streaks_worth (slot->effects.opened.streaks, slot->effects.opened.count).halves;
}

/* The cells that would finish a window after this slot. */
static guint
count_gaps (const TaPlacing *slot)
{
  const TaStreakList *lists[] = { &slot->effects.opened, &slot->effects.kept };
  gboolean is_gap[TA_MATRIX_CELLS] = { FALSE };
  guint count = 0;

  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++) {
    for (guint i = 0; i < lists[list]->count; i++) {
      int gap = lists[list]->streaks[i].gap;

      count += !is_gap[gap];
      is_gap[gap] = TRUE;
    }
  }
  return count;
}

/* The pictures ring gaps, so "fewer" does not fit a rival with as many of those. */
static char *
tell_fewer_windows (const TaPlacing *best, const TaPlacing *rival)
{
  return count_gaps (rival) >= count_gaps (best) && find_lead_for_later (best, rival) > 0
             ? tell_later (best, rival)
             : g_strdup (_ ("it sets up fewer possible runs"));
}

static char *
tell_few_windows (const TaPlacing *best, const TaPlacing *rival)
{
  const TaStreak *window = ta_placing_find_best_window (rival, &rival->effects.opened);
  g_autofree char *prospect = window != NULL ? ta_placing_name_prospect (rival, window) : NULL;
  guint count = rival->effects.opened.count;

  if (count == 0)
    return g_strdup (_ ("it sets up no new run for later"));
  if (count < best->effects.opened.count)
    return tell_fewer_windows (best, rival);
  /* Without odds, two windows of the same number would sound equally good. */
  if (best->tally == NULL && count_halves (rival) < count_halves (best))
    return g_strdup (_ ("the runs that it sets up have lower numbers"));
  if (window == NULL)
    return tell_later (best, rival);
  return g_strdup_printf (_ ("the best that it sets up is %s"), prospect);
}

static char *
tell_missed_window (const TaPlacing *best, const TaPlacing *rival)
{
  const TaStreak *window = ta_placing_find_best_window (best, &best->effects.opened);
  g_autofree char *choice = ta_explanation_name_move (best->explanation, best->candidate->move);
  g_autofree char *name = ta_explanation_name_move (best->explanation, rival->candidate->move);
  g_autofree char *prospect = ta_placing_name_prospect (best, window);
  gboolean grows =
      ta_window_continues_run (ta_matrix (&best->candidate->line[0].position)->boards, window);

  if (ta_cell_slot (window->gap) == (int) rival->candidate->move)
    return g_strdup_printf (
        grows ? _ ("%s leaves a run of %ds that a later piece in %s could extend")
              : _ ("%s sets up a run of %ds that a later piece in %s could finish"),
        choice, window->number, name);
  if (grows)
    return g_strdup_printf (_ ("it misses the run of %ds from %s, which can still grow"),
                            window->number, choice);
  return g_strdup_printf (_ ("unlike %s, it does not set up %s"), choice, prospect);
}

/* Without points, the sentence on the choice has named that window already. A hint must not send
 * the student after it. And it is no reason if the rival sets up one like it, which for a window
 * that ends in the rival's slot means one that ends in the choice's. */
static gboolean
names_missed_window (const TaPlacing *best, const TaPlacing *rival)
{
  const TaStreak *window = ta_placing_find_best_window (best, &best->effects.opened);
  const TaStreakList *others = &rival->effects.opened;

  if (window == NULL || best->effects.points == 0 || best->explanation->hides_choice)
    return FALSE;
  for (const TaStreak *other = others->streaks; other < others->streaks + others->count; other++)
    if (other->number == window->number &&
        ta_placing_credit (rival, other) >= ta_placing_credit (best, window) &&
        (ta_cell_slot (window->gap) != (int) rival->candidate->move ||
         ta_cell_slot (other->gap) == (int) best->candidate->move))
      return FALSE;
  return TRUE;
}

/* Whether the words against the candidate give this cause. Looks at both slots if they do. */
static gboolean
is_faulted_for (Cause cause, const TaExplanation *explanation, const TaCandidate *candidate,
                TaPlacing *best, TaPlacing *rival)
{
  if (explanation->narrator == NULL ||
      explanation->narrator->tell_drawback != ta_matrix_tell_drawback ||
      ta_opening_applies (&explanation->question) ||
      ta_explanation_margin (explanation, candidate) <= TA_MARGIN_TOSS_UP)
    return FALSE;
  ta_placing_look (best, explanation, &explanation->candidates[0]);
  ta_placing_look (rival, explanation, candidate);
  return find_cause (best, rival) == cause;
}

gboolean
ta_matrix_find_missed_window (const TaExplanation *explanation, const TaCandidate *candidate,
                              TaStreak *window)
{
  TaPlacing best, rival;

  if (!is_faulted_for (SETS_UP_LESS, explanation, candidate, &best, &rival) ||
      !names_missed_window (&best, &rival))
    return FALSE;
  *window = *ta_placing_find_best_window (&best, &best.effects.opened);
  return TRUE;
}

gboolean
ta_matrix_find_spoiled_window (const TaExplanation *explanation, const TaCandidate *candidate,
                               TaStreak *window)
{
  TaPlacing best, rival;

  if (!is_faulted_for (SPOILS, explanation, candidate, &best, &rival))
    return FALSE;
  *window = *ta_placing_find_best_window (&best, &rival.effects.spoiled);
  return TRUE;
}

/* The picture of the rival shows the runs that it makes, so those are granted first. */
static char *
tell_spoiled (const TaPlacing *best, const TaPlacing *rival)
{
  const TaStreak *window = ta_placing_find_best_window (best, &rival->effects.spoiled);
  g_autofree char *prospect = ta_placing_name_prospect (best, window);
  gboolean ends_a_run =
      ta_window_continues_run (ta_matrix (&best->explanation->question.position)->boards, window);

  /* One lost run would seem too little to outweigh the points. */
  if (!ends_a_run && rival->effects.points > 0 &&
      rival->effects.spoiled.count > (rival->effects.points > best->effects.points
                                          ? MAX (best->effects.spoiled.count, 1)
                                          : best->effects.spoiled.count + 2))
    return g_strdup_printf (_ ("while it adds %d points, it spoils %u possible runs, such as %s"),
                            rival->effects.points, rival->effects.spoiled.count, prospect);
  if (ends_a_run)
    return rival->effects.points > 0
               ? g_strdup_printf (_ ("while it adds %d points, it blocks one end of a run of %ds"),
                                  rival->effects.points, window->number)
               : g_strdup_printf (_ ("it blocks one end of a run of %ds, which could have grown"),
                                  window->number);
  if (rival->effects.points > 0)
    return g_strdup_printf (_ ("while it adds %d points, it spoils another possible run, %s"),
                            rival->effects.points, prospect);
  return g_strdup_printf (_ ("it spoils %s"), prospect);
}

/* A rival that scores as much as the choice looks as good, so its points are granted. Takes the
 * clause, which may be NULL. */
static char *
grant_points (const TaPlacing *best, const TaPlacing *rival, char *taken)
{
  g_autofree char *clause = taken;
  g_autofree char *name = NULL;
  int points = rival->effects.points, extra = points - best->effects.points;

  if (clause == NULL || points == 0 || points < best->effects.points ||
      ta_placing_weight (best, TA_MATRIX_POINTS) == 0)
    return g_steal_pointer (&clause);
  name = ta_explanation_name_move (rival->explanation, rival->candidate->move);
  /* With the choice covered, "both slots" would name one that is not on screen. */
  if (best->explanation->hides_choice)
    /* Translators: the first %s is what speaks against a slot, and the second is that slot */
    return g_strdup_printf (_ ("%s, even though %s adds %d points now"), clause, name, points);
  if (extra > 0)
    /* Translators: the first %s is what speaks against a slot, and the second is that slot */
    return g_strdup_printf (
        ngettext ("%s. That matters more than the %d extra point that %s scores now",
                  "%s. That matters more than the %d extra points that %s scores now", extra),
        clause, extra, name);
  /* Translators: %s is what speaks against a slot, such as "it sets up no run for later" */
  return g_strdup_printf (_ ("%s. Both slots score %d points now"), clause, points);
}

/* Slots c2 to g2. Every line of three through one of their cells fits on the board. */
static gboolean
is_in_the_middle (TaMove slot)
{
  return ABS ((int) slot - ta_slots_outwards[0]) <= 2;
}

static gboolean
is_at_the_side (TaMove slot)
{
  return slot % TA_MATRIX_SIDE == 0 || slot % TA_MATRIX_SIDE == TA_MATRIX_SIDE - 1;
}

char *
ta_matrix_tell_contrast (const TaExplanation *explanation, const TaCandidate *candidate)
{
  TaPlacing best, rival;

  ta_placing_look (&best, explanation, &explanation->candidates[0]);
  ta_placing_look (&rival, explanation, candidate);
  /* A few points now are no reason for a gap that is many times as large. */
  if (best.effects.points - rival.effects.points >
      MAX (best.candidate->value - candidate->value, 0) / 3)
    return tell_low_score (&rival);
  if (ta_placing_find_best_window (&best, &rival.effects.spoiled) != NULL)
    return tell_spoiled (&best, &rival);
  if (rival.effects.opened.count < best.effects.opened.count)
    return names_missed_window (&best, &rival)
               ? tell_missed_window (&best, &rival)
               : grant_points (&best, &rival, tell_few_windows (&best, &rival));
  if (rival.effects.blocked > best.effects.blocked + 1)
    return grant_points (
        &best, &rival,
        g_strdup (_ ("it blocks more future runs, by putting unequal numbers in line")));
  if (rival.effects.points <= best.effects.points && is_in_the_middle (candidate->move) &&
      !is_in_the_middle (explanation->move))
    return g_strdup (_ ("it uses up a middle slot that a later piece could use for several runs"));
  if (ta_matrix (&explanation->question.position)->boards[0].filled == 0 &&
      is_at_the_side (candidate->move) && !is_at_the_side (explanation->move))
    return g_strdup (_ ("it lies at the side of the board, where fewer runs can pass through it"));
  return NULL;
}

/* What a slot leaves for later is told too if that widens or narrows the gap much. Otherwise the
 * points would not fit the grade. */
static char *
weigh_low_score (const TaPlacing *best, const TaPlacing *rival)
{
  /* With the choice covered, "only" needs a figure to beat. */
  gboolean gives_figure = best->explanation->hides_choice && rival->effects.points > 0;
  g_autofree char *clause =
      gives_figure ? g_strdup_printf (_ ("it adds %d points, and another slot adds %d"),
                                      rival->effects.points, best->effects.points)
                   : tell_low_score (rival);
  double gap = best->candidate->value - rival->candidate->value;

  if (gives_figure)
    return leaves_much_less (best, rival)
               ? g_strdup_printf (_ ("%s and leaves better chances for later runs too"), clause)
               : g_steal_pointer (&clause);
  if (-find_lead_for_later (best, rival) > gap && rival->effects.points > 0)
    return g_strdup_printf (
        _ ("it adds only %d points now, although it leaves better chances for later"),
        rival->effects.points);
  if (-find_lead_for_later (best, rival) > gap)
    return g_strdup (_ ("it scores nothing now, although it leaves better chances for later"));
  /* Translators: %s is such as "it makes no run" */
  return leaves_much_less (best, rival)
             ? g_strdup_printf (_ ("%s, and it also leaves worse chances for later runs"), clause)
             : g_steal_pointer (&clause);
}

static char *
tell_cause (Cause cause, const TaPlacing *best, const TaPlacing *rival)
{
  switch (cause) {
  case SCORES_LESS:
    if (rival->effects.points == 0 &&
        rival->effects.opened.count > best->effects.opened.count + 1 &&
        ta_placing_weight (best, TA_MATRIX_POTENTIAL) > 0)
      return g_strdup (_ ("it scores nothing now, and its possible runs may never be finished"));
    return weigh_low_score (best, rival);
  case SPOILS:
    return tell_spoiled (best, rival);
  case SETS_UP_LESS:
    return names_missed_window (best, rival) ? tell_missed_window (best, rival)
                                             : tell_few_windows (best, rival);
  case TAKES_A_GOOD_SLOT:
    return tell_good_slot (best, rival);
  case SCORES_TOO_SOON:
    return g_strdup (
        _ ("its runs could wait for a later piece, which leaves this piece free for others"));
  case N_CAUSES:
  default:
    return tell_later (best, rival);
  }
}

char *
ta_matrix_tell_drawback (const TaExplanation *explanation, const TaCandidate *candidate)
{
  TaPlacing best, rival;
  Cause cause;
  char *clause;

  if (!ta_value_leads (explanation->candidates[0].value, candidate->value))
    return NULL;
  if (ta_opening_applies (&explanation->question))
    return ta_opening_tell_drawback (explanation, candidate);
  ta_placing_look (&best, explanation, &explanation->candidates[0]);
  ta_placing_look (&rival, explanation, candidate);
  cause = find_cause (&best, &rival);
  clause = tell_cause (cause, &best, &rival);
  return cause == SPOILS ? clause : grant_points (&best, &rival, clause);
}
