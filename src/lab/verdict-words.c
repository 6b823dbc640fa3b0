/* A verdict in sentences. */
#include <glib/gi18n.h>
#include <math.h>

#include "lab/plot.h"
#include "lab/verdict.h"
#include "util/format.h"
#include "util/text.h"

/* To the second digit of the margin, since those after it are noise. */
static char *
format_gap (const TaExperiment *experiment, double value, double margin)
{
  double scale = experiment->opponent != NULL ? 100 : 1;
  int digit = margin > 0 ? (int) floor (log10 (margin * scale)) - 1 : -1;

  return ta_format_fixed (round (value * scale / pow (10, digit)) * pow (10, digit),
                          CLAMP (-digit, 0, 4));
}

static char *
tell_lead (const TaVerdict *verdict, const TaExperiment *experiment)
{
  g_autofree char *lead = format_gap (experiment, verdict->lead, verdict->margin);
  g_autofree char *margin = format_gap (experiment, verdict->margin, verdict->margin);

  return g_strdup_printf (experiment->opponent != NULL ? _ ("%s ± %s wins in 100")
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
  return g_strdup_printf ("%c (%s)", 'A' + place, experiment->players[place]->name);
}

/* Takes the sentence of a close call, and adds what would settle it. */
static char *
add_advice (char *sentence, const TaVerdict *verdict, const TaExperiment *experiment)
{
  g_autofree char *call = sentence;
  g_autofree char *wanted =
      ta_format_trials (experiment, ta_verdict_plan_trials (verdict, experiment));

  return g_strdup_printf (
      verdict->trials_wanted > ta_experiment_limit_trials (experiment)
          /* Translators: the sentence before, and a number of games or runs, such as "100 runs" */
          ? _ ("%s To show a lead so small would take more than the %s that the Lab can play.")
          /* Translators: the sentence before, and a number of games or runs, such as "300 games" */
          : _ ("%s If that lead is real, about %s on fresh seeds should show it."),
      call, wanted);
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
tell_contest (const TaVerdict *verdict, const TaExperiment *experiment)
{
  g_autofree char *leader = name_entry (experiment, verdict->leader);
  g_autofree char *rival = name_entry (experiment, verdict->rival);
  g_autofree char *played = ta_format_trials (experiment, verdict->trials);
  g_autofree char *lead = tell_lead (verdict, experiment);

  if (verdict->kind == TA_VERDICT_ALIKE)
    return tell_alike (verdict, experiment);
  if (verdict->kind == TA_VERDICT_TOO_CLOSE && isinf (verdict->trials_wanted))
    return g_strdup_printf (_ ("Too close to call after %s: %s and %s are level."), played, leader,
                            rival);
  if (verdict->kind == TA_VERDICT_TOO_CLOSE)
    return g_strdup_printf (_ ("Too close to call after %s: %s is ahead of %s by %s."), played,
                            leader, rival, lead);
  return g_strdup_printf (
      experiment->n_entries > 2
          ? _ ("%s is the best. It beats its closest rival, %s, by %s after %s.")
          : _ ("%s is better than %s by %s, after %s."),
      leader, rival, lead, played);
}

static char *
tell_best_value (const TaVerdict *verdict)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  int last = g_bit_nth_msf (verdict->unbeaten, -1);
  g_autofree char *last_letter = g_strdup_printf ("%c", 'A' + last);

  for (int place = 0; place < last; place++)
    if (verdict->unbeaten >> place & 1)
      ta_text_append_item (letters, (const char[]){ (char) ('A' + place), 0 });
  return letters->len == 0
             ? g_strdup_printf (_ ("%s beats every other value."), last_letter)
             : g_strdup_printf (_ ("At the top, %s and %s are too close to tell apart."),
                                letters->str, last_letter);
}

/* A sweep asks how much its setting matters, and only then which value is best. */
static char *
tell_sweep (const TaVerdict *verdict, const TaExperiment *experiment)
{
  const char *setting = _ (experiment->swept->title);
  g_autofree char *leader = name_entry (experiment, verdict->leader);
  g_autofree char *rival = name_entry (experiment, verdict->rival);
  g_autofree char *played = ta_format_trials (experiment, verdict->trials);
  g_autofree char *lead = tell_lead (verdict, experiment);
  g_autofree char *high = ta_format_result (verdict->mean, experiment->opponent != NULL);
  g_autofree char *low =
      ta_format_result (verdict->mean - verdict->lead, experiment->opponent != NULL);

  if (verdict->kind == TA_VERDICT_ALIKE)
    return g_strdup_printf (_ ("“%s” made no difference: every value did exactly alike in all %s."),
                            setting, played);
  if (verdict->kind == TA_VERDICT_TOO_CLOSE)
    return g_strdup_printf (
        _ ("No effect of “%s” shows after %s. The widest gap, %s over %s, could be luck: %s."),
        setting, played, leader, rival, lead);
  return g_strdup_printf (
      _ ("“%s” matters: %s averages %s, and %s only %s. That is a gap of %s, after %s."), setting,
      leader, high, rival, low, lead, played);
}

char *
ta_verdict_tell_briefly (const TaVerdict *verdict, const TaExperiment *experiment)
{
  g_autofree char *text = NULL;

  if (verdict->kind == TA_VERDICT_TOO_EARLY)
    return ta_experiment_has_learner (experiment)
               ? g_strdup_printf (_ ("No verdict before each contestant has finished %d runs."),
                                  TA_FEWEST_RUNS)
               : g_strdup_printf (_ ("No verdict before each contestant has finished %d games."),
                                  TA_FEWEST_GAMES);
  text = (experiment->swept != NULL ? tell_sweep : tell_contest) (verdict, experiment);
  if (!ta_experiment_is_complete (experiment))
    return g_strdup_printf (_ ("Provisional: %s"), text);
  if (experiment->first_verdict == NULL)
    return g_steal_pointer (&text);
  return g_strdup_printf (verdict->kind == TA_VERDICT_CLEAR &&
                                  (verdict->unbeaten >> experiment->first_leader & 1)
                              ? _ ("Confirmed. %s")
                              : _ ("Not confirmed. %s"),
                          text);
}

char *
ta_verdict_tell (const TaVerdict *verdict, const TaExperiment *experiment)
{
  char *text;

  if (experiment->trust == TA_TRUST_DIFFERS)
    return g_strdup (_ ("No verdict: playing these games again gives other results. The file was "
                        "edited, or made by a version whose agents played differently."));
  text = ta_verdict_tell_briefly (verdict, experiment);
  if (verdict->kind == TA_VERDICT_CLEAR && experiment->swept != NULL && experiment->n_entries > 2)
    return ta_join_sentences (text, tell_best_value (verdict));
  if (verdict->kind == TA_VERDICT_TOO_CLOSE && !isinf (verdict->trials_wanted))
    return add_advice (text, verdict, experiment);
  return text;
}

char *
ta_verdict_tell_method (const TaExperiment *experiment)
{
  guint pairs = experiment->n_entries * (experiment->n_entries - 1) / 2;
  g_autofree char *level = ta_format_fixed (100 * ta_level_for_pairs (experiment->n_entries), 1);

  if (pairs <= 1)
    /* xgettext:no-c-format */
    return g_strdup (_ ("That ± is the 95% interval of the gap, by a paired t-test."));
  return g_strdup_printf (
      ngettext (
          "That ± is the %s%% interval of the gap, by a paired t-test. It is stricter than the "
          "chart’s 95%%, since %u pair could be compared (Bonferroni’s correction).",
          "That ± is the %s%% interval of the gap, by a paired t-test. It is stricter than the "
          "chart’s 95%%, since %u pairs could be compared (Bonferroni’s correction).",
          pairs),
      level, pairs);
}

char *
ta_experiment_tell_earlier_verdicts (const TaExperiment *experiment)
{
  GString *text = g_string_new (NULL);

  if (experiment->first_verdict != NULL)
    g_string_printf (text, _ ("On the first seeds: %s"), experiment->first_verdict);
  for (guint i = 0; i < ta_experiment_count_follow_ups (experiment); i++) {
    g_string_append_c (text, '\n');
    g_string_append_printf (text, _ ("Follow-up %u: %s"), i + 1, experiment->follow_ups[i]);
  }
  return g_string_free (text, FALSE);
}
