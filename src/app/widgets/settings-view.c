#include "app/widgets/settings-view.h"
#include "app/store/own-settings.h"

#include <glib/gi18n.h>

#include "app/widgets/setting-row.h"
#include "app/widgets/split-box.h"
#include "app/widgets/toast.h"

struct _TaSettingsView {
  AdwBin parent_instance;
  TaTuning *tuning;
  GtkLabel *help;
  GtkBox *groups;
  GtkWidget *advanced_group;
  AdwExpanderRow *advanced;
  GtkWidget *buttons;
  GtkMenuButton *presets;
};

G_DEFINE_FINAL_TYPE (TaSettingsView, ta_settings_view, ADW_TYPE_BIN)

typedef struct {
  TaTuning *tuning;
  TaSettings *settings;
} Replaced;

static void
restore (gpointer replaced)
{
  ta_tuning_set (((Replaced *) replaced)->tuning, ((Replaced *) replaced)->settings);
}

static void
free_replaced (gpointer replaced)
{
  g_object_unref (((Replaced *) replaced)->tuning);
  ta_settings_unref (((Replaced *) replaced)->settings);
  g_free (replaced);
}

static void
replace_all (TaSettingsView *self, const char *assignments, const char *message)
{
  Replaced replaced = { g_object_ref (self->tuning),
                        ta_settings_ref (ta_tuning_get (self->tuning)) };
  g_autoptr (TaSettings) settings = ta_tuning_make_preset (self->tuning, assignments);

  ta_keep_own_settings (self->tuning);
  ta_tuning_set (self->tuning, settings);
  ta_toast_with_undo (GTK_WIDGET (self), message, restore, g_memdup2 (&replaced, sizeof replaced),
                      free_replaced);
}

static void
reset (GtkWidget *widget, const char *action, GVariant *unused)
{
  replace_all (TA_SETTINGS_VIEW (widget), "", _ ("Settings reset"));
}

static void
use_preset (GtkWidget *widget, const char *action, GVariant *index)
{
  TaSettingsView *self = TA_SETTINGS_VIEW (widget);
  const TaPreset *preset =
      &ta_tuning_get_agent (self->tuning)->presets[g_variant_get_int32 (index)];
  g_autofree char *message = g_strdup_printf (_ ("Using “%s”"), _ (preset->title));

  replace_all (self, preset->assignments, message);
}

static void
refresh (TaSettingsView *self)
{
  g_autoptr (TaSettings) defaults = ta_tuning_make_preset (self->tuning, "");

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "settings.reset",
                                 !ta_settings_equal (defaults, ta_tuning_get (self->tuning)));
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->groups)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (
        child, ta_settings_use_group (ta_tuning_get (self->tuning),
                                      g_object_get_data (G_OBJECT (child), "ta-group")));
}

static void
add_group (TaSettingsView *self, const TaSettingGroup *group, gboolean titled,
           TaSettingFlags hidden)
{
  GtkWidget *box = NULL;

  for (const TaSetting *setting = group->settings; setting->name != NULL; setting++) {
    GtkWidget *row;

    if (setting->flags & hidden)
      continue;
    row = ta_setting_row_new (self->tuning, group, setting);
    if (setting->flags & TA_SETTING_ADVANCED) {
      adw_expander_row_add_row (self->advanced, row);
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
add_presets (TaSettingsView *self, const TaPreset *presets)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; presets[i].name != NULL; i++) {
    g_autofree char *action = g_strdup_printf ("settings.preset(%d)", i);

    g_menu_append (menu, _ (presets[i].title), action);
  }
  gtk_menu_button_set_menu_model (self->presets, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (self->presets), TRUE);
}

GtkWidget *
ta_settings_view_new (TaTuning *tuning)
{
  return ta_settings_view_new_without (tuning, 0);
}

GtkWidget *
ta_settings_view_new_without (TaTuning *tuning, TaSettingFlags hidden)
{
  TaSettingsView *self = g_object_new (TA_TYPE_SETTINGS_VIEW, NULL);
  const TaSettingGroup *const *groups = ta_tuning_get_groups (tuning);
  const TaAgent *agent = ta_tuning_get_agent (tuning);

  self->tuning = g_object_ref (tuning);
  /* The first group needs no title: whatever shows this view has one. */
  for (guint i = 0; groups != NULL && groups[i] != NULL; i++)
    add_group (self, groups[i], i > 0, hidden);
  if (agent != NULL && agent->presets != NULL)
    add_presets (self, agent->presets);
  ta_label_take (self->help, agent != NULL
                                 ? g_strdup_printf ("%s: %s", _ (agent->title), _ (agent->help))
                                 : g_strdup (_ ("The rules of the next game.")));
  gtk_widget_set_visible (self->buttons, groups != NULL);
  g_signal_connect_object (tuning, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
ta_settings_view_finalize (GObject *object)
{
  g_object_unref (TA_SETTINGS_VIEW (object)->tuning);
  G_OBJECT_CLASS (ta_settings_view_parent_class)->finalize (object);
}

static void
ta_settings_view_class_init (TaSettingsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ta_settings_view_finalize;
  gtk_widget_class_install_action (widget_class, "settings.reset", NULL, reset);
  gtk_widget_class_install_action (widget_class, "settings.preset", "i", use_preset);
  g_type_ensure (TA_TYPE_SPLIT_BOX);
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
}
