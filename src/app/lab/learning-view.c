#include "app/lab/learning-view.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/drawing/text-scale.h"
#include "app/lab/challenge.h"
#include "app/lab/plot-view.h"
#include "app/store/game-context.h"
#include "app/widgets/deed.h"
#include "app/widgets/files.h"
#include "app/widgets/inhibit.h"
#include "app/widgets/key-card.h"
#include "app/widgets/toast.h"
#include "lab/training.h"
#include "review/yardsticks.h"
#include "search/trainer-words.h"
#include "util/error.h"
#include "util/format.h"
#include "util/priority.h"

#define FRAME_MILLISECONDS 100
#define FRAMES_A_GAME 32
#define GOAL_POINTS 25
#define MOST_NETWORKS 4

typedef struct {
  TaGameContext *context;
  TaPlayer *agent;
  char *goal_title;     /* NULL if the network has no goal. */
  TaTraining *training; /* NULL until it is first on show. */
  TaSampleGame sample;
  TaLevel *levels; /* NULL until they have been measured. */
} Network;

struct _TaLearningView {
  AdwBin parent_instance;
  Network networks[MOST_NETWORKS];
  GCancellable *measuring;
  guint frame;
  guint frame_source;
  GtkDropDown *games;
  GtkButton *train;
  GtkWidget *play_button;
  GtkLabel *status;
  TaPlotView *curve;
  TaPlotView *goal_curve;
  AdwBin *method;
  GtkWidget *samples;
  GtkDrawingArea *game;
  GtkDrawingArea *corrected;
  GtkLabel *update;
};

G_DEFINE_FINAL_TYPE (TaLearningView, ta_learning_view, ADW_TYPE_BIN)

static Network *
get_network (TaLearningView *self)
{
  return &self->networks[MIN (gtk_drop_down_get_selected (self->games), MOST_NETWORKS - 1)];
}

static const TaNetworkShape *
get_shape (const Network *network)
{
  return network->agent->agent->network;
}

static TaPlot *
plot_curve (const Network *network)
{
  TaTrainingRecord record = ta_training_get_record (network->training);
  TaPlot *plot = ta_plot_new (1);

  plot->title = _ ("Learning curve");
  plot->x_title = _ ("Games of training");
  plot->y_title = _ ("Mean score");
  for (guint i = 0; i < record.n_points; i++)
    ta_plot_add (plot, 0, (TaPoint){ (i + 0.5) * (double) record.stride, record.means[i] });
  for (; network->levels != NULL && plot->n_levels < TA_MAX_LEVELS; plot->n_levels++)
    plot->levels[plot->n_levels] = network->levels[plot->n_levels];
  return plot;
}

static TaPlot *
plot_goal (const Network *network)
{
  TaTrainingRecord record = ta_training_get_record (network->training);
  TaPlot *plot = ta_plot_new (1);
  /* A game is all or nothing, so a point needs more of them than on the other chart. */
  guint pooled = record.n_points / GOAL_POINTS + 1;

  plot->title = plot->y_title = network->goal_title;
  plot->x_title = _ ("Games of training");
  plot->y_is_share = TRUE;
  for (guint end = pooled; end <= record.n_points; end += pooled) {
    double sum = 0;

    for (guint i = end - pooled; i < end; i++)
      sum += record.shares[i];
    if (record.shares[end - pooled] != TA_SHARE_UNKNOWN)
      ta_plot_add (plot, 0,
                   (TaPoint){ (end - pooled / 2.0) * (double) record.stride, sum / pooled });
  }
  return plot;
}

static void
draw_board (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TaLearningView *self = data;
  const Network *network = get_network (self);
  const GArray *positions = network->sample.positions;
  TaPalette palette = ta_palette_get ();
  TaScene scene = { .position = &network->sample.update.position };

  if (positions == NULL)
    return;
  if (area == self->game)
    scene.position = &g_array_index (
        positions, TaPosition,
        MIN ((gsize) positions->len * self->frame / (FRAMES_A_GAME - 5), positions->len - 1));
  ta_game_view_for (ta_game_context_get_game (network->context))
      ->drawing->draw (cr, (TaRect){ 0, 0, width, height }, &scene, &palette);
}

static void
refresh (TaLearningView *self)
{
  Network *network = get_network (self);
  TaTrainingRecord record = ta_training_get_record (network->training);
  gboolean running = ta_training_is_running (network->training);
  gboolean busy = ta_training_is_busy (network->training);
  gboolean can_play = ta_training_is_saved (network->training) && record.games > 0;

  ta_widget_inhibit (GTK_WIDGET (self), running, GTK_APPLICATION_INHIBIT_SUSPEND,
                     _ ("A network is training"));
  if (running)
    ta_report_deed (self, "train", (guint) MIN (record.games, G_MAXUINT));
  ta_plot_view_show (self->curve, plot_curve (network));
  gtk_widget_set_visible (GTK_WIDGET (self->goal_curve),
                          network->goal_title != NULL && (running || record.games > 0));
  if (network->goal_title != NULL)
    ta_plot_view_show (self->goal_curve, plot_goal (network));
  gtk_button_set_label (self->train, running            ? _ ("Stop")
                                     : record.games > 0 ? _ ("Resume")
                                                        : _ ("Train"));
  ta_label_take (self->status, ta_training_record_tell (&record, get_shape (network)));
  gtk_widget_set_visible (self->samples, network->sample.positions != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->method), network->sample.positions == NULL);
  ta_label_take (self->update, ta_update_write_out (&network->sample.update, get_shape (network)));
  gtk_widget_set_sensitive (GTK_WIDGET (self->games), !busy);
  gtk_widget_set_visible (self->play_button, record.games > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "network.play", can_play);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "network.compare", can_play);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "network.save", !busy && record.games > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "network.reset", !busy && record.games > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "network.open", !busy);
  gtk_widget_queue_draw (GTK_WIDGET (self->game));
  if (self->frame == 0 || !running) /* Otherwise it is the same sample. */
    gtk_widget_queue_draw (GTK_WIDGET (self->corrected));
}

static void
measure_in_thread (GTask *task, gpointer unused, gpointer game, GCancellable *cancellable)
{
  g_autofree TaLevel *levels = g_new (TaLevel, TA_MAX_LEVELS);

  g_task_return_pointer (
      task, ta_yardsticks_measure (game, cancellable, levels) ? g_steal_pointer (&levels) : NULL,
      g_free);
}

static void
on_measured (GObject *unused, GAsyncResult *result, gpointer data)
{
  TaLevel *levels = g_task_propagate_pointer (G_TASK (result), NULL);
  TaLearningView *self = data;
  Network *network;

  if (levels == NULL)
    return;
  for (network = self->networks;
       ta_game_context_get_game (network->context) != g_task_get_task_data (G_TASK (result));)
    network++;
  network->levels = levels;
  refresh (self);
}

static void
measure_yardsticks (TaLearningView *self, const Network *network)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->measuring, on_measured, self);

  g_task_set_task_data (task, (gpointer) ta_game_context_get_game (network->context), NULL);
  ta_task_run_in_background (task, measure_in_thread);
}

static gboolean
on_frame (gpointer data)
{
  TaLearningView *self = data;
  Network *network = get_network (self);

  if (++self->frame >= FRAMES_A_GAME &&
      ta_training_take_sample (network->training, &network->sample))
    self->frame = 0;
  refresh (self);
  return G_SOURCE_CONTINUE;
}

static void
on_training_changed (TaLearningView *self)
{
  g_clear_handle_id (&self->frame_source, g_source_remove);
  /* The first sample comes a frame after the charts' first points. Both at once take too long. */
  self->frame = FRAMES_A_GAME - 2;
  if (ta_training_is_running (get_network (self)->training))
    self->frame_source = g_timeout_add (FRAME_MILLISECONDS, on_frame, self);
  refresh (self);
}

static void
load_training (TaLearningView *self, Network *network)
{
  const TaGame *game = ta_game_context_get_game (network->context);
  TaStorage *storage = ta_game_context_get_storage (network->context);
  g_autofree char *path = ta_storage_make_path (storage, game->id, "learned.weights");

  if (network->training != NULL)
    return;
  network->training = ta_training_new (get_shape (network), path);
  if (get_shape (network)->goal != NULL)
    /* Translators: %s is a tile, such as 2048 */
    network->goal_title = g_strdup_printf (_ ("Games that reach %s"), get_shape (network)->goal);
  ta_storage_share_file (storage, ta_training_get_file (network->training),
                         (TaRecentLabel){ TA_RECENT_NETWORK, game, _ (game->title) });
  ta_connect (storage, "closing", ta_training_finish, network->training);
  ta_connect (network->training, "changed", on_training_changed, self);
  ta_training_load (network->training);
  measure_yardsticks (self, network);
}

static void
on_game_selected (TaLearningView *self)
{
  if (get_network (self)->context == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  load_training (self, get_network (self));
  refresh (self);
}

static void
on_train (TaLearningView *self)
{
  TaTraining *training = get_network (self)->training;

  (ta_training_is_running (training) ? ta_training_stop : ta_training_start) (training);
}

void
ta_learning_view_stop (TaLearningView *self)
{
  if (get_network (self)->training != NULL)
    ta_training_stop (get_network (self)->training);
}

typedef struct {
  TaLearningView *view;
  Network *network;
  TaTrainer *trainer;
  guint64 games_of_newer; /* When it took this one's place. */
} Replaced;

static void replace_trainer (TaLearningView *self, Network *network, TaTrainer *trainer,
                             const char *text);

/* If the newer one has been trained since, it is offered back in its turn. */
static void
restore (gpointer data)
{
  Replaced *replaced = data;
  gboolean trained =
      ta_training_get_record (replaced->network->training).games != replaced->games_of_newer;

  replace_trainer (replaced->view, replaced->network, g_steal_pointer (&replaced->trainer),
                   trained ? _ ("Newer training dropped") : NULL);
}

static void
free_replaced (gpointer data)
{
  g_clear_pointer (&((Replaced *) data)->trainer, ta_trainer_free);
  g_free (data);
}

static void
keep_in_recent (const Network *network)
{
  const TaGame *game = ta_game_context_get_game (network->context);
  g_autofree char *games = NULL;
  g_autofree char *title = NULL;
  guint64 count;

  ta_training_finish (network->training);
  count = ta_training_get_record (network->training).games;
  games = ta_format_number ((double) count);
  /* Translators: the first %s is a game, such as Matrix */
  title = g_strdup_printf (ngettext ("%s: trained on %s game", "%s: trained on %s games", count),
                           _ (game->title), games);
  if (count > 0)
    ta_storage_keep (ta_game_context_get_storage (network->context),
                     (TaRecentLabel){ TA_RECENT_NETWORK, game, title },
                     ta_training_to_bytes (network->training));
}

/* With no text, the one that it replaces is not worth keeping. */
static void
replace_trainer (TaLearningView *self, Network *network, TaTrainer *trainer, const char *text)
{
  Replaced replaced = { self, network, NULL, ta_trainer_get_record (trainer)->games };

  if (text != NULL)
    keep_in_recent (network);
  g_clear_pointer (&network->sample.positions, g_array_unref);
  replaced.trainer = ta_training_swap (network->training, trainer);
  if (text == NULL)
    ta_trainer_free (replaced.trainer);
  else
    ta_toast_with_undo_in_widget (GTK_WIDGET (self), text, restore,
                                  g_memdup2 (&replaced, sizeof replaced), free_replaced);
}

static gboolean
read_weights (GtkWidget *widget, GBytes *bytes, GError **error)
{
  TaTrainer *trainer =
      ta_trainer_new_from_bytes (get_shape (get_network (TA_LEARNING_VIEW (widget))), bytes, error);

  if (trainer != NULL)
    replace_trainer (TA_LEARNING_VIEW (widget), get_network (TA_LEARNING_VIEW (widget)), trainer,
                     _ ("Network opened"));
  return trainer != NULL;
}

gboolean
ta_learning_view_open (TaLearningView *self, const TaGame *game, GBytes *bytes, GError **error)
{
  guint place = 0;

  while (place < MOST_NETWORKS && self->networks[place].context != NULL &&
         ta_game_context_get_game (self->networks[place].context) != game)
    place++;
  if (place == MOST_NETWORKS || self->networks[place].context == NULL)
    return ta_fail (error, _ ("The file belongs to another agent"));
  if (get_network (self)->training != NULL)
    ta_training_finish (get_network (self)->training);
  load_training (self, &self->networks[place]);
  gtk_drop_down_set_selected (self->games, place);
  on_training_changed (self);
  return read_weights (GTK_WIDGET (self), bytes, error);
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaLearningView *self = TA_LEARNING_VIEW (widget);
  Network *network = get_network (self);

  if (g_str_equal (action, "network.play") || g_str_equal (action, "network.compare")) {
    (g_str_equal (action, "network.play") ? ta_challenge_open : ta_challenge_compare) (
        widget, ta_game_context_get_game (network->context), network->agent->agent,
        ta_training_get_path (network->training));
  } else if (g_str_equal (action, "network.save")) {
    /* Translators: a file name */
    ta_save_as (widget, _ ("Save the Network"), _ ("network.weights"),
                ta_training_to_bytes (network->training));
  } else if (g_str_equal (action, "network.open")) {
    ta_open_file (widget, _ ("Open a Network"), ta_file_filter_new (_ ("Networks"), "weights"),
                  read_weights);
  } else {
    replace_trainer (self, network, ta_trainer_new (get_shape (network)), _ ("Network reset"));
  }
}

void
ta_learning_view_set_contexts (TaLearningView *self, GPtrArray *contexts)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0, count = 0; i < contexts->len && count < MOST_NETWORKS; i++) {
    TaGameContext *context = g_ptr_array_index (contexts, i);
    const TaAgent *learned = ta_game_find_network_agent (ta_game_context_get_game (context));
    TaPlayer *agent =
        learned != NULL ? ta_player_find (ta_game_context_get_agents (context), learned->id) : NULL;

    if (agent != NULL) {
      self->networks[count++] = (Network){ context, agent };
      gtk_string_list_append (titles, _ (ta_game_context_get_game (context)->title));
    }
  }
  gtk_drop_down_set_model (self->games, G_LIST_MODEL (titles));
  ta_grow_with_text (self->curve, "content-height");
  ta_grow_with_text (self->goal_curve, "content-height");
  gtk_drawing_area_set_draw_func (self->game, draw_board, self, NULL);
  gtk_drawing_area_set_draw_func (self->corrected, draw_board, self, NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (on_game_selected), NULL);
}

static void
ta_learning_view_dispose (GObject *object)
{
  TaLearningView *self = TA_LEARNING_VIEW (object);

  g_clear_handle_id (&self->frame_source, g_source_remove);
  ta_cancel (&self->measuring);
  for (Network *network = self->networks; network < self->networks + MOST_NETWORKS; network++) {
    if (network->training != NULL)
      ta_training_finish (network->training);
    g_clear_object (&network->training);
    g_clear_pointer (&network->goal_title, g_free);
    g_clear_pointer (&network->levels, g_free);
    g_clear_pointer (&network->sample.positions, g_array_unref);
  }
  G_OBJECT_CLASS (ta_learning_view_parent_class)->dispose (object);
}

static void
ta_learning_view_class_init (TaLearningViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_learning_view_dispose;
  gtk_widget_class_install_action (widget_class, "network.play", NULL, act);
  gtk_widget_class_install_action (widget_class, "network.compare", NULL, act);
  gtk_widget_class_install_action (widget_class, "network.save", NULL, act);
  gtk_widget_class_install_action (widget_class, "network.open", NULL, act);
  gtk_widget_class_install_action (widget_class, "network.reset", NULL, act);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("lab/learning-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaLearningView, games);
  gtk_widget_class_bind_template_child (widget_class, TaLearningView, train);
  gtk_widget_class_bind_template_child (widget_class, TaLearningView, play_button);
  gtk_widget_class_bind_template_child (widget_class, TaLearningView, status);
  gtk_widget_class_bind_template_child (widget_class, TaLearningView, curve);
  gtk_widget_class_bind_template_child (widget_class, TaLearningView, goal_curve);
  gtk_widget_class_bind_template_child (widget_class, TaLearningView, samples);
  gtk_widget_class_bind_template_child (widget_class, TaLearningView, method);
  gtk_widget_class_bind_template_child (widget_class, TaLearningView, game);
  gtk_widget_class_bind_template_child (widget_class, TaLearningView, corrected);
  gtk_widget_class_bind_template_child (widget_class, TaLearningView, update);
  gtk_widget_class_bind_template_callback (widget_class, on_game_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_train);
}

static GtkWidget *
new_method (void)
{
  static const char *const steps[] = {
    N_ ("For any board, the network guesses how many points are still to come."),
    N_ ("It plays a game, and as a rule takes the move that promises the most."),
    N_ ("Then it moves each guess a little towards what really followed."),
    N_ ("Better guesses make better games. Nobody ever shows it a good move."),
    NULL,
  };

  return ta_key_card_new_numbered (_ ("How it teaches itself"), steps);
}

static void
ta_learning_view_init (TaLearningView *self)
{
  self->measuring = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->method, new_method ());
  /* It is the button inside that takes the focus. */
  ta_widget_set_spoken (gtk_widget_get_first_child (GTK_WIDGET (self->games)), _ ("Game"));
}
