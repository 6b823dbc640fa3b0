#include "app/coach/practice-page.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/coach/move-picture.h"
#include "app/coach/retry.h"
#include "app/lessons/solver.h"
#include "app/lessons/step-view.h"
#include "app/lessons/waiting-view.h"
#include "app/lessons/words.h"
#include "app/store/practice.h"
#include "app/widgets/navigator.h"
#include "lessons/second-try.h"
#include "review/clear-mistakes.h"
#include "review/review-words.h"

/* With its margins. It must not be larger than the board to play on. */
#define FIRST_TRY_WIDTH 370

struct _TaPracticePage {
  AdwBin parent_instance;
  TaLesson *lesson;    /* A step for each move. */
  GPtrArray *mistakes; /* The practice set, or NULL for a move of a review. */
  TaLessonSolver *solver;
  TaHandIn *work;
  guint index; /* Past the last step, the result is on show. */
  guint solved;
  gboolean waiting;

  AdwWindowTitle *title;
  AdwBin *content;
  GtkWidget *play_on_button;
  GtkWidget *show_button;
  GtkButton *next_button;
};

G_DEFINE_FINAL_TYPE (TaPracticePage, ta_practice_page, ADW_TYPE_BIN)

static gboolean
is_over (TaPracticePage *self)
{
  return self->index >= self->lesson->steps->len;
}

static void
show_bar (TaPracticePage *self, gboolean asking)
{
  gboolean can_go_on = !asking && !self->waiting;

  gtk_widget_set_visible (self->show_button, asking);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "practice.show", asking);
  gtk_widget_set_visible (GTK_WIDGET (self->next_button), can_go_on);
  gtk_widget_set_visible (self->play_on_button, self->mistakes == NULL);
  gtk_button_set_label (self->next_button,
                        self->mistakes == NULL || is_over (self) ? _ ("Done") : _ ("Continue"));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* With few moves to choose from, a second guess proves little. */
static void
on_done (TaPracticePage *self, gboolean earned)
{
  if (self->mistakes != NULL && earned &&
      ta_hand_in_find (self->work, self->index)->attempts == 1) {
    ta_practice_note_solved (g_ptr_array_index (self->mistakes, self->index));
    self->solved++;
  }
  show_bar (self, FALSE);
  g_signal_emit_by_name (self, "answered");
  if (earned)
    g_signal_emit_by_name (self, "found");
}

static GtkWidget *
new_result (TaPracticePage *self)
{
  guint count = self->lesson->steps->len, left = count - self->solved;
  g_autofree char *title = g_strdup_printf (_ ("%u of %u at the First Try"), self->solved, count);
  g_autofree char *rest = g_strdup_printf (
      ngettext ("%u position stays for next time.", "%u positions stay for next time.", left),
      left);
  const char *source =
      _ ("Play a game, and the mistakes that are worth another try will wait here.");

  ta_announce_lesson_text (GTK_WIDGET (self), count > 0 ? title : source);
  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name",
                       left == 0 ? "object-select-symbolic" : "view-refresh-symbolic", "title",
                       count > 0 ? title : _ ("Nothing to Practise"), "description",
                       left > 0 ? rest : source, NULL);
}

static void
show_place (TaPracticePage *self)
{
  const TaMatch *match = ta_lesson_step (self->lesson, self->index)->exhibit.match;
  const char *game = _ (ta_match_get_game (match)->title);
  g_autofree char *place =
      self->mistakes != NULL
          ? g_strdup_printf (_ ("Position %u of %u"), self->index + 1, self->lesson->steps->len)
          : ta_name_moment (match, ta_match_get_cursor (match));
  g_autofree char *subtitle = g_strdup_printf (_ ("%s · %s"), game, place);

  adw_window_title_set_subtitle (self->title, subtitle);
}

/* The move that was played in the game, to hold another against. */
static GtkWidget *
new_first_try (const TaLessonStep *step)
{
  const TaMatch *match = step->exhibit.match;
  const TaGame *game = ta_match_get_game (match);
  TaPosition position =
      ta_game_view (game, &ta_match_now (match)->position, ta_match_get_turn (match));
  g_autofree char *move = game->name_move (&position, step->first_try);
  g_autofree char *caption = g_strdup_printf (_ ("In the game: %s"), move);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  TaMovePicture *picture = g_object_new (TA_TYPE_MOVE_PICTURE, "vexpand", TRUE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (picture), "picture");
  ta_move_picture_show (picture, game, &position, &step->first_try, TRUE);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", caption, "css-classes",
                                (const char *[]){ "heading", "against", NULL }, NULL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (picture));
  /* In a tall pane the caption would otherwise stand far above its picture. */
  return g_object_new (ADW_TYPE_CLAMP, "maximum-size", FIRST_TRY_WIDTH, "tightening-threshold",
                       FIRST_TRY_WIDTH, "child",
                       g_object_new (GTK_TYPE_ASPECT_FRAME, "child", box, "obey-child", FALSE,
                                     "css-classes", (const char *[]){ "first-try", NULL }, NULL),
                       NULL);
}

static void
show_step (TaPracticePage *self)
{
  const char *failure = NULL;
  TaSolution *solution =
      is_over (self) ? NULL : ta_lesson_solver_want (self->solver, self->index, &failure);
  GtkWidget *view;

  self->waiting = !is_over (self) && solution == NULL && failure == NULL;
  if (solution != NULL) {
    view = ta_step_view_new (self->lesson, self->index, solution,
                             ta_hand_in_find (self->work, self->index));
    ta_step_view_set_reminder (TA_STEP_VIEW (view),
                               new_first_try (ta_lesson_step (self->lesson, self->index)));
    ta_connect (view, "done", on_done, self);
    ta_announce_lesson_text (GTK_WIDGET (self), solution->sayings[TA_SAYING_TEXT]);
  } else {
    view = is_over (self) ? new_result (self) : ta_waiting_view_new (self->solver, failure);
  }
  if (is_over (self))
    adw_window_title_set_subtitle (self->title, "");
  else
    show_place (self);
  ta_bin_replace (self->content, view);
  show_bar (self, solution != NULL);
}

static void
on_solved (TaPracticePage *self)
{
  if (self->waiting)
    show_step (self);
}

static void
on_unmap (TaPracticePage *self)
{
  ta_lesson_solver_rest (self->solver);
}

/* A move that has just been found need not be played again. */
static void
play_on (TaPracticePage *self)
{
  const TaExhibit *exhibit = &ta_lesson_step (self->lesson, 0)->exhibit;
  GtkWidget *view = adw_bin_get_child (self->content);
  TaMove found;
  gboolean has_found =
      TA_IS_STEP_VIEW (view) && ta_step_view_get_found_move (TA_STEP_VIEW (view), &found);

  ta_retry_open (GTK_WIDGET (self), exhibit->match, ta_match_get_cursor (exhibit->match),
                 exhibit->player, has_found ? &found : NULL);
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaPracticePage *self = TA_PRACTICE_PAGE (widget);

  if (g_str_equal (action, "practice.show")) {
    ta_step_view_give_answer (TA_STEP_VIEW (adw_bin_get_child (self->content)));
  } else if (g_str_equal (action, "practice.play-on")) {
    play_on (self);
  } else if (self->mistakes == NULL || is_over (self)) {
    gtk_widget_activate_action (widget, "win.back", NULL);
  } else {
    self->index++;
    show_step (self);
  }
}

static gboolean
ta_practice_page_grab_focus (GtkWidget *widget)
{
  TaPracticePage *self = TA_PRACTICE_PAGE (widget);

  if (gtk_widget_get_visible (self->show_button))
    return gtk_widget_grab_focus (adw_bin_get_child (self->content));
  if (gtk_widget_get_visible (GTK_WIDGET (self->next_button)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->next_button));
  return ta_page_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
open_page (TaPracticePage *self, GtkWidget *widget, const char *title)
{
  self->lesson->id = g_strdup ("practice");
  self->lesson->title = g_strdup (title);
  self->work = ta_hand_in_new (self->lesson);
  self->solver = ta_lesson_solver_new (self->lesson);
  self->waiting = TRUE;
  ta_connect (self->solver, "solved", on_solved, self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "practice.play-on", self->mistakes == NULL);
  adw_window_title_set_title (self->title, title);
  ta_navigator_push (widget, GTK_WIDGET (self), _ ("Back"));
}

static const char *
get_seen_note (const TaMatch *match)
{
  const char *note = ta_game_view_for (ta_match_get_game (match))->words->seen_note;

  return note != NULL ? _ (note) : NULL;
}

TaPracticePage *
ta_practice_page_open_move (GtkWidget *widget, const TaReview *review, guint played)
{
  TaPracticePage *self = g_object_new (TA_TYPE_PRACTICE_PAGE, NULL);
  g_autoptr (TaPlayer) tutor = ta_review_suits_tutor (review, played)
                                   ? ta_find_tutor (review->match, review->judge)
                                   : g_object_ref (review->judge);
  const char *note =
      ta_scale_knows_results (&tutor->agent->scale) && review->marks[played].best_value < 0
          ? _ ("No move is sure to win, so keep the game going: your opponent may still make a "
               "mistake.")
          : get_seen_note (review->match);

  ta_lesson_add_second_try (self->lesson, review->match, played, tutor, tutor != review->judge,
                            note);
  open_page (self, widget, _ ("Try Again"));
  return self;
}

void
ta_practice_page_open_set (GtkWidget *widget)
{
  GtkWidget *page = ta_navigator_get_page (widget);
  TaPracticePage *self;

  if (TA_IS_PRACTICE_PAGE (page) && TA_PRACTICE_PAGE (page)->mistakes != NULL)
    return;
  self = g_object_new (TA_TYPE_PRACTICE_PAGE, NULL);
  self->mistakes = ta_practice_list ();
  for (guint i = 0; i < self->mistakes->len; i++) {
    const TaMatch *mistake = g_ptr_array_index (self->mistakes, i);
    g_autoptr (TaPlayer) judge = ta_review_find_judge (mistake);
    g_autoptr (TaPlayer) tutor = ta_find_practice_tutor (mistake, judge);

    ta_lesson_add_second_try (self->lesson, mistake, ta_match_get_length (mistake) - 1, tutor,
                              tutor != judge, get_seen_note (mistake));
  }
  open_page (self, widget, _ ("Practice"));
}

static void
ta_practice_page_finalize (GObject *object)
{
  TaPracticePage *self = TA_PRACTICE_PAGE (object);

  g_clear_pointer (&self->mistakes, g_ptr_array_unref);
  ta_hand_in_free (self->work);
  g_object_unref (self->solver);
  ta_lesson_unref (self->lesson);
  G_OBJECT_CLASS (ta_practice_page_parent_class)->finalize (object);
}

static void
ta_practice_page_class_init (TaPracticePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ta_practice_page_finalize;
  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_practice_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "practice.show", NULL, act);
  gtk_widget_class_install_action (widget_class, "practice.play-on", NULL, act);
  gtk_widget_class_install_action (widget_class, "practice.next", NULL, act);
  ta_signal_new (klass, "answered");
  ta_signal_new (klass, "found");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("coach/practice-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPracticePage, title);
  gtk_widget_class_bind_template_child (widget_class, TaPracticePage, content);
  gtk_widget_class_bind_template_child (widget_class, TaPracticePage, play_on_button);
  gtk_widget_class_bind_template_child (widget_class, TaPracticePage, show_button);
  gtk_widget_class_bind_template_child (widget_class, TaPracticePage, next_button);
  gtk_widget_class_bind_template_callback (widget_class, on_solved);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
}

static void
ta_practice_page_init (TaPracticePage *self)
{
  self->lesson = ta_lesson_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
