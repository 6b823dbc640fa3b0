#include "app/lessons/lesson-page.h"

#include <glib/gi18n.h>

#include "app/lessons/solver.h"
#include "app/lessons/step-view.h"
#include "app/lessons/summary-view.h"
#include "app/lessons/task-bar.h"
#include "app/lessons/waiting-view.h"
#include "app/lessons/words.h"
#include "app/store/lesson-record.h"
#include "app/store/progress.h"
#include "app/widgets/consent-dialog.h"
#include "app/widgets/files.h"
#include "app/widgets/name-dialog.h"
#include "app/widgets/navigator.h"
#include "app/widgets/window-title.h"
#include "lessons/course.h"

struct _TaLessonPage {
  AdwBin parent_instance;
  TaLesson *lesson;
  const char *const *id; /* Its place in ta_course, or NULL. */
  TaLessonSolver *solver;
  TaLessonRecord *record;
  guint index;
  guint passed; /* The steps before this one may be left without an answer. */
  gboolean waiting;
  gboolean answered;   /* Some question, on this page, and without Show Me. */
  gboolean tried;      /* This step's task is done. */
  TaTaskBar *task_bar; /* While the task is on another page. */

  AdwWindowTitle *title;
  GtkProgressBar *progress;
  AdwBin *content;
  GtkWidget *show_button;
  GtkButton *next_button;
};

TA_DEFINE_TEMPLATE_TYPE (TaLessonPage, ta_lesson_page, ADW_TYPE_BIN)

static gboolean
is_at_end (TaLessonPage *self)
{
  return self->index + 1 == self->lesson->steps->len;
}

static const char *
find_next_lesson (TaLessonPage *self)
{
  return self->id != NULL ? self->id[1] : NULL;
}

static const char *
name_next (TaLessonPage *self)
{
  if (!is_at_end (self))
    return _ ("Continue");
  if (self->id == NULL)
    return _ ("Hand In…");
  return find_next_lesson (self) != NULL ? _ ("Next Lesson") : _ ("Finish");
}

/* Then Try It is the thing to press. */
static gboolean
has_task_to_try (TaLessonPage *self)
{
  return ta_lesson_step (self->lesson, self->index)->try_it != NULL && !self->tried &&
         TA_IS_SUMMARY_VIEW (adw_bin_get_child (self->content));
}

/* Whether every answer came from Show Me. */
static gboolean
is_only_seen (TaLessonPage *self)
{
  const GArray *answers = self->record->work->answers;
  gboolean shown = FALSE;

  for (guint i = 0; i < answers->len; i++) {
    if (g_array_index (answers, TaAnswer, i).outcome == TA_OUTCOME_RIGHT)
      return FALSE;
    shown |= g_array_index (answers, TaAnswer, i).outcome == TA_OUTCOME_SHOWN;
  }
  return shown && !self->answered && self->id != NULL && !ta_progress_is_finished (*self->id);
}

static void
show_bar (TaLessonPage *self, gboolean asking)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint count = self->lesson->steps->len;
  gboolean was_finished = self->id != NULL && ta_progress_is_finished (*self->id);
  g_autofree char *place = g_strdup_printf (_ ("Step %u of %u"), self->index + 1, count);

  adw_window_title_set_subtitle (self->title, place);
  gtk_progress_bar_set_fraction (self->progress,
                                 (double) (self->index + !(asking || self->waiting)) / count);
  gtk_button_set_label (self->next_button, name_next (self));
  gtk_widget_action_set_enabled (widget, "lesson.back", self->index > 0);
  gtk_widget_action_set_enabled (widget, "lesson.show", asking);
  gtk_widget_action_set_enabled (widget, "lesson.next", self->index < self->passed || was_finished);
  gtk_widget_set_visible (self->show_button, asking);
  ta_widget_set_class (self->next_button, "suggested-action", !has_task_to_try (self));
  gtk_widget_set_hexpand (GTK_WIDGET (self->next_button), !asking);
}

static void
on_noted (TaLessonPage *self)
{
  ta_save_file_touch (self->record->file);
}

static void
pass_step (TaLessonPage *self)
{
  self->passed = MAX (self->passed, self->index + 1);
  self->record->work->steps_done = MAX (self->record->work->steps_done, self->passed);
  on_noted (self);
  if (self->id != NULL && self->passed == self->lesson->steps->len)
    ta_progress_end (*self->id, is_only_seen (self) ? TA_LESSON_SEEN : TA_LESSON_FINISHED);
  else if (self->id != NULL)
    ta_progress_set_step (*self->id, self->passed);
}

static void
on_done (TaLessonPage *self, gboolean earned)
{
  self->answered |= earned;
  pass_step (self);
  show_bar (self, FALSE);
  /* A slider that has just found the answer may be moved on. */
  if (!earned || ta_lesson_step (self->lesson, self->index)->task != TA_TASK_TUNE)
    gtk_widget_grab_focus (GTK_WIDGET (self->next_button));
}

static GtkWidget *
new_view (TaLessonPage *self, TaSolution *solution)
{
  const TaLessonStep *step = ta_lesson_step (self->lesson, self->index);
  TaAnswer *answer = ta_hand_in_find (self->record->work, self->index);
  GtkWidget *view;

  if (step->task == TA_TASK_SUMMARY)
    return ta_summary_view_new (step, solution, is_at_end (self) && is_only_seen (self));
  /* The teacher is to read the question with its figures. */
  if (answer != NULL) {
    g_free (answer->question);
    answer->question = g_strdup (solution->sayings[TA_SAYING_TEXT]);
  }
  view = ta_step_view_new (self->lesson, self->index, solution, answer);
  ta_connect (view, "noted", on_noted, self);
  ta_connect (view, "done", on_done, self);
  return view;
}

static void
show_step (TaLessonPage *self)
{
  const char *failure;
  TaSolution *solution = ta_lesson_solver_want (self->solver, self->index, &failure);
  gboolean asking =
      solution != NULL && ta_task_asks (ta_lesson_step (self->lesson, self->index)->task);

  self->waiting = solution == NULL && failure == NULL;
  ta_bin_replace (self->content, solution != NULL ? new_view (self, solution)
                                                  : ta_waiting_view_new (self->solver, failure));
  if (!self->waiting && !asking)
    pass_step (self);
  show_bar (self, asking);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (solution != NULL)
    ta_announce_lesson_text (GTK_WIDGET (self), solution->sayings[TA_SAYING_TEXT]);
}

static void
on_solved (TaLessonPage *self)
{
  if (self->waiting)
    show_step (self);
}

static void
end_task (TaLessonPage *self)
{
  if (self->task_bar != NULL)
    ta_task_bar_remove (self->task_bar);
  g_clear_object (&self->task_bar);
}

static void
on_task_done (TaLessonPage *self)
{
  self->tried = TRUE;
  show_bar (self, FALSE);
}

static void
on_task_left (TaLessonPage *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  /* The task's page may have been opened again since, from further along the trail. */
  while (ta_navigator_get_page (window) != GTK_WIDGET (self))
    gtk_widget_activate_action (window, "win.back", NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "lesson.next", NULL);
}

static void
start_task (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaLessonPage *self = TA_LESSON_PAGE (widget);
  const char *failure;
  TaSolution *solution = ta_lesson_solver_want (self->solver, self->index, &failure);

  if (solution == NULL || ta_lesson_step (self->lesson, self->index)->try_it == NULL)
    return;
  end_task (self);
  self->task_bar = g_object_ref (
      ta_task_bar_start (widget, self->lesson, self->index, solution, name_next (self)));
  ta_connect (self->task_bar, "done", on_task_done, self);
  ta_connect (self->task_bar, "left", on_task_left, self);
}

static void
on_map (TaLessonPage *self)
{
  end_task (self);
  /* Meanwhile the same lesson may have been taken further on another page. */
  if (ta_save_file_is_saved (self->record->file))
    ta_lesson_record_load (self->record);
  on_solved (self);
}

static void
on_unmap (TaLessonPage *self)
{
  ta_lesson_solver_rest (self->solver);
  ta_save_file_flush (self->record->file);
}

static void
save_hand_in (GtkWidget *widget, const char *name)
{
  TaHandIn *work = TA_LESSON_PAGE (widget)->record->work;
  g_autofree char *file_name = NULL;

  ta_hand_in_sign (work, name);
  file_name = ta_hand_in_suggest_file_name (work);
  ta_save_text_as (widget, _ ("Save Your Answers"), file_name, ta_hand_in_to_text (work));
}

static void
hand_in (GtkWidget *widget, const char *action, GVariant *unused)
{
  ta_name_dialog_present (widget, _ ("Hand In"),
                          _ ("This saves a small file for your teacher. It has your name, today’s "
                             "date, and every answer that you have tried in this lesson."),
                          TRUE, save_hand_in);
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaLessonPage *self = TA_LESSON_PAGE (widget);
  gboolean goes_back = g_str_equal (action, "lesson.back");

  if (g_str_equal (action, "lesson.show")) {
    ta_step_view_give_answer (TA_STEP_VIEW (adw_bin_get_child (self->content)));
  } else if (goes_back || !is_at_end (self)) {
    self->tried = FALSE;
    self->index = goes_back ? self->index - 1 : self->index + 1;
    show_step (self);
  } else if (self->id == NULL) {
    hand_in (widget, action, NULL);
  } else if (find_next_lesson (self) != NULL) {
    ta_lesson_page_open_built_in (widget, find_next_lesson (self));
  } else {
    GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

    gtk_widget_activate_action (window, "win.back", NULL);
    gtk_widget_activate_action (window, "win.open", "s", "lessons");
  }
}

/* For a presenter's one key: the answer, and then the next step. */
static void
advance (GtkWidget *widget, const char *action, GVariant *unused)
{
  gboolean asking = gtk_widget_get_visible (TA_LESSON_PAGE (widget)->show_button);

  gtk_widget_activate_action (widget, asking ? "lesson.show" : "lesson.next", NULL);
}

static gboolean
ta_lesson_page_grab_focus (GtkWidget *widget)
{
  TaLessonPage *self = TA_LESSON_PAGE (widget);

  if (has_task_to_try (self))
    return gtk_widget_grab_focus (adw_bin_get_child (self->content));
  if ((gtk_widget_get_visible (self->show_button) ||
       ta_lesson_step (self->lesson, self->index)->task == TA_TASK_WRITE) &&
      TA_IS_STEP_VIEW (adw_bin_get_child (self->content)))
    return gtk_widget_grab_focus (adw_bin_get_child (self->content));
  return gtk_widget_grab_focus (GTK_WIDGET (self->next_button));
}

/* A finished lesson of the course starts again. A teacher's stays at its end, to be handed in. */
static void
load_record (TaLessonPage *self)
{
  self->record = ta_lesson_record_new (self->lesson);
  ta_lesson_record_load (self->record);
  self->passed =
      self->id != NULL ? ta_progress_get_step (*self->id) : self->record->work->steps_done;
  self->index = MIN (self->passed, self->lesson->steps->len - 1);
  /* If the folder cannot be written, the record will say so. */
  if (self->id == NULL)
    ta_keep_own_lesson (self->lesson, NULL);
}

static void
open_lesson (GtkWidget *widget, TaLesson *lesson, const char *const *id)
{
  TaLessonPage *self = g_object_new (TA_TYPE_LESSON_PAGE, NULL);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  self->lesson = ta_lesson_ref (lesson);
  self->id = id;
  self->solver = ta_lesson_solver_new (lesson);
  self->waiting = TRUE;
  adw_window_title_set_title (self->title, _ (lesson->title));
  ta_window_title_let_wrap (self->title);
  ta_connect (self->solver, "solved", on_solved, self);
  /* The next lesson, or a file that is opened again after an edit, takes the last one's place. */
  if (TA_IS_LESSON_PAGE (ta_navigator_get_page (window)))
    gtk_widget_activate_action (window, "win.back", NULL);
  load_record (self);
  ta_navigator_push (window, GTK_WIDGET (self), _ ("Back to the Lesson"));
}

typedef struct {
  GtkWidget *window;
  TaLesson *lesson;
} Asked;

static void
free_asked (gpointer asked, GClosure *unused)
{
  ta_lesson_unref (((Asked *) asked)->lesson);
  g_free (asked);
}

static void
open_allowed (const Asked *asked)
{
  open_lesson (asked->window, asked->lesson, NULL);
}

void
ta_lesson_page_open (GtkWidget *widget, TaLesson *lesson)
{
  g_autoptr (GPtrArray) scripts = ta_lesson_list_scripts (lesson);
  Asked asked = { GTK_WIDGET (gtk_widget_get_root (widget)), ta_lesson_ref (lesson) };

  if (ta_check_consent (widget, scripts,
                        g_cclosure_new_swap (G_CALLBACK (open_allowed),
                                             g_memdup2 (&asked, sizeof asked), free_asked)))
    open_lesson (widget, lesson, NULL);
}

void
ta_lesson_page_open_built_in (GtkWidget *widget, const char *id)
{
  for (const char *const *listed = ta_course; *listed != NULL; listed++) {
    g_autoptr (TaLesson) lesson = g_str_equal (*listed, id) ? ta_course_load (id) : NULL;

    if (lesson != NULL) {
      open_lesson (widget, lesson, listed);
      return;
    }
  }
}

static void
ta_lesson_page_dispose (GObject *object)
{
  end_task (TA_LESSON_PAGE (object));
  G_OBJECT_CLASS (ta_lesson_page_parent_class)->dispose (object);
}

static void
ta_lesson_page_finalize (GObject *object)
{
  TaLessonPage *self = TA_LESSON_PAGE (object);

  ta_lesson_record_free (self->record);
  g_object_unref (self->solver);
  ta_lesson_unref (self->lesson);
  G_OBJECT_CLASS (ta_lesson_page_parent_class)->finalize (object);
}

static void
ta_lesson_page_class_init (TaLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_lesson_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = ta_lesson_page_finalize;
  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_lesson_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "lesson.back", NULL, act);
  gtk_widget_class_install_action (widget_class, "lesson.show", NULL, act);
  gtk_widget_class_install_action (widget_class, "lesson.next", NULL, act);
  gtk_widget_class_install_action (widget_class, "lesson.try", NULL, start_task);
  gtk_widget_class_install_action (widget_class, "lesson.advance", NULL, advance);
  gtk_widget_class_install_action (widget_class, "lesson.hand-in", NULL, hand_in);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("lessons/lesson-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaLessonPage, title);
  gtk_widget_class_bind_template_child (widget_class, TaLessonPage, progress);
  gtk_widget_class_bind_template_child (widget_class, TaLessonPage, content);
  gtk_widget_class_bind_template_child (widget_class, TaLessonPage, show_button);
  gtk_widget_class_bind_template_child (widget_class, TaLessonPage, next_button);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
}
