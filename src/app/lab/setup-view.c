#include "app/lab/setup-view.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/board/new-game-dialog.h"
#include "app/lab/contestant-dialog.h"
#include "app/lab/entry-row.h"
#include "app/lab/sweep-dialog.h"
#include "app/store/player-store.h"
#include "app/widgets/navigator.h"
#include "app/widgets/player-list.h"
#include "lab/recipes.h"

struct _TaSetupView {
  AdwBin parent_instance;
  TaOpenExperiment *open_experiment;
  GPtrArray *contexts;
  gboolean refreshing;
  const TaGame *listed_game; /* That of the opponents on offer. */
  GMenu *recipes;
  GtkEditable *title;
  GtkListBox *entries;
  GtkWidget *buttons;
  GtkWidget *terms;
  AdwComboRow *game;
  AdwActionRow *rules;
  AdwComboRow *opponent;
  GtkAdjustment *games;
  GtkWidget *runs_row;
  GtkAdjustment *runs;
  GtkAdjustment *seed;
};

TA_DEFINE_TEMPLATE_TYPE (TaSetupView, ta_setup_view, ADW_TYPE_BIN)

static guint
find_game (const TaGame *game)
{
  guint place = 0;

  while (ta_game_views[place]->game != game)
    place++;
  return place;
}

static void
show_opponent (TaSetupView *self, const TaExperiment *experiment)
{
  gtk_widget_set_visible (GTK_WIDGET (self->opponent), experiment->opponent != NULL);
  if (experiment->opponent == NULL || (experiment->game == self->listed_game &&
                                       ta_player_list_shows (self->opponent, experiment->opponent)))
    return;
  self->listed_game = experiment->game;
  ta_player_list_fill (self->opponent, experiment->game, 1, experiment->opponent);
}

static void
on_edited (TaSetupView *self)
{
  const TaExperiment *experiment = ta_open_experiment_get (self->open_experiment);
  g_autofree char *changes = ta_describe_changes (experiment->game->rules, experiment->rules);
  GtkWidget *widget = GTK_WIDGET (self);

  self->refreshing = TRUE;
  gtk_editable_set_text (self->title, experiment->title);
  adw_combo_row_set_selected (self->game, find_game (experiment->game));
  adw_action_row_set_subtitle (self->rules, *changes != '\0' ? changes : _ ("The usual ones"));
  show_opponent (self, experiment);
  gtk_adjustment_set_value (self->games, experiment->games);
  gtk_adjustment_set_value (self->runs, experiment->runs);
  gtk_adjustment_set_value (self->seed, (double) experiment->seed);
  gtk_widget_set_visible (self->runs_row, ta_experiment_has_learner (experiment));
  gtk_widget_set_visible (GTK_WIDGET (self->entries), experiment->n_entries > 0);
  gtk_widget_action_set_enabled (widget, "setup.add", experiment->n_entries < TA_MAX_ENTRIES);
  gtk_widget_action_set_enabled (widget, "setup.add-mine", experiment->n_entries < TA_MAX_ENTRIES);
  gtk_widget_action_set_enabled (widget, "setup.import", experiment->n_entries < TA_MAX_ENTRIES);
  gtk_widget_action_set_enabled (widget, "setup.sweep", ta_can_sweep (experiment));
  self->refreshing = FALSE;
}

static void
on_players_changed (TaSetupView *self)
{
  self->listed_game = NULL;
  on_edited (self);
}

static void
on_changed (TaSetupView *self)
{
  gtk_widget_set_sensitive (self->buttons,
                            ta_open_experiment_get_runner (self->open_experiment) == NULL);
  ta_widget_set_usable (self->terms, ta_open_experiment_get_runner (self->open_experiment) == NULL);
}

static gboolean
is_editing (TaSetupView *self)
{
  return self->open_experiment != NULL && !self->refreshing;
}

static void
on_title_changed (TaSetupView *self)
{
  if (is_editing (self))
    ta_open_experiment_set_title (self->open_experiment, gtk_editable_get_text (self->title));
}

/* Another game starts with its first two agents. */
static void
on_game_selected (TaSetupView *self)
{
  TaExperiment *draft;

  if (!is_editing (self))
    return;
  draft = ta_experiment_new (ta_game_views[adw_combo_row_get_selected (self->game)]->game);
  g_free (draft->title);
  draft->title = g_strdup_printf (_ ("Who plays %s better?"), _ (draft->game->title));
  for (const TaAgent *const *agent = draft->game->agents; draft->n_entries < 2; agent++) {
    g_autoptr (TaPlayer) player = ta_player_new (*agent, TA_DEFAULTS_REPEATABLE);

    ta_experiment_set_entry (draft, draft->n_entries, player);
  }
  ta_open_experiment_edit (self->open_experiment, draft, GTK_WIDGET (self));
}

static void
on_terms_changed (TaSetupView *self)
{
  TaExperiment *draft;

  if (!is_editing (self))
    return;
  draft = ta_open_experiment_draft (self->open_experiment);
  draft->games = (guint) gtk_adjustment_get_value (self->games);
  draft->runs = (guint) gtk_adjustment_get_value (self->runs);
  draft->seed = (guint64) gtk_adjustment_get_value (self->seed);
  if (draft->opponent != NULL && !ta_player_list_shows (self->opponent, draft->opponent))
    ta_experiment_set_opponent (draft, adw_combo_row_get_selected_item (self->opponent));
  ta_open_experiment_edit (self->open_experiment, draft, GTK_WIDGET (self));
}

static void
take_rules (GtkWidget *widget, TaSettings *rules)
{
  TaExperiment *draft = ta_open_experiment_draft (TA_SETUP_VIEW (widget)->open_experiment);

  ta_experiment_set_rules (draft, rules);
  ta_open_experiment_edit (TA_SETUP_VIEW (widget)->open_experiment, draft, widget);
}

static void
add_mine (TaSetupView *self)
{
  TaExperiment *draft = ta_open_experiment_draft (self->open_experiment);
  TaPlayer *mine = ta_game_context_find_current_agent (
      g_ptr_array_index (self->contexts, find_game (draft->game)));
  g_autofree char *name = g_strdup_printf (_ ("My %s"), mine->name);

  ta_experiment_set_entry (draft, draft->n_entries, mine);
  if (!mine->has_own_name)
    ta_player_set_stock_name (draft->players[draft->n_entries - 1], name);
  ta_open_experiment_edit (self->open_experiment, draft, GTK_WIDGET (self));
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaSetupView *self = TA_SETUP_VIEW (widget);

  if (g_str_equal (action, "setup.add"))
    ta_contestant_dialog_present (widget, self->open_experiment,
                                  ta_open_experiment_get (self->open_experiment)->n_entries);
  else if (g_str_equal (action, "setup.opponent"))
    ta_opponent_dialog_present (widget, self->open_experiment);
  else if (g_str_equal (action, "setup.rules"))
    ta_rules_dialog_present (widget, ta_open_experiment_get (self->open_experiment)->game,
                             ta_open_experiment_get (self->open_experiment)->rules, take_rules);
  else if (g_str_equal (action, "setup.add-mine"))
    add_mine (self);
  else if (g_str_equal (action, "setup.import"))
    ta_navigator_choose_file (widget, _ ("Import a Preset"), "thinkaloud-preset");
  else
    ta_sweep_dialog_present (widget, self->open_experiment);
}

void
ta_setup_view_set_open_experiment (TaSetupView *self, TaOpenExperiment *open_experiment,
                                   GPtrArray *contexts)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (const TaGameView *const *view = ta_game_views; *view != NULL; view++) {
    gtk_string_list_append (titles, _ ((*view)->game->title));
    ta_connect (ta_player_store_get ((*view)->game), "changed", on_players_changed, self);
  }
  adw_combo_row_set_model (self->game, G_LIST_MODEL (titles));
  self->refreshing = TRUE;
  self->open_experiment = open_experiment;
  self->contexts = contexts;
  ta_entry_rows_fill (self->entries, open_experiment);
  gtk_adjustment_set_upper (self->seed, TA_MAX_FIRST_SEED);
  gtk_entry_set_max_length (GTK_ENTRY (self->title), TA_MAX_TITLE);
  for (guint i = 0; ta_recipe_nth (i) != NULL; i++) {
    g_autofree char *action = g_strdup_printf ("lab.recipe(%u)", i);

    g_menu_append (self->recipes, _ (ta_recipe_nth (i)->title), action);
  }
  ta_connect (open_experiment, "edited", on_edited, self);
  ta_connect (open_experiment, "changed", on_changed, self);
  on_edited (self);
}

static void
ta_setup_view_dispose (GObject *object)
{
  TA_SETUP_VIEW (object)->refreshing =
      TRUE; /* The controls report changes as they are taken apart. */
  G_OBJECT_CLASS (ta_setup_view_parent_class)->dispose (object);
}

static void
ta_setup_view_class_init (TaSetupViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_setup_view_dispose;
  gtk_widget_class_install_action (widget_class, "setup.add", NULL, act);
  gtk_widget_class_install_action (widget_class, "setup.add-mine", NULL, act);
  gtk_widget_class_install_action (widget_class, "setup.import", NULL, act);
  gtk_widget_class_install_action (widget_class, "setup.opponent", NULL, act);
  gtk_widget_class_install_action (widget_class, "setup.rules", NULL, act);
  gtk_widget_class_install_action (widget_class, "setup.sweep", NULL, act);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("lab/setup-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaSetupView, recipes);
  gtk_widget_class_bind_template_child (widget_class, TaSetupView, title);
  gtk_widget_class_bind_template_child (widget_class, TaSetupView, entries);
  gtk_widget_class_bind_template_child (widget_class, TaSetupView, buttons);
  gtk_widget_class_bind_template_child (widget_class, TaSetupView, terms);
  gtk_widget_class_bind_template_child (widget_class, TaSetupView, game);
  gtk_widget_class_bind_template_child (widget_class, TaSetupView, rules);
  gtk_widget_class_bind_template_child (widget_class, TaSetupView, opponent);
  gtk_widget_class_bind_template_child (widget_class, TaSetupView, games);
  gtk_widget_class_bind_template_child (widget_class, TaSetupView, runs_row);
  gtk_widget_class_bind_template_child (widget_class, TaSetupView, runs);
  gtk_widget_class_bind_template_child (widget_class, TaSetupView, seed);
  gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popdown);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_game_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_terms_changed);
}
