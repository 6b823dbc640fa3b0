#include "app/widgets/settings-view.h"

#include <glib/gi18n.h>

#include "app/store/own-settings.h"
#include "app/widgets/setting-row.h"
#include "app/widgets/split-box.h"
#include "app/widgets/toast.h"
#include "core/dormant.h"

struct _TaSettingsView {
  AdwBin parent_instance;
  TaPlayer *player; /* NULL for rules, which the view holds itself. */
  const TaAgent *agent;
  const TaSettingGroup *const *declared;
  TaSettings *settings;
  TaSettingFlags hidden;
  GPtrArray *advanced_rows;
  GtkLabel *help;
  GtkBox *groups;
  GtkWidget *advanced_group;
  AdwExpanderRow *advanced;
  GtkWidget *buttons;
  GtkMenuButton *presets;
};

G_DEFINE_FINAL_TYPE (TaSettingsView, ta_settings_view, ADW_TYPE_BIN)

static GObject *
get_holder (TaSettingsView *self)
{
  return self->player != NULL ? G_OBJECT (self->player) : G_OBJECT (self);
}

typedef struct {
  GObject *holder;
  TaSettings *before;
} Replaced;

static void
restore (gpointer data)
{
  const Replaced *replaced = data;
  g_autoptr (TaSettings) now = NULL;

  g_object_get (replaced->holder, "settings", &now, NULL);
  /* An edited script has other settings. */
  if (ta_settings_nth (now, 0) == ta_settings_nth (replaced->before, 0))
    g_object_set (replaced->holder, "settings", replaced->before, NULL);
}

static void
free_replaced (gpointer replaced)
{
  g_object_unref (((Replaced *) replaced)->holder);
  ta_settings_unref (((Replaced *) replaced)->before);
  g_free (replaced);
}

static void
replace_all (TaSettingsView *self, TaSettings *settings, const char *message)
{
  Replaced replaced = { g_object_ref (get_holder (self)), ta_settings_ref (self->settings) };

  if (self->player != NULL)
    ta_keep_own_settings (self->player);
  g_object_set (replaced.holder, "settings", settings, NULL);
  ta_toast_with_undo (GTK_WIDGET (self), message, restore, g_memdup2 (&replaced, sizeof replaced),
                      free_replaced);
}

static void
reset (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaSettingsView *self = TA_SETTINGS_VIEW (widget);
  g_autoptr (TaSettings) defaults = ta_settings_new (self->declared, TA_DEFAULTS_PLAY);

  replace_all (self, defaults, _ ("Settings reset"));
}

static void
use_preset (GtkWidget *widget, const char *action, GVariant *index)
{
  TaSettingsView *self = TA_SETTINGS_VIEW (widget);
  const TaPlayerRecipe *preset = &self->player->agent->presets[g_variant_get_int32 (index)];
  g_autoptr (TaPlayer) player = ta_player_new_preset (self->player->agent, preset);
  g_autofree char *message = g_strdup_printf (_ ("Using “%s”"), _ (preset->name));

  replace_all (self, player->settings, message);
}

static void
refresh (TaSettingsView *self)
{
  g_autoptr (TaSettings) defaults = ta_settings_new (self->declared, TA_DEFAULTS_PLAY);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "settings.reset",
                                 !ta_settings_equal (defaults, self->settings));
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->groups)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (
        child,
        ta_settings_use_group (self->settings, g_object_get_data (G_OBJECT (child), "ta-group")));
}

static void
add_group (TaSettingsView *self, const TaSettingGroup *group, gboolean titled)
{
  GtkWidget *box = NULL;

  for (const TaSetting *setting = group->settings; setting->name != NULL; setting++) {
    GtkWidget *row;

    if (setting->flags & self->hidden)
      continue;
    row = ta_setting_row_new (get_holder (self), group, setting);
    if (setting->flags & TA_SETTING_ADVANCED) {
      adw_expander_row_add_row (self->advanced, row);
      g_ptr_array_add (self->advanced_rows, row);
      gtk_widget_set_visible (self->advanced_group, TRUE);
      continue;
    }
    if (box == NULL) {
      box = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title",
                          titled && group->title != NULL ? _ (group->title) : "", NULL);
      g_object_set_data (G_OBJECT (box), "ta-group", (gpointer) group);
      gtk_box_append (self->groups, box);
    }
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (box), row);
  }
}

static void
add_presets (TaSettingsView *self, const TaPlayerRecipe *presets)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; presets[i].name != NULL; i++) {
    g_autofree char *action = g_strdup_printf ("settings.preset(%d)", i);

    g_menu_append (menu, _ (presets[i].name), action);
  }
  gtk_menu_button_set_menu_model (self->presets, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (self->presets), TRUE);
}

static void
build (TaSettingsView *self)
{
  const TaAgent *agent = self->agent;
  gboolean has_rows = self->declared != NULL && (agent == NULL || !ta_agent_is_dormant (agent));

  ta_widget_remove_children (self->groups);
  while (self->advanced_rows->len > 0)
    adw_expander_row_remove (self->advanced, g_ptr_array_remove_index (self->advanced_rows, 0));
  gtk_widget_set_visible (self->advanced_group, FALSE);
  /* The first group needs no title: whatever shows this view has one. */
  for (guint i = 0; has_rows && self->declared[i] != NULL; i++)
    add_group (self, self->declared[i], i > 0);
  if (agent != NULL && agent->presets != NULL)
    add_presets (self, agent->presets);
  /* Reset alone always fits beside the text. */
  if (agent == NULL || agent->presets == NULL)
    g_object_set (gtk_widget_get_parent (self->buttons), "threshold", 0.0, NULL);
  gtk_widget_set_visible (self->buttons, has_rows && ta_settings_count (self->settings) > 0);
}

static void
show_help (TaSettingsView *self)
{
  ta_label_take (self->help, g_strdup_printf ("%s: %s", self->player->name, _ (self->agent->help)));
}

static void
on_player_changed (TaSettingsView *self)
{
  TaSettings *old = self->settings; /* It may keep the old rows' agent alive. */

  self->settings = ta_settings_ref (self->player->settings);
  if (self->agent != self->player->agent) {
    self->agent = self->player->agent;
    self->declared = self->agent->settings;
    build (self);
  }
  show_help (self);
  refresh (self);
  g_clear_pointer (&old, ta_settings_unref);
}

GtkWidget *
ta_settings_view_new (TaPlayer *player, TaSettingFlags hidden)
{
  TaSettingsView *self = g_object_new (TA_TYPE_SETTINGS_VIEW, NULL);

  self->player = g_object_ref (player);
  self->hidden = hidden;
  ta_connect (player, "notify", on_player_changed, self);
  on_player_changed (self);
  return GTK_WIDGET (self);
}

GtkWidget *
ta_settings_view_new_for_rules (const TaGame *game, TaSettings *rules, const char *help)
{
  TaSettingsView *self = g_object_new (TA_TYPE_SETTINGS_VIEW, NULL);

  self->declared = game->rules;
  self->settings = ta_settings_ref (rules);
  gtk_label_set_label (self->help, help);
  build (self);
  refresh (self);
  return GTK_WIDGET (self);
}

TaSettings *
ta_settings_view_get_settings (TaSettingsView *self)
{
  return self->settings;
}

static void
ta_settings_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boxed (value, TA_SETTINGS_VIEW (object)->settings);
}

static void
ta_settings_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TaSettingsView *self = TA_SETTINGS_VIEW (object);

  ta_settings_unref (self->settings);
  self->settings = g_value_dup_boxed (value);
  refresh (self);
}

static void
ta_settings_view_finalize (GObject *object)
{
  TaSettingsView *self = TA_SETTINGS_VIEW (object);

  g_clear_object (&self->player);
  ta_settings_unref (self->settings);
  g_ptr_array_unref (self->advanced_rows);
  G_OBJECT_CLASS (ta_settings_view_parent_class)->finalize (object);
}

static void
ta_settings_view_class_init (TaSettingsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ta_settings_view_finalize;
  G_OBJECT_CLASS (klass)->get_property = ta_settings_view_get_property;
  G_OBJECT_CLASS (klass)->set_property = ta_settings_view_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_boxed ("settings", NULL, NULL, TA_TYPE_SETTINGS,
                                                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_action (widget_class, "settings.reset", NULL, reset);
  gtk_widget_class_install_action (widget_class, "settings.preset", "i", use_preset);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("widgets/settings-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaSettingsView, help);
  gtk_widget_class_bind_template_child (widget_class, TaSettingsView, groups);
  gtk_widget_class_bind_template_child (widget_class, TaSettingsView, advanced_group);
  gtk_widget_class_bind_template_child (widget_class, TaSettingsView, advanced);
  gtk_widget_class_bind_template_child (widget_class, TaSettingsView, buttons);
  gtk_widget_class_bind_template_child (widget_class, TaSettingsView, presets);
}

static void
ta_settings_view_init (TaSettingsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->advanced_rows = g_ptr_array_new ();
}
