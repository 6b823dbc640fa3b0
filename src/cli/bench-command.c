#include <glib/gi18n.h>
#include <time.h>

#include "cli/command.h"
#include "cli/streams.h"
#include "search/search.h"
#include "util/clock.h"
#include "util/error.h"
#include "util/json.h"
#include "util/text.h"

#define LARGEST_FILE (16 << 20)

static char *positions_path;
static gboolean explaining;

static const GOptionEntry options[] = {
  { "positions", 0, 0, G_OPTION_ARG_FILENAME, &positions_path,
    N_ ("A file with a position on each line, or - to read them"), N_ ("FILE") },
  { "explain", 0, 0, G_OPTION_ARG_NONE, &explaining,
    N_ ("Time the full explanation, and not just the choice"), NULL },
  { 0 },
};

typedef struct {
  double seconds;
  double cpu_seconds;
  double slowest;
  guint64 nodes;
  GArray *moves;
} Timing;

static gboolean
add_question (GArray *questions, TaSetup *setup, const char *line, guint64 seed, GError **error)
{
  g_autoptr (TaMatch) match = NULL;
  TaQuestion question;
  TaPosition position;

  if (!ta_setup_parse_position (setup, line, &position, error))
    return FALSE;
  match = ta_setup_decision (setup, &position, seed, error);
  if (match == NULL)
    return FALSE;
  question = ta_match_ask (match, setup->player->agent, setup->player->settings);
  g_array_append_val (questions, question);
  return TRUE;
}

static GArray *
read_questions (TaSetup *setup, guint64 seed, GError **error)
{
  g_autofree char *text = ta_read_file (positions_path, LARGEST_FILE, error);
  g_autoptr (GArray) questions = g_array_new (FALSE, FALSE, sizeof (TaQuestion));
  char *rest = text;

  if (text == NULL)
    return NULL;
  g_array_set_clear_func (questions, (GDestroyNotify) ta_question_clear);
  for (guint number = 1; rest != NULL; number++) {
    g_autofree char *line = ta_text_uncomment (strsep (&rest, "\n"), error);

    if (line == NULL || (*line != '\0' && !add_question (questions, setup, line, seed, error))) {
      g_prefix_error (error, _ ("Line %u: "), number);
      return NULL;
    }
  }
  if (questions->len > 0)
    return g_steal_pointer (&questions);
  return ta_fail_null (error, _ ("There are no positions to time"));
}

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}

static gboolean
time_decisions (GArray *questions, guint threads, Timing *timing, GError **error)
{
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();
  TaThinking thinking = { workspace, .choice_only = !explaining, .threads = threads };
  const TaQuestion *first = &g_array_index (questions, TaQuestion, 0);
  TaSearch search;

  /* An evaluation's tables are made once for its settings, so they are no part of a decision. */
  if (first->agent->plan != NULL)
    ta_search_plan (&search, first, workspace);
  timing->cpu_seconds = -read_clock (CLOCK_PROCESS_CPUTIME_ID) - ta_clock_read_charged ();
  for (guint i = 0; i < questions->len; i++) {
    double start = read_clock (CLOCK_MONOTONIC);
    g_autoptr (TaExplanation) decision = ta_decide (first + i, &thinking, error);
    double seconds = read_clock (CLOCK_MONOTONIC) - start;

    if (decision == NULL)
      return FALSE;
    timing->seconds += seconds;
    timing->slowest = MAX (timing->slowest, seconds);
    timing->nodes += decision->counts.nodes;
    g_array_append_val (timing->moves, decision->move);
  }
  timing->cpu_seconds += read_clock (CLOCK_PROCESS_CPUTIME_ID) + ta_clock_read_charged ();
  return TRUE;
}

static void
print_json (const TaSetup *setup, GArray *questions, const Timing *timing)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *moves;

  json_object_set_string_member (root, "game", setup->game->id);
  json_object_set_string_member (root, "agent", setup->player->agent->id);
  json_object_set_int_member (root, "positions", questions->len);
  ta_json_set_number (root, "seconds", timing->seconds);
  ta_json_set_number (root, "cpu_seconds", timing->cpu_seconds);
  ta_json_set_number (root, "slowest_seconds", timing->slowest);
  json_object_set_int_member (root, "nodes", (gint64) timing->nodes);
  moves = ta_json_add_array (root, "moves");
  for (guint i = 0; i < questions->len; i++) {
    g_autofree char *move =
        setup->game->print_move (&g_array_index (questions, TaQuestion, i).position,
                                 g_array_index (timing->moves, TaMove, i));

    json_array_add_string_element (moves, move);
  }
  ta_print_json (root);
}

static void
print_row (const char *title, double number)
{
  ta_print_padded (title, -30);
  ta_print_number (number, 15);
  printf ("\n");
}

static void
print_text (const TaSetup *setup, GArray *questions, const Timing *timing)
{
  printf ("%s · %s\n", _ (setup->game->title), setup->player->name);
  print_row (_ ("Decisions"), questions->len);
  print_row (_ ("All of them, in ms"), timing->seconds * 1e3);
  print_row (_ ("The mean, in µs"), timing->seconds * 1e6 / questions->len);
  print_row (_ ("The slowest, in µs"), timing->slowest * 1e6);
  if (timing->nodes > 0)
    print_row (_ ("Positions searched"), (double) timing->nodes);
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  g_auto (TaSetup) setup = { 0 };
  g_autoptr (GArray) questions = NULL;
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (TaMove));
  Timing timing = { .moves = moves };

  if (positions_path == NULL)
    return ta_fail_usage (error, _ ("The option --positions is needed"));
  if (!ta_setup_game (&setup, invocation, error) ||
      !ta_setup_agent (&setup, invocation->agent, invocation->preset, error) ||
      !ta_setup_assign (&setup, invocation->assignments, error))
    return FALSE;
  questions = read_questions (&setup, invocation->seed, error);
  if (questions == NULL || !time_decisions (questions, invocation->threads, &timing, error))
    return FALSE;
  (invocation->json ? print_json : print_text) (&setup, questions, &timing);
  return TRUE;
}

const TaCommand ta_bench_command = {
  .name = "bench",
  .parameters = "GAME --agent A --positions FILE",
  .summary = N_ ("Time one decision for each position in a file"),
  .example = "thinkaloud-cli bench 2048 --agent expectimax --set depth=4 --positions boards.txt",
  .min_arguments = 1,
  .max_arguments = 1,
  .takes_agent = TRUE,
  .takes_settings = TRUE,
  .options = options,
  .run = run,
};
