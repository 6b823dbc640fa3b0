#include "games/matrix/reasons.h"

#include <glib/gi18n.h>

#include "games/matrix/effects.h"
#include "games/matrix/evaluation.h"
#include "games/matrix/opening.h"
#include "games/matrix/phrases.h"
#include "search/playouts.h"
#include "util/format.h"

/* A candidate, and what it does to the board. */
typedef struct {
  const TaExplanation *explanation;
  const TaCandidate *candidate;
  const TaMatrixTally *tally; /* NULL unless the agent played out. */
  const TaMatrixBoard *end;   /* Where its line ends. */
  TaEffects effects;
} Slot;

static void
look_at (Slot *slot, const TaExplanation *explanation, const TaCandidate *candidate)
{
  const TaMatrix *matrix = ta_matrix (&explanation->question.position);

  slot->explanation = explanation;
  slot->candidate = candidate;
  slot->tally = ta_playouts_count (explanation) > 0 ? candidate->facts : NULL;
  slot->end = ta_matrix (&candidate->line[candidate->n_steps - 1].position)->boards;
  ta_effects_find (&slot->effects, matrix->boards, (int) candidate->move, matrix->in_hand);
}

static gboolean
has_weights (const TaExplanation *explanation)
{
  return ta_settings_has (explanation->question.settings, "potential");
}

static double
weight_of (const Slot *slot, guint term)
{
  return has_weights (slot->explanation) ? slot->candidate->shares[term].weight : 1;
}

static guint
count_finished (const Slot *slot, const TaStreak *window)
{
  return slot->tally->cells[window->gap][window->number - TA_MATRIX_LOWEST];
}

/* What a window comes to after this slot, as far as the agent looked. */
static double
credit (const Slot *slot, const TaStreak *window)
{
  int filling = ta_matrix_cell (slot->end, window->gap);

  if (slot->tally != NULL)
    return 3.0 * window->number * count_finished (slot, window) / slot->tally->playouts;
  if (filling == 0)
    return ta_streaks_worth (window, 1).halves * 0.5 * weight_of (slot, TA_MATRIX_POTENTIAL);
  return filling == window->number ? 3.0 * window->number * weight_of (slot, TA_MATRIX_POINTS) : 0;
}

static double
credit_all (const Slot *slot, const TaStreakList *windows)
{
  double sum = 0;

  for (guint i = 0; i < windows->count; i++)
    sum += credit (slot, &windows->streaks[i]);
  return sum;
}

/* NULL if none comes to anything. */
static const TaStreak *
find_best_window (const Slot *slot, const TaStreakList *windows)
{
  const TaStreak *best = NULL;

  for (guint i = 0; i < windows->count; i++)
    if (credit (slot, &windows->streaks[i]) > (best != NULL ? credit (slot, best) : 0))
      best = &windows->streaks[i];
  return best;
}

/* A piece of three equal numbers is a run in any slot, so that run says least about the slot. */
static int
rate_run (const TaStreak *run)
{
  gboolean is_one_piece =
      ta_cell_slot (run->first) == ta_cell_slot (run->first + (run->length - 1) * run->step);

  return is_one_piece ? 0 : run->number * run->length;
}

static const TaStreak *
find_best_run (const TaStreakList *runs)
{
  const TaStreak *best = runs->streaks;

  for (const TaStreak *run = runs->streaks; run < runs->streaks + runs->count; run++)
    if (rate_run (run) > rate_run (best))
      best = run;
  return best;
}

/* What the sentence on a choice is about: a run, else a window that it sets up, else one that it
 * keeps open. NULL if there is none. */
static const TaStreak *
find_topic (const Slot *slot)
{
  const TaStreak *opened = find_best_window (slot, &slot->effects.opened);

  if (slot->effects.points > 0 && weight_of (slot, TA_MATRIX_POINTS) > 0)
    return find_best_run (&slot->effects.runs);
  return opened != NULL ? opened : find_best_window (slot, &slot->effects.kept);
}

gboolean
ta_matrix_find_named_streak (const TaExplanation *explanation, TaStreak *streak)
{
  const TaStreak *topic;
  Slot slot;

  if (explanation->narrator == NULL ||
      explanation->narrator->tell_choice != ta_matrix_tell_choice ||
      ta_opening_applies (&explanation->question))
    return FALSE;
  look_at (&slot, explanation, &explanation->candidates[0]);
  topic = find_topic (&slot);
  if (topic != NULL)
    *streak = *topic;
  return topic != NULL;
}

/* The window, and what becomes of it after this slot. */
static char *
name_prospect (const Slot *slot, const TaStreak *window)
{
  g_autofree char *name = ta_matrix_name_window (window);

  /* A network's reason goes on to what it expects, and there is no room for both. */
  if (slot->explanation->question.agent->network != NULL)
    return g_steal_pointer (&name);
  if (slot->tally != NULL) {
    g_autofree char *finished = ta_format_number (count_finished (slot, window));
    g_autofree char *all = ta_format_number (slot->tally->playouts);

    /* Translators: the first %s is such as "a row of 9s that needs one more at the top of f3" */
    return g_strdup_printf (ngettext ("%s (finished in %s of %s playout)",
                                      "%s (finished in %s of %s playouts)", slot->tally->playouts),
                            name, finished, all);
  }
  if (ta_matrix_cell (slot->end, window->gap) == window->number)
    /* Translators: %s is such as "a row of 9s that needs one more at the top of f3" */
    return g_strdup_printf (_ ("%s, which the plan finishes"), name);
  return g_steal_pointer (&name);
}

/* Whether its one run was there already, only shorter. */
static gboolean
only_extends (const TaEffects *effects)
{
  return effects->runs.count == 1 &&
         effects->points < effects->runs.streaks->number * effects->runs.streaks->length;
}

static char *
tell_runs (const Slot *slot, const char *piece, const char *name)
{
  const TaEffects *effects = &slot->effects;
  g_autofree char *run = ta_matrix_name_run (find_best_run (&effects->runs));

  if (only_extends (effects))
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

static int
mean_points (const Slot *slot, TaMove where)
{
  return (int) lround ((double) slot->tally->points[where] / slot->tally->playouts);
}

static char *
tell_best_later_slot (const Slot *slot, const char *piece, const char *name)
{
  g_autofree char *other = NULL;
  TaMove best = 0;

  for (TaMove where = 1; where < TA_MATRIX_SLOTS; where++)
    if (slot->tally->points[where] > slot->tally->points[best])
      best = where;
  if (mean_points (slot, best) < 2)
    return NULL;
  other = ta_explanation_name_move (slot->explanation, best);
  return g_strdup_printf (
      _ ("%s in %s makes no run yet, and its playouts score most in %s: %d points on average."),
      piece, name, other, mean_points (slot, best));
}

static char *
tell_window (const Slot *slot, const TaStreak *window, const char *piece, const char *name)
{
  gboolean is_new = find_best_window (slot, &slot->effects.opened) == window;
  g_autofree char *prospect = name_prospect (slot, window);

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
  Slot slot;

  if (ta_opening_applies (&explanation->question))
    return g_strdup_printf (_ ("%s in %s follows its habit for the first piece."), piece, name);
  look_at (&slot, explanation, &explanation->candidates[0]);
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
find_lead_for_later (const Slot *best, const Slot *rival)
{
  if (!has_weights (best->explanation) || best->explanation->depth > 1)
    return 0;
  return best->candidate->shares[TA_MATRIX_POTENTIAL].contribution -
         rival->candidate->shares[TA_MATRIX_POTENTIAL].contribution;
}

static gboolean
leaves_much_less (const Slot *best, const Slot *rival)
{
  return 5 * find_lead_for_later (best, rival) >= best->candidate->value - rival->candidate->value;
}

/* The cause that accounts for most of the gap, or N_CAUSES if none makes up a good part of it. */
static Cause
find_cause (const Slot *best, const Slot *rival)
{
  double gap = best->candidate->value - rival->candidate->value;
  int points = best->effects.points - rival->effects.points;
  double sizes[N_CAUSES] = { 0 };
  Cause cause = SCORES_LESS;

  /* A search may have seen that the rival makes up for it. */
  if (best->tally == NULL)
    points = MIN (points, best->end->worth.points - rival->end->worth.points);
  sizes[SCORES_LESS] = points * weight_of (best, TA_MATRIX_POINTS);
  sizes[SPOILS] = credit_all (best, &rival->effects.spoiled);
  sizes[SETS_UP_LESS] =
      credit_all (best, &best->effects.opened) - credit_all (rival, &rival->effects.opened);
  if (best->tally != NULL)
    sizes[TAKES_A_GOOD_SLOT] =
        mean_points (best, rival->candidate->move) - mean_points (rival, best->candidate->move);
  if (find_lead_for_later (best, rival) > 0 && weight_of (best, TA_MATRIX_POINTS) > 0)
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
tell_low_score (const Slot *rival)
{
  g_autofree char *run = NULL;

  if (rival->effects.points == 0)
    return g_strdup (_ ("it makes no run"));
  if (rival->effects.runs.count > 1)
    return g_strdup_printf (_ ("its %u runs add only %d points"), rival->effects.runs.count,
                            rival->effects.points);
  run = ta_matrix_name_run (find_best_run (&rival->effects.runs));
  return g_strdup_printf (only_extends (&rival->effects)
                              ? _ ("it only extends a run into %s, which adds %d points")
                              : _ ("it only makes %s, which adds %d points"),
                          run, rival->effects.points);
}

static char *
tell_good_slot (const Slot *best, const Slot *rival)
{
  int points = mean_points (best, rival->candidate->move);

  return g_strdup_printf (ngettext ("left free, that slot scores %d point later, on average",
                                    "left free, that slot scores %d points later, on average",
                                    points),
                          points);
}

/* For when the difference only shows further on. */
static char *
tell_later (const Slot *best, const Slot *rival)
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
                   weight_of (best, TA_MATRIX_POTENTIAL) > 0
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
count_halves (const Slot *slot)
{
  return ta_streaks_worth (slot->effects.opened.streaks, slot->effects.opened.count).halves;
}

/* The most windows that one number in one cell would finish. `richest` gets one of them. */
static guint
count_most_at_once (const TaStreakList *windows, const TaStreak **richest)
{
  const TaStreak *end = windows->streaks + windows->count;
  guint most = 0;

  for (const TaStreak *window = windows->streaks; window < end; window++) {
    guint alike = 0;

    for (const TaStreak *other = window; other < end; other++)
      alike += other->gap == window->gap && other->number == window->number;
    if (alike > most) {
      most = alike;
      *richest = window;
    }
  }
  return most;
}

/* The cells that would finish a window after this slot. */
static guint
count_gaps (const Slot *slot)
{
  TaStreak streaks[TA_MATRIX_MAX_STREAKS];
  gboolean is_gap[TA_MATRIX_CELLS] = { FALSE };
  guint n_streaks = ta_matrix_find_streaks (ta_matrix (&slot->candidate->line[0].position)->boards,
                                            streaks),
        count = 0;

  for (const TaStreak *streak = streaks; streak < streaks + n_streaks; streak++) {
    if (streak->gap >= 0) {
      count += !is_gap[streak->gap];
      is_gap[streak->gap] = TRUE;
    }
  }
  return count;
}

/* The pictures ring gaps, and a reader who counts those would miss windows that share one. Nor does
 * "fewer" fit a rival with as many gaps. */
static char *
tell_fewer_windows (const Slot *best, const Slot *rival)
{
  const TaStreak *window = NULL;
  guint theirs = count_most_at_once (&rival->effects.opened, &window);
  guint ours = count_most_at_once (&best->effects.opened, &window);
  g_autofree char *choice = NULL;
  g_autofree char *slot = NULL;

  if (best->explanation->hides_choice || window == NULL || ours <= theirs)
    return count_gaps (rival) >= count_gaps (best) && find_lead_for_later (best, rival) > 0
               ? tell_later (best, rival)
               : g_strdup (_ ("it sets up fewer possible runs"));
  choice = ta_explanation_name_move (best->explanation, best->candidate->move);
  slot = ta_explanation_name_move (best->explanation, (TaMove) ta_cell_slot (window->gap));
  return g_strdup_printf (_ ("it sets up less than %s, after which a single %d in %s would finish "
                             "%u possible runs at once"),
                          choice, window->number, slot, ours);
}

static char *
tell_few_windows (const Slot *best, const Slot *rival)
{
  const TaStreak *window = find_best_window (rival, &rival->effects.opened);
  g_autofree char *prospect = window != NULL ? name_prospect (rival, window) : NULL;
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
tell_missed_window (const Slot *best, const Slot *rival)
{
  const TaStreak *window = find_best_window (best, &best->effects.opened);
  g_autofree char *choice = ta_explanation_name_move (best->explanation, best->candidate->move);
  g_autofree char *prospect = name_prospect (best, window);
  gboolean grows =
      ta_window_continues_run (ta_matrix (&best->candidate->line[0].position)->boards, window);

  if (ta_cell_slot (window->gap) == (int) rival->candidate->move)
    return g_strdup_printf (
        grows ? _ ("that slot is worth keeping free, since after %s it could extend a run of %ds")
              : _ ("that slot is worth keeping free, since after %s it could finish a run of %ds"),
        choice, window->number);
  if (grows)
    return g_strdup_printf (_ ("it misses the run of %ds from %s, which can still grow"),
                            window->number, choice);
  return g_strdup_printf (_ ("unlike %s, it does not set up %s"), choice, prospect);
}

/* Without points, the sentence on the choice has named that window already. A hint must not send
 * the student after it. And it is no reason if the rival sets up one like it, which for a window
 * that ends in the rival's slot means one that ends in the choice's. */
static gboolean
names_missed_window (const Slot *best, const Slot *rival)
{
  const TaStreak *window = find_best_window (best, &best->effects.opened);
  const TaStreakList *others = &rival->effects.opened;

  if (window == NULL || best->effects.points == 0 || best->explanation->hides_choice)
    return FALSE;
  for (const TaStreak *other = others->streaks; other < others->streaks + others->count; other++)
    if (other->number == window->number && credit (rival, other) >= credit (best, window) &&
        (ta_cell_slot (window->gap) != (int) rival->candidate->move ||
         ta_cell_slot (other->gap) == (int) best->candidate->move))
      return FALSE;
  return TRUE;
}

/* Whether the words against the candidate give this cause. Looks at both slots if they do. */
static gboolean
is_faulted_for (Cause cause, const TaExplanation *explanation, const TaCandidate *candidate,
                Slot *best, Slot *rival)
{
  if (explanation->narrator != &ta_matrix_narrator || ta_opening_applies (&explanation->question) ||
      ta_explanation_margin (explanation, candidate) <= TA_MARGIN_TOSS_UP)
    return FALSE;
  look_at (best, explanation, &explanation->candidates[0]);
  look_at (rival, explanation, candidate);
  return find_cause (best, rival) == cause;
}

gboolean
ta_matrix_find_missed_window (const TaExplanation *explanation, const TaCandidate *candidate,
                              TaStreak *window)
{
  Slot best, rival;

  if (!is_faulted_for (SETS_UP_LESS, explanation, candidate, &best, &rival) ||
      !names_missed_window (&best, &rival))
    return FALSE;
  *window = *find_best_window (&best, &best.effects.opened);
  return TRUE;
}

gboolean
ta_matrix_find_spoiled_window (const TaExplanation *explanation, const TaCandidate *candidate,
                               TaStreak *window)
{
  Slot best, rival;

  if (!is_faulted_for (SPOILS, explanation, candidate, &best, &rival))
    return FALSE;
  *window = *find_best_window (&best, &rival.effects.spoiled);
  return TRUE;
}

/* The picture of the rival shows the runs that it makes, so those are granted first. */
static char *
tell_spoiled (const Slot *best, const Slot *rival)
{
  const TaStreak *window = find_best_window (best, &rival->effects.spoiled);
  g_autofree char *prospect = name_prospect (best, window);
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
grant_points (const Slot *best, const Slot *rival, char *taken)
{
  g_autofree char *clause = taken;
  g_autofree char *name = NULL;
  int points = rival->effects.points, extra = points - best->effects.points;

  if (clause == NULL || points == 0 || points < best->effects.points ||
      weight_of (best, TA_MATRIX_POINTS) == 0)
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

char *
ta_matrix_tell_contrast (const TaExplanation *explanation, const TaCandidate *candidate)
{
  Slot best, rival;

  look_at (&best, explanation, &explanation->candidates[0]);
  look_at (&rival, explanation, candidate);
  /* A few points now are no reason for a gap that is many times as large. */
  if (best.effects.points - rival.effects.points >
      MAX (best.candidate->value - candidate->value, 0) / 3)
    return tell_low_score (&rival);
  if (find_best_window (&best, &rival.effects.spoiled) != NULL)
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
  return NULL;
}

/* What a slot leaves for later is told too if that widens or narrows the gap much. Otherwise the
 * points would not fit the grade. */
static char *
weigh_low_score (const Slot *best, const Slot *rival)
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
tell_cause (Cause cause, const Slot *best, const Slot *rival)
{
  switch (cause) {
  case SCORES_LESS:
    if (rival->effects.points == 0 &&
        rival->effects.opened.count > best->effects.opened.count + 1 &&
        weight_of (best, TA_MATRIX_POTENTIAL) > 0)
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
    return g_strdup (_ ("it uses up possible runs that a later piece could have finished"));
  case N_CAUSES:
  default:
    return tell_later (best, rival);
  }
}

static char *
tell_drawback (const TaExplanation *explanation, const TaCandidate *candidate)
{
  Slot best, rival;
  Cause cause;
  char *clause;

  if (!ta_value_leads (explanation->candidates[0].value, candidate->value))
    return NULL;
  if (ta_opening_applies (&explanation->question))
    return ta_opening_tell_drawback (explanation, candidate);
  look_at (&best, explanation, &explanation->candidates[0]);
  look_at (&rival, explanation, candidate);
  cause = find_cause (&best, &rival);
  clause = tell_cause (cause, &best, &rival);
  return cause == SPOILS ? clause : grant_points (&best, &rival, clause);
}

/* A tie goes to the slot that is nearest the centre. */
static gboolean
starts_in_the_middle (const TaExplanation *explanation)
{
  return has_weights (explanation) && explanation->depth <= 1 &&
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
  if (has_weights (explanation) && shares[TA_MATRIX_POINTS].weight == 0 &&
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
  .tell_drawback = tell_drawback,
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
