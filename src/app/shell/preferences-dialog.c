#include "app/shell/preferences-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/board/ladder.h"
#include "app/drawing/text-scale.h"
#include "app/store/player-store.h"
#include "app/store/preferences.h"
#include "app/widgets/dialog.h"
#include "app/widgets/settings-view.h"

#define TA_TYPE_PREFERENCES_DIALOG (ta_preferences_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TaPreferencesDialog, ta_preferences_dialog, TA, PREFERENCES_DIALOG, AdwBin)

/* It fits the agent that it opens on, but leaves some room for one with more settings. */
#define LOWEST_DIALOG 480
#define TALLEST_DIALOG 700

struct _TaPreferencesDialog {
  AdwBin parent_instance;
  GPtrArray *contexts; /* NULL while the rows are being set up or taken apart. */
  GPtrArray *agents;   /* The same, for the agent's row. */

  GtkStack *pages;
  AdwComboRow *game;
  AdwComboRow *agent;
  AdwBin *settings;
  AdwComboRow *style;
  GtkSwitch *restart;
};

TA_DEFINE_TEMPLATE_TYPE (TaPreferencesDialog, ta_preferences_dialog, ADW_TYPE_BIN)

static void
show_settings (TaPreferencesDialog *self)
{
  guint place = adw_combo_row_get_selected (self->agent);

  if (self->agents != NULL && place < self->agents->len)
    ta_bin_replace (self->settings,
                    ta_settings_view_new (g_ptr_array_index (self->agents, place), 0));
}

/* In a game for two, the one that the person plays against. */
static TaPlayer *
find_agent_in_use (TaGameContext *context)
{
  g_autofree char *id = g_settings_get_string (ta_game_context_get_settings (context), "opponent");
  TaPlayer *opponent =
      ta_find_seated (ta_game_context_get_game (context), ta_game_context_get_agents (context), id);

  return opponent != NULL ? opponent : ta_game_context_find_current_agent (context);
}

static void
list_agents (TaPreferencesDialog *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GPtrArray) built_in = NULL;
  GPtrArray *agents;
  TaGameContext *context;
  guint in_use = 0;

  if (self->contexts == NULL)
    return;
  context = g_ptr_array_index (self->contexts, adw_combo_row_get_selected (self->game));
  built_in = ta_ladder_sort (ta_game_view_for (ta_game_context_get_game (context)),
                             ta_game_context_get_agents (context));
  agents = ta_list_players (ta_game_context_get_game (context), built_in);
  for (guint i = 0; i < agents->len; i++)
    gtk_string_list_append (names, TA_PLAYER (g_ptr_array_index (agents, i))->name);
  g_ptr_array_find (agents, find_agent_in_use (context), &in_use);
  g_clear_pointer (&self->agents, g_ptr_array_unref);
  adw_combo_row_set_model (self->agent, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->agent, in_use);
  self->agents = agents;
  show_settings (self);
}

/* It starts on the game that is open, or that Home was reached from. */
static void
list_games (TaPreferencesDialog *self, GPtrArray *contexts)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  g_autofree char *page = g_settings_get_string (ta_preferences_batched (), "page-before-home");
  guint current = 0;

  for (guint i = 0; i < contexts->len; i++) {
    const TaGame *game = ta_game_context_get_game (g_ptr_array_index (contexts, i));

    gtk_string_list_append (titles, _ (game->title));
    current = g_str_equal (page, game->id) ? i : current;
  }
  adw_combo_row_set_model (self->game, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->game, current);
  self->contexts = g_ptr_array_ref (contexts);
  list_agents (self);
}

static void
on_style_selected (AdwComboRow *row)
{
  g_settings_set_enum (ta_preferences (), "style", (int) adw_combo_row_get_selected (row));
}

void
ta_preferences_dialog_present (GtkWidget *parent, GPtrArray *contexts)
{
  TaPreferencesDialog *self = g_object_new (TA_TYPE_PREFERENCES_DIALOG, NULL);
  /* Larger text enlarges the dialog in full, but not the space around its rows. */
  int lowest = (int) (LOWEST_DIALOG / sqrt (ta_text_scale () * ta_presentation_zoom ()));
  int height;

  adw_combo_row_set_selected (self->style,
                              (guint) g_settings_get_enum (ta_preferences (), "style"));
  g_signal_connect (self->style, "notify::selected", G_CALLBACK (on_style_selected), NULL);
  g_settings_bind (ta_preferences (), "restart-when-over", self->restart, "active",
                   G_SETTINGS_BIND_DEFAULT);
  list_games (self, contexts);
  height = ta_dialog_fit (parent, GTK_WIDGET (self), TALLEST_DIALOG);
  ta_dialog_present_pages (parent, _ ("Preferences"), GTK_WIDGET (self), self->pages,
                           MAX (height, lowest));
}

static void
ta_preferences_dialog_dispose (GObject *object)
{
  g_clear_pointer (&TA_PREFERENCES_DIALOG (object)->contexts, g_ptr_array_unref);
  g_clear_pointer (&TA_PREFERENCES_DIALOG (object)->agents, g_ptr_array_unref);
  G_OBJECT_CLASS (ta_preferences_dialog_parent_class)->dispose (object);
}

static void
ta_preferences_dialog_class_init (TaPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_preferences_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("shell/preferences-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPreferencesDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, TaPreferencesDialog, game);
  gtk_widget_class_bind_template_child (widget_class, TaPreferencesDialog, agent);
  gtk_widget_class_bind_template_child (widget_class, TaPreferencesDialog, settings);
  gtk_widget_class_bind_template_child (widget_class, TaPreferencesDialog, style);
  gtk_widget_class_bind_template_child (widget_class, TaPreferencesDialog, restart);
  gtk_widget_class_bind_template_callback (widget_class, list_agents);
  gtk_widget_class_bind_template_callback (widget_class, show_settings);
}
