#include "app/games/alcatraz/training-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/drawing/text-scale.h"
#include "app/games/alcatraz/curve.h"
#include "app/games/alcatraz/prisoner-store.h"
#include "app/widgets/announce.h"
#include "app/widgets/meter.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/fate.h"
#include "games/alcatraz/notebook.h"
#include "lab/batch.h"
#include "util/format.h"

/* A thousand games take a moment. They are spread over a few seconds, to be watched. */
#define TRAINING_MILLISECONDS 4000
#define MOST_STEPS 50

struct _TaTrainingView {
  AdwBin parent_instance;
  TaGameContext *context;
  TaViewModel *view_model;
  const TaAgent *prisoner; /* It stays the same while he is being trained. */
  guint source;
  guint games_left;
  guint games_a_step;
  GBytes *before;

  GtkDropDown *guards;
  GtkWidget *buttons;
  GtkWidget *notebook_rows;
  GtkSwitch *mirror;
  GtkLabel *known;
  TaMeter *meter;
  GtkWidget *curves; /* A title and a drawing area for each. */
};

G_DEFINE_FINAL_TYPE (TaTrainingView, ta_training_view, ADW_TYPE_BIN)

static GBytes *
get_knowledge (TaTrainingView *self)
{
  return ta_prisoner_store_get (self->context, self->prisoner);
}

static TaPlayer *
find_player (TaTrainingView *self, const char *id)
{
  return ta_prisoner_store_find_player (self->view_model, id);
}

static void
draw_curve (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer curve)
{
  TaTrainingView *self =
      TA_TRAINING_VIEW (gtk_widget_get_ancestor (GTK_WIDGET (area), TA_TYPE_TRAINING_VIEW));
  TaPalette palette = ta_palette_get ();

  ta_curve_draw (cr, ta_zoom_chart (cr, width, height), ta_progress_log (get_knowledge (self)),
                 GPOINTER_TO_UINT (curve), &palette);
}

static void
show_notebook (TaTrainingView *self)
{
  const TaNotebook *notebook = ta_notebook (get_knowledge (self));
  gboolean mirror = ta_settings_is_on (find_player (self, "learner")->settings, "mirror");
  guint known = ta_notebook_count_known (notebook, mirror);
  double share = (double) known / ta_prison_count_losing_moves ();
  g_autofree char *percent = ta_format_percent (round (share * 1000) / 1000);

  gtk_switch_set_active (self->mirror, mirror);
  ta_label_take (self->known, g_strdup_printf (_ ("He knows %u of the %u losing moves: %s"), known,
                                               ta_prison_count_losing_moves (), percent));
  ta_meter_show_length (self->meter, MIN (share, 1), TRUE);
}

static void
refresh (GtkWidget *widget)
{
  TaTrainingView *self = TA_TRAINING_VIEW (widget);
  const TaAgent *seated = ta_prisoner_store_find_learner (self->view_model);
  GtkWidget *child = gtk_widget_get_first_child (self->curves);
  const TaProgressLog *log;

  if (seated != NULL && self->source == 0)
    self->prisoner = seated;
  log = ta_progress_log (get_knowledge (self));
  gtk_widget_set_visible (self->notebook_rows, self->prisoner == &ta_alcatraz_learner);
  if (self->prisoner == &ta_alcatraz_learner)
    show_notebook (self);
  for (TaCurve curve = 0; curve < TA_N_CURVES; curve++) {
    g_autofree char *title = ta_curve_title (log, curve, self->prisoner);
    g_autofree char *figures = ta_curve_list_figures (log, curve);

    gtk_label_set_label (GTK_LABEL (child), title);
    child = gtk_widget_get_next_sibling (child);
    ta_widget_set_spoken (child, title);
    ta_widget_set_description (child, figures);
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (child), draw_curve, GUINT_TO_POINTER (curve),
                                    NULL);
    child = gtk_widget_get_next_sibling (child);
  }
}

/* All his training is one run, which goes on from the games that he has played. Its seed is the
 * guards' habit seed, so he meets the same habits in every game, here and on the board. */
static GBytes *
play_games (TaTrainingView *self, guint games)
{
  static const char *const ids[] = { "habitual", "random", "solver" };
  TaPlayer *guards = find_player (self, ids[gtk_drop_down_get_selected (self->guards)]);
  const TaGame *game = ta_game_context_get_game (self->context);
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_PLAY);
  TaBatch batch = {
    .game = game,
    .rules = rules,
    .players = { find_player (self, self->prisoner->id), guards },
    .seed = (guint64) ta_settings_get (find_player (self, "habitual")->settings, "habit-seed"),
    .games = games,
    .knowledge = { get_knowledge (self) },
  };
  guint played = ta_progress_log (batch.knowledge[TA_PRISONER])->now.games;
  g_auto (TaBatchState) batch_state = { 0 };

  for (guint index = played; index < played + games; index++)
    ta_batch_play (&batch, index, &batch_state, &(TaGameRow){ 0 }, NULL);
  return g_bytes_ref (ta_match_get_knowledge (batch_state.match, self->prisoner, TA_PRISONER));
}

/* A step is under a millisecond of play, and leaves all that he has learned in place. */
static gboolean
train_a_step (gpointer data)
{
  TaTrainingView *self = data;
  g_autoptr (GBytes) knowledge = play_games (self, self->games_a_step);

  ta_game_context_replace_knowledge (self->context, self->prisoner, knowledge);
  self->games_left -= self->games_a_step;
  if (self->games_left > 0)
    return G_SOURCE_CONTINUE;

  self->source = 0;
  gtk_widget_set_sensitive (self->buttons, TRUE);
  ta_prisoner_store_offer_undo (GTK_WIDGET (self), self->context, self->prisoner,
                                _ ("Training finished"), self->before);
  g_clear_pointer (&self->before, g_bytes_unref);
  refresh (GTK_WIDGET (self));
  return G_SOURCE_REMOVE;
}

static void
train (GtkWidget *widget, const char *action, GVariant *games)
{
  TaTrainingView *self = TA_TRAINING_VIEW (widget);
  guint steps = MIN ((guint) g_variant_get_int32 (games), MOST_STEPS);

  if (self->source != 0)
    return;
  self->games_left = (guint) g_variant_get_int32 (games);
  self->games_a_step = self->games_left / steps;
  self->before = g_bytes_ref (get_knowledge (self));
  self->source = g_timeout_add (TRAINING_MILLISECONDS / steps, train_a_step, self);
  gtk_widget_set_sensitive (self->buttons, FALSE);
}

static void
on_mirror_toggled (TaTrainingView *self)
{
  ta_player_set_value (find_player (self, "learner"), "mirror",
                       gtk_switch_get_active (self->mirror));
  refresh (GTK_WIDGET (self));
}

GtkWidget *
ta_training_view_new (TaViewModel *view_model)
{
  TaTrainingView *self = g_object_new (TA_TYPE_TRAINING_VIEW, NULL);

  self->view_model = ta_view_model_follow (view_model, self, refresh);
  self->context = ta_view_model_get_context (view_model);
  self->prisoner = ta_prisoner_store_find_learner (view_model);
  ta_connect (find_player (self, "learner"), "changed", refresh, self);
  return GTK_WIDGET (self);
}

static void
ta_training_view_dispose (GObject *object)
{
  TaTrainingView *self = TA_TRAINING_VIEW (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_pointer (&self->before, g_bytes_unref);
  G_OBJECT_CLASS (ta_training_view_parent_class)->dispose (object);
}

static void
ta_training_view_class_init (TaTrainingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_training_view_dispose;
  gtk_widget_class_install_action (widget_class, "training.start", "i", train);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/alcatraz/training-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaTrainingView, guards);
  gtk_widget_class_bind_template_child (widget_class, TaTrainingView, buttons);
  gtk_widget_class_bind_template_child (widget_class, TaTrainingView, mirror);
  gtk_widget_class_bind_template_child (widget_class, TaTrainingView, notebook_rows);
  gtk_widget_class_bind_template_child (widget_class, TaTrainingView, known);
  gtk_widget_class_bind_template_child (widget_class, TaTrainingView, meter);
  gtk_widget_class_bind_template_child (widget_class, TaTrainingView, curves);
  gtk_widget_class_bind_template_callback (widget_class, on_mirror_toggled);
}

static void
ta_training_view_init (TaTrainingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (GtkWidget *child = gtk_widget_get_first_child (self->curves); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_DRAWING_AREA (child))
      ta_grow_with_text (child, "content-height");
}
