#include "app/lab/sweep-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/dialog.h"
#include "app/widgets/present.h"
#include "app/widgets/toast.h"

struct _TaSweepDialog {
  AdwBin parent_instance;
  GtkWidget *opener;
  TaOpenExperiment *open_experiment;
  GtkLabel *intro;
  GtkLabel *help;
  AdwComboRow *setting;
  GtkSpinButton *from;
  GtkSpinButton *to;
  GtkSpinButton *steps;
};

TA_DEFINE_TEMPLATE_TYPE (TaSweepDialog, ta_sweep_dialog, ADW_TYPE_BIN)

/* Among the first contestant's numbers that matter with its other settings. NULL past the last. */
static const TaSetting *
find_setting (const TaExperiment *experiment, guint place)
{
  const TaPlayer *player = experiment->players[0];

  for (const TaSettingGroup *const *group = player->agent->settings;
       group != NULL && *group != NULL; group++)
    for (const TaSetting *setting = (*group)->settings; setting->name != NULL; setting++)
      if ((setting->kind == TA_SETTING_INTEGER || setting->kind == TA_SETTING_NUMBER) &&
          !(setting->flags & (TA_SETTING_PLAY_ONLY | TA_SETTING_RUN_SEED)) &&
          ta_settings_use_group (player->settings, *group) && place-- == 0)
        return setting;
  return NULL;
}

gboolean
ta_can_sweep (const TaExperiment *experiment)
{
  return experiment->n_entries > 0 && find_setting (experiment, 0) != NULL;
}

static const TaSetting *
get_selected (TaSweepDialog *self)
{
  return self->open_experiment != NULL
             ? find_setting (ta_open_experiment_get (self->open_experiment),
                             adw_combo_row_get_selected (self->setting))
             : NULL;
}

static void
on_setting_selected (TaSweepDialog *self)
{
  const TaSetting *setting = get_selected (self);
  gboolean whole = setting != NULL && setting->kind == TA_SETTING_INTEGER;
  TaSweep sweep;
  double step;

  if (setting == NULL)
    return;
  sweep = ta_sweep_suggest (
      setting,
      ta_settings_get (ta_open_experiment_get (self->open_experiment)->players[0]->settings,
                       setting->name));
  step = fmax (pow (10, floor (log10 (sweep.to / 4))), whole ? 1 : 0.001);
  for (int end = 0; end <= 1; end++) {
    GtkSpinButton *button = end == 0 ? self->from : self->to;

    gtk_spin_button_set_digits (button, whole ? 0 : step < 0.01 ? 3 : 2);
    gtk_spin_button_set_increments (button, step, 10 * step);
    gtk_spin_button_set_range (button, setting->minimum, setting->maximum);
    gtk_spin_button_set_value (button, end == 0 ? sweep.from : sweep.to);
  }
  gtk_spin_button_set_value (self->steps, sweep.steps);
  ta_label_take (self->help, g_strdup (_ (setting->help)));
}

static void
on_apply (TaSweepDialog *self)
{
  TaExperiment *draft;

  gtk_spin_button_update (self->from);
  gtk_spin_button_update (self->to);
  gtk_spin_button_update (self->steps);
  if (gtk_spin_button_get_value (self->from) == gtk_spin_button_get_value (self->to)) {
    ta_toast (GTK_WIDGET (self), _ ("From and To must differ"));
    return;
  }
  draft = ta_open_experiment_draft (self->open_experiment);
  ta_experiment_sweep (draft, get_selected (self), gtk_spin_button_get_value (self->from),
                       gtk_spin_button_get_value (self->to),
                       (guint) gtk_spin_button_get_value_as_int (self->steps));
  ta_open_experiment_edit (self->open_experiment, draft, self->opener);
  ta_close_dialog (GTK_WIDGET (self));
}

void
ta_sweep_dialog_present (GtkWidget *parent, TaOpenExperiment *open_experiment)
{
  TaSweepDialog *self = g_object_new (TA_TYPE_SWEEP_DIALOG, NULL);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  GtkWidget *button = ta_dialog_new_button (_ ("_Apply"));
  const TaSetting *setting;

  self->opener = parent;
  self->open_experiment = open_experiment;
  for (guint place = 0;
       (setting = find_setting (ta_open_experiment_get (open_experiment), place)) != NULL; place++)
    gtk_string_list_append (titles, _ (setting->title));
  adw_combo_row_set_model (self->setting, G_LIST_MODEL (titles));
  on_setting_selected (self);
  ta_label_take (
      self->intro,
      g_strdup_printf (
          _ ("The contestants are replaced by copies of “%s” that differ in one setting."),
          ta_open_experiment_get (open_experiment)->players[0]->name));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_apply), self);
  ta_dialog_present (parent, _ ("Sweep a Setting"), GTK_WIDGET (self), button,
                     ta_dialog_fit (parent, GTK_WIDGET (self), 600));
}

static void
ta_sweep_dialog_class_init (TaSweepDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("lab/sweep-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaSweepDialog, help);
  gtk_widget_class_bind_template_child (widget_class, TaSweepDialog, intro);
  gtk_widget_class_bind_template_child (widget_class, TaSweepDialog, setting);
  gtk_widget_class_bind_template_child (widget_class, TaSweepDialog, from);
  gtk_widget_class_bind_template_child (widget_class, TaSweepDialog, to);
  gtk_widget_class_bind_template_child (widget_class, TaSweepDialog, steps);
  gtk_widget_class_bind_template_callback (widget_class, on_setting_selected);
}
