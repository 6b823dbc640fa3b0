#include "lessons/course.h"
#include "lessons/lesson-file.h"
#include "lessons/remarks.h"
#include "lessons/solution.h"
#include "support.h"
#include "util/text.h"

#define TOP "Lesson-Format: 1\nTitle: T\n"
#define BOARD                                                                                      \
  TOP "Game: 2048\nAgent: expectimax depth=1\nPosition: 2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0\n"

/* The answers that each lesson's prose was written for, worked out from the rules and the trees
 * where that can be done by hand. */
static const struct {
  const char *id;
  const char *answers;
} keys[] = {
  { "rules-and-memory", "Card 3, Card 6|Card 4|11%|*, with Capacity at 3|" },
  { "knowing-less", "Card 1, Card 2, Card 3, Card 4|Card 6, Card 8, Card 10, Card 11, Card 12, "
                    "Card 13, Card 14|70%|" },
  { "heuristics", "Up, Down|Left, with Corner at *|Up|" },
  { "looking-ahead", "90%|Down, with Depth at 2|5×|" },
  { "minimax", "5|6|8→9|" },
  { "alpha-beta", "9, 7|7|9, 7, 6, 5|20×|" },
  { "expectimax", "5|10%|A is better|" },
  { "depth-and-caches", "30×|2,500,000|6×|" },
  { "monte-carlo", "b1|*, with Playouts at *|10×|" },
  { "mistakes", "3→2|3→10|90%|" },
  { "values", "80,000|Up|15×|" },
  { "better-or-lucky", "Too close to call|200|A is better|" },
  { "tree-search", "To give an unlucky move another chance|900|8→5, with Iterations at 5,000|" },
  { "q-learning", "−50|−22.5|By a random move now and then|85%|" },
  { "write-a-heuristic", "*count += 1*|*largest if*|*abs(a - b)*|" },
  { "write-minimax", "*1 if state.result*|*min(values)*|*break*|" },
};

static TaLesson *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ta_lesson_from_bytes (bytes, error);
}

/* Every legal move is tried, and some must be right and some wrong. */
static void
play_move (const TaLessonStep *step, const TaSolution *solution)
{
  const TaQuestion *question = &solution->decision->question;
  TaBranch moves[TA_MAX_BRANCHES];
  guint count = question->game->moves (&question->position, moves), wrong = 0;
  g_autofree char *answer = ta_explanation_name_move (solution->decision, solution->decision->move);

  g_assert_true (ta_solution_accepts_move (solution, solution->decision->move));
  for (guint i = 0; i < count; i++) {
    g_autofree char *miss = ta_solution_tell_miss (solution, moves[i].move);
    g_autofree char *name = ta_explanation_name_move (solution->decision, moves[i].move);
    g_autofree char *hit = ta_solution_tell_hit (solution, moves[i].move);

    if (ta_solution_accepts_move (solution, moves[i].move)) {
      g_assert_cmpint (strstr (hit, answer) != NULL, ==, moves[i].move != solution->decision->move);
      continue;
    }
    wrong++;
    g_test_message ("%s", miss);
    g_assert_nonnull (strstr (miss, name));
    g_assert_null (strstr (strstr (miss, name) + strlen (name), answer));
  }
  g_assert_cmpuint (wrong, >, 0);
}

static void
play_tune (const TaLessonStep *step, const TaSolution *solution)
{
  g_auto (TaQuestion) question = ta_question_copy (&solution->decision->question);
  g_autoptr (TaExplanation) untouched = ta_decide (&question, plain_thinking (), NULL);
  g_autoptr (TaExplanation) tuned = NULL;

  ta_settings_set (&question.settings, step->setting->name, solution->tuned);
  tuned = ta_decide (&question, plain_thinking (), NULL);
  g_assert_false (ta_solution_is_overturned (solution, untouched));
  g_assert_true (ta_solution_is_overturned (solution, tuned));
}

/* Returns the answers, each followed by a bar. */
static char *
play_through (const TaLesson *lesson)
{
  GString *answers = g_string_new (NULL);

  for (guint i = 0; i < lesson->steps->len; i++) {
    const TaLessonStep *step = ta_lesson_step (lesson, i);
    g_autoptr (GError) error = NULL;
    g_autoptr (TaSolution) solution = ta_solution_new (step, NULL, &error);

    g_assert_no_error (error);
    for (int saying = 0; saying < TA_N_SAYINGS; saying++)
      g_assert_null (strpbrk (solution->sayings[saying], "{}"));
    if (step->task == TA_TASK_MOVE)
      play_move (step, solution);
    if (step->task == TA_TASK_TUNE)
      play_tune (step, solution);
    for (guint choice = 0; choice < solution->n_choices; choice++)
      g_assert_cmpint (g_str_equal (solution->choices[choice], solution->answer), ==,
                       choice == solution->right_choice);
    if (ta_task_asks (step->task))
      g_string_append_printf (answers, "%s|", solution->answer);
  }
  return g_string_free (answers, FALSE);
}

/* Once it is answered, a step shows its decision. That must not answer a later one. */
static void
assert_keeps_secrets (const TaLessonStep *step, const TaLessonStep *later)
{
  const TaPlayer *player = step->exhibit.player, *asked = later->exhibit.player;
  g_autoptr (TaSolution) shown = NULL;
  g_autoptr (TaSolution) hidden = NULL;

  if (player == NULL || asked == NULL || player->agent != asked->agent ||
      !ta_task_asks (later->task) ||
      memcmp (&ta_match_now (step->exhibit.match)->position,
              &ta_match_now (later->exhibit.match)->position, sizeof (TaPosition)) != 0)
    return;
  shown = ta_solution_new (step, NULL, NULL);
  hidden = ta_solution_new (later, NULL, NULL);
  if (later->task == TA_TASK_TUNE)
    g_assert_false (ta_settings_get (player->settings, later->setting->name) == hidden->tuned);
  else if (later->task == TA_TASK_MOVE)
    g_assert_false (ta_solution_accepts_move (hidden, shown->decision->move) &&
                    ta_settings_equal (player->settings, asked->settings));
}

static void
test_course_lesson (gconstpointer data)
{
  guint place = GPOINTER_TO_UINT (data);
  g_autoptr (TaLesson) lesson = ta_course_load (keys[place].id);
  g_autofree char *answers = play_through (lesson);
  TaCourseEntry listed = ta_course_look_up (keys[place].id);

  g_assert_cmpstr (ta_course[place], ==, keys[place].id);
  g_assert_cmpstr (listed.title, ==, lesson->title);
  g_assert_cmpstr (listed.about, ==, lesson->about);
  g_assert_true (listed.game == lesson->game);
  g_assert_cmpuint (listed.n_steps, ==, lesson->steps->len);
  if (!g_pattern_match_simple (keys[place].answers, answers))
    g_test_fail_printf ("The answers are %s", answers);
  for (guint i = 0; i < lesson->steps->len; i++) {
    const TaLessonStep *step = ta_lesson_step (lesson, i);

    for (guint later = i + 1; later < lesson->steps->len; later++)
      assert_keeps_secrets (step, ta_lesson_step (lesson, later));
    g_assert_cmpint (step->sayings[TA_SAYING_WHY] != NULL, ==,
                     ta_task_asks (step->task) ||
                         (step->try_it != NULL && step->try_it->goal != NULL));
    g_assert_cmpint (step->task == TA_TASK_SUMMARY, ==, i + 1 == lesson->steps->len);
  }
}

static void
test_course_is_whole (void)
{
  g_assert_cmpuint (g_strv_length ((char **) ta_course), ==, G_N_ELEMENTS (keys));
  g_assert_cmpstr (ta_course_find_first (&ta_2048_game), ==, "heuristics");
  g_assert_null (ta_course_load ("no-such-lesson"));
}

static char *
read_sample (void)
{
  char *text = NULL;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "samples", "lesson-v1.lesson", NULL),
                       &text, NULL, NULL);
  return text;
}

static void
assert_is_sample (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TaLesson) lesson = ta_lesson_from_bytes (bytes, &error);
  g_autofree char *answers = NULL;

  g_assert_no_error (error);
  g_assert_true (ta_lesson_recognise (bytes));
  answers = play_through (lesson);
  g_assert_cmpstr (answers, ==, "Right|Down, with Depth at 2|90%|9|B is better|");
  g_assert_cmpstr (lesson->title, ==, "A <Sample> & Its Steps");
  g_assert_cmpstr (ta_lesson_step (lesson, 1)->sayings[TA_SAYING_TEXT], ==,
                   "Which move does it play?");
  g_assert_cmpstr (ta_lesson_step (lesson, 6)->code, ==, "for each move:\n  try: rate it");
}

static void
test_as_people_save_it (void)
{
  static const char *const changes[][2] = {
    { "", "" },
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", " \n\n" },
    { "\n", "\n  " },
    { "\n  ", "\n\u00a0\u00a0" },
    { "Text:", "TEXT :" },
    { "[move]", "[ Move ]" },
    { "depth=1", "depth = 1" },
    { "10 50 90", "10%, 50%, 90%" },
    { "Lesson-", "\xef\xbb\xbf\n# Mine\nlesson_" },
  };
  g_autofree char *sample = read_sample ();
  gsize size;
  char *wide = g_convert (sample, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) wide_bytes = g_bytes_new_take (wide, size);

  assert_is_sample (wide_bytes);
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++) {
    GString *text = g_string_new (sample);
    g_autoptr (GBytes) bytes = NULL;

    g_string_replace (text, changes[i][0], changes[i][1], 0);
    bytes = g_string_free_to_bytes (text);
    assert_is_sample (bytes);
  }
}

#define SUMMARY TOP "[summary]\nCode: x\nText: x\n"

static void
test_try_it (void)
{
  g_autoptr (TaLesson) lesson =
      parse (BOARD "[summary]\nCode: x\nText: x\nOpens: Memory\nRules: pairs=5\nSeed: 9\n"
                   "Opponent: forgetful capacity=4\nGoal: Win 2\n"
                   "[look]\nText: x\n"
                   "[summary]\nCode: x\nText: x\nOpens: 2048",
             NULL);
  const TaTryIt *try_it = ta_lesson_step (lesson, 0)->try_it;

  g_assert_cmpstr (try_it->goal, ==, "win");
  g_assert_cmpuint (try_it->amount, ==, 2);
  g_assert_cmpuint (ta_match_get_seed (try_it->match), ==, 9);
  g_assert_cmpfloat (ta_settings_get (ta_match_get_rules (try_it->match), "pairs"), ==, 5);
  g_assert_null (try_it->players[0]);
  g_assert_cmpfloat (ta_settings_get (try_it->players[1]->settings, "capacity"), ==, 4);
  g_assert_cmpuint (ta_match_get_seed (ta_lesson_step (lesson, 1)->exhibit.match), ==, 1);
  g_assert_null (ta_lesson_step (lesson, 2)->try_it->match);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "not a lesson" },
    { "{\"format\": \"thinkaloud-match\"}", "not a lesson" },
    { "Lesson-Format: 3\nShiny: new", "newer version" },
    { TOP, "no steps" },
    { "Lesson-Format: 1\n[look]", "Line 1: Title is missing" },
    { TOP "Colour: red", "Line 3: “Colour: red” begins with no known key" },
    { TOP "Title: U", "Line 3: Title is given twice" },
    { TOP "[guess]", "Line 3: “guess” is not one of: look, move" },
    { TOP "[look]\nText: x", "Line 3: This step has nothing to show" },
    { TOP "Game: chess\n[look]\nText: x", "Line 3: " },
    { TOP "Game: 2048\n[look]\nText: x", "Line 4: This step needs an Agent" },
    { BOARD "[move]\nText:", "Line 7: Text has no value" },
    { BOARD "[move]\nText: x\nCode: y", "Line 8: Code does not belong here" },
    { BOARD "[move]\nText: x\nPosition: 3,0/0,0", "Line 8: " },
    { BOARD "[move]\nText: x\nMoves: up", "Line 8: " },
    { BOARD "[move]\nText: x\nEarlier: down", "Line 8: Expectimax learns nothing" },
    { BOARD "[move]\nText: x\nAgent: learned weights=/etc/passwd", "Line 8: A lesson cannot name" },
    { BOARD "[move]\nText: {move", "Line 7: “{move” has no closing brace" },
    { BOARD "[move]\nText: {mean}", "Line 7: There is no figure “mean” here, only: move" },
    { BOARD "[move]\nText: {move / value}", "Line 7: The figure “move” is not a number" },
    { BOARD "[move]\nText: {value depth=99}", "Line 7: " },
    { TOP "[text]\nText: x\nTree: max(1,2)", "Line 5: Tree does not belong here" },
    { TOP "[choice]\nText: x\nChoice: a\nChoice: b", "Line 3: Answer is missing" },
    { TOP "[choice]\nText: x\nChoice: a\nAnswer: a", "Line 6: A question has 2 to 6" },
    { TOP "[choice]\nText: x\nChoice: a\nChoice: a\nAnswer: a", "Line 6: Choice is given twice" },
    { TOP "[choice]\nText: x\nChoice: B\nChoice: C\nAnswer: A", "Line 7: The answer “A” is none" },
    { TOP "[choice]\nText: x\nChoice: up\nChoice: no\nAnswer: c", "Line 7: The answer “c” is" },
    { BOARD "[prune]\nText: x", "Line 6: A [prune] step needs a Tree" },
    { BOARD "[tune]\nText: x\nSetting: mood", "Line 8: Expectimax has no setting “mood”" },
    { BOARD "[number]\nText: x\nFigure: value\nChoices: 1", "Line 9: Give 2 to 6 choices" },
    { BOARD "[verdict]\nText: x\nContestant: random", "Line 6: An experiment needs at least two" },
    { BOARD "[look]\nContestant: random\nContestant: random\nText: {mean C}",
      "Line 9: “C” is not" },
    { BOARD "[summary]\nCode: x\nText: {move}", "Line 8: This step shows no game" },
    { BOARD "[move]\nText: x\nAgent: minimax time-limit=9", "Line 8: With “time-limit=9”" },
    { BOARD "[tune]\nText: x\nSetting: time-limit", "Line 8: Expectimax has no setting" },
    { TOP "Game: 2048\nGames: 10\n[look]\nText: x\nContestant: random\nContestant: random",
      "Line 4: Games has no effect" },
    { TOP "Tree: max(1,2)\n[look]\nText: x\nMoves: left", "Line 6: Moves has no effect" },
    { SUMMARY "Goal: win", "Line 3: Opens is missing" },
    { SUMMARY "Opens: kitchen", "Line 6: “kitchen” is not one of: 2048" },
    { SUMMARY "Opens: lab\nGoal: win", "Line 7: “win” is not one of: run, verdict" },
    { SUMMARY "Opens: memory\nGoal: win 0", "Line 7: " },
    { SUMMARY "Opens: memory\nWhy: x", "Line 7: Why does not belong here" },
    { SUMMARY "Opens: memory\nTree: max(1,2)", "Line 7: Tree does not belong here" },
    { SUMMARY "Opens: 2048\nOpponent: random", "Line 7: These rules have no seat" },
    { SUMMARY "Opens: lab\nGame: 2048", "Line 6: Contestant is missing" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    GError *error = NULL;

    g_assert_null (parse (cases[i][0], &error));
    assert_error_says (&error, cases[i][1]);
  }
}

static void
test_limits (void)
{
  g_autoptr (GString) steps = g_string_new (BOARD);
  g_autofree char *filler = g_strnfill (TA_MAX_LESSON_BYTES + 1, 'x');
  g_autofree char *wordy =
      g_strdup_printf (BOARD "[look]\nText: %.*s", TA_MAX_FIELD_BYTES + 1, filler);
  GError *error = NULL;

  for (int i = 0; i < TA_MAX_LESSON_STEPS; i++)
    g_string_append (steps, "[look]\nText: x\n");
  ta_lesson_unref (parse (steps->str, NULL));
  g_assert_null (parse (g_string_append (steps, "[look]\nText: x\n")->str, &error));
  assert_error_says (&error, "at most 40 steps");
  g_assert_null (parse (filler, &error));
  assert_error_says (&error, "at most 128 KB");
  g_assert_null (parse (wordy, &error));
  assert_error_says (&error, "Line 7: A value is longer than 2000 bytes");
}

static void
test_steps_without_an_answer (void)
{
  g_autoptr (TaLesson) lesson = parse (BOARD "[tune]\nText: x\nSetting: cache\n"
                                             "[look]\nText: {value / cache-hits}\n"
                                             "[look]\nText: {positions depth=10}\n"
                                             "[number]\nText: x\nFigure: moves\nChoices: 50 60",
                                       NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GError *error = NULL;

  g_assert_null (ta_solution_new (ta_lesson_step (lesson, 0), NULL, &error));
  assert_error_says (&error, "Line 6: No value of cache was found");
  g_assert_null (ta_solution_new (ta_lesson_step (lesson, 1), NULL, &error));
  assert_error_says (&error, "Line 9: A figure divides by “cache-hits”");
  g_assert_null (ta_solution_new (ta_lesson_step (lesson, 3), NULL, &error));
  assert_error_says (&error, "Line 13: The figure is 2, and no choice is near it");
  g_cancellable_cancel (cancellable);
  g_assert_null (ta_solution_new (ta_lesson_step (lesson, 2), cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_error_free (error);
}

static TaSolution *
solve_first (const char *text, GError **error)
{
  g_autoptr (TaLesson) lesson = parse (text, NULL);

  return ta_solution_new (ta_lesson_step (lesson, 0), NULL, error);
}

static void
test_unfair_questions (void)
{
  GError *error = NULL;

  /* A tile in a corner can go two ways. */
  g_assert_null (solve_first (BOARD "[number]\nText: x\nFigure: moves\nChoices: 9 1 3", &error));
  assert_error_says (&error, "Line 6: The choices 1 and 3 are equally near");
  g_assert_null (solve_first (
      TOP "Game: 2048\n[verdict]\nText: x\nContestant: random\nContestant: random\nGames: 9",
      &error));
  assert_error_says (&error, "Line 4: No verdict before");
}

static void
test_corner_cases (void)
{
  g_autoptr (TaSolution) unpruned = solve_first (TOP "[prune]\nText: x\nTree: max(1,2)", NULL);
  g_autoptr (TaSolution) unsampled =
      solve_first (TOP "Game: memory\nAgent: recall\n[look]\nText: {margin}", NULL);
  g_autoptr (TaLesson) commented =
      parse (TOP "[summary]\nCode:\n  # Shown\n  go\n# Not shown\nText: x", NULL);

  g_assert_cmpstr (unpruned->answer, ==, "No leaf is pruned");
  g_assert_cmpstr (unsampled->sayings[TA_SAYING_TEXT], ==, "0");
  g_assert_cmpstr (ta_lesson_step (commented, 0)->code, ==, "# Shown\ngo");
}

static void
test_prose_stays_as_written (void)
{
  g_autoptr (TaLesson) lesson =
      parse ("Lesson-Format: 1\nTitle: A – B\nTree: max(min(3,5),\n  # A comment\n  min(–2,9))\n"
             "[prune]\nText: Apply rule\n  #2 from the board.\n# A comment\n"
             "Why: 10\u00a0% − 1\n\u00a0\u00a0 more",
             NULL);

  g_assert_cmpstr (lesson->title, ==, "A – B");
  g_assert_cmpstr (ta_lesson_step (lesson, 0)->sayings[TA_SAYING_TEXT], ==,
                   "Apply rule #2 from the board.");
  g_assert_cmpstr (ta_lesson_step (lesson, 0)->sayings[TA_SAYING_WHY], ==, "10\u00a0% − 1 more");
}

static void
test_thousands_in_choices (void)
{
  static const struct {
    const char *typed;
    double choices[3];
  } cases[] = {
    { "100 1,000 10,000", { 100, 1000, 10000 } },
    { "100, 1,000, 2,500,000", { 100, 1000, 2500000 } },
    { "500 1.000 1.500", { 500, 1000, 1500 } },
    { "0,5 2.500 2.500.000", { 0.5, 2500, 2500000 } },
    { "0.500 1.000 1.500", { 0.5, 1, 1.5 } },
    { "1.414 2.718 3.142", { 1.414, 2.718, 3.142 } },
  };
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text =
        g_strconcat (BOARD "[number]\nText: x\nFigure: value\nChoices: ", cases[i].typed, NULL);
    g_autoptr (TaLesson) lesson = parse (text, NULL);

    g_assert_cmpmem (ta_lesson_step (lesson, 0)->choices, sizeof cases[i].choices, cases[i].choices,
                     sizeof cases[i].choices);
  }
  g_assert_null (parse (BOARD "[number]\nText: x\nFigure: value\nChoices: 1,5 2,125", &error));
  assert_error_says (&error, "“2,125” could mean two numbers");
}

static void
test_nearest_is_not_exact (void)
{
  g_autoptr (TaSolution) five =
      solve_first (TOP "[number]\nText: x\nTree: max(5,1)\nFigure: value\nChoices: 0 4 10", NULL);
  g_autoptr (TaSolution) third =
      solve_first (TOP "[number]\nText: x\nTree: avg(0,0,10)\nFigure: value\nChoices: 3 3.3", NULL);
  g_autoptr (TaSolution) guess =
      solve_first (BOARD "[number]\nText: x\nFigure: moves\nChoices: 1.5 20\nWhy: Not 20.", NULL);

  g_assert_cmpstr (five->answer, ==, "5");
  g_assert_cmpuint (five->n_choices, ==, 4);
  g_assert_cmpuint (five->right_choice, ==, 2);
  g_assert_cmpstr (third->answer, ==, "3.3");
  g_assert_cmpuint (third->n_choices, ==, 2);
  g_assert_cmpstr (guess->sayings[TA_SAYING_WHY], ==, "More exactly, it is 2. Not 20.");
}

static void
test_a_teachers_own_questions (void)
{
  g_autoptr (GBytes) bytes =
      ta_load_file (g_test_get_filename (G_TEST_DIST, "samples", "lesson-v2.lesson", NULL), NULL);
  g_autoptr (TaLesson) lesson = ta_lesson_from_bytes (bytes, NULL);
  g_autofree char *answers = play_through (lesson);
  g_autoptr (TaSolution) nodes =
      solve_first (TOP "[choice]\nText: x\n  Choice: B\n  Choice: A\nAnswer: a", NULL);
  g_autoptr (TaLesson) older = parse (BOARD "[move]\nText: Your\n  answer: up?", NULL);

  g_assert_true (g_pattern_match_simple ("Only the work*|9|", answers));
  g_assert_cmpstr (ta_lesson_step (lesson, 0)->sayings[TA_SAYING_TEXT], ==,
                   "Alpha-beta skips what cannot matter.\n\nThree questions follow.");
  for (guint i = 0; i < lesson->steps->len; i++)
    g_assert_cmpint (ta_lesson_step (lesson, i)->exhibit.kind, ==, i < 2 ? 0 : TA_EXHIBIT_TREE);
  g_assert_cmpuint (nodes->right_choice, ==, 1);
  g_assert_cmpstr (ta_lesson_step (older, 0)->sayings[TA_SAYING_TEXT], ==, "Your answer: up?");
  /* Stored progress and hand-ins are filed under this, so it may never change. */
  g_assert_cmpstr (lesson->id, ==, "d589a4fec9ce09ca");
}

static void
test_a_tree_with_two_readings (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TaLesson) clear = parse (TOP "[look]\nTree: max(2000, 999)\nText: x", NULL);
  g_autoptr (TaLesson) old = parse (TOP "[look]\nTree: max(2,000, 999)\nText: x", NULL);

  g_assert_null (ta_lesson_find_doubt (clear));
  g_assert_true (g_pattern_match_simple ("Line 4: *write 2000*read as max(2,0,999)",
                                         ta_lesson_find_doubt (old)));
  g_assert_null (
      parse ("Lesson-Format: 2\nTitle: T\n[look]\nTree: max(1,500, 999)\nText: x", &error));
  g_assert_nonnull (strstr (error->message, "write 1500"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint place = 0; place < G_N_ELEMENTS (keys); place++) {
    g_autofree char *path = g_strconcat ("/lessons/course/", keys[place].id, NULL);

    g_test_add_data_func (path, GUINT_TO_POINTER (place), test_course_lesson);
  }
  g_test_add_func ("/lessons/course-is-whole", test_course_is_whole);
  g_test_add_func ("/lessons/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/lessons/try-it-has-a-set-up-of-its-own", test_try_it);
  g_test_add_func ("/lessons/refusals", test_refusals);
  g_test_add_func ("/lessons/limits", test_limits);
  g_test_add_func ("/lessons/steps-without-an-answer", test_steps_without_an_answer);
  g_test_add_func ("/lessons/a-question-with-no-fair-answer-is-refused", test_unfair_questions);
  g_test_add_func ("/lessons/no-pruning-no-playouts-and-comments-in-code", test_corner_cases);
  g_test_add_func ("/lessons/prose-stays-as-written", test_prose_stays_as_written);
  g_test_add_func ("/lessons/a-tree-with-two-readings", test_a_tree_with_two_readings);
  g_test_add_func ("/lessons/thousands-in-choices", test_thousands_in_choices);
  g_test_add_func ("/lessons/the-nearest-choice-is-not-called-exact", test_nearest_is_not_exact);
  g_test_add_func ("/lessons/a-teachers-own-questions", test_a_teachers_own_questions);
  return g_test_run ();
}
