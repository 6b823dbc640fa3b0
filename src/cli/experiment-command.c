#include <glib/gi18n.h>
#include <math.h>

#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/streams.h"
#include "lab/audit.h"
#include "lab/experiment-file.h"
#include "lab/experiment-text.h"
#include "lab/plot.h"
#include "lab/runner.h"
#include "lab/verdict.h"
#include "util/disk.h"
#include "util/error.h"
#include "util/json.h"

static gboolean checks_all;
static char *out_path;
static char *csv_path;

static const GOptionEntry options[] = {
  { "check", 0, 0, G_OPTION_ARG_NONE, &checks_all,
    N_ ("Play all of the file’s games again, and no new ones"), NULL },
  { "out", 0, 0, G_OPTION_ARG_FILENAME, &out_path, N_ ("Save the experiment with its results"),
    N_ ("FILE") },
  { "csv", 0, 0, G_OPTION_ARG_FILENAME, &csv_path, N_ ("Write a row for each game"), N_ ("FILE") },
  { 0 },
};

typedef struct {
  TaRunner *runner;
  GCancellable *cancellable;
} Run;

static gpointer
wait_for_games (gpointer run)
{
  ta_runner_wait (((Run *) run)->runner, ((Run *) run)->cancellable);
  return NULL;
}

static gboolean
show_progress (gpointer run)
{
  ta_show_progress (ta_runner_tell_progress (((Run *) run)->runner));
  return G_SOURCE_CONTINUE;
}

static gboolean
play_missing (TaExperiment *experiment, guint threads, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Run run = { ta_runner_new (experiment, threads), cancellable };

  ta_work_until_interrupted (wait_for_games, show_progress, &run, cancellable);
  return ta_runner_finish (run.runner, experiment, error);
}

static void
print_text (const TaExperiment *experiment, const TaAudit *audit)
{
  TaVerdict verdict = ta_verdict_reach (experiment);
  g_autofree char *words = ta_verdict_tell (&verdict, experiment);
  g_autofree char *finding = ta_audit_tell (audit);

  printf ("%s\n", experiment->title);
  for (guint place = 0; place < experiment->n_entries; place++) {
    TaSample tally = ta_experiment_tally (experiment, place);
    TaInterval interval = ta_experiment_interval (experiment, &tally);
    g_autofree char *trials = ta_format_trials (experiment, tally.count);
    g_autofree char *mean = ta_describe_estimate (
        (TaPoint){ 0, tally.mean, tally.mean - interval.low, interval.high - tally.mean },
        experiment->opponent != NULL);

    printf ("%c  %s: %s · %s\n", 'A' + place, experiment->players[place]->name,
            tally.count > 0 ? mean : "–", trials);
  }
  printf ("%s\n", words);
  if (audit->stored > 0 && audit->differing == 0)
    printf ("%s.\n", finding);
}

static void
print_json (const TaExperiment *experiment, const TaAudit *audit)
{
  g_autoptr (JsonObject) root = json_object_new ();
  TaVerdict verdict = ta_verdict_reach (experiment);
  JsonArray *contestants = ta_json_add_array (root, "contestants");

  for (guint place = 0; place < experiment->n_entries; place++) {
    JsonObject *object = ta_json_append_object (contestants);
    TaSample tally = ta_experiment_tally (experiment, place);
    TaInterval interval = ta_experiment_interval (experiment, &tally);
    JsonArray *ends = ta_json_add_array (object, "ci95");

    if (tally.count < 2 && experiment->opponent == NULL)
      interval = (TaInterval){ NAN, NAN };
    json_array_add_element (ends, ta_json_number (interval.low));
    json_array_add_element (ends, ta_json_number (interval.high));
    json_object_set_string_member (object, "name", experiment->players[place]->name);
    json_object_set_int_member (object, "games", experiment->finished[place]);
    ta_json_set_number (object, "mean", tally.mean);
  }
  json_object_set_string_member (root, "title", experiment->title);
  ta_json_take_string (root, "verdict", ta_verdict_tell (&verdict, experiment));
  if (verdict.kind == TA_VERDICT_CLEAR && audit->differing == 0)
    json_object_set_int_member (root, "winner", verdict.leader);
  else
    json_object_set_null_member (root, "winner");
  json_object_set_boolean_member (root, "complete", ta_experiment_is_complete (experiment));
  json_object_set_int_member (root, "stored", audit->stored);
  json_object_set_int_member (root, "replayed", audit->replayed);
  json_object_set_int_member (root, "differing", audit->differing);
  ta_print_json (root);
}

static gboolean
report (const TaExperiment *experiment, const TaAudit *audit, gboolean json, GError **error)
{
  g_autofree char *finding = ta_audit_tell (audit);

  if (g_strcmp0 (out_path, "-") != 0 && g_strcmp0 (csv_path, "-") != 0)
    (json ? print_json : print_text) (experiment, audit);
  if (audit->differing > 0 && checks_all)
    return ta_fail (error, _ ("%s. Games that differ: %u of %u"), finding, audit->differing,
                    audit->replayed);
  if (audit->differing > 0)
    return ta_fail (error, "%s", finding);
  return (out_path == NULL ||
          ta_write_file (out_path, ta_experiment_to_text (experiment), error)) &&
         (csv_path == NULL || ta_write_file (csv_path, ta_experiment_to_csv (experiment), error));
}

static gboolean
check_stored (const TaExperiment *experiment, guint threads, TaAudit *audit, GError **error)
{
  if (!checks_all)
    return ta_audit_sample (experiment, NULL, audit, error);
  if (ta_experiment_count_finished (experiment) == 0)
    return ta_fail (error, _ ("The file has no results to check"));
  return ta_audit_all (experiment, play_missing, threads, audit, error);
}

static gboolean
wake (TaExperiment *experiment, const TaInvocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();

  for (guint place = 0; place <= experiment->n_entries; place++) {
    const TaPlayer *player =
        place < experiment->n_entries ? experiment->players[place] : experiment->opponent;

    if (player != NULL && player->agent->source != NULL)
      g_ptr_array_add (sources, (gpointer) player->agent->source);
  }
  return ta_check_scripts_allowed (invocation, sources, error) &&
         ta_experiment_wake (experiment, NULL, error);
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  const char *path = invocation->arguments[0];
  g_autoptr (GBytes) bytes = ta_load_file (g_str_equal (path, "-") ? "/dev/stdin" : path, error);
  g_autoptr (TaExperiment) experiment =
      bytes != NULL ? ta_experiment_from_bytes (bytes, error) : NULL;
  TaAudit audit = { 0 };

  if (experiment == NULL || !ta_check_output_file (out_path, error) ||
      !ta_check_output_file (csv_path, error) || !ta_experiment_seal (experiment, error) ||
      !wake (experiment, invocation, error) ||
      !check_stored (experiment, invocation->threads, &audit, error))
    return FALSE;
  experiment->trust = audit.differing > 0 ? TA_TRUST_DIFFERS : TA_TRUST_PLAYED;
  if (!checks_all && audit.differing == 0 &&
      !play_missing (experiment, invocation->threads, error)) {
    /* The games that did finish are kept. */
    ta_write_file (out_path, ta_experiment_to_text (experiment), NULL);
    return FALSE;
  }
  return report (experiment, &audit, invocation->json, error);
}

const TaCommand ta_experiment_command = {
  .name = "experiment",
  .parameters = "FILE",
  .summary = N_ ("Run an experiment that the Lab has saved, or check its results"),
  .example = "thinkaloud-cli experiment homework.thinkaloud-experiment --check",
  .min_arguments = 1,
  .max_arguments = 1,
  .finds_scripts = TRUE,
  .options = options,
  .run = run,
};
