/* Each row of docs/limits.md: what is at the limit is taken, and what is past it is refused. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/knowledge-file.h"
#include "games/games.h"
#include "lab/experiment-file.h"
#include "lessons/lesson-file.h"
#include "search/typed-notation.h"
#include "search/weights-file.h"
#include "support.h"
#include "util/json.h"

#define MB (1 << 20)

/* The input is `before`, a piece some times over, `after`, as many of `closing`, and `end`. */
typedef struct {
  const char *name;
  gboolean (*read) (const char *text, GError **error);
  const char *before;
  const char *piece;
  const char *after;
  guint most;
  const char *refusal;
  const char *closing;
  const char *end;
} Limit;

static GBytes *
as_bytes (const char *text)
{
  return g_bytes_new_static (text, strlen (text));
}

static gboolean
read_position (const char *id, const char *text, GError **error)
{
  const TaGame *game = ta_games_find (id, NULL);
  g_autoptr (TaSettings) rules = settings_with (game->rules, "");

  return ta_game_parse (game, text, rules, &(TaPosition){ 0 }, error);
}

static gboolean
read_board (const char *text, GError **error)
{
  return read_position ("2048", text, error);
}

static gboolean
read_cards (const char *text, GError **error)
{
  return read_position ("memory", text, error);
}

/* The text is a tally of the rank. */
static gboolean
read_tile (const char *text, GError **error)
{
  g_autofree char *board = g_strdup_printf ("%.0f,0/0,0", ldexp (1, (int) strlen (text)));

  return read_board (board, error);
}

static gboolean
read_move (const char *text, GError **error)
{
  TaPosition position = make_position ("2,2/0,0", "");

  return ta_game_parse_move (&ta_2048_game, &position, text, &(TaMove){ 0 }, error);
}

static gboolean
read_setting (const char *text, GError **error)
{
  g_autoptr (TaSettings) rules = make_rules ("");

  return ta_settings_parse (&rules, "rows", text, error);
}

static gboolean
read_tree (const char *text, GError **error)
{
  g_autoptr (GBytes) tree = ta_typed_tree_parse (text, NULL, error);

  return tree != NULL;
}

static gboolean
read_json (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = as_bytes (text);
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, "f", 1, error);

  return root != NULL;
}

static gboolean
read_experiment (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = as_bytes (text);
  g_autoptr (TaExperiment) experiment = ta_experiment_from_bytes (bytes, error);

  return experiment != NULL;
}

static gboolean
read_lesson (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = as_bytes (text);
  g_autoptr (TaLesson) lesson = ta_lesson_from_bytes (bytes, error);

  return lesson != NULL;
}

#define LESSON "Lesson-Format: 1\nTitle: T\n[look]\nTree: 1\nText: T\n"
#define VERDICT LESSON "[verdict]\nText: T\nGame: 2048\nContestant: random\nContestant: random\n"
#define EXPERIMENT(title, games, runs)                                                             \
  "{\"format\":\"thinkaloud-experiment\",\"version\":1,\"title\":\"" title "\",\"game\":\"2048\"," \
  "\"rules\":{},\"seed\":1,\"games\":" games ",\"runs\":" runs ",\"contestants\":["
#define CONTESTANT(name, rows)                                                                     \
  "{\"name\":\"" name "\",\"agent\":\"gradient\",\"settings\":{},\"rows\":\"" rows "\"}"

static const Limit limits[] = {
  { "position-bytes", read_board, "2,2/2,2", ",", "", 65536 - 7, "longer than 65536 bytes" },
  { "columns", read_board, "", "2,", "/", 10, "more than 10 cells", "2," },
  { "rows", read_board, "", "2,2/", "", 10, "more than 10 rows" },
  { "tile", read_tile, "", "|", "", 120, "up to 2^120" },
  { "cards", read_cards, "", "?", "", 42, "more than 42 cards" },
  { "move-bytes", read_move, "left", " ", "", 4096 - 4, "longer than 4096 bytes" },
  { "setting-bytes", read_setting, "", "0", "4", 4096 - 1, "longer than 4096 bytes" },
  { "tree-bytes", read_tree, "7", " ", "", 4 * MB - 1, "longer than 4 MB" },
  { "tree-levels", read_tree, "", "max(", "7", 64, "more than 64 levels", ")" },
  { "tree-nodes", read_tree, "max(", "1,", "7)", 100000 - 2, "more than 100,000 nodes" },
  { "tree-leaf", read_tree, "-1", "0", "", 15, "must lie between" },
  { "json-nesting", read_json, "{\"format\":\"f\",\"version\":1,\"x\":", "[", "", 31,
    "nested more than 32 deep", "]", "}" },
  { "contestants", read_experiment, EXPERIMENT ("", "1", "1"), CONTESTANT ("", "") ",",
    CONTESTANT ("", "") "]}", 5, "more than 6 contestants" },
  { "lesson-bytes", read_lesson, LESSON, "#", "", 131072 - (sizeof LESSON - 1), "at most 128 KB" },
  { "lesson-steps", read_lesson, LESSON, "[look]\nText: T\n", "", 40 - 1, "at most 40 steps" },
  { "lesson-value", read_lesson, LESSON "[look]\nText: ", "T", "", 2000, "longer than 2000 bytes" },
  { "lesson-choices", read_lesson, LESSON "[number]\nText: T\nFigure: leaves\nChoices:", " 1", "",
    6, "2 to 6 choices" },
  { "lesson-contestants", read_lesson, VERDICT, "Contestant: random\n", "", 6 - 2,
    "at most 6 contestants" },
  { "lesson-games", read_lesson, VERDICT "Games: 2", "0", "", 4, "range is 2–20000" },
};

static char *
stretch (const Limit *limit, guint times)
{
  GString *text = g_string_new (limit->before);

  for (guint i = 0; i < times; i++)
    g_string_append (text, limit->piece);
  g_string_append (text, limit->after);
  for (guint i = 0; limit->closing != NULL && i < times; i++)
    g_string_append (text, limit->closing);
  return g_string_free (g_string_append (text, limit->end != NULL ? limit->end : ""), FALSE);
}

static void
test_limit (gconstpointer data)
{
  const Limit *limit = data;
  g_autofree char *at = stretch (limit, limit->most);
  g_autofree char *past = stretch (limit, limit->most + 1);
  GError *error = NULL;

  limit->read (at, &error);
  g_assert_no_error (error);
  g_assert_false (limit->read (past, &error));
  assert_error_says (&error, limit->refusal);
}

static void
test_games_and_runs_of_an_experiment (void)
{
  GError *error = NULL;

  g_assert_true (read_experiment (
      EXPERIMENT ("", "100000", "100") CONTESTANT ("", "99999 4 4 2 0 0 1;") "]}", NULL));
  g_assert_false (read_experiment (EXPERIMENT ("", "100001", "1") "]}", &error));
  assert_error_says (&error, "“games”");
  g_assert_false (read_experiment (EXPERIMENT ("", "1", "101") "]}", &error));
  assert_error_says (&error, "“runs”");
  g_assert_false (read_experiment (
      EXPERIMENT ("", "100000", "100") CONTESTANT ("", "100000 4 4 2 0 0 1;") "]}", &error));
  assert_error_says (&error, "results of contestant A");
}

static void
test_a_file_is_one_json_object (void)
{
  GError *error = NULL;

  g_assert_true (read_json ("\r\n {\"format\":\"f\",\"version\":1}\r\n\r\n", NULL));
  g_assert_false (read_json ("{}\n{\"format\":\"f\",\"version\":1}", &error));
  assert_error_says (&error, "not plain JSON");
}

static void
test_long_names_are_shortened (void)
{
  g_autofree char *words = stretch (&(Limit){ .before = "", "é", "" }, 201);
  g_autofree char *text =
      g_strdup_printf (EXPERIMENT ("%s", "1", "1") CONTESTANT ("%s", "") "]}", words, words);
  g_autoptr (GBytes) bytes = as_bytes (text);
  g_autoptr (TaExperiment) experiment = ta_experiment_from_bytes (bytes, NULL);

  g_assert_cmpint (g_utf8_strlen (experiment->title, -1), ==, 200);
  g_assert_cmpint (g_utf8_strlen (experiment->players[0]->name, -1), ==, 60);
}

/* The marks are empty, so within the limits the first is what is wrong. */
static void
assert_notebook_says (guint games, guint marks, const char *cause)
{
  const TaGame *game = ta_games_find ("alcatraz", NULL);
  g_autofree char *list = stretch (&(Limit){ .before = "", "{},", "{}" }, marks - 1);
  g_autofree char *text = g_strdup_printf (
      "{\"format\":\"thinkaloud-knowledge\",\"version\":1,\"game\":\"alcatraz\",\"agent\":"
      "\"learner\",\"knows\":{\"games\":%u,\"escapes\":0,\"avoided\":0,\"marks\":[%s]}}",
      games, list);
  g_autoptr (GBytes) bytes = as_bytes (text);
  GError *error = NULL;

  g_assert_null (ta_knowledge_from_bytes (bytes, game, ta_game_find_agent (game, "learner", NULL),
                                          NULL, &error));
  assert_error_says (&error, cause);
}

static void
test_marks_and_games_of_a_notebook (void)
{
  assert_notebook_says (100000000, 5000, "Mark 1: ");
  assert_notebook_says (100000000, 5001, "more than 5000 marks");
  assert_notebook_says (100000001, 1, "“games”");
}

static gboolean
read_weights (guint header_bytes, guint n_weights)
{
  static const float weights[9];
  TaNetworkShape shape = { "toy", "tiny", n_weights, .step = 1 };
  g_autoptr (GBytes) plain = ta_weights_to_bytes (weights, &shape, &(TaTrainingRecord){ 0, 1 });
  const char *data = g_bytes_get_data (plain, NULL);
  g_autofree char *spaces = g_strnfill (header_bytes - strcspn (data, "\n") - 1, ' ');
  g_autoptr (GBytes) padded = g_string_free_to_bytes (
      g_string_append_len (g_string_new (spaces), data, (gssize) g_bytes_get_size (plain)));
  g_autoptr (GBytes) read = NULL;

  shape.n_weights = 8;
  read = ta_weights_from_bytes (padded, &shape, NULL, NULL);
  return read != NULL;
}

static void
test_header_and_body_of_weights (void)
{
  g_assert_true (read_weights (65536, 8));
  g_assert_false (read_weights (65537, 8));
  g_assert_false (read_weights (65536, 9));
}

static char *
make_empty_file (goffset size)
{
  char *path;
  int descriptor = g_file_open_tmp (NULL, &path, NULL);

  g_assert_cmpint (ftruncate (descriptor, size), ==, 0);
  close (descriptor);
  return path;
}

static void
test_size_of_a_file (void)
{
  g_autofree char *largest = make_empty_file ((goffset) 64 * MB);
  g_autofree char *larger = make_empty_file ((goffset) 64 * MB + 1);
  g_autoptr (GBytes) bytes = ta_load_file (largest, NULL);
  GError *error = NULL;

  g_assert_cmpuint (g_bytes_get_size (bytes), ==, (gsize) 64 * MB);
  g_assert_null (ta_load_file (larger, &error));
  assert_error_says (&error, "larger than 64 MB");
  g_remove (largest);
  g_remove (larger);
}

/* In the line, cli stands for the program, and `zeros N` prints that many bytes. */
static void
assert_shell_says (const char *line, const char *cause)
{
  g_autofree char *script = g_strconcat (
      "cli () { \"$THINKALOUD_CLI\" \"$@\"; }; zeros () { yes 0 | head -c \"$1\"; }; ", line, NULL);
  const char *arguments[] = { "/bin/sh", "-c", script, NULL };
  g_autofree char *said = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **) arguments, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                               NULL, NULL, &said, NULL, NULL));
  if (strstr (said, cause) == NULL)
    g_error ("“%s” says “%s”, and not “%s”", line, said, cause);
}

static void
test_command_line (void)
{
  assert_shell_says ("zeros 16777216 | cli run matrix --deals -", "Line 1: ");
  assert_shell_says ("zeros 16777217 | cli run matrix --deals -", "longer than 16777216 bytes");
  assert_shell_says ("zeros 16777217 | cli bench 2048 --positions -", "longer than 16777216 bytes");
  assert_shell_says ("zeros 67108865 | cli review -", "longer than 67108864 bytes");
  assert_shell_says ("cli run 2048 --games 1000001", "range is 1–1000000");
  assert_shell_says ("cli run 2048 --threads 257", "range is 1–256");
  /* A pipe tells nothing of its size beforehand. */
  assert_shell_says ("yes | cli run matrix --agent learned --set weights=/dev/stdin",
                     "larger than 64 MB");
}

/* Were the time to grow with the square of the length, this would take hours. */
static void
test_long_gaps_are_skipped (void)
{
  g_autofree char *gap = stretch (&(Limit){ .before = "a", " ", "b" }, 4 * MB);
  const TaGame *game = ta_games_find ("matrix", NULL);
  g_autoptr (TaSettings) rules = settings_with (game->rules, "");
  GError *error = NULL;

  g_assert_null (game->parse_deals (gap, rules, &error));
  assert_error_says (&error, "no deals");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (limits); i++) {
    g_autofree char *path = g_strconcat ("/limits/", limits[i].name, NULL);

    g_test_add_data_func (path, &limits[i], test_limit);
  }
  g_test_add_func ("/limits/games-and-runs-of-an-experiment", test_games_and_runs_of_an_experiment);
  g_test_add_func ("/limits/a-file-is-one-json-object", test_a_file_is_one_json_object);
  g_test_add_func ("/limits/long-names-are-shortened", test_long_names_are_shortened);
  g_test_add_func ("/limits/marks-and-games-of-a-notebook", test_marks_and_games_of_a_notebook);
  g_test_add_func ("/limits/header-and-body-of-weights", test_header_and_body_of_weights);
  g_test_add_func ("/limits/size-of-a-file", test_size_of_a_file);
  g_test_add_func ("/limits/command-line", test_command_line);
  g_test_add_func ("/limits/long-gaps-are-skipped", test_long_gaps_are_skipped);
  return g_test_run ();
}
