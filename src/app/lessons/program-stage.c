#include "app/lessons/program-stage.h"

#include <glib/gi18n.h>

#include "app/widgets/consent-dialog.h"
#include "app/workshop/script-editor.h"
#include "lessons/program.h"
#include "util/priority.h"

/* The board and the panel, under the step's words. */
#define THINKING_HEIGHT 520

struct _TaProgramStage {
  TaLessonStage parent_instance;
  TaDraft *draft;
  TaScriptBoard *board;
  GtkWidget *check_button;
  GCancellable *checking;
};

G_DEFINE_FINAL_TYPE (TaProgramStage, ta_program_stage, TA_TYPE_LESSON_STAGE)

static void check (TaProgramStage *self);

static void
show_checking (TaProgramStage *self)
{
  gtk_button_set_label (GTK_BUTTON (self->check_button),
                        self->checking != NULL ? _ ("Checking…") : _ ("Check My Script"));
}

/* The task holds the stage, and so the lesson that the step is part of. */
static void
check_in_thread (GTask *task, gpointer self, gpointer source, GCancellable *cancellable)
{
  GError *error = NULL;
  TaProgramMark *mark =
      ta_program_mark (ta_lesson_stage_get_step (self), source, cancellable, &error);

  if (mark != NULL)
    g_task_return_pointer (task, mark, (GDestroyNotify) ta_program_mark_free);
  else
    g_task_return_error (task, error);
}

static void
on_checked (GObject *object, GAsyncResult *result, gpointer unused)
{
  TaProgramStage *self = TA_PROGRAM_STAGE (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (TaProgramMark) mark = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->checking);
  show_checking (self);
  if (mark == NULL) {
    ta_present_script_error (GTK_WIDGET (self), _ ("Could Not Check the Script"), error,
                             g_cclosure_new_object_swap (G_CALLBACK (check), object));
    return;
  }
  ta_script_board_show (self->board, mark->board != NULL
                                         ? mark->board
                                         : ta_lesson_stage_get_step (self)->exhibit.match);
  ta_lesson_stage_answer (self, mark->right, g_task_get_task_data (G_TASK (result)), mark->remark);
}

/* Asking for the check is agreeing to run the code on show. */
static void
check (TaProgramStage *self)
{
  g_autoptr (GTask) task = NULL;

  if (!self->draft->may_run)
    ta_draft_allow (self->draft);
  task = g_task_new (self, ta_cancel_and_renew (&self->checking), on_checked, NULL);
  g_task_set_task_data (task, g_strdup (self->draft->text), g_free);
  ta_task_run_in_own_thread (task, check_in_thread);
  show_checking (self);
}

static void
stop_checking (TaProgramStage *self)
{
  ta_cancel (&self->checking);
  show_checking (self);
}

static GtkWidget *
ta_program_stage_new_control (TaLessonStage *stage)
{
  return TA_PROGRAM_STAGE (stage)->check_button;
}

/* Ctrl+Z brings the student's own attempt back while the step is open, and Recent Work later. */
static void
ta_program_stage_give_answer (TaLessonStage *stage)
{
  const TaLessonStep *step = ta_lesson_stage_get_step (stage);
  const char *answer = step->exhibit.player->agent->source;
  TaDraft *draft = TA_PROGRAM_STAGE (stage)->draft;

  if (!g_str_equal (draft->text, step->code) && !g_str_equal (draft->text, answer))
    ta_draft_keep_text (draft);
  ta_draft_set_text (draft, answer);
}

static GtkWidget *
ta_program_stage_reveal (TaLessonStage *stage)
{
  return GTK_WIDGET (TA_PROGRAM_STAGE (stage)->board);
}

static gboolean
ta_program_stage_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (widget)));
}

TaLessonStage *
ta_program_stage_new (TaLesson *lesson, guint index, TaSolution *solution)
{
  TaProgramStage *self = ta_lesson_stage_new (TA_TYPE_PROGRAM_STAGE, lesson, index, solution);
  const TaLessonStep *step = ta_lesson_step (lesson, index);
  TaScriptEditor *editor = g_object_new (TA_TYPE_SCRIPT_EDITOR, NULL);

  ta_own (self, draft,
          ta_draft_open_for_step (lesson->id, index, ta_match_get_game (step->exhibit.match),
                                  step->code),
          g_object_unref);
  ta_own (self, board,
          TA_SCRIPT_BOARD (g_object_ref_sink (ta_script_board_new (
              step->exhibit.match, step->panel != NULL ? step->panel : "why"))),
          g_object_unref);
  ta_script_board_hide_controls (self->board);
  gtk_widget_set_size_request (GTK_WIDGET (self->board), -1, THINKING_HEIGHT);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (editor));
  ta_script_editor_open (editor, self->draft, self->board, FALSE);
  ta_connect (self->draft, "changed", stop_checking, self);
  return TA_LESSON_STAGE (self);
}

static void
ta_program_stage_class_init (TaProgramStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TaLessonStageClass *stage_class = TA_LESSON_STAGE_CLASS (klass);

  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_program_stage_grab_focus;
  stage_class->new_control = ta_program_stage_new_control;
  stage_class->give_answer = ta_program_stage_give_answer;
  stage_class->reveal = ta_program_stage_reveal;
}

static void
ta_program_stage_init (TaProgramStage *self)
{
  ta_own (self, check_button, g_object_ref_sink (gtk_button_new ()), g_object_unref);
  gtk_widget_set_halign (self->check_button, GTK_ALIGN_START);
  gtk_widget_add_css_class (self->check_button, "suggested-action");
  ta_connect (self->check_button, "clicked", check, self);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_checking), NULL);
  show_checking (self);
}
