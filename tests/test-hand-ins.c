#include <fcntl.h>
#include <glib/gstdio.h>

#include "lessons/class-table.h"
#include "lessons/course.h"
#include "lessons/lesson-file.h"
#include "support.h"

static TaHandIn *
start_homework (void)
{
  g_autoptr (GBytes) bytes = load_sample ("lesson-v2.lesson");
  g_autoptr (TaLesson) lesson = ta_lesson_from_bytes (bytes, NULL);

  return ta_hand_in_new (lesson);
}

static void
put (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, NULL);

  g_assert_true (ta_replace_file (path, text, strlen (text), NULL));
}

static void
hand_in (const char *file, const char *name, TaHandIn *work)
{
  g_autofree char *text = NULL;

  ta_hand_in_sign (work, name);
  g_free (work->date);
  work->date = g_strdup ("2026-03-01T09:30:00-05:00");
  text = ta_hand_in_to_text (work);
  put (file, text);
  ta_hand_in_free (work);
}

static TaClassTable *
collect (GError **error)
{
  return ta_class_table_collect ((const char *[]){ g_get_user_data_dir (), NULL }, error);
}

static void
test_a_class_becomes_a_table (void)
{
  g_autoptr (GBytes) sample = load_sample ("hand-in-v1.json");
  g_autoptr (TaLesson) minimax = ta_course_load ("minimax");
  TaHandIn *zoe = start_homework (), *ana = start_homework ();
  g_autoptr (TaClassTable) table = NULL;
  g_autofree char *csv = NULL;

  ta_answer_attempt (ta_hand_in_find (zoe, 1), "Work", TRUE);
  ta_answer_attempt (ta_hand_in_find (zoe, 2), "-5", FALSE);
  zoe->steps_done = 2;
  hand_in ("Zoë/work.json", " Zoë\n", zoe);
  hand_in ("renamed.txt", "ana, B", ana);
  hand_in ("other.json", "Al", ta_hand_in_new (minimax));
  put ("sum.json", g_bytes_get_data (sample, NULL));
  put ("cut.json", "{\"format\": \"thinkaloud-hand-in\",\n");
  put ("essay.pdf", "%PDF");
  put (".DS_Store", "");
  table = collect (NULL);
  csv = ta_class_table_to_csv (table);

  g_assert_cmpuint (table->lessons->len, ==, 2);
  g_assert_cmpstr (
      csv, ==,
      "\ufeffname,lesson,date,file,steps,steps_done,questions,right,right_first_time,"
      "outcome_1,attempts_1,given_1,outcome_2,attempts_2,given_2,"
      "outcome_3,attempts_3,given_3,outcome_4,attempts_4,given_4\n"
      "\"'=1+1\",Cuts – and Why,2026-03-02 14:05,sum.json,4,4,2,1,0,,,,right,2,\"Both | Only the "
      "work that it takes to find the move, and nothing about the move itself\",shown,0,,"
      "written,1,\"'@MIN takes 3, \"\"not\"\" 5;\nthen <b>2</b>.\"\n"
      "\"ana, B\",Cuts – and Why,2026-03-01 "
      "09:30,renamed.txt,4,0,2,0,0,,,,open,0,,open,0,,open,0,\n"
      "Zoë,Cuts – and Why,2026-03-01 09:30,Zoë/work.json,4,2,2,1,1,,,,right,1,Work,"
      "open,1,\"'-5\",open,0,\n"
      "Al,Minimax,2026-03-01 09:30,other.json,4,0,3,0,0,open,0,,open,0,,open,0,,,,\n");
  g_assert_cmpuint (table->skipped->len, ==, 2);
  g_assert_true (g_str_has_prefix (table->skipped->pdata[0], "cut.json: Line 1: The file is cut"));
  g_assert_cmpstr (table->skipped->pdata[1], ==, "essay.pdf: This is not a hand-in");
}

static void
test_nothing_to_collect (void)
{
  GError *error = NULL;

  g_assert_null (collect (&error));
  assert_error_says (&error, "No such file");
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_null (collect (&error));
  assert_error_says (&error, "No hand-in was found");
  for (int i = 0; i <= TA_MAX_COLLECTED_FILES; i++) {
    g_autofree char *path = g_strdup_printf ("%s/%d", g_get_user_data_dir (), i);

    g_close (g_creat (path, 0600), NULL);
  }
  g_assert_null (collect (&error));
  assert_error_says (&error, "more than 1000 files");
}

static void
test_going_back_improves_nothing (void)
{
  g_autoptr (TaHandIn) work = start_homework ();
  g_autoptr (TaHandIn) resumed = start_homework ();
  TaAnswer *first = ta_hand_in_find (work, 1), *second = ta_hand_in_find (work, 2);

  g_assert_null (ta_hand_in_find (work, 0));
  for (int i = 0; i < 30; i++)
    ta_answer_attempt (first, i < 24 ? "wrong" : "right", i >= 24);
  ta_answer_give_up (first);
  ta_answer_give_up (second);
  ta_hand_in_resume (resumed, work);
  first = ta_hand_in_find (resumed, 1);
  second = ta_hand_in_find (resumed, 2);
  ta_answer_attempt (second, "9", TRUE);

  g_assert_cmpint (first->outcome, ==, TA_OUTCOME_RIGHT);
  g_assert_cmpuint (first->attempts, ==, 25);
  g_assert_cmpuint (first->given->len, ==, TA_MAX_KEPT_ATTEMPTS);
  g_assert_cmpstr (first->given->pdata[TA_MAX_KEPT_ATTEMPTS - 1], ==, "right");
  g_assert_cmpint (second->outcome, ==, TA_OUTCOME_SHOWN);
}

static void
test_a_damaged_hand_in_is_refused (void)
{
  static const char *const cases[][3] = {
    { "\"version\": 1", "\"version\": 2", "newer version" },
    { "2026-03-02", "2026-13-02", "“date”" },
    { "\"step\": 3", "\"step\": 2", "“step”" },
    { "\"step\": 4", "\"step\": 5", "“step”" },
    { "\"attempts\": 2", "\"attempts\": 1", "“given”" },
    { "\"shown\"", "\"right\"", "“outcome”" },
    { "\"written\"", "\"right\"", "“outcome”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) bytes = spoil_sample ("hand-in-v1.json", cases[i][0], cases[i][1]);
    GError *error = NULL;

    g_assert_null (ta_hand_in_from_bytes (bytes, &error));
    assert_error_says (&error, cases[i][2]);
  }
}

int
main (int argc, char **argv)
{
  g_setenv ("G_FILENAME_ENCODING", "UTF-8", TRUE);
  g_test_init (&argc, &argv, NULL);
  add_test_with_empty_home ("/hand-ins/a-class-becomes-a-table", test_a_class_becomes_a_table);
  add_test_with_empty_home ("/hand-ins/nothing-to-collect", test_nothing_to_collect);
  add_test_with_empty_home ("/hand-ins/going-back-improves-nothing",
                            test_going_back_improves_nothing);
  add_test_with_empty_home ("/hand-ins/a-damaged-one-is-refused",
                            test_a_damaged_hand_in_is_refused);
  return g_test_run ();
}
