/* Scripts in lessons: how they are read, and how a student's is marked. */
#include "lessons/course.h"
#include "lessons/lesson-file.h"
#include "lessons/program.h"
#include "lessons/solution.h"
#include "scripts/script.h"
#include "support.h"

#define TOP "Lesson-Format: 2\nTitle: T\nGame: 2048\nPosition: 2,2,0,0/0,0,0,0/4,0,0,0/8,0,0,0\n"
#define GREEDY                                                                                     \
  "Script:\n"                                                                                      \
  "  # Points now.\n"                                                                              \
  "\n"                                                                                             \
  "  def choose(state):\n"                                                                         \
  "      return {m: state.after(m).gained + (m == 'right') for m in state.moves}\n"                \
  "\n"

static TaLesson *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ta_lesson_from_bytes (bytes, error);
}

static gboolean
can_run_scripts (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TaPlayer) player = ta_script_load (&ta_2048_game, "def choose(s): pass", NULL, &error);

  if (player == NULL && error->code != TA_SCRIPT_ERROR_FAILED)
    g_test_skip (error->message);
  return !g_test_failed ();
}

static void
test_python_is_kept_as_written (void)
{
  g_autoptr (TaLesson) lesson =
      parse (TOP "[program]\nText: One\n  Script: two\nCode:\n  a\n\n\tb\n" GREEDY
                 "[look]\nText: x\nAgent: random",
             NULL);
  g_autoptr (GPtrArray) scripts = ta_lesson_list_scripts (lesson);

  g_assert_cmpstr (ta_lesson_step (lesson, 0)->sayings[TA_SAYING_TEXT], ==, "One Script: two");
  g_assert_cmpuint (scripts->len, ==, 2);
  g_assert_cmpstr (g_ptr_array_index (scripts, 0), ==, "a\n\nb\n");
  g_assert_true (g_str_has_prefix (g_ptr_array_index (scripts, 1),
                                   "# Points now.\n\ndef choose(state):\n    return {"));
  g_assert_true (g_str_has_suffix (g_ptr_array_index (scripts, 1), "moves}\n"));
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { TOP "[program]\nText: x\nCode: x", "Line 5: Script is missing" },
    { TOP "[move]\nText: x\nAgent: random\n" GREEDY, "Line 8: Script has no effect" },
    { TOP "[move]\nText: x\nAgent: script depth=deep\n" GREEDY, "Line 7: " },
    { TOP "[tune]\nText: x\nSetting: depth\nAgent: script depth=1\n" GREEDY, "Line 7: " },
    { TOP "[move]\nText: x\nAgent: script", "Line 7: " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (TaLesson) lesson = parse (cases[i][0], &error);

    g_assert_null (lesson);
    if (!g_str_has_prefix (error->message, cases[i][1]))
      g_test_fail_printf ("Case %u: %s", i, error->message);
  }
}

static void
test_a_script_is_the_agent_of_a_step (void)
{
  g_autoptr (TaLesson) lesson = parse (TOP "[move]\nText: x\nWhy: {value}\n" GREEDY, NULL);
  g_autoptr (TaSolution) solution = NULL;

  if (!can_run_scripts ())
    return;
  solution = ta_solution_new (ta_lesson_step (lesson, 0), NULL, NULL);
  g_assert_cmpstr (solution->answer, ==, "Right");
  g_assert_cmpstr (solution->sayings[TA_SAYING_WHY], ==, "5");
}

static void
assert_mark (const TaLessonStep *step, const char *source, const char *remark)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TaProgramMark) mark = ta_program_mark (step, source, NULL, &error);

  g_assert_no_error (error);
  if (!g_pattern_match_simple (remark, mark->remark))
    g_test_fail_printf ("Line %u: %s", step->line, mark->remark);
  g_assert_cmpint (mark->right, ==, g_str_has_prefix (remark, "It is right"));
}

/* Each answer is worded unlike the lesson's own. */
static void
test_the_course (void)
{
  static const struct {
    const char *id;
    guint step;
    const char *remark; /* On the code that the step starts with. */
    const char *gap;
    const char *filling;
  } cases[] = {
    { "write-a-heuristic", 0, "On this board*", "pass", "count += 10 * (not tile)" },
    { "write-a-heuristic", 1, "On this board*", "return 0",
      "return largest * (board[0][0] >= largest)" },
    { "write-a-heuristic", 2, "On this board*", "pass", "total += max(a, b) - min(a, b)" },
    { "write-minimax", 0, "On this board*", "return 0", "return 7 * (state.result == 'win')" },
    { "write-minimax", 1, "On this board*", "return max(values)",
      "return sorted(values)[-(state.turn == 'me')]" },
    { "write-minimax", 2, "Its moves are right, but*", "    return alpha if",
      "        if beta <= alpha: break\n    return alpha if" },
  };

  if (!can_run_scripts ())
    return;
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TaLesson) lesson = ta_course_load (cases[i].id);
    const TaLessonStep *step = ta_lesson_step (lesson, cases[i].step);
    g_autoptr (GString) answer = g_string_new (step->code);

    g_assert_cmpuint (g_string_replace (answer, cases[i].gap, cases[i].filling, 0), ==, 1);
    assert_mark (step, step->code, cases[i].remark);
    assert_mark (step, answer->str, "It is right*");
    if (i == 0)
      assert_mark (step, "\n1 / 0", "Line 2: ZeroDivisionError*");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/program/python-is-kept-as-written", test_python_is_kept_as_written);
  g_test_add_func ("/program/refusals", test_refusals);
  g_test_add_func ("/program/a-script-is-the-agent-of-a-step",
                   test_a_script_is_the_agent_of_a_step);
  g_test_add_func ("/program/the-course-tells-right-from-wrong", test_the_course);
  return g_test_run ();
}
