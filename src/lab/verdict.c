#include "lab/verdict.h"

#include <glib/gi18n.h>
#include <math.h>

#include "util/format.h"
#include "util/text.h"

#define FEWEST_GAMES 10
#define FEWEST_RUNS 3
#define FALSE_ALARMS 0.05
#define POWER 0.8

double
ta_experiment_measure (const TaExperiment *experiment, const TaGameRow *row)
{
  if (experiment->opponent.agent == NULL)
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

char *
ta_experiment_format (const TaExperiment *experiment, double value)
{
  return experiment->opponent.agent != NULL ? ta_format_percent (round (value * 1000) / 1000)
                                            : ta_format_number (value);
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

/* Student's t narrows as trials are added, which matters most for a learner's few runs. So this
 * halves its way to the fewest trials whose own t would do. */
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

TaVerdict
ta_verdict_reach (const TaExperiment *experiment)
{
  guint entries = experiment->n_entries;
  g_autoptr (GArray) table = tabulate (experiment);
  TaVerdict verdict = { TA_VERDICT_TOO_EARLY, table->len / MAX (entries, 1) };
  double level = 1 - FALSE_ALARMS / MAX (entries * (entries - 1) / 2.0, 1);
  double least_sure = INFINITY;
  TaSample closest = { 0 };

  if (entries < 2 ||
      verdict.trials < (ta_experiment_has_learner (experiment) ? FEWEST_RUNS : FEWEST_GAMES))
    return verdict;
  verdict.leader = find_leader (table, entries);
  for (guint place = 0; place < entries; place++) {
    TaSample lead = tally_lead (table, entries, verdict.leader, place);
    double margin = ta_sample_margin_at (&lead, level);
    gboolean alike = lead.mean == 0 && margin == 0;
    double sureness = alike ? -1 : fmax (lead.mean, 0) / fmax (margin, 1e-100);

    verdict.alike |= (guint) alike << place;
    if (place == verdict.leader || sureness >= least_sure)
      continue;
    least_sure = sureness;
    closest = lead;
    verdict.rival = place;
    verdict.lead = lead.mean;
    verdict.margin = margin;
  }
  verdict.kind = least_sure > 1   ? TA_VERDICT_CLEAR
                 : least_sure < 0 ? TA_VERDICT_ALIKE
                                  : TA_VERDICT_TOO_CLOSE;
  verdict.trials_wanted =
      verdict.kind == TA_VERDICT_TOO_CLOSE ? count_wanted (&closest, level) : verdict.trials;
  return verdict;
}

/* To the second digit of the margin, since those after it are noise. */
static char *
format_gap (const TaExperiment *experiment, double value, double margin)
{
  double scale = experiment->opponent.agent != NULL ? 100 : 1;
  int digit = margin > 0 ? (int) floor (log10 (margin * scale)) - 1 : -1;

  return ta_format_fixed (round (value * scale / pow (10, digit)) * pow (10, digit),
                          CLAMP (-digit, 0, 4));
}

static char *
tell_lead (const TaVerdict *verdict, const TaExperiment *experiment)
{
  g_autofree char *lead = format_gap (experiment, verdict->lead, verdict->margin);
  g_autofree char *margin = format_gap (experiment, verdict->margin, verdict->margin);

  return g_strdup_printf (experiment->opponent.agent != NULL ? _ ("%s ± %s wins in 100")
                                                             : _ ("%s ± %s points"),
                          lead, margin);
}

char *
ta_format_trials (const TaExperiment *experiment, double trials)
{
  g_autofree char *count = ta_format_number (trials);

  return g_strdup_printf (ta_experiment_has_learner (experiment)
                              ? ngettext ("%s run", "%s runs", (gulong) trials)
                              : ngettext ("%s game", "%s games", (gulong) trials),
                          count);
}

static char *
name_entry (const TaExperiment *experiment, guint place)
{
  return g_strdup_printf ("%c (%s)", 'A' + place, experiment->entries[place].name);
}

/* Rounded up to two digits, since it is a rough guess. */
static double
plan_trials (const TaVerdict *verdict, const TaExperiment *experiment)
{
  double unit = pow (10, fmax (floor (log10 (verdict->trials_wanted)) - 1, 0));

  return fmin (ceil (verdict->trials_wanted / unit) * unit,
               ta_experiment_limit_trials (experiment));
}

static char *
tell_close_call (const TaVerdict *verdict, const TaExperiment *experiment, const char *leader,
                 const char *rival)
{
  g_autofree char *played = ta_format_trials (experiment, verdict->trials);
  g_autofree char *lead = tell_lead (verdict, experiment);
  g_autofree char *call = g_strdup_printf (
      _ ("Too close to call after %s: %s is ahead of %s by %s."), played, leader, rival, lead);
  g_autofree char *wanted = NULL;
  g_autofree char *more = NULL;

  if (isinf (verdict->trials_wanted))
    return g_strdup_printf (_ ("Too close to call after %s: %s and %s are level."), played, leader,
                            rival);
  if (verdict->trials_wanted > ta_experiment_limit_trials (experiment)) {
    wanted = ta_format_trials (experiment, ta_experiment_limit_trials (experiment));
    /* Translators: the sentence before, and a number of games or runs, such as "100 runs" */
    return g_strdup_printf (
        _ ("%s To show a lead so small would take more than the %s that the Lab can play."), call,
        wanted);
  }
  wanted = ta_format_trials (experiment, plan_trials (verdict, experiment));
  more = ta_format_number (plan_trials (verdict, experiment) - verdict->trials);
  /* Translators: the sentence before, a number of games or runs such as "300 games", and a number
   */
  return g_strdup_printf (_ ("%s If that lead is real, about %s should show it, which is %s more."),
                          call, wanted, more);
}

static char *
tell_alike (const TaVerdict *verdict, const TaExperiment *experiment)
{
  guint last = (guint) g_bit_nth_msf (verdict->alike, -1);
  g_autofree char *played = ta_format_trials (experiment, verdict->trials);
  g_autofree char *last_name = name_entry (experiment, last);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint place = 0; place < last; place++) {
    g_autofree char *name = name_entry (experiment, place);

    if (verdict->alike >> place & 1)
      ta_text_append_item (names, name);
  }
  return g_strdup_printf (verdict->alike == (1U << experiment->n_entries) - 1
                              ? _ ("%s and %s did exactly alike in all %s.")
                              : _ ("%s and %s share the lead: they did exactly alike in all %s."),
                          names->str, last_name, played);
}

static char *
tell (const TaVerdict *verdict, const TaExperiment *experiment)
{
  g_autofree char *leader = name_entry (experiment, verdict->leader);
  g_autofree char *rival = name_entry (experiment, verdict->rival);
  g_autofree char *played = ta_format_trials (experiment, verdict->trials);
  g_autofree char *lead = tell_lead (verdict, experiment);

  if (verdict->kind == TA_VERDICT_TOO_CLOSE)
    return tell_close_call (verdict, experiment, leader, rival);
  if (verdict->kind == TA_VERDICT_ALIKE)
    return tell_alike (verdict, experiment);
  return g_strdup_printf (
      experiment->n_entries > 2
          ? _ ("%s is the best. It beats its closest rival, %s, by %s after %s.")
          : _ ("%s is better than %s by %s, after %s."),
      leader, rival, lead, played);
}

char *
ta_verdict_tell (const TaVerdict *verdict, const TaExperiment *experiment)
{
  g_autofree char *text = NULL;

  if (verdict->kind == TA_VERDICT_TOO_EARLY)
    return ta_experiment_has_learner (experiment)
               ? g_strdup_printf (_ ("No verdict before each contestant has finished %d runs."),
                                  FEWEST_RUNS)
               : g_strdup_printf (_ ("No verdict before each contestant has finished %d games."),
                                  FEWEST_GAMES);
  text = tell (verdict, experiment);
  if (!ta_experiment_is_complete (experiment))
    return g_strdup_printf (_ ("Provisional: %s"), text);
  if (experiment->first_verdict == NULL)
    return g_steal_pointer (&text);
  return g_strdup_printf (verdict->kind == TA_VERDICT_CLEAR &&
                                  verdict->leader == experiment->first_leader
                              ? _ ("Confirmed. %s")
                              : _ ("Not confirmed. %s"),
                          text);
}

TaExperiment *
ta_verdict_make_confirmation (const TaVerdict *verdict, const TaExperiment *experiment)
{
  TaExperiment *fresh = ta_experiment_copy (experiment, FALSE);

  fresh->seed = (fresh->seed + ta_experiment_count_games (experiment)) % TA_MAX_FIRST_SEED;
  fresh->first_verdict = tell (verdict, experiment);
  fresh->first_leader = verdict->leader;
  if (verdict->kind == TA_VERDICT_TOO_CLOSE)
    *(ta_experiment_has_learner (fresh) ? &fresh->runs : &fresh->games) =
        (guint) plan_trials (verdict, experiment);
  return fresh;
}
