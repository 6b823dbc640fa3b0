#include "core/knowledge-file.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/fate.h"
#include "games/alcatraz/game.h"
#include "games/alcatraz/q-words.h"
#include "games/alcatraz/qlearner.h"
#include "support.h"
#include "util/json-writer.h"
#include "worked-sums.h"

#define GAME (&ta_alcatraz_game)
#define QLEARNER (&ta_alcatraz_qlearner)

/* He has a choice of rooms, and is caught within three moves whichever he takes. */
#define CORNERED "2,5,9;3;prisoner"

static GBytes *
get_table (const TaMatch *match)
{
  return ta_match_get_knowledge (match, QLEARNER, TA_PRISONER);
}

static void
keep_table (const TaGameRow *row, const TaMatch *match, gpointer table)
{
  g_clear_pointer ((GBytes **) table, g_bytes_unref);
  *(GBytes **) table = g_bytes_ref (get_table (match));
}

/* `start` may be NULL. */
static GBytes *
train (const char *settings, const char *guards, guint games, const char *start)
{
  g_autoptr (TaMatch) first = start_match (GAME, "", 1, start);
  g_autofree TaPosition *starts = g_new (TaPosition, games);
  GBytes *table = NULL;

  for (guint i = 0; i < games; i++)
    starts[i] = ta_match_now (first)->position;
  g_array_unref (run_batch ((TaBatch){
      GAME,
      settings_with (GAME->rules, ""),
      { make_contestant (GAME, "qlearner", settings), make_contestant (GAME, guards, "") },
      .seed = 1,
      .games = games,
      .starts = start != NULL ? starts : NULL,
      .on_game = keep_table,
      .data = &table }));
  return table;
}

static void
test_he_beats_a_creature_of_habit (void)
{
  guint learners = g_test_thorough () ? 400 : 60;
  double early = 0, late = 0;

  for (guint learner = 1; learner <= learners; learner++) {
    g_autoptr (GArray) rows = run_batch ((TaBatch){
        GAME,
        settings_with (GAME->rules, ""),
        { make_contestant (GAME, "qlearner", ""), make_contestant (GAME, "habitual", "") },
        .seed = (guint64) 1000 * learner,
        .games = 200 });

    for (guint i = 0; i < rows->len; i++) {
      early += i < 10 ? g_array_index (rows, TaGameRow, i).score / (10 * learners) : 0;
      late += i >= 150 ? g_array_index (rows, TaGameRow, i).score / (50 * learners) : 0;
    }
  }
  g_test_message ("Escapes: %.3f at first, %.3f later", early, late);
  g_assert_cmpfloat (early, <, 0.35);
  g_assert_cmpfloat (late, >=, 0.8);
}

/* Against perfect guards, a move of his decides what comes next. */
static TaPrison
answer (TaPrison prison, TaMove move)
{
  prison = ta_prison_after (prison, move);
  return ta_prison_ending (prison) == TA_ENDING_NONE
             ? ta_prison_after (prison, ta_prison_best_move (prison))
             : prison;
}

/* A move's value after so many sweeps of value iteration, from zeros and with no rounding. */
static double
iterate_value (TaPrison prison, TaMove move, double discount, int sweeps)
{
  TaPrison next = answer (prison, move);
  TaBranch moves[TA_PRISON_MAX_MOVES];
  double best = -G_MAXDOUBLE;

  if (sweeps == 0)
    return 0;
  if (ta_prison_ending (next) != TA_ENDING_NONE)
    return ta_prison_ending (next) == TA_ENDING_CAUGHT ? -100 : 100;
  for (guint i = ta_prison_list_moves (next, moves); i-- > 0;)
    best = MAX (best, iterate_value (next, moves[i].move, discount, sweeps - 1));
  return discount * best;
}

/* Returns how many moves it has compared. */
static guint
assert_values_from (const TaQTable *table, TaPrison prison, double discount)
{
  TaQOptions options = ta_q_table_look_up (table, prison);
  guint count = options.count;

  for (guint i = 0; i < options.count; i++) {
    g_assert_cmpfloat_with_epsilon (
        options.values[i], iterate_value (prison, options.moves[i].move, discount, 10), 0.03);
    count += assert_values_from (table, answer (prison, options.moves[i].move), discount);
  }
  return count;
}

static void
test_values_converge_to_those_of_value_iteration (void)
{
  static const char *const starts[] = { CORNERED, "3,5,7;8;prisoner", "3,5,7;6;prisoner" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (starts); i++) {
    g_autoptr (TaMatch) match = start_match (GAME, "", 1, starts[i / 2]);
    g_autoptr (GBytes) table = train (i % 2 == 0 ? "exploration=1" : "exploration=1 discount=0.55",
                                      "solver", 1500, starts[i / 2]);
    guint compared = assert_values_from (
        ta_q_table (table), *ta_prison (&ta_match_now (match)->position), i % 2 == 0 ? 0.9 : 0.55);

    g_test_message ("%s: %u moves", starts[i / 2], compared);
    g_assert_cmpuint (compared, >=, 4);
  }
}

static void
test_the_update_is_the_textbooks (void)
{
  /* The old value, reward, best next value, rate and discount; then the target and the new value.
   */
  static const double cases[][7] = {
    { 0, -100, 0, 0.5, 0.9, -100, -50 },       { -22.5, 0, -75, 0.5, 0.9, -67.5, -45 },
    { 0, 0, -12.35, 0.5, 0.9, -11.12, -5.56 }, { 1, 0, 1.01, 0.5, 1, 1.01, 1.01 },
    { 40, 100, 0, 0, 0.9, 100, 40 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    TaQUpdate update = { cases[i][0], cases[i][1], cases[i][2], cases[i][3], cases[i][4] };

    ta_q_update (&update);
    g_assert_cmpfloat (update.target, ==, cases[i][5]);
    g_assert_cmpfloat (update.new_value, ==, cases[i][6]);
  }
}

static void
test_every_update_recomputes_as_it_is_printed (void)
{
  for (guint games = 3; games < 300; games += 37) {
    g_autoptr (GBytes) knowledge =
        train (games % 2 == 0 ? "" : "learning-rate=0.37 discount=0.925", "habitual", games, NULL);
    const TaQTable *table = ta_q_table (knowledge);

    g_assert_cmpuint (table->n_recent, ==, MIN (games, TA_Q_RECENT_GAMES));
    for (guint place = 0; place < table->n_recent; place++) {
      for (guint i = 0; i < ta_q_game_count_steps (&table->recent[place]); i++) {
        TaQStep step = ta_q_table_recall (table, place, i);
        g_autofree char *markup = ta_q_update_write_out (&step.update);

        g_assert_cmpfloat (recompute_update (markup, 2), ==,
                           ta_q_table_recall_result (table, place, i));
      }
    }
  }
}

static void
test_he_says_whether_he_explores (void)
{
  g_autoptr (GBytes) table = train ("", "solver", 40, CORNERED);
  guint explored = 0, strayed = 0;

  for (guint seed = 0; seed < 1000; seed++) {
    g_autoptr (TaMatch) match = start_match (GAME, "", seed, CORNERED);
    g_autoptr (TaExplanation) decision = NULL;
    g_autoptr (JsonObject) root = NULL;
    gboolean explores;

    ta_match_give_knowledge (match, QLEARNER, TA_PRISONER, table);
    decision = ask (match, "qlearner", "exploration=0.3");
    root = ta_explanation_to_json (decision);
    explores = json_object_get_boolean_member (root, "explores");
    g_assert_nonnull (strstr (decision->summary, explores ? "I explore" : "I exploit"));
    g_assert_true (explores || decision->move == decision->candidates[0].move);
    explored += explores;
    strayed += decision->move != decision->candidates[0].move;
  }
  g_assert_cmpfloat_with_epsilon (explored, 300, 45);
  g_assert_cmpfloat_with_epsilon (strayed, 150, 35);
}

static double
find_best (GBytes *table, const TaMatch *match)
{
  TaQOptions options =
      ta_q_table_look_up (ta_q_table (table), *ta_prison (&ta_match_now (match)->position));

  return ta_q_best (options.values, options.count);
}

static void
test_a_capture_seeps_back_when_the_ending_is_repeated (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, CORNERED);
  g_autoptr (TaSettings) settings = settings_with (QLEARNER->settings, "");
  g_autoptr (GBytes) table = train ("", "solver", 1, CORNERED);
  TaQGame first = ta_q_table (table)->recent[0];

  g_assert_cmpfloat (find_best (table, match), ==, 0);
  for (guint seed = 0; seed < 12; seed++) {
    g_autoptr (GBytes) before = table;

    table = ta_qlearner_repeat_ending (before, settings, &first, seed);
  }
  g_assert_cmpfloat (find_best (table, match), <, -20);
}

static GBytes *
read_table (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ta_knowledge_from_bytes (bytes, GAME, QLEARNER, NULL, error);
}

static void
test_a_table_reads_back_whole (void)
{
  g_autoptr (GBytes) table = train ("learning-rate=0.123", "random", 777, NULL);
  g_autoptr (JsonObject) root = ta_knowledge_to_document (table, GAME, QLEARNER);
  g_autofree char *text = ta_json_print (root);
  g_autoptr (GBytes) read = read_table (text, NULL);

  g_assert_true (g_bytes_equal (read, table));
}

static void
test_a_damaged_or_foreign_table_is_refused (void)
{
  static const char *const faults[][3] = {
    { "\"qlearner\"", "\"learner\"", "another agent" },
    { "\"version\":1", "\"version\":2", "newer" },
    { "\"value\":-75", "\"value\":-175", "from −100 to 100" },
    { "\"value\":-75", "\"value\":-75.001", "two decimals" },
    { "\"value\":-75", "\"value\":-74", "do not lead to the values" },
    { "\"move\":\"6-10\"", "\"move\":\"6-2\"", "No corridor" },
    { ";6;prisoner", ";6;guards", "no move to make" },
    { "\"values\":[",
      "\"values\":[{\"position\":\"3,5,9;6;prisoner\",\"move\":\"6-10\",\"value\":1},",
      "two values" },
    { " 5-6\"", "\"", "stop before the end" },
    { " 5-6\"", " 5-6 10-9\"", "go on after the end" },
    { "\"discount\":0.9", "\"discount\":9", "from 0 to 1" },
    { "\"old_values\":[", "\"old_values\":[0,", "one old value for each" },
    { "\"games\":2", "\"games\":1", "recent games" },
  };
  g_autofree char *sample = NULL;
  g_autoptr (GBytes) whole = NULL;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "samples", "q-table-v1.json", NULL),
                       &sample, NULL, NULL);
  whole = read_table (sample, NULL);
  g_assert_cmpfloat (ta_q_table_recall (ta_q_table (whole), 1, 0).update.new_value, ==, -22.5);
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GString) text = g_string_new (sample);
    GError *error = NULL;

    g_string_replace (text, faults[i][0], faults[i][1], 1);
    g_assert_null (read_table (text->str, &error));
    assert_error_says (&error, faults[i][2]);
  }
}

static void
test_too_many_values_are_refused_unread (void)
{
  for (guint count = 5000; count <= 5001; count++) {
    g_autoptr (GString) text = g_string_new (
        "{\"format\":\"thinkaloud-knowledge\",\"version\":1,\"game\":\"alcatraz\",\"agent\":"
        "\"qlearner\",\"knows\":{\"games\":0,\"escapes\":0,\"avoided\":0,\"values\":[{}");
    GError *error = NULL;

    for (guint i = 1; i < count; i++)
      g_string_append (text, ",{}");
    g_assert_null (read_table (g_string_append (text, "]}}")->str, &error));
    assert_error_says (&error, count > 5000 ? "more than 5000 values" : "Value 1: ");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/qlearning/he-beats-a-creature-of-habit", test_he_beats_a_creature_of_habit);
  g_test_add_func ("/qlearning/values-converge-to-those-of-value-iteration",
                   test_values_converge_to_those_of_value_iteration);
  g_test_add_func ("/qlearning/the-update-is-the-textbooks", test_the_update_is_the_textbooks);
  g_test_add_func ("/qlearning/every-update-recomputes-as-it-is-printed",
                   test_every_update_recomputes_as_it_is_printed);
  g_test_add_func ("/qlearning/he-says-whether-he-explores", test_he_says_whether_he_explores);
  g_test_add_func ("/qlearning/a-capture-seeps-back-when-the-ending-is-repeated",
                   test_a_capture_seeps_back_when_the_ending_is_repeated);
  g_test_add_func ("/qlearning/a-table-reads-back-whole", test_a_table_reads_back_whole);
  g_test_add_func ("/qlearning/a-damaged-or-foreign-table-is-refused",
                   test_a_damaged_or_foreign_table_is_refused);
  g_test_add_func ("/qlearning/too-many-values-are-refused-unread",
                   test_too_many_values_are_refused_unread);
  return g_test_run ();
}
