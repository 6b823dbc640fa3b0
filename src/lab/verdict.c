#include "lab/verdict.h"

#include <math.h>

#define POWER 0.8

double
ta_experiment_measure (const TaExperiment *experiment, const TaGameRow *row)
{
  if (experiment->opponent == NULL)
    return row->score;
  return row->result == TA_RESULT_WIN ? 1 : row->result == TA_RESULT_DRAW ? 0.5 : 0;
}

static guint
count_trials (const TaExperiment *experiment)
{
  return ta_experiment_has_learner (experiment) ? experiment->runs : experiment->games;
}

/* NAN unless it is finished. */
static double
measure_trial (const TaExperiment *experiment, guint place, guint trial, guint size)
{
  double sum = 0;

  for (guint index = trial * size; index < (trial + 1) * size; index++) {
    const TaGameRow *row = ta_experiment_get_row (experiment, place, index);

    if (row == NULL)
      return NAN;
    sum += ta_experiment_measure (experiment, row);
  }
  return sum / size;
}

TaSample
ta_experiment_tally (const TaExperiment *experiment, guint place)
{
  guint trials = count_trials (experiment), size = ta_experiment_count_games (experiment) / trials;
  TaSample sample = { 0 };

  for (guint trial = 0; trial < trials; trial++) {
    double value = measure_trial (experiment, place, trial, size);

    if (!isnan (value))
      ta_sample_add (&sample, value);
  }
  return sample;
}

TaInterval
ta_experiment_interval (const TaExperiment *experiment, const TaSample *tally)
{
  double margin = ta_sample_margin (tally);
  TaInterval student = { tally->mean - margin, tally->mean + margin };
  TaInterval wilson;

  if (experiment->opponent == NULL)
    return student;
  if (!ta_experiment_has_learner (experiment))
    return ta_share_interval (tally->mean, tally->count);
  if (tally->count < 2)
    return (TaInterval){ 0, 1 };
  /* A few runs can agree by luck. So the interval is never narrower than it would be for their
   * games counted one by one. */
  wilson = ta_share_interval (tally->mean, tally->count * experiment->games);
  return (TaInterval){ CLAMP (student.low, 0, wilson.low), CLAMP (student.high, wilson.high, 1) };
}

/* Of one contestant over another, in the trials that all have finished; of the first alone if the
 * second is past the last. */
static TaSample
tally_lead (const GArray *table, guint entries, guint ahead, guint behind)
{
  const double *values = (const double *) table->data;
  TaSample sample = { 0 };

  for (gsize at = 0; at < table->len; at += entries)
    ta_sample_add (&sample, values[at + ahead] - (behind < entries ? values[at + behind] : 0));
  return sample;
}

static GArray *
tabulate (const TaExperiment *experiment)
{
  guint trials = count_trials (experiment), size = ta_experiment_count_games (experiment) / trials;
  GArray *table = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint trial = 0; trial < trials; trial++) {
    double values[TA_MAX_ENTRIES];
    guint place = 0;

    while (place < experiment->n_entries &&
           !isnan (values[place] = measure_trial (experiment, place, trial, size)))
      place++;
    if (place == experiment->n_entries)
      g_array_append_vals (table, values, place);
  }
  return table;
}

static guint
find_leader (const GArray *table, guint entries)
{
  double most = -INFINITY;
  guint leader = 0;

  for (guint place = 0; place < entries; place++) {
    double mean = tally_lead (table, entries, place, entries).mean;

    leader = mean > most ? place : leader;
    most = fmax (most, mean);
  }
  return leader;
}

/* Student's t gets smaller as trials are added, which matters most for a learner's few runs. So
 * this is a binary search for the fewest trials that are enough with their own t. */
static double
count_wanted (const TaSample *lead, double level)
{
  guint too_few = lead->count, enough = G_MAXINT;

  if (!(lead->mean > 0))
    return INFINITY;
  while (enough - too_few > 1) {
    guint count = too_few + (enough - too_few) / 2;
    TaSample larger = { count, lead->mean, lead->squares / (lead->count - 1) * (count - 1) };

    if (ta_sample_margin_at (&larger, level) + ta_sample_margin_at (&larger, 2 * POWER - 1) <=
        lead->mean)
      enough = count;
    else
      too_few = count;
  }
  return enough;
}

guint
ta_experiment_limit_trials (const TaExperiment *experiment)
{
  return ta_experiment_has_learner (experiment)
             ? MIN (TA_MAX_RUNS, TA_MAX_EXPERIMENT_GAMES / experiment->games)
             : TA_MAX_EXPERIMENT_GAMES;
}

/* The leader against one other. */
typedef struct {
  TaSample lead;
  double margin;
  double sureness; /* The lead in margins, so above 1 if it is clear; −1 if they never differed. */
} Duel;

static Duel
hold_duel (const TaExperiment *experiment, const GArray *table, guint leader, guint place)
{
  Duel duel = { tally_lead (table, experiment->n_entries, leader, place) };
  /* A few games can all be won by luck. So the margin for wins allows for a game that might have
   * gone the other way. */
  double swing = experiment->opponent != NULL
                     ? (double) count_trials (experiment) / ta_experiment_count_games (experiment)
                     : 0;

  duel.margin =
      ta_sample_wary_margin (&duel.lead, ta_level_for_pairs (experiment->n_entries), swing);
  duel.sureness = duel.lead.mean == 0 && duel.lead.squares == 0
                      ? -1
                      : fmax (duel.lead.mean, 0) / fmax (duel.margin, 1e-100);
  return duel;
}

/* Usually the verdict compares the leader with its closest rival. In a sweep it takes the widest
 * gap, and prefers one that is more than luck. */
static gboolean
is_more_telling (const Duel *duel, const Duel *other, gboolean is_sweep)
{
  if (!is_sweep)
    return duel->sureness < other->sureness;
  if ((duel->sureness > 1) != (other->sureness > 1))
    return duel->sureness > 1;
  return duel->lead.mean > other->lead.mean || other->sureness < 0;
}

TaVerdict
ta_verdict_reach (const TaExperiment *experiment)
{
  guint entries = experiment->n_entries;
  g_autoptr (GArray) table = tabulate (experiment);
  TaVerdict verdict = { TA_VERDICT_TOO_EARLY, table->len / MAX (entries, 1) };
  Duel telling = { 0 };

  if (entries < 2 ||
      verdict.trials < (ta_experiment_has_learner (experiment) ? TA_FEWEST_RUNS : TA_FEWEST_GAMES))
    return verdict;
  verdict.leader = find_leader (table, entries);
  verdict.mean = tally_lead (table, entries, verdict.leader, entries).mean;
  for (guint place = 0; place < entries; place++) {
    Duel duel = hold_duel (experiment, table, verdict.leader, place);

    verdict.alike |= (guint) (duel.sureness < 0) << place;
    verdict.unbeaten |= (guint) (duel.sureness <= 1) << place;
    if (place != verdict.leader &&
        (telling.lead.count == 0 || is_more_telling (&duel, &telling, experiment->swept != NULL))) {
      telling = duel;
      verdict.rival = place;
    }
  }
  verdict.lead = telling.lead.mean;
  verdict.margin = telling.margin;
  verdict.kind = telling.sureness > 1   ? TA_VERDICT_CLEAR
                 : telling.sureness < 0 ? TA_VERDICT_ALIKE
                                        : TA_VERDICT_TOO_CLOSE;
  verdict.trials_wanted = verdict.kind == TA_VERDICT_TOO_CLOSE
                              ? count_wanted (&telling.lead, ta_level_for_pairs (entries))
                              : verdict.trials;
  return verdict;
}

guint
ta_verdict_plan_trials (const TaVerdict *verdict, const TaExperiment *experiment)
{
  double wanted = fmin (verdict->trials_wanted, ta_experiment_limit_trials (experiment));
  double unit = pow (10, fmax (floor (log10 (wanted)) - 1, 0));

  return (guint) fmin (ceil (wanted / unit) * unit, ta_experiment_limit_trials (experiment));
}

TaExperiment *
ta_verdict_make_confirmation (const TaVerdict *verdict, const TaExperiment *experiment)
{
  TaExperiment *fresh = ta_experiment_copy (experiment, FALSE);
  g_autofree char *words = ta_verdict_tell_briefly (verdict, experiment);

  fresh->seed = (fresh->seed + ta_experiment_count_games (experiment)) % TA_MAX_FIRST_SEED;
  ta_experiment_copy_verdicts (fresh, experiment);
  if (fresh->first_verdict == NULL) {
    fresh->first_verdict = g_steal_pointer (&words);
    fresh->first_leader = verdict->leader;
  } else if (ta_experiment_count_follow_ups (fresh) < TA_MAX_FOLLOW_UPS) {
    fresh->follow_ups[ta_experiment_count_follow_ups (fresh)] = g_steal_pointer (&words);
  }
  if (verdict->kind == TA_VERDICT_TOO_CLOSE)
    *(ta_experiment_has_learner (fresh) ? &fresh->runs : &fresh->games) =
        ta_verdict_plan_trials (verdict, experiment);
  return fresh;
}
