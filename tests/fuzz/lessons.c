#include "lessons.h"

#include "lessons/class-table.h"
#include "lessons/course.h"
#include "lessons/lesson-file.h"
#include "lessons/solution.h"
#include "util/disk.h"

#define PATIENCE_MICROSECONDS (20 * G_TIME_SPAN_MILLISECOND)
/* Solving is a hundred times slower than reading, so only one input in so many gets it. */
#define SOLVED_ONE_IN 8

typedef struct {
  GAsyncQueue *done;
  GCancellable *cancellable;
} Watch;

static gpointer
cancel_soon (gpointer data)
{
  Watch *watch = data;

  g_async_queue_timeout_pop (watch->done, PATIENCE_MICROSECONDS);
  g_cancellable_cancel (watch->cancellable);
  return NULL;
}

/* A step may rightly ask for hours of search, which the student can always leave. */
static void
solve_briefly (const TaLessonStep *step)
{
  g_autoptr (GAsyncQueue) done = g_async_queue_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Watch watch = { done, cancellable };
  GThread *watcher = g_thread_new ("watcher", cancel_soon, &watch);
  g_autoptr (GError) error = NULL;
  g_autoptr (TaSolution) solution = ta_solution_new (step, cancellable, &error);

  g_async_queue_push (done, &watch);
  g_thread_join (watcher);
  g_assert_true ((solution == NULL) == (error != NULL));
  for (int saying = 0; solution != NULL && saying < TA_N_SAYINGS; saying++)
    g_assert_true (g_utf8_validate (solution->sayings[saying], -1, NULL));
}

gboolean
fuzz_lesson (GBytes *input, GError **error)
{
  g_autoptr (TaLesson) lesson = ta_lesson_from_bytes (input, error);
  guint hash = g_bytes_hash (input);

  if (lesson != NULL && hash % SOLVED_ONE_IN == 0)
    solve_briefly (ta_lesson_step (lesson, hash / SOLVED_ONE_IN % lesson->steps->len));
  return lesson != NULL;
}

gboolean
fuzz_hand_in (GBytes *input, GError **error)
{
  g_autoptr (TaHandIn) hand_in = ta_hand_in_from_bytes (input, error);
  g_autofree char *text = hand_in != NULL ? ta_hand_in_to_text (hand_in) : NULL;
  g_autoptr (GBytes) saved = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;
  g_autoptr (TaHandIn) again = saved != NULL ? ta_hand_in_from_bytes (saved, NULL) : NULL;
  g_autofree char *text_again = again != NULL ? ta_hand_in_to_text (again) : NULL;

  g_assert_cmpstr (text, ==, text_again);
  for (guint i = 0; hand_in != NULL && i < hand_in->answers->len; i++)
    g_free (ta_answer_mark (&g_array_index (hand_in->answers, TaAnswer, i)));
  return hand_in != NULL;
}

void
add_lesson_seeds (GPtrArray *seeds)
{
  for (const char *const *id = ta_course; *id != NULL; id++) {
    g_autofree char *path =
        g_strdup_printf ("%s/../data/lessons/%s.lesson", g_getenv ("G_TEST_SRCDIR"), *id);
    g_autoptr (GError) error = NULL;

    g_ptr_array_add (seeds, ta_load_file (path, &error));
    g_assert_no_error (error);
  }
}
