#include "app/lessons/step-view.h"

#include <glib/gi18n.h>

#include "app/lessons/board-stage.h"
#include "app/lessons/chart-stage.h"
#include "app/lessons/program-stage.h"
#include "app/lessons/reminder.h"
#include "app/lessons/tree-stage.h"
#include "app/lessons/words.h"
#include "app/lessons/writing-box.h"
#include "app/panel/panel.h"
#include "app/widgets/announce.h"
#include "app/widgets/flow-box.h"
#include "lessons/second-try.h"

#define CHOICES_IN_A_ROW 3
#define STACKED_CODE_SHARE 0.64
#define STAGE_SHARE 0.54
#define CHART_SHARE 0.63 /* Beside a chart there is no thinking to show. */

struct _TaStepView {
  AdwBin parent_instance;
  const TaLessonStep *step;
  const TaSolution *solution;
  TaAnswer *record;
  TaLessonStage *stage; /* NULL if the step is words alone. */
  gboolean done;
  gboolean narrow;
  guint preparing_source;
  guint frames_since_feedback;

  GtkWidget *stage_side;
  GtkWidget *stage_scroller;
  GtkWidget *above_stage;
  AdwBin *code_bin;
  AdwBin *stage_bin;
  GtkWidget *beside_stage;
  GtkWidget *column;
  GtkWidget *card;
  GtkLabel *text;
  AdwBin *control;
  GtkFlowBox *choices;
  GtkWidget *feedback;
  GtkImage *mark;
  GtkLabel *feedback_text;
  AdwBin *thinking;
  AdwBin *reminder;
  GtkWidget *cover;
  AdwBin *rules;
};

G_DEFINE_FINAL_TYPE (TaStepView, ta_step_view, ADW_TYPE_BIN)

static guint done_signal;
static guint noted_signal;

static gboolean
is_tuning (TaStepView *self)
{
  return self->step->task == TA_TASK_TUNE;
}

/* Then the thinking is on show from the start. */
static gboolean
is_hands_on (TaStepView *self)
{
  return is_tuning (self) || self->step->task == TA_TASK_PROGRAM;
}

static void
fill_bin (AdwBin *bin, GtkWidget *child)
{
  adw_bin_set_child (bin, child);
  gtk_widget_set_visible (GTK_WIDGET (bin), child != NULL);
}

static gboolean
thinking_has (TaStepView *self, const char *property)
{
  GtkWidget *thinking = adw_bin_get_child (self->thinking);
  gboolean value = FALSE;

  if (TA_IS_PANEL (thinking))
    g_object_get (thinking, property, &value, NULL);
  return value;
}

/* Code has height to spare, and so has a board that is squeezed beside a tree. The tree has none.
 * So a wide window shows the words above those two. */
static void
place_words (TaStepView *self)
{
  gboolean has_code = self->step->task == TA_TASK_PROGRAM;
  gboolean above =
      !self->narrow &&
      (has_code || (thinking_has (self, "shows-tree") && !thinking_has (self, "enlarged")));
  GtkWidget *from = gtk_widget_get_parent (self->column);
  GtkWidget *to = above ? self->above_stage : self->beside_stage;

  if (from == to)
    return;
  g_object_ref (self->column);
  gtk_box_remove (GTK_BOX (from), self->column);
  gtk_box_prepend (GTK_BOX (to), self->column);
  g_object_unref (self->column);
  gtk_widget_set_visible (self->above_stage, above);
  gtk_widget_set_vexpand (self->above_stage, !has_code);
  ta_widget_set_class (self->stage_scroller, "panel", !has_code);
  gtk_widget_set_visible (self->stage_scroller, above || has_code);
}

/* Under a board and the words, a tree and its buttons would be out of sight. So where nothing is to
 * be played, the board gives way, as it does on a game's page. */
static void
on_crossed (TaStepView *self, gboolean narrow)
{
  self->narrow = narrow;
  if (!ta_task_asks (self->step->task) && thinking_has (self, "shows-tree"))
    g_object_set (adw_bin_get_child (self->thinking), "enlarged", narrow, NULL);
  place_words (self);
}

/* Returns whether more is left. */
static gboolean
prepare_stage (gpointer data)
{
  TaStepView *self = data;

  if (TA_LESSON_STAGE_GET_CLASS (self->stage)->prepare (self->stage))
    return TRUE;
  g_clear_handle_id (&self->preparing_source, g_source_remove);
  return FALSE;
}

static void
reveal (TaStepView *self)
{
  GtkWidget *thinking;

  if (self->stage == NULL)
    return;
  while (self->preparing_source != 0)
    prepare_stage (self);
  thinking = TA_LESSON_STAGE_GET_CLASS (self->stage)->reveal (self->stage);
  fill_bin (self->thinking, thinking);
  if (TA_IS_PANEL (thinking)) {
    ta_panel_lie_beside (TA_PANEL (thinking), self->stage_side, STAGE_SHARE);
    ta_connect (thinking, "notify::shows-tree", place_words, self);
    ta_connect (thinking, "notify::enlarged", place_words, self);
    place_words (self);
  }
  if (thinking != NULL)
    fill_bin (self->reminder, NULL);
  gtk_widget_set_visible (self->cover, FALSE);
}

void
ta_step_view_set_reminder (TaStepView *self, GtkWidget *reminder)
{
  fill_bin (self->reminder, reminder);
  gtk_widget_set_visible (self->cover, FALSE);
}

/* In a small window the feedback is below the fold. It has a place only once it is laid out. */
static gboolean
scroll_to_feedback (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  TaStepView *self = TA_STEP_VIEW (widget);
  GtkWidget *scroller = gtk_widget_get_ancestor (self->column, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (self->frames_since_feedback++ == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds (self->feedback, self->column, &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                               bounds.origin.y - 6, bounds.origin.y + bounds.size.height + 6);
  return G_SOURCE_REMOVE;
}

static void
say (TaStepView *self, const char *opening, TaSaying saying, const char *icon, const char *style)
{
  gboolean stands_apart = saying == TA_SAYING_HINT && self->solution->is_second_try;
  g_autofree char *text =
      g_strjoin (stands_apart ? "\n\n" : " ", opening, self->solution->sayings[saying], NULL);

  ta_label_set_lesson_text (self->feedback_text, g_strstrip (text));
  gtk_image_set_from_icon_name (self->mark, icon);
  gtk_widget_set_css_classes (self->feedback, (const char *[]){ "feedback", style, NULL });
  gtk_widget_set_visible (self->feedback, TRUE);
  ta_announce (GTK_WIDGET (self), gtk_label_get_text (self->feedback_text));
  self->frames_since_feedback = 0;
  if (!is_tuning (self) || self->done)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_feedback, NULL, NULL);
}

static void
finish (TaStepView *self, const char *opening, gboolean earned)
{
  self->done = TRUE;
  g_signal_emit (self, done_signal, 0, earned);
  say (self, opening, TA_SAYING_WHY,
       earned ? "object-select-symbolic" : "dialog-information-symbolic",
       earned ? "right" : "told");
  gtk_widget_set_visible (GTK_WIDGET (self->choices), FALSE);
  /* The verdict says it all again, and the thinking needs the room. */
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->text)),
                          !self->step->is_second_try || !earned);
  gtk_widget_set_visible (GTK_WIDGET (self->control), is_tuning (self));
  if (!is_hands_on (self))
    reveal (self);
}

static void
on_noted (TaStepView *self)
{
  g_signal_emit (self, noted_signal, 0);
}

/* A second try is accepted even if it only comes near the best move. */
static gboolean
is_second_best (TaStepView *self)
{
  TaMove found;

  return self->step->is_second_try && ta_step_view_get_found_move (self, &found) &&
         ta_second_try_grade (self->solution->weighed, self->step->first_try, found) != TA_TRY_BEST;
}

static void
on_answered (TaStepView *self, gboolean right, const char *given, const char *remark)
{
  g_autofree char *praise = g_strdup_printf (
      "*%s* %s", is_second_best (self) ? _ ("Well done!") : _ ("Correct!"), remark);

  if (self->done)
    return;
  if (given != NULL) {
    ta_answer_attempt (self->record, given, right);
    on_noted (self);
  }
  if (right)
    finish (self, g_strchomp (praise), TRUE);
  else
    say (self, remark, TA_SAYING_HINT, "view-refresh-symbolic", "wrong");
}

static void
on_chosen (TaStepView *self, GtkWidget *button)
{
  const TaSolution *solution = self->solution;
  guint choice =
      (guint) gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (button)));
  g_autofree char *remark = g_strdup_printf (_ ("Not “%s”."), solution->choices[choice]);

  gtk_widget_add_css_class (button, "ruled-out");
  on_answered (self, choice == solution->right_choice, solution->choices[choice],
               choice == solution->right_choice ? "" : remark);
}

static guint
count_right_moves (const TaSolution *solution)
{
  guint right = 0;

  for (guint i = 0; i < solution->decision->n_candidates; i++)
    right += (guint) ta_solution_accepts_move (solution, solution->decision->candidates[i].move);
  return right;
}

/* A list of moves is no sequence to play, and a rounded choice is not the figure that follows it.
 */
static char *
open_answer (TaStepView *self, const char *answer)
{
  if (self->step->task == TA_TASK_MOVE && !self->solution->is_second_try &&
      count_right_moves (self->solution) > 1)
    return g_strdup_printf (_ ("*Any of these is right: %s.*"), answer);
  if (self->step->task == TA_TASK_NUMBER && self->step->exhibit.kind == TA_EXHIBIT_EXPERIMENT)
    return g_strdup_printf (_ ("*Nearest answer: %s.*"), answer);
  return g_strdup_printf (_ ("*Answer: %s.*"), answer);
}

void
ta_step_view_give_answer (TaStepView *self)
{
  const char *whole =
      self->step->task == TA_TASK_PROGRAM ? _ ("the code in the editor") : self->solution->answer;
  g_autofree char *answer =
      g_strndup (whole, strlen (whole) - (gsize) g_str_has_suffix (whole, "."));
  g_autofree char *opening = open_answer (self, answer);

  if (self->done)
    return;
  ta_answer_give_up (self->record);
  on_noted (self);
  if (self->stage != NULL && TA_LESSON_STAGE_GET_CLASS (self->stage)->give_answer != NULL)
    TA_LESSON_STAGE_GET_CLASS (self->stage)->give_answer (self->stage);
  finish (self, opening, FALSE);
}

gboolean
ta_step_view_get_found_move (TaStepView *self, TaMove *move)
{
  return TA_IS_BOARD_STAGE (self->stage) &&
         ta_board_stage_get_found_move (TA_BOARD_STAGE (self->stage), move);
}

static void
add_choices (TaStepView *self, const TaSolution *solution)
{
  gboolean is_worded = self->step->task == TA_TASK_CHOICE;

  gtk_widget_set_visible (GTK_WIDGET (self->choices), solution->n_choices > 0);
  for (guint i = 0; i < solution->n_choices; i++) {
    GtkWidget *button = gtk_button_new_with_label (solution->choices[i]);

    if (is_worded) {
      ta_label_set_lesson_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                                solution->choices[i]);
      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
      gtk_widget_add_css_class (button, "worded");
    }
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), self);
    ta_flow_box_append_button (self->choices, button);
  }
  gtk_flow_box_set_max_children_per_line (
      self->choices, is_worded || self->step->task == TA_TASK_VERDICT ? 1
                     : solution->n_choices == 4                       ? 2
                                                : CLAMP (solution->n_choices, 1, CHOICES_IN_A_ROW));
}

static TaLessonStage *
new_stage (TaLesson *lesson, guint index, TaSolution *solution)
{
  if (ta_lesson_step (lesson, index)->task == TA_TASK_PROGRAM)
    return ta_program_stage_new (lesson, index, solution);
  if (solution->tree != NULL)
    return ta_tree_stage_new (lesson, index, solution);
  if (solution->experiment != NULL)
    return ta_chart_stage_new (lesson, index, solution);
  return ta_board_stage_new (lesson, index, solution);
}

static void
set_stage (TaStepView *self, TaLessonStage *stage)
{
  self->stage = stage;
  gtk_widget_set_visible (self->stage_scroller, TA_IS_PROGRAM_STAGE (stage));
  if (TA_IS_PROGRAM_STAGE (stage))
    g_object_set (adw_bin_get_child (ADW_BIN (self)), "stacked-share", STACKED_CODE_SHARE, NULL);
  fill_bin (TA_IS_PROGRAM_STAGE (stage) ? self->code_bin : self->stage_bin, GTK_WIDGET (stage));
  ta_connect (stage, "answered", on_answered, self);
  if (TA_LESSON_STAGE_GET_CLASS (stage)->new_control != NULL)
    fill_bin (self->control, TA_LESSON_STAGE_GET_CLASS (stage)->new_control (stage));
  if (TA_LESSON_STAGE_GET_CLASS (stage)->prepare != NULL)
    self->preparing_source = g_idle_add (prepare_stage, self);
}

static void
add_writing_box (TaStepView *self)
{
  GtkWidget *box = ta_writing_box_new (self->record);

  gtk_widget_set_vexpand (box, self->stage == NULL);
  ta_connect (box, "written", on_noted, self);
  fill_bin (self->control, box);
}

static void
arrange_for_chart (TaStepView *self)
{
  GtkWidget *contestants = ta_lesson_reminder_new (self->solution);

  g_object_set (adw_bin_get_child (ADW_BIN (self)), "share", CHART_SHARE, NULL);
  gtk_widget_add_css_class (contestants, "lesson-cover");
  gtk_widget_set_valign (contestants, GTK_ALIGN_START);
  fill_bin (self->reminder, contestants);
}

GtkWidget *
ta_step_view_new (TaLesson *lesson, guint index, TaSolution *solution, TaAnswer *record)
{
  TaStepView *self = g_object_new (TA_TYPE_STEP_VIEW, NULL);
  gboolean has_thinking = solution->decision != NULL || solution->tree != NULL;

  self->step = ta_lesson_step (lesson, index);
  self->solution = solution;
  self->record = record;
  self->done = !ta_task_asks (self->step->task);
  if (self->step->exhibit.kind != 0)
    set_stage (self, new_stage (lesson, index, solution));
  gtk_widget_set_visible (self->stage_side, self->stage != NULL);
  place_words (self);
  ta_label_set_lesson_text (self->text, solution->sayings[TA_SAYING_TEXT]);
  add_choices (self, solution);
  if (self->step->task == TA_TASK_WRITE)
    add_writing_box (self);
  gtk_widget_set_visible (self->cover, has_thinking);
  if (solution->experiment != NULL)
    arrange_for_chart (self);
  else if (!has_thinking && !is_hands_on (self))
    g_object_set (self->card, "vexpand", TRUE, "valign",
                  self->step->task == TA_TASK_WRITE ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER, NULL);
  if (self->done || is_hands_on (self))
    reveal (self);
  else if (has_thinking)
    fill_bin (self->rules, ta_lesson_reminder_new (solution));
  return GTK_WIDGET (self);
}

/* Where the answer is given. */
static gboolean
ta_step_view_grab_focus (GtkWidget *widget)
{
  TaStepView *self = TA_STEP_VIEW (widget);

  if (gtk_widget_get_visible (GTK_WIDGET (self->choices)))
    return ta_flow_box_focus_button (
        gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->choices, 0)));
  if (self->step->task == TA_TASK_WRITE)
    return gtk_widget_grab_focus (adw_bin_get_child (self->control));
  return self->stage != NULL && gtk_widget_grab_focus (GTK_WIDGET (self->stage));
}

static void
ta_step_view_dispose (GObject *object)
{
  g_clear_handle_id (&TA_STEP_VIEW (object)->preparing_source, g_source_remove);
  G_OBJECT_CLASS (ta_step_view_parent_class)->dispose (object);
}

static void
ta_step_view_class_init (TaStepViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  done_signal = g_signal_new ("done", TA_TYPE_STEP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  noted_signal = ta_signal_new (klass, "noted");
  G_OBJECT_CLASS (klass)->dispose = ta_step_view_dispose;
  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_step_view_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("lessons/step-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaStepView, stage_side);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, stage_scroller);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, above_stage);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, code_bin);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, stage_bin);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, beside_stage);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, column);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, card);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, text);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, control);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, choices);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, feedback);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, mark);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, feedback_text);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, thinking);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, reminder);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, cover);
  gtk_widget_class_bind_template_child (widget_class, TaStepView, rules);
  gtk_widget_class_bind_template_callback (widget_class, on_crossed);
}

static void
ta_step_view_init (TaStepView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (adw_bin_get_child (ADW_BIN (self)), "share", STAGE_SHARE, NULL);
}
