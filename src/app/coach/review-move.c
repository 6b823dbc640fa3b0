#include "app/coach/review-move.h"

#include <glib/gi18n.h>

#include "app/coach/move-picture.h"
#include "app/widgets/announce.h"
#include "review/clear-mistakes.h"
#include "review/move-words.h"
#include "review/review-words.h"
#include "util/format.h"

struct _TaReviewMove {
  AdwBin parent_instance;
  const TaReview *review;
  guint played;

  GtkLabel *title;
  GtkLabel *grade;
  GtkWidget *arrows;
  GtkWidget *before;
  TaMovePicture *before_picture;
  GtkLabel *played_caption;
  TaMovePicture *played_picture;
  GtkWidget *better;
  GtkLabel *better_caption;
  TaMovePicture *better_picture;
  GtkWidget *uncover;
  GtkLabel *reason;
  GtkLabel *aside;
  GtkWidget *retry;
};

G_DEFINE_FINAL_TYPE (TaReviewMove, ta_review_move, ADW_TYPE_BIN)

/* Whoever has seen the better move has nothing left to find with Try Again. */
static void
set_covered (TaReviewMove *self, gboolean covered)
{
  const TaReview *review = self->review;
  g_autofree char *best =
      ta_match_get_game (review->match)
          ->name_move (&ta_match_get_step (review->match, self->played)->position,
                       review->marks[self->played].best);

  if (!covered && gtk_widget_is_focus (self->uncover))
    gtk_widget_grab_focus (self->retry);
  gtk_widget_set_visible (self->uncover, covered);
  gtk_widget_set_visible (GTK_WIDGET (self->better_picture), !covered);
  ta_label_take (self->better_caption, g_strdup_printf (_ ("Better: %s"), covered ? "?" : best));
  ta_label_take (self->reason,
                 (covered ? ta_review_tell_loss : ta_review_tell_plainly) (review, self->played));
}

void
ta_review_move_uncover (TaReviewMove *self)
{
  set_covered (self, FALSE);
}

static void
on_uncovered (TaReviewMove *self)
{
  ta_review_move_uncover (self);
  ta_announce (GTK_WIDGET (self), gtk_label_get_label (self->reason));
}

/* Where a person shared the seat, an agent's move says whose it was. */
static char *
name_played (const TaReview *review, guint played, const char *move)
{
  if (!ta_review_was_played_for_person (review, played))
    return g_strdup_printf (_ ("Played: %s"), move);
  return g_strdup_printf (_ ("The AI played: %s"), move);
}

void
ta_review_move_show (TaReviewMove *self, const TaReview *review, guint played)
{
  const TaGame *game = ta_match_get_game (review->match);
  const TaGradedMove *mark = &review->marks[played];
  TaPosition position =
      ta_game_view (game, &ta_match_get_step (review->match, played)->position, mark->player);
  g_autofree char *move = game->name_move (&position, mark->move);
  g_autofree char *aside = ta_join_sentences (ta_review_tell_second_opinion (review, played),
                                              ta_review_tell_luck (review, played));

  self->review = review;
  self->played = played;
  ta_label_take (self->title, ta_name_moment (review->match, played));
  gtk_label_set_label (self->grade, ta_review_name_grade (review, played));
  ta_widget_set_class (self->grade, "for",
                       mark->grade == TA_GRADE_BEST && !ta_review_was_hopeless (review, played));
  ta_widget_set_class (self->grade, "against", mark->grade == TA_GRADE_MISTAKE);
  ta_label_take (self->played_caption, name_played (review, played, move));
  ta_widget_set_class (self->played_caption, "against", mark->grade == TA_GRADE_MISTAKE);
  ta_move_picture_show (self->played_picture, game, &position, &mark->move, mark->loss > 0);
  ta_move_picture_set_critic (self->played_picture, mark->second);
  /* A slide leaves no trace of where the tiles were. */
  gtk_widget_set_visible (self->before, ta_game_view_for (game)->input->move_towards != NULL);
  ta_move_picture_show (self->before_picture, game, &position, NULL, FALSE);
  gtk_widget_set_visible (self->better, mark->loss > 0);
  ta_move_picture_show (self->better_picture, game, &position, &mark->best, FALSE);
  set_covered (self, ta_review_can_ask_again (review, played));
  gtk_label_set_label (self->aside, aside != NULL ? aside : "");
  gtk_button_set_label (GTK_BUTTON (self->retry), ta_review_can_ask_again (review, played)
                                                      ? _ ("Try Again")
                                                  : mark->is_hidden ? _ ("Try With Coach")
                                                                    : _ ("Play On From Here"));
}

static void
ta_review_move_class_init (TaReviewMoveClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ta_widget_class_set_first_focus (widget_class, "retry");
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("coach/review-move.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, title);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, grade);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, arrows);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, before);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, before_picture);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, played_caption);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, played_picture);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, better);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, better_caption);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, better_picture);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, uncover);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, reason);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, aside);
  gtk_widget_class_bind_template_child (widget_class, TaReviewMove, retry);
  gtk_widget_class_bind_template_callback (widget_class, on_uncovered);
}

static void
ta_review_move_init (TaReviewMove *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_widget_keep_left_to_right (self->arrows);
}
