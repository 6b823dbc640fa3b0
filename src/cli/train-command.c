#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/streams.h"
#include "games/games.h"
#include "search/trainer.h"
#include "util/disk.h"
#include "util/error.h"
#include "util/format.h"
#include "util/json.h"
#include "util/text.h"

#define DEFAULT_SECONDS 60
#define MOST_SECONDS 1e6
#define MOST_GAMES 1000000000

static char *out_path;
static char *from_path;
static char *typed_seconds;
static char *typed_games;
static volatile sig_atomic_t interrupted;

static const GOptionEntry options[] = {
  { "out", 0, 0, G_OPTION_ARG_FILENAME, &out_path, N_ ("Where the weights go"), N_ ("FILE") },
  { "from", 0, 0, G_OPTION_ARG_FILENAME, &from_path,
    N_ ("Go on from these weights, and not from nothing"), N_ ("FILE") },
  { "seconds", 0, 0, G_OPTION_ARG_FILENAME, &typed_seconds,
    N_ ("How long to train (default 60, without --games)"), "S" },
  { "games", 0, 0, G_OPTION_ARG_FILENAME, &typed_games,
    N_ ("How many games; the same seed then gives the same weights"), "N" },
  { 0 },
};

static void
on_interrupt (int number)
{
  interrupted = TRUE;
}

static char *
describe (const TaTrainingRecord *record, double seconds)
{
  g_autofree char *games = ta_format_number ((double) record->games);
  g_autofree char *time = ta_format_number (seconds);
  g_autofree char *mean = ta_format_number (ta_training_recent_mean (record));

  return g_strdup_printf (_ ("Games: %s · seconds: %s · recent mean score: %s"), games, time, mean);
}

/* Returns the seconds that it took. With `games` at 0, only the time limits it. */
static double
train (TaTrainer *trainer, guint64 seed, guint games, double seconds)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  gboolean shows_progress = isatty (STDERR_FILENO);
  double next_report = 0;

  (void) signal (SIGINT, on_interrupt);
  (void) signal (SIGTERM, on_interrupt);
  if (signal (SIGHUP, on_interrupt) == SIG_IGN) /* As under nohup. */
    (void) signal (SIGHUP, SIG_IGN);
  for (guint played = 0;
       (games == 0 || played < games) && !interrupted && g_timer_elapsed (timer, NULL) < seconds;
       played++) {
    ta_trainer_play (trainer, seed, NULL);
    if (shows_progress && g_timer_elapsed (timer, NULL) > next_report) {
      g_autofree char *line =
          describe (ta_trainer_get_record (trainer), g_timer_elapsed (timer, NULL));

      fprintf (stderr, "\r\033[K%s", line);
      next_report += 0.25;
    }
  }
  if (shows_progress)
    fprintf (stderr, "\r\033[K");
  return g_timer_elapsed (timer, NULL);
}

static void
report (const TaGame *game, const TaTrainingRecord *record, double seconds, gboolean json)
{
  g_autoptr (JsonObject) root = json_object_new ();
  g_autofree char *line = describe (record, seconds);
  JsonArray *curve = ta_json_add_array (root, "curve");

  json_object_set_string_member (root, "game", game->id);
  json_object_set_int_member (root, "games", (gint64) record->games);
  json_object_set_double_member (root, "seconds", seconds);
  ta_json_set_number (root, "mean", ta_training_recent_mean (record));
  json_object_set_int_member (root, "stride", (gint64) record->stride);
  for (guint i = 0; i < record->n_points; i++)
    json_array_add_element (curve, ta_json_number (record->means[i]));
  if (record->first_reached > 0)
    json_object_set_int_member (root, "first_reached", (gint64) record->first_reached);
  if (json)
    ta_print_json (root);
  else
    fprintf (g_str_equal (out_path, "-") ? stderr : stdout, "%s\n", line);
}

static TaTrainer *
set_up_trainer (const TaGame *game, GError **error)
{
  const TaAgent *agent = ta_game_find_network_agent (game);
  g_autoptr (GBytes) bytes = NULL;

  if (agent == NULL) {
    g_autoptr (GString) others = g_string_new (NULL);

    for (const TaGame *const *other = ta_games; *other != NULL; other++)
      if (ta_game_find_network_agent (*other) != NULL)
        ta_text_append_item (others, (*other)->id);
    return ta_fail_null (error, _ ("%s has no network to train. These have one: %s"), game->id,
                         others->str);
  }
  if (from_path == NULL)
    return ta_trainer_new (agent->network);
  bytes = ta_load_file (from_path, error);
  return bytes != NULL ? ta_trainer_new_from_bytes (agent->network, bytes, error) : NULL;
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  const TaSetting limit = { "--seconds", TA_SETTING_NUMBER, 0, 0, MOST_SECONDS };
  g_auto (TaSetup) setup = { 0 };
  g_autoptr (TaTrainer) trainer = NULL;
  g_autoptr (GBytes) bytes = NULL;
  double seconds = typed_games != NULL ? G_MAXDOUBLE : DEFAULT_SECONDS;
  guint games = 0;

  if (out_path == NULL)
    return ta_fail_usage (error, _ ("The option --out is needed"));
  if (invocation->json && g_str_equal (out_path, "-"))
    return ta_fail_usage (error, _ ("--json and --out - cannot both go to standard output"));
  if (!ta_setup_game (&setup, invocation, error) ||
      !ta_parse_count ("--games", typed_games, 1, MOST_GAMES, &games, error) ||
      (typed_seconds != NULL && !ta_setting_parse (&limit, typed_seconds, &seconds, error)) ||
      !ta_check_output_file (out_path, error))
    return FALSE;
  trainer = set_up_trainer (setup.game, error);
  if (trainer == NULL)
    return FALSE;
  seconds = train (trainer, invocation->seed, games, seconds);
  bytes = ta_trainer_to_bytes (trainer);
  if (!ta_write_bytes (out_path, bytes, error))
    return FALSE;
  report (setup.game, ta_trainer_get_record (trainer), seconds, invocation->json);
  return TRUE;
}

const TaCommand ta_train_command = {
  .name = "train",
  .parameters = "GAME --out FILE",
  .summary = N_ ("Train the network of the agent “learned”; Ctrl+C stops and keeps it"),
  .example = "thinkaloud-cli train 2048 --seconds 60 --out mine.weights",
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .run = run,
};
