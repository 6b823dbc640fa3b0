#include "app/lab/ranking-page.h"

#include <glib/gi18n.h>

#include "app/lab/ranking-row.h"
#include "app/store/seed.h"
#include "app/widgets/announce.h"
#include "app/widgets/consent-dialog.h"
#include "app/widgets/files.h"
#include "app/widgets/inhibit.h"
#include "app/widgets/key-card.h"
#include "app/widgets/list-filling.h"
#include "app/widgets/navigator.h"
#include "app/widgets/present.h"
#include "games/games.h"
#include "lab/experiment.h"
#include "util/format.h"
#include "util/priority.h"

#define PROGRESS_MILLISECONDS 200
#define WHOLE 10000

/* One playing of the folder. While it runs, the thread has it all but `done`. */
typedef struct {
  GPtrArray *entries;
  TaExperiment *terms; /* The game, its rules, the opponent, and the seeds. */
  char *assignments[2];
  int done; /* Atomic, out of WHOLE. */
} Run;

struct _TaRankingPage {
  AdwBin parent_instance;
  char *folder;
  GPtrArray *opponents; /* Of TaAgent, as they are listed. */
  GTask *task;          /* The run that is under way, */
  GTask *finished;      /* and the one on show. The data of both is a Run. */
  guint progress_source;
  GPtrArray *listed; /* The entries of the rows. */

  AdwWindowTitle *title;
  GtkScrolledWindow *scroller;
  GtkWidget *terms;
  AdwComboRow *game;
  AdwComboRow *opponent;
  GtkAdjustment *games;
  GtkAdjustment *depth;
  GtkAdjustment *seed;
  GtkLabel *heading;
  GtkListBox *rows;
  AdwBin *outline;
  GtkLabel *method;
  GtkLabel *status;
  GtkProgressBar *progress;
  GtkWidget *set_up;
  GtkButton *run;
};

G_DEFINE_FINAL_TYPE (TaRankingPage, ta_ranking_page, ADW_TYPE_BIN)

static void start (TaRankingPage *self);

static void
free_run (gpointer data)
{
  Run *run = data;

  g_ptr_array_unref (run->entries);
  ta_experiment_free (run->terms);
  g_free (run->assignments[0]);
  g_free (run);
}

static TaBatch
make_batch (const Run *run)
{
  return (TaBatch){ .game = run->terms->game,
                    .rules = run->terms->rules,
                    .players = { NULL, run->terms->opponent },
                    .seed = run->terms->seed,
                    .games = run->terms->games,
                    .threads = g_get_num_processors () };
}

static const TaGame *
get_game (TaRankingPage *self)
{
  return ta_games[adw_combo_row_get_selected (self->game)];
}

static GPtrArray *
collect (TaRankingPage *self, GError **error)
{
  return ta_ranking_collect (get_game (self), (const char *[]){ self->folder, NULL }, error);
}

static GtkWidget *
new_row (GtkListBox *list, guint index, gpointer data)
{
  TaRankingPage *self = data;
  const TaRankedEntry *first = g_ptr_array_index (self->listed, 0);

  return ta_ranking_row_new (g_ptr_array_index (self->listed, index), get_game (self), first->mean);
}

static void
show_entries (TaRankingPage *self, GPtrArray *entries)
{
  ta_own (self, listed, g_ptr_array_ref (entries), g_ptr_array_unref);
  ta_list_box_fill (self->rows, entries->len, new_row, self);
  ta_label_take (self->heading,
                 g_strdup_printf (ngettext ("%u entry", "%u entries", entries->len), entries->len));
}

static gboolean
is_listed (TaRankingPage *self, const GPtrArray *entries)
{
  gboolean same = entries->len == self->listed->len;

  for (guint i = 0; same && i < entries->len; i++) {
    const TaRankedEntry *entry = g_ptr_array_index (entries, i);
    const TaRankedEntry *listed = g_ptr_array_index (self->listed, i);

    same = entry->place == listed->place && g_str_equal (entry->file, listed->file) &&
           g_str_equal (entry->name, listed->name) && g_strcmp0 (entry->error, listed->error) == 0;
  }
  return same;
}

/* The rows have entries of their own, since a run changes and sorts those that it is given. */
static void
list_folder (TaRankingPage *self)
{
  g_autoptr (GPtrArray) entries = collect (self, NULL);

  if (entries != NULL)
    show_entries (self, entries);
}

static void
show_state (TaRankingPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_results = self->finished != NULL;

  gtk_button_set_label (self->run, self->task != NULL ? _ ("Stop") : _ ("Run"));
  gtk_widget_set_visible (GTK_WIDGET (self->run), !has_results);
  gtk_widget_set_visible (self->set_up, has_results);
  gtk_widget_set_visible (GTK_WIDGET (self->method), has_results);
  gtk_widget_set_visible (GTK_WIDGET (self->outline), !has_results);
  ta_widget_set_usable (self->terms, self->task == NULL);
  gtk_widget_set_visible (self->terms, !has_results);
  gtk_widget_action_set_enabled (widget, "ranking.save", has_results);
  gtk_progress_bar_set_fraction (self->progress, has_results);
  gtk_label_set_label (self->status, has_results          ? _ ("All games are played")
                                     : self->task != NULL ? _ ("Playing…")
                                                          : _ ("Nothing has been run"));
  ta_widget_inhibit (widget, self->task != NULL, GTK_APPLICATION_INHIBIT_SUSPEND,
                     _ ("An experiment is running"));
}

static void
stop (TaRankingPage *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
  g_clear_handle_id (&self->progress_source, g_source_remove);
}

static gboolean
show_progress (gpointer data)
{
  TaRankingPage *self = data;
  Run *run = g_task_get_task_data (self->task);

  gtk_progress_bar_set_fraction (self->progress, g_atomic_int_get (&run->done) / (double) WHOLE);
  return G_SOURCE_CONTINUE;
}

static void
note_progress (double done, gpointer run)
{
  g_atomic_int_set (&((Run *) run)->done, (int) (done * WHOLE));
}

static void
play_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  TaRankingPlan plan = { make_batch (run), (const char *const *) run->assignments, note_progress,
                         run };
  GError *error = NULL;

  plan.batch.cancellable = cancellable;
  if (ta_ranking_play (run->entries, &plan, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static char *
tell_method (const Run *run)
{
  g_autofree char *games = ta_format_number (run->terms->games);
  g_autofree char *seed = ta_print_seed (run->terms->seed);

  return g_strdup_printf (_ ("Each played the same %s games, from seed %s on. The ranges are 95%% "
                             "intervals: where two overlap widely, the order may be luck."),
                          games, seed);
}

static void
on_played (GObject *unused, GAsyncResult *result, gpointer data)
{
  const Run *run = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  TaRankingPage *self = data;

  if (!g_task_propagate_boolean (G_TASK (result), &error) &&
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  self->finished = error == NULL ? g_steal_pointer (&self->task) : NULL;
  stop (self);
  show_state (self);
  if (error != NULL) {
    ta_present_script_error (GTK_WIDGET (self), _ ("Could Not Rank the Folder"), error,
                             g_cclosure_new_object_swap (G_CALLBACK (start), G_OBJECT (self)));
    return;
  }
  show_entries (self, run->entries);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  ta_label_take (self->method, tell_method (run));
  ta_announce (GTK_WIDGET (self), gtk_label_get_label (self->status));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
may_run (TaRankingPage *self, const GPtrArray *entries)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();

  for (guint i = 0; i < entries->len; i++) {
    const TaPlayer *player = ((const TaRankedEntry *) g_ptr_array_index (entries, i))->player;

    if (player != NULL && player->agent->source != NULL)
      g_ptr_array_add (sources, (gpointer) player->agent->source);
  }
  return ta_check_consent (GTK_WIDGET (self), sources,
                           g_cclosure_new_object_swap (G_CALLBACK (start), G_OBJECT (self)));
}

/* Takes the entries. */
static Run *
new_run (TaRankingPage *self, GPtrArray *entries)
{
  Run *run = g_new0 (Run, 1);
  int depth = (int) gtk_adjustment_get_value (self->depth);

  run->entries = entries;
  run->terms = ta_experiment_new (get_game (self));
  run->terms->games = (guint) gtk_adjustment_get_value (self->games);
  run->terms->seed = (guint64) gtk_adjustment_get_value (self->seed);
  run->assignments[0] = depth > 0 ? g_strdup_printf ("depth=%d", depth) : NULL;
  if (run->terms->opponent != NULL) {
    g_autoptr (TaPlayer) opponent = ta_player_new (
        g_ptr_array_index (self->opponents, adw_combo_row_get_selected (self->opponent)),
        TA_DEFAULTS_REPEATABLE);

    ta_experiment_set_opponent (run->terms, opponent);
  }
  return run;
}

/* The folder is read again, so what runs is what the person has agreed to. */
static void
start (TaRankingPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = collect (self, &error);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  if (entries == NULL) {
    ta_present_message (GTK_WIDGET (self), _ ("Could Not Rank the Folder"), error->message);
    return;
  }
  if (!is_listed (self, entries))
    list_folder (self);
  if (!may_run (self, entries))
    return;
  self->task = g_task_new (NULL, cancellable, on_played, self);
  g_task_set_task_data (self->task, new_run (self, g_steal_pointer (&entries)), free_run);
  ta_task_run_in_background (self->task, play_in_thread);
  self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
  show_state (self);
}

static void
list_opponents (TaRankingPage *self)
{
  g_autoptr (TaExperiment) usual = ta_experiment_new (get_game (self));
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  g_ptr_array_set_size (self->opponents, 0);
  for (const TaAgent *const *agent = usual->game->agents; *agent != NULL; agent++)
    if (usual->opponent != NULL && ta_agent_can_sit (*agent, usual->game, 1)) {
      g_ptr_array_add (self->opponents, (gpointer) *agent);
      gtk_string_list_append (titles, _ ((*agent)->title));
    }
  adw_combo_row_set_model (self->opponent, G_LIST_MODEL (titles));
  gtk_widget_set_visible (GTK_WIDGET (self->opponent), usual->opponent != NULL);
}

static void
on_game_selected (TaRankingPage *self)
{
  g_autoptr (GPtrArray) entries = self->folder != NULL ? collect (self, NULL) : NULL;

  if (entries == NULL)
    return;
  list_opponents (self);
  show_entries (self, entries);
}

static void
save (GtkWidget *widget, const char *action, GVariant *unused)
{
  const Run *run = g_task_get_task_data (TA_RANKING_PAGE (widget)->finished);
  TaBatch batch = make_batch (run);

  ta_save_text_as (widget, _ ("Save the Table"), "ranking.csv",
                   ta_ranking_to_csv (run->entries, &batch));
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaRankingPage *self = TA_RANKING_PAGE (widget);

  g_clear_object (&self->finished);
  if (self->task != NULL)
    stop (self);
  else if (g_str_equal (action, "ranking.run"))
    start (self);
  show_state (self);
}

static gboolean
ta_ranking_page_grab_focus (GtkWidget *widget)
{
  TaRankingPage *self = TA_RANKING_PAGE (widget);

  return gtk_widget_grab_focus (self->finished != NULL
                                    ? GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, 0))
                                    : GTK_WIDGET (self->run));
}

gboolean
ta_ranking_page_open (GtkWidget *widget, const TaGame *game, const char *folder, GError **error)
{
  g_autoptr (GPtrArray) entries =
      ta_ranking_collect (game, (const char *[]){ folder, NULL }, error);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  g_autofree char *name = g_filename_display_basename (folder);
  TaRankingPage *self;

  if (entries == NULL)
    return FALSE;
  self = g_object_new (TA_TYPE_RANKING_PAGE, NULL);
  for (const TaGame *const *listed = ta_games; *listed != NULL; listed++)
    gtk_string_list_append (titles, _ ((*listed)->title));
  adw_combo_row_set_model (self->game, G_LIST_MODEL (titles));
  for (guint i = 1; get_game (self) != game; i++)
    adw_combo_row_set_selected (self->game, i);
  self->folder = g_strdup (folder);
  adw_window_title_set_subtitle (self->title, name);
  gtk_adjustment_set_value (self->seed, (double) ta_random_seed ());
  list_opponents (self);
  show_entries (self, entries);
  show_state (self);
  ta_navigator_push (widget, GTK_WIDGET (self), _ ("Back to the Ranking"));
  return TRUE;
}

static void
ta_ranking_page_dispose (GObject *object)
{
  TaRankingPage *self = TA_RANKING_PAGE (object);

  stop (self);
  g_clear_object (&self->finished);
  g_clear_pointer (&self->folder, g_free);
  g_clear_pointer (&self->opponents, g_ptr_array_unref);
  G_OBJECT_CLASS (ta_ranking_page_parent_class)->dispose (object);
}

static void
ta_ranking_page_class_init (TaRankingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_ranking_page_dispose;
  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_ranking_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "ranking.run", NULL, act);
  gtk_widget_class_install_action (widget_class, "ranking.set-up", NULL, act);
  gtk_widget_class_install_action (widget_class, "ranking.save", NULL, save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "ranking.save",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("lab/ranking-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, title);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, terms);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, game);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, opponent);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, games);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, depth);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, seed);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, heading);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, rows);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, outline);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, method);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, status);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, progress);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, set_up);
  gtk_widget_class_bind_template_child (widget_class, TaRankingPage, run);
  gtk_widget_class_bind_template_callback (widget_class, on_game_selected);
}

static void
ta_ranking_page_init (TaRankingPage *self)
{
  static const char *const steps[] = {
    N_ ("Every entry plays the same number of games, from the same seeds."),
    N_ ("The table ranks them by their mean, and gives each a margin for luck."),
    N_ ("An entry that fails comes last, with its error. The others play on."),
    NULL,
  };

  self->opponents = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->outline, ta_key_card_new_numbered (_ ("What Run does"), steps));
}
