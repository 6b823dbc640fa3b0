#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/command.h"
#include "cli/streams.h"
#include "config.h"
#include "scripts/process.h"
#include "scripts/sandbox.h"
#include "util/error.h"
#include "util/text.h"

enum {
  EXIT_BAD_INPUT = 1,
  EXIT_BAD_USAGE = 2
};

static const TaCommand *const commands[] = {
  &ta_agents_command,     &ta_apply_command,   &ta_bench_command,  &ta_collect_command,
  &ta_experiment_command, &ta_explain_command, &ta_lesson_command, &ta_rank_command,
  &ta_review_command,     &ta_run_command,     &ta_train_command,  &ta_tree_command,
  &ta_worksheet_command,
};

static TaInvocation invocation;
static char *seed;
static char *threads;
static char *script_seconds;
static gboolean allows_unsandboxed;
static gboolean wants_help;

/* FILENAME keeps the bytes as they are; STRING refuses anything but ASCII in the C locale. */
static const GOptionEntry agent_options[] = {
  { "agent", 0, 0, G_OPTION_ARG_FILENAME, &invocation.agent,
    N_ ("The agent (default: the game’s first)"), "A" },
  { "preset", 0, 0, G_OPTION_ARG_FILENAME, &invocation.preset,
    N_ ("Start from one of the agent’s presets, or from a preset file"), N_ ("NAME") },
  { 0 },
};

static const GOptionEntry opponent_options[] = {
  { "opponent", 0, 0, G_OPTION_ARG_FILENAME, &invocation.opponent,
    N_ ("The other agent, in a game for two"), "B" },
  { 0 },
};

static const GOptionEntry setting_options[] = {
  { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation.assignments,
    N_ ("Change a rule or agent setting; can be repeated"), N_ ("NAME=VALUE") },
  { "opponent-set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation.opponent_assignments,
    N_ ("The same for the opponent, in a game for two"), N_ ("NAME=VALUE") },
  { 0 },
};

static const GOptionEntry script_options[] = {
  { "script-seconds", 0, 0, G_OPTION_ARG_FILENAME, &script_seconds,
    N_ ("The time that a script has for a move (default 5)"), "S" },
  { "allow-unsandboxed", 0, 0, G_OPTION_ARG_NONE, &allows_unsandboxed,
    N_ ("Run scripts even where no sandbox can be made"), NULL },
  { 0 },
};

static const GOptionEntry consent_options[] = {
  { "run-scripts", 0, 0, G_OPTION_ARG_NONE, &invocation.may_run_scripts,
    N_ ("Run the Python code that the file holds"), NULL },
  { 0 },
};

static const GOptionEntry shared_options[] = {
  { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_ ("Where chance starts (default 1)"), "S" },
  { "threads", 0, 0, G_OPTION_ARG_FILENAME, &threads,
    N_ ("Threads to use (default: one for each core)"), "T" },
  { "json", 0, 0, G_OPTION_ARG_NONE, &invocation.json, N_ ("Print one JSON object"), NULL },
  { "help", 'h', 0, G_OPTION_ARG_NONE, &wants_help, N_ ("Show this help"), NULL },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation.arguments, NULL, NULL },
  { 0 },
};

static void
print_overview (void)
{
  printf ("%s\n  thinkaloud-cli COMMAND [OPTION…]\n\n%s\n", _ ("Usage:"), _ ("Commands:"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-10s %s\n", commands[i]->name, _ (commands[i]->summary));
  printf ("\n%s\n\n%s\n  %s\n", _ ("“thinkaloud-cli COMMAND --help” lists a command’s options."),
          _ ("Example:"), ta_explain_command.example);
}

static gboolean
parse_shared_options (const TaCommand *command, GError **error)
{
  guint count = invocation.arguments != NULL ? g_strv_length (invocation.arguments) : 0;
  static const TaSetting seeds = { "--seed", TA_SETTING_INTEGER, 0, 0, TA_MAX_SEED - TA_MAX_GAMES };
  double first_seed = 1;

  if (count < command->min_arguments)
    return ta_fail_usage (error, _ ("An argument is missing: %s %s"), command->name,
                          command->parameters);
  if (count > command->max_arguments)
    return ta_fail_usage (error, _ ("“%s” is one argument too many; text with spaces needs quotes"),
                          ta_quote (invocation.arguments[command->max_arguments]).text);
  if (seed != NULL && !ta_setting_parse (&seeds, seed, &first_seed, error))
    return FALSE;
  invocation.seed = (guint64) first_seed;
  invocation.wants_opponent = command->takes_opponent && (invocation.opponent != NULL ||
                                                          invocation.opponent_assignments != NULL);
  invocation.threads = MIN (g_get_num_processors (), TA_MAX_THREADS);
  return ta_parse_count ("--threads", threads, 1, TA_MAX_THREADS, &invocation.threads, error);
}

static gboolean
apply_script_options (GError **error)
{
  static const TaSetting limit = { "--script-seconds", TA_SETTING_NUMBER, 0, 0.05, 3600 };
  double seconds = TA_SCRIPT_SECONDS;

  if (script_seconds != NULL && !ta_setting_parse (&limit, script_seconds, &seconds, error))
    return FALSE;
  ta_script_set_time_limit (seconds);
  if (allows_unsandboxed)
    ta_script_allow_unsandboxed ();
  return TRUE;
}

static gboolean
run_command (const TaCommand *command, int argc, char **argv, GError **error)
{
  g_autofree char *program = g_strconcat ("thinkaloud-cli ", command->name, NULL);
  g_autofree char *example = g_strdup_printf ("%s\n  %s", _ ("Example:"), command->example);
  g_autoptr (GOptionContext) context = g_option_context_new (command->parameters);

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, example);
  g_option_context_set_help_enabled (context, FALSE);
  if (command->takes_agent)
    g_option_context_add_main_entries (context, agent_options, GETTEXT_PACKAGE);
  if (command->takes_opponent)
    g_option_context_add_main_entries (context, opponent_options, GETTEXT_PACKAGE);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (command->more_options != NULL)
    g_option_context_add_main_entries (context, command->more_options, GETTEXT_PACKAGE);
  if (command->takes_settings)
    g_option_context_add_main_entries (context, setting_options, GETTEXT_PACKAGE);
  if (command->finds_scripts)
    g_option_context_add_main_entries (context, consent_options, GETTEXT_PACKAGE);
  if (command->takes_settings || command->finds_scripts)
    g_option_context_add_main_entries (context, script_options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, shared_options, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;
  if (wants_help) {
    g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

    printf ("%s", help);
    return TRUE;
  }
  return parse_shared_options (command, error) && apply_script_options (error) &&
         command->run (&invocation, error);
}

static gboolean
dispatch (int argc, char **argv, GError **error)
{
  if (argc < 2)
    return ta_fail_usage (error, _ ("A command is needed"));
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, argv[1])) {
    print_overview ();
    return TRUE;
  }
  if (g_str_equal (argv[1], "--version")) {
    printf ("thinkaloud-cli %s\n", TA_VERSION);
    return TRUE;
  }
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (ta_text_is (argv[1], commands[i]->name))
      return run_command (commands[i], argc - 1, argv + 1, error);
  return ta_fail_usage (error, _ ("There is no command “%s”"), ta_quote (argv[1]).text);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  ta_text_init ();
  g_set_prgname ("thinkaloud-cli");
  if (dispatch (argc, argv, &error) && (fflush (stdout) != 0 || ferror (stdout)))
    ta_fail (&error, _ ("The output cannot be written: %s"), g_strerror (errno));
  if (error == NULL)
    return EXIT_SUCCESS;

  if (g_error_matches (error, TA_SCRIPT_ERROR, TA_SCRIPT_ERROR_NO_SANDBOX)) {
    fprintf (stderr, _ ("thinkaloud-cli: %s. If you trust the code, add --allow-unsandboxed\n"),
             error->message);
    return EXIT_BAD_INPUT;
  }
  if (error->domain != G_OPTION_ERROR) {
    fprintf (stderr, "thinkaloud-cli: %s\n", error->message);
    return EXIT_BAD_INPUT;
  }
  fprintf (stderr, _ ("thinkaloud-cli: %s (see “%s --help”)\n"), error->message, g_get_prgname ());
  return EXIT_BAD_USAGE;
}
