#include "app/lessons/solver.h"

#include "app/widgets/template.h"
#include "lessons/lesson-file.h"
#include "util/priority.h"

typedef struct {
  const TaLessonStep *step;
  gint64 began;
  TaStepTime expected;
} Job;

struct _TaLessonSolver {
  GObject parent_instance;
  TaLesson *lesson;
  TaSolution *solutions[TA_MAX_LESSON_STEPS];
  char *failures[TA_MAX_LESSON_STEPS];
  guint wanted;
  GCancellable *cancellable; /* While a step is being worked out, */
  guint busy_with;           /* which, */
  Job *job;                  /* and the data of its task. */
};

G_DEFINE_FINAL_TYPE (TaLessonSolver, ta_lesson_solver, G_TYPE_OBJECT)

static guint solved_signal;

static void carry_on (TaLessonSolver *self);

/* The task holds the solver, and so the lesson that the step is part of. */
static void
solve (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  TaSolution *solution = ta_solution_new_timed (job->step, &job->expected, cancellable, &error);

  if (solution != NULL)
    g_task_return_pointer (task, solution, (GDestroyNotify) ta_solution_unref);
  else
    g_task_return_error (task, error);
}

static void
on_solved (GObject *object, GAsyncResult *result, gpointer unused)
{
  TaLessonSolver *self = TA_LESSON_SOLVER (object);
  g_autoptr (GError) error = NULL;
  TaSolution *solution = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->cancellable);
  self->solutions[self->busy_with] = solution;
  self->failures[self->busy_with] = error != NULL ? g_strdup (error->message) : NULL;
  carry_on (self);
  g_signal_emit (self, solved_signal, 0);
}

static gboolean
is_settled (TaLessonSolver *self, guint index)
{
  return index >= self->lesson->steps->len || self->solutions[index] != NULL ||
         self->failures[index] != NULL;
}

static void
carry_on (TaLessonSolver *self)
{
  guint next = self->wanted + (guint) is_settled (self, self->wanted);
  g_autoptr (GTask) task = NULL;

  if (is_settled (self, next) || (self->cancellable != NULL && self->busy_with == next))
    return;
  self->busy_with = next;
  task = g_task_new (self, ta_cancel_and_renew (&self->cancellable), on_solved, NULL);
  self->job = g_new (Job, 1);
  *self->job = (Job){ ta_lesson_step (self->lesson, next), g_get_monotonic_time () };
  g_task_set_task_data (task, self->job, g_free);
  ta_task_run_in_background (task, solve);
}

TaSolution *
ta_lesson_solver_want (TaLessonSolver *self, guint index, const char **failure)
{
  self->wanted = index;
  carry_on (self);
  *failure = self->failures[index];
  return self->solutions[index];
}

TaTimeLeft
ta_lesson_solver_estimate (TaLessonSolver *self, double *fraction_done)
{
  double expected, so_far;

  *fraction_done = 0;
  if (self->cancellable == NULL)
    return TA_TIME_UNKNOWN;
  expected = g_atomic_int_get (&self->job->expected.milliseconds) / 1000.0;
  so_far = (double) (g_get_monotonic_time () - self->job->began) / G_USEC_PER_SEC;
  if (so_far >= expected)
    return TA_TIME_UNKNOWN;
  *fraction_done = so_far / expected;
  return (TaTimeLeft){ expected - so_far, g_atomic_int_get (&self->job->expected.is_at_least) };
}

void
ta_lesson_solver_rest (TaLessonSolver *self)
{
  ta_cancel (&self->cancellable);
}

TaLessonSolver *
ta_lesson_solver_new (TaLesson *lesson)
{
  TaLessonSolver *self = g_object_new (TA_TYPE_LESSON_SOLVER, NULL);

  self->lesson = ta_lesson_ref (lesson);
  return self;
}

static void
ta_lesson_solver_finalize (GObject *object)
{
  TaLessonSolver *self = TA_LESSON_SOLVER (object);

  for (guint index = 0; index < self->lesson->steps->len; index++) {
    g_clear_pointer (&self->solutions[index], ta_solution_unref);
    g_free (self->failures[index]);
  }
  ta_lesson_unref (self->lesson);
  G_OBJECT_CLASS (ta_lesson_solver_parent_class)->finalize (object);
}

static void
ta_lesson_solver_class_init (TaLessonSolverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_lesson_solver_finalize;
  solved_signal = ta_signal_new (klass, "solved");
}

static void
ta_lesson_solver_init (TaLessonSolver *self)
{
}
