#include "app/coach/review-page.h"

#include <glib/gi18n.h>

#include "app/coach/review-report.h"
#include "app/store/player-store.h"
#include "app/store/practice.h"
#include "app/widgets/navigator.h"
#include "app/widgets/player-list.h"
#include "app/widgets/toast.h"
#include "review/review-task.h"
#include "review/review-words.h"

#define PROGRESS_MILLISECONDS 100

struct _TaReviewPage {
  AdwBin parent_instance;
  TaMatch *match;
  GPtrArray *candidates; /* Of TaPlayer: the judges on offer, the usual one first. */
  guint shown;           /* The judge of the report, or GTK_INVALID_LIST_POSITION. */
  gboolean feeds_practice;
  GTask *task;
  guint progress_source;

  AdwWindowTitle *title;
  TaReviewReport *report;
  GtkWidget *waiting;
  GtkProgressBar *progress;
  GtkWidget *cancel;
  GtkDropDown *judges;
  GtkStringList *judge_names;
  GtkLabel *exactness;
  GtkLabel *judge_note;
};

G_DEFINE_FINAL_TYPE (TaReviewPage, ta_review_page, ADW_TYPE_BIN)

static void
stop (TaReviewPage *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
  g_clear_handle_id (&self->progress_source, g_source_remove);
}

static void
show_state (TaReviewPage *self)
{
  gboolean was_on_cancel = gtk_widget_is_focus (self->cancel);

  gtk_widget_set_visible (GTK_WIDGET (self->report), self->task == NULL);
  if (was_on_cancel)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (self->waiting, self->task != NULL);
}

/* Back to the last report, or with none to the game. */
static void
on_cancelled (TaReviewPage *self)
{
  if (self->shown != GTK_INVALID_LIST_POSITION)
    gtk_drop_down_set_selected (self->judges, self->shown);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
on_reviewed (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  TaReview *review = ta_review_finish (result, &error);
  TaReviewPage *self = data;

  /* If it was cancelled, the page may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  stop (self);
  if (review == NULL) {
    ta_toast_failure (GTK_WIDGET (self), error->message);
    on_cancelled (self);
    return;
  }
  self->shown = gtk_drop_down_get_selected (self->judges);
  if (self->feeds_practice && self->shown == 0)
    ta_practice_note_review (review);
  ta_review_report_take (self->report, review);
  show_state (self);
}

static gboolean
show_progress (gpointer data)
{
  TaReviewPage *self = data;
  g_autofree char *text = ta_review_tell_progress (self->task);

  gtk_progress_bar_set_fraction (self->progress, ta_review_get_progress (self->task));
  gtk_progress_bar_set_text (self->progress, text);
  return G_SOURCE_CONTINUE;
}

static void
on_judge_chosen (TaReviewPage *self)
{
  guint chosen = gtk_drop_down_get_selected (self->judges);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  TaPlayer *judge;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  judge = g_ptr_array_index (self->candidates, chosen);
  gtk_label_set_label (self->exactness,
                       judge->agent->scale.is_exact ? _ ("Exact") : _ ("Estimate"));
  ta_label_take (self->judge_note, ta_review_tell_judge (judge));
  stop (self);
  if (chosen != self->shown) {
    self->task = ta_review_async (self->match, judge, TRUE, cancellable, on_reviewed, self);
    self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
    show_progress (self);
  }
  show_state (self);
}

static void
offer_judge (TaReviewPage *self, const TaPlayer *judge, gboolean is_namesake)
{
  g_ptr_array_add (self->candidates, ta_player_copy (judge));
  gtk_string_list_take (self->judge_names,
                        /* Translators: an agent with the settings that it plays with, and not those
                           of the usual judge */
                        is_namesake ? g_strdup_printf (_ ("%s (your settings)"), judge->name)
                                    : g_strdup (judge->name));
}

/* The other agents judge as they are tuned to play. */
static void
list_judges (TaReviewPage *self, GPtrArray *agents)
{
  g_autoptr (GPtrArray) players = ta_list_players (ta_match_get_game (self->match), agents);
  g_autoptr (TaPlayer) usual = ta_review_find_judge (self->match);

  offer_judge (self, usual, FALSE);
  for (guint i = 0; i < players->len; i++) {
    g_autoptr (TaPlayer) judge = ta_player_copy (g_ptr_array_index (players, i));
    gboolean is_namesake = g_str_equal (judge->name, usual->name);

    ta_player_drop_time_limit (judge);
    if (!(is_namesake && ta_player_plays_like (judge, usual)) &&
        ta_review_check_judge (self->match, judge, NULL))
      offer_judge (self, judge, is_namesake);
  }
}

void
ta_review_page_open (GtkWidget *widget, TaGameContext *context)
{
  TaReviewPage *self = g_object_new (TA_TYPE_REVIEW_PAGE, NULL);

  ta_own (self, match, ta_match_copy (ta_session_get_match (ta_game_context_get_session (context))),
          ta_match_free);
  self->feeds_practice = ta_game_context_get_storage (context) == ta_storage_home ();
  adw_window_title_set_subtitle (self->title, _ (ta_game_context_get_game (context)->title));
  list_judges (self, ta_game_context_get_agents (context));
  ta_navigator_push (widget, GTK_WIDGET (self), _ ("Back to the Review"));
}

static gboolean
ta_review_page_grab_focus (GtkWidget *widget)
{
  TaReviewPage *self = TA_REVIEW_PAGE (widget);

  return gtk_widget_grab_focus (self->task != NULL ? self->cancel : GTK_WIDGET (self->report));
}

static void
ta_review_page_class_init (TaReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_review_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("coach/review-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaReviewPage, title);
  gtk_widget_class_bind_template_child (widget_class, TaReviewPage, report);
  gtk_widget_class_bind_template_child (widget_class, TaReviewPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, TaReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, TaReviewPage, cancel);
  gtk_widget_class_bind_template_child (widget_class, TaReviewPage, judges);
  gtk_widget_class_bind_template_child (widget_class, TaReviewPage, judge_names);
  gtk_widget_class_bind_template_child (widget_class, TaReviewPage, exactness);
  gtk_widget_class_bind_template_child (widget_class, TaReviewPage, judge_note);
  gtk_widget_class_bind_template_callback (widget_class, on_judge_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_cancelled);
}

static void
ta_review_page_init (TaReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_drop_down_shorten_names (self->judges);
  /* The judge works only while the page is on screen. */
  g_signal_connect (self, "map", G_CALLBACK (on_judge_chosen), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop), NULL);
  self->shown = GTK_INVALID_LIST_POSITION;
  ta_own (self, candidates, g_ptr_array_new_with_free_func (g_object_unref), g_ptr_array_unref);
}
