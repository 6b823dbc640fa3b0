#include "app/coach/review-report.h"

#include <glib/gi18n.h>

#include "app/coach/practice-page.h"
#include "app/coach/retry.h"
#include "app/coach/review-graph.h"
#include "app/coach/review-move.h"
#include "review/clear-mistakes.h"
#include "review/move-words.h"
#include "review/review-words.h"
#include "util/format.h"

struct _TaReviewReport {
  AdwBin parent_instance;
  TaReview *review;
  guint played;      /* The move on show. */
  GtkBitset *solved; /* The moves for which a second try found a better one. */

  GtkWidget *seats;
  GtkToggleButton *first_seat;
  GtkToggleButton *second_seat;
  GtkLabel *count;
  GtkLabel *luck;
  TaReviewGraph *graph;
  GtkLabel *best;
  GtkLabel *good;
  GtkLabel *mistakes;
  GtkLabel *hopeless;
  GtkLabel *list_note;
  GtkListBox *to_retry;
  TaReviewMove *move;
};

TA_DEFINE_TEMPLATE_TYPE (TaReviewReport, ta_review_report, ADW_TYPE_BIN)

static const TaReviewTotals *
get_totals (TaReviewReport *self)
{
  return &self->review->totals[gtk_toggle_button_get_active (self->second_seat)];
}

static void
on_picked (TaReviewReport *self, guint played)
{
  const TaReviewTotals *totals = get_totals (self);

  self->played = played;
  ta_review_graph_show (self->graph, self->review, played);
  ta_review_move_show (self->move, self->review, played);
  if (gtk_bitset_contains (self->solved, played))
    ta_review_move_uncover (self->move);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.previous",
                                 ta_review_find_neighbour (self->review, played, -1, FALSE) !=
                                     played);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.next",
                                 ta_review_find_neighbour (self->review, played, 1, FALSE) !=
                                     played);
  for (guint i = 0; i < totals->n_to_retry; i++)
    ta_widget_set_class (gtk_list_box_get_row_at_index (self->to_retry, (int) i), "picked",
                         totals->to_retry[i] == played);
}

static void
on_row_activated (TaReviewReport *self, GtkListBoxRow *row)
{
  on_picked (self, get_totals (self)->to_retry[gtk_list_box_row_get_index (row)]);
  /* In a narrow window, this scrolls the move into view. */
  gtk_widget_grab_focus (GTK_WIDGET (self->move));
}

/* A line above the list, or NULL if it holds the costliest mistakes, as one would expect. */
static const char *
tell_about_list (const TaReview *review, int player, const TaReviewTotals *totals)
{
  TaMovers movers = ta_match_find_movers (review->match, player, review->n_marks);
  guint compared = MIN (totals->n_to_retry, totals->n_costliest);

  if (totals->n_to_retry == 0 && totals->mistakes > 0)
    return _ ("The AI made these mistakes, when it moved for you. To look at one, click on it in "
              "the graph.");
  if (totals->n_to_retry == 0)
    return _ ("Nothing stands out. To look at any move, click on it in the graph.");
  if (totals->n_to_retry < totals->n_costliest && !(movers.person && movers.agent != NULL))
    return _ ("Mistakes that belong together are listed once.");
  /* Nobody expects a hasty loss above the move that threw the win away. */
  if (memcmp (totals->to_retry, totals->costliest, compared * sizeof (guint)) == 0 &&
      !(ta_review_hastened_loss (review, totals->to_retry[0]) &&
        ta_review_threw_win_away (review, totals->to_retry[totals->n_to_retry - 1])))
    return NULL;
  return movers.person && movers.agent != NULL
             ? _ ("Only your own moves, with the easiest to understand first.")
             : _ ("The easiest to learn from come first. Others may have cost more.");
}

static void
tick (AdwActionRow *row)
{
  GtkWidget *image = gtk_image_new_from_icon_name ("object-select-symbolic");

  gtk_widget_add_css_class (image, "success");
  ta_widget_set_spoken (image, _ ("Solved"));
  adw_action_row_add_suffix (row, image);
}

static void
list_mistakes (TaReviewReport *self, int player, const TaReviewTotals *totals)
{
  ta_list_box_clear (self->to_retry);
  for (guint i = 0; i < totals->n_to_retry; i++) {
    g_autofree char *title = ta_review_name_move (self->review, totals->to_retry[i]);
    g_autofree char *subtitle = ta_review_sum_up_mistake (self->review, totals->to_retry[i]);
    const char letter[] = { (char) ('A' + i), 0 };
    gboolean is_mistake = self->review->marks[totals->to_retry[i]].grade == TA_GRADE_MISTAKE;
    AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                      "title", title, "subtitle", subtitle, NULL);

    adw_action_row_add_prefix (
        row,
        g_object_new (GTK_TYPE_LABEL, "label", letter, "valign", GTK_ALIGN_CENTER, "css-classes",
                      (const char *[]){ "grade", is_mistake ? "against" : NULL, NULL }, NULL));
    if (gtk_bitset_contains (self->solved, totals->to_retry[i]))
      tick (row);
    gtk_list_box_append (self->to_retry, GTK_WIDGET (row));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->to_retry), totals->n_to_retry > 0);
  ta_label_show (self->list_note, tell_about_list (self->review, player, totals));
}

static void
show_legend (GtkLabel *label, const char *shape, TaGrade grade, guint moves)
{
  g_autofree char *count = ta_format_number (moves);

  /* Translators: a shape in the graph, a grade, and how many moves got it */
  ta_label_take (label, g_strdup_printf (_ ("%s %s: %s"), shape, ta_grade_title (grade), count));
}

static char *
tell_ungraded (const TaReview *review, guint moves, gboolean has_hasty_loss)
{
  g_autofree char *count = ta_format_number (moves);

  /* Or the mistakes would seem fewer than the missed pairs that the game counts. */
  if (review->judge->agent->scale.unit == TA_UNIT_WINNING)
    return g_strdup (_ ("In the shaded part the chance of winning was already 0%, so no slip there "
                        "counts as a mistake."));
  if (has_hasty_loss)
    return g_strdup (_ ("In the shaded part there was no sure win left. A move there is graded "
                        "only if it loses much sooner."));
  return g_strdup_printf (ngettext ("Shaded, and not graded: %s move made in a losing position.",
                                    "Shaded, and not graded: %s moves made in a losing position.",
                                    moves),
                          count);
}

static void
show_legends (TaReviewReport *self, int player)
{
  guint counts[TA_GRADE_MISTAKE + 1] = { 0 }, hopeless = 0;
  gboolean has_hasty_loss = FALSE;

  for (guint played = 0; played < self->review->n_marks; played++) {
    if (self->review->marks[played].player != player)
      continue;
    has_hasty_loss |= ta_review_hastened_loss (self->review, played);
    if (ta_review_was_hopeless (self->review, played))
      hopeless++;
    else
      counts[self->review->marks[played].grade]++;
  }
  show_legend (self->best, "●", TA_GRADE_BEST, counts[TA_GRADE_BEST] + counts[TA_GRADE_FORCED]);
  show_legend (self->good, "■", TA_GRADE_GOOD, counts[TA_GRADE_GOOD]);
  show_legend (self->mistakes, "▼", TA_GRADE_MISTAKE, counts[TA_GRADE_MISTAKE]);
  ta_label_take (self->hopeless, tell_ungraded (self->review, hopeless, has_hasty_loss));
  gtk_widget_set_visible (GTK_WIDGET (self->hopeless), hopeless > 0 || has_hasty_loss);
}

/* The player's first listed mistake, or else their first move that was graded, or else any. */
static guint
find_first_stop (const TaReview *review, int player)
{
  guint found = 0;

  if (review->totals[player].n_to_retry > 0)
    return review->totals[player].to_retry[0];
  for (guint played = review->n_marks; played-- > 0;)
    if (review->marks[played].player == player && review->marks[played].grade != TA_GRADE_UNRATED)
      found = played;
  return found;
}

static void
on_seat_toggled (TaReviewReport *self)
{
  int player = gtk_toggle_button_get_active (self->second_seat);
  const TaReviewTotals *totals = get_totals (self);
  g_autofree char *luck = ta_review_weigh_luck (self->review, player);

  ta_label_take (self->count, ta_review_count_mistakes (self->review, player));
  gtk_label_set_label (self->luck, luck != NULL ? luck : "");
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->luck)), luck != NULL);
  show_legends (self, player);
  list_mistakes (self, player, totals);
  on_picked (self, find_first_stop (self->review, player));
}

/* The name of the player who made the seat's last move, or NULL if the person made any. Step lets a
 * coach finish their game. */
static const char *
find_mover (const TaReview *review, int player)
{
  if (ta_match_find_movers (review->match, player, review->n_marks).person)
    return NULL;
  for (guint played = review->n_marks; played-- > 0;) {
    TaPlay play = ta_match_get_play (review->match, played + 1);

    if (review->marks[played].player == player)
      return play.agent == NULL ? NULL : play.name != NULL ? play.name : _ (play.agent->title);
  }
  return NULL;
}

static void
name_seat (GtkToggleButton *button, const TaReview *review, int player)
{
  const char *mover = find_mover (review, player);
  const char *seat = _ (ta_match_get_game (review->match)->seats[player].title);
  const char *person = ta_match_find_movers (review->match, player, review->n_marks).agent != NULL
                           ? _ ("You + AI")
                           : _ ("You");
  /* Translators: a side and who played it, such as "Guards · You" */
  g_autofree char *label = g_strdup_printf (_ ("%s · %s"), seat, mover != NULL ? mover : person);

  gtk_button_set_label (GTK_BUTTON (button), label);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
}

void
ta_review_report_take (TaReviewReport *self, TaReview *review)
{
  gboolean for_two = review->totals[0].moves > 0 && review->totals[1].moves > 0;
  gboolean second = self->review != NULL
                        ? gtk_toggle_button_get_active (self->second_seat)
                        : find_mover (review, 0) != NULL && find_mover (review, 1) == NULL;

  ta_own (self, review, review, ta_review_free);
  ta_own (self, solved, gtk_bitset_new_empty (), gtk_bitset_unref);
  gtk_widget_set_visible (self->seats, for_two);
  if (for_two) {
    name_seat (self->first_seat, review, 0);
    name_seat (self->second_seat, review, 1);
  }
  second = for_two ? second : review->totals[1].moves > 0;
  gtk_toggle_button_set_active (second ? self->second_seat : self->first_seat, TRUE);
  on_seat_toggled (self);
}

static void
on_found (TaReviewReport *self)
{
  const TaReviewTotals *totals = get_totals (self);

  if (!gtk_bitset_add (self->solved, self->played))
    return;
  for (guint i = 0; i < totals->n_to_retry; i++)
    if (totals->to_retry[i] == self->played)
      tick (ADW_ACTION_ROW (gtk_list_box_get_row_at_index (self->to_retry, (int) i)));
}

static void
try_again (TaReviewReport *self)
{
  TaPracticePage *page = ta_practice_page_open_move (GTK_WIDGET (self), self->review, self->played);

  ta_connect (page, "answered", ta_review_move_uncover, self->move);
  ta_connect (page, "found", on_found, self);
}

/* A fault that nobody can see is best learned by playing on, with the winning moves marked. */
static void
play_on (TaReviewReport *self)
{
  const TaReview *review = self->review;
  TaSession *session =
      ta_retry_open (GTK_WIDGET (self), review->match, self->played, review->judge, NULL);

  if (review->marks[self->played].is_hidden)
    ta_session_set_coached (session, TRUE);
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaReviewReport *self = TA_REVIEW_REPORT (widget);
  int direction = g_str_equal (action, "review.next") ? 1 : -1;

  if (!g_str_equal (action, "review.retry"))
    on_picked (self, ta_review_find_neighbour (self->review, self->played, direction, FALSE));
  else if (ta_review_can_ask_again (self->review, self->played))
    try_again (self);
  else
    play_on (self);
}

static void
ta_review_report_class_init (TaReviewReportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ta_widget_class_set_first_focus (widget_class, "graph");
  gtk_widget_class_install_action (widget_class, "review.previous", NULL, act);
  gtk_widget_class_install_action (widget_class, "review.next", NULL, act);
  gtk_widget_class_install_action (widget_class, "review.retry", NULL, act);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("coach/review-report.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, seats);
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, first_seat);
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, second_seat);
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, count);
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, luck);
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, graph);
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, best);
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, good);
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, mistakes);
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, hopeless);
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, list_note);
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, to_retry);
  gtk_widget_class_bind_template_child (widget_class, TaReviewReport, move);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_seat_toggled);
}
