#include "app/lab/lab-page.h"

#include <glib/gi18n.h>

#include "app/lab/learning-view.h"
#include "app/lab/ranking-page.h"
#include "app/lab/results-view.h"
#include "app/lab/setup-view.h"
#include "app/widgets/deed.h"
#include "app/widgets/files.h"
#include "app/widgets/inhibit.h"
#include "app/widgets/navigator.h"
#include "app/widgets/present.h"
#include "app/widgets/toast.h"
#include "lab/experiment-file.h"
#include "lab/recipes.h"
#include "lab/verdict.h"
#include "util/error.h"
#include "util/format.h"
#include "util/priority.h"

struct _TaLabPage {
  AdwBin parent_instance;
  TaOpenExperiment *open_experiment;
  GCancellable *replaying;
  TaSetupView *setup;
  TaResultsView *results;
  TaLearningView *learning;
  GtkStack *stack;
  GtkWidget *halves;
  GtkToggleButton *setup_half;
  GtkToggleButton *results_half;
  GtkButton *run;
  GtkProgressBar *progress;
  GtkLabel *status;
};

TA_DEFINE_TEMPLATE_TYPE (TaLabPage, ta_lab_page, ADW_TYPE_BIN)

static char *
tell_progress (TaLabPage *self, guint finished, guint total)
{
  TaRunner *runner = ta_open_experiment_get_runner (self->open_experiment);
  g_autofree char *done = ta_format_number (finished);
  g_autofree char *all = ta_format_number (total);

  if (self->replaying != NULL)
    return g_strdup (_ ("Playing that game again…"));
  if (runner != NULL)
    return ta_runner_tell_progress (runner);
  return g_strdup_printf (ngettext ("%s of %s game", "%s of %s games", total), done, all);
}

static void
refresh (TaLabPage *self)
{
  const TaExperiment *experiment = ta_open_experiment_get (self->open_experiment);
  guint finished = ta_experiment_count_finished (experiment);
  guint total = experiment->n_entries * ta_experiment_count_games (experiment);
  gboolean busy = ta_open_experiment_get_runner (self->open_experiment) != NULL;
  gboolean can_run = busy || (finished < total && experiment->n_entries > 1);

  gtk_button_set_label (self->run, busy && !ta_open_experiment_is_paused (self->open_experiment)
                                       ? _ ("Pause")
                                   : busy || (finished > 0 && finished < total) ? _ ("Resume")
                                                                                : _ ("Run"));
  ta_widget_inhibit (GTK_WIDGET (self),
                     busy && !ta_open_experiment_is_paused (self->open_experiment),
                     GTK_APPLICATION_INHIBIT_SUSPEND, _ ("An experiment is running"));
  /* When a run ends, the verdict is what to read next. */
  if (!can_run && gtk_widget_is_focus (GTK_WIDGET (self->run)))
    ta_results_view_focus_verdict (self->results);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lab.run", can_run);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lab.stop", busy);
  gtk_progress_bar_set_fraction (self->progress, (double) finished / MAX (total, 1));
  ta_label_take (self->status, tell_progress (self, finished, total));
  if (!busy && finished > 0 && finished == total) {
    ta_report_deed (self, "run", 1);
    ta_report_deed (self, "verdict", ta_verdict_reach (experiment).kind == TA_VERDICT_CLEAR);
  }
}

/* A narrow window has room for the set-up or for the results. */
static void
arrange (TaLabPage *self)
{
  gboolean narrow = gtk_widget_get_visible (self->halves);
  gboolean results = gtk_toggle_button_get_active (self->results_half);

  gtk_widget_set_visible (GTK_WIDGET (self->setup), !narrow || !results);
  gtk_widget_set_visible (GTK_WIDGET (self->results), !narrow || results);
  ta_results_view_show_entries (self->results, narrow);
}

void
ta_lab_page_take (TaLabPage *self, TaExperiment *experiment)
{
  ta_open_experiment_replace (self->open_experiment, experiment, GTK_WIDGET (self));
  gtk_stack_set_visible_child_name (self->stack, "experiments");
  gtk_toggle_button_set_active (
      ta_experiment_count_finished (experiment) > 0 ? self->results_half : self->setup_half, TRUE);
  ta_open_experiment_wake (self->open_experiment, GTK_WIDGET (self), NULL);
}

gboolean
ta_lab_page_add_contestant (TaLabPage *self, const TaExperiment *alone, GError **error)
{
  g_autoptr (TaExperiment) draft = ta_open_experiment_draft (self->open_experiment);

  if (draft->game != alone->game) {
    ta_lab_page_take (self, ta_experiment_copy (alone, FALSE));
    return TRUE;
  }
  if (draft->n_entries == TA_MAX_ENTRIES)
    return ta_fail (error, _ ("An experiment has at most %d contestants"), TA_MAX_ENTRIES);
  ta_experiment_set_entry (draft, draft->n_entries, alone->players[0]);
  ta_open_experiment_edit (self->open_experiment, g_steal_pointer (&draft), GTK_WIDGET (self));
  gtk_stack_set_visible_child_name (self->stack, "experiments");
  gtk_toggle_button_set_active (self->setup_half, TRUE);
  ta_open_experiment_wake (self->open_experiment, GTK_WIDGET (self), NULL);
  return TRUE;
}

static gboolean
rank_folder (GtkWidget *widget, const char *path)
{
  const TaGame *game = ta_open_experiment_get (TA_LAB_PAGE (widget)->open_experiment)->game;
  g_autoptr (GError) error = NULL;

  if (!ta_ranking_page_open (widget, game, path, &error))
    ta_present_message (widget, _ ("Could Not Rank the Folder"), error->message);
  return error == NULL;
}

static void
act (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TaLabPage *self = TA_LAB_PAGE (widget);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (action, "lab.stop"))
    ta_open_experiment_stop (self->open_experiment);
  else if (g_str_equal (action, "lab.recipe"))
    ta_lab_page_take (self,
                      ta_recipe_make (ta_recipe_nth ((guint) g_variant_get_int32 (parameter))));
  else if (g_str_equal (action, "page.show"))
    gtk_stack_set_visible_child_name (self->stack, g_variant_get_string (parameter, NULL));
  else if (g_str_equal (action, "page.task-done"))
    ta_learning_view_stop (self->learning);
  else if (g_str_equal (action, "lab.rank"))
    ta_choose_folder (widget, _ ("Rank a Folder"), rank_folder);
  else if (g_str_equal (action, "lab.open"))
    ta_navigator_choose_file (widget, _ ("Open an Experiment"), "thinkaloud-experiment");
  else if (g_str_equal (action, "lab.save")) /* Translators: a file name; keep the extension */
    ta_save_text_as (widget, _ ("Save the Experiment"), _ ("experiment.thinkaloud-experiment"),
                     ta_experiment_to_text (ta_open_experiment_get (self->open_experiment)));
  else if (ta_open_experiment_get_runner (self->open_experiment) != NULL &&
           !ta_open_experiment_is_paused (self->open_experiment))
    ta_open_experiment_pause (self->open_experiment);
  else if (!ta_open_experiment_wake (self->open_experiment, widget, "lab.run"))
    return;
  else if (ta_open_experiment_run (self->open_experiment, &error))
    gtk_toggle_button_set_active (self->results_half, TRUE);
  else
    ta_present_message (widget, _ ("Could Not Run the Experiment"), error->message);
}

typedef struct {
  TaExperiment *experiment;
  guint place;
  guint index;
  TaGameRow row; /* With no moves if the game was never finished. */
} Replay;

static void
free_replay (gpointer data)
{
  ta_experiment_free (((Replay *) data)->experiment);
  g_free (data);
}

static void
replay_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Replay *replay = data;
  g_autoptr (TaMatch) match = NULL;
  GError *error = NULL;

  if (ta_experiment_check_entry (replay->experiment, replay->place, &error))
    match = ta_experiment_replay (replay->experiment, replay->place, replay->index, cancellable,
                                  &error);
  if (match != NULL && replay->row.moves > 0 && !ta_game_row_fits (&replay->row, match))
    ta_fail (&error,
             _ ("The game went differently this time. Its result may be from another release"));
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_steal_pointer (&match), (GDestroyNotify) ta_match_free);
}

static void
on_replayed (GObject *unused, GAsyncResult *result, gpointer data)
{
  const Replay *replay = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  TaMatch *match = g_task_propagate_pointer (G_TASK (result), &error);
  TaLabPage *self = data;
  g_autofree char *title = NULL;
  g_auto (TaLineUp) line_up = { 0 };
  TaBatch batch;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->replaying);
  refresh (self);
  if (match == NULL) {
    ta_present_message (GTK_WIDGET (self), _ ("Could Not Replay the Game"), error->message);
    return;
  }
  batch = ta_experiment_make_batch (replay->experiment, replay->place,
                                    replay->index / replay->experiment->games);
  ta_batch_seat (&batch, replay->index % replay->experiment->games, &line_up);
  title = g_strdup_printf (_ ("%s, game %u"), replay->experiment->players[replay->place]->name,
                           replay->index + 1);
  ta_navigator_open_game (GTK_WIDGET (self),
                          ta_game_context_new_for_replay (match, line_up.players), title);
}

static void
start_replay (TaLabPage *self, GVariant *parameter)
{
  g_autoptr (GTask) task =
      g_task_new (NULL, ta_cancel_and_renew (&self->replaying), on_replayed, self);
  Replay wanted = { ta_open_experiment_draft (self->open_experiment) };
  const TaGameRow *row;

  g_variant_get (parameter, "(uu)", &wanted.place, &wanted.index);
  row = ta_experiment_get_row (ta_open_experiment_get (self->open_experiment), wanted.place,
                               wanted.index);
  wanted.row = row != NULL ? *row : wanted.row;
  g_task_set_task_data (task, g_memdup2 (&wanted, sizeof wanted), free_replay);
  ta_task_run_in_own_thread (task, replay_in_thread);
  refresh (self);
}

static void
replay (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *again = g_action_print_detailed_name (action, parameter);

  if (ta_open_experiment_wake (TA_LAB_PAGE (widget)->open_experiment, widget, again))
    start_replay (TA_LAB_PAGE (widget), parameter);
}

gboolean
ta_lab_page_open_network (TaLabPage *self, const TaGame *game, GBytes *bytes, GError **error)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->learning));
  return ta_learning_view_open (self->learning, game, bytes, error);
}

GtkWidget *
ta_lab_page_new (GPtrArray *contexts)
{
  TaLabPage *self = g_object_new (TA_TYPE_LAB_PAGE, NULL);

  self->open_experiment = ta_open_experiment_new ();
  ta_connect (self->open_experiment, "failed", ta_toast_failure, self);
  ta_connect (self->open_experiment, "changed", refresh, self);
  ta_setup_view_set_open_experiment (self->setup, self->open_experiment, contexts);
  ta_results_view_set_open_experiment (self->results, self->open_experiment);
  if (ta_experiment_count_finished (ta_open_experiment_get (self->open_experiment)) > 0)
    gtk_toggle_button_set_active (self->results_half, TRUE);
  ta_learning_view_set_contexts (self->learning, contexts);
  refresh (self);
  return GTK_WIDGET (self);
}

static gboolean
ta_lab_page_grab_focus (GtkWidget *widget)
{
  TaLabPage *self = TA_LAB_PAGE (widget);

  if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->learning))
    return gtk_widget_child_focus (GTK_WIDGET (self->learning), GTK_DIR_TAB_FORWARD);
  return gtk_widget_grab_focus (GTK_WIDGET (self->run)) ||
         ta_results_view_focus_verdict (self->results) ||
         ta_page_focus (widget, GTK_DIR_TAB_FORWARD);
}

/* The views go first, since they hold no reference to the open experiment. A toast may, so it is
 * stopped here. */
static void
ta_lab_page_dispose (GObject *object)
{
  TaLabPage *self = TA_LAB_PAGE (object);

  ta_cancel (&self->replaying);
  G_OBJECT_CLASS (ta_lab_page_parent_class)->dispose (object);
  if (self->open_experiment != NULL)
    g_object_run_dispose (G_OBJECT (self->open_experiment));
  g_clear_object (&self->open_experiment);
}

static void
ta_lab_page_class_init (TaLabPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_lab_page_dispose;
  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_lab_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "page.show", "s", act);
  gtk_widget_class_install_action (widget_class, "page.task-done", NULL, act);
  gtk_widget_class_install_action (widget_class, "lab.run", NULL, act);
  gtk_widget_class_install_action (widget_class, "lab.stop", NULL, act);
  gtk_widget_class_install_action (widget_class, "lab.recipe", "i", act);
  gtk_widget_class_install_action (widget_class, "lab.rank", NULL, act);
  gtk_widget_class_install_action (widget_class, "lab.open", NULL, act);
  gtk_widget_class_install_action (widget_class, "lab.save", NULL, act);
  gtk_widget_class_install_action (widget_class, "lab.replay", "(uu)", replay);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("lab/lab-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaLabPage, stack);
  gtk_widget_class_bind_template_child (widget_class, TaLabPage, halves);
  gtk_widget_class_bind_template_child (widget_class, TaLabPage, setup_half);
  gtk_widget_class_bind_template_child (widget_class, TaLabPage, results_half);
  gtk_widget_class_bind_template_child (widget_class, TaLabPage, setup);
  gtk_widget_class_bind_template_child (widget_class, TaLabPage, results);
  gtk_widget_class_bind_template_child (widget_class, TaLabPage, learning);
  gtk_widget_class_bind_template_child (widget_class, TaLabPage, run);
  gtk_widget_class_bind_template_child (widget_class, TaLabPage, progress);
  gtk_widget_class_bind_template_child (widget_class, TaLabPage, status);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_set_visible);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
}
