#include "app/lab/contestant-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/dialog.h"
#include "app/widgets/files.h"
#include "app/widgets/player-list.h"
#include "app/widgets/present.h"
#include "app/widgets/settings-view.h"
#include "lab/experiment-file.h"
#include "util/text.h"

struct _TaContestantDialog {
  AdwBin parent_instance;
  GtkWidget *opener;
  TaOpenExperiment *open_experiment;
  guint place;
  TaTuning *tuning; /* The settings view keeps it alive. */
  GtkEditable *name;
  AdwComboRow *agent;
  AdwBin *settings;
};

G_DEFINE_FINAL_TYPE (TaContestantDialog, ta_contestant_dialog, ADW_TYPE_BIN)

static void
on_agent_selected (TaContestantDialog *self)
{
  const TaAgent *agent = ta_player_list_get_selected (self->agent);
  g_autoptr (TaTuning) tuning = agent != NULL ? ta_tuning_new_for_agent (agent) : NULL;

  if (tuning == NULL)
    return;
  self->tuning = tuning;
  adw_bin_set_child (self->settings, ta_settings_view_new_without (tuning, TA_SETTING_PLAY_ONLY));
}

/* With no name typed, one of ours stays for as long as it is true. */
static TaExperiment *
make_draft (TaContestantDialog *self)
{
  const TaExperiment *before = ta_open_experiment_get (self->open_experiment);
  const TaEntry *old = self->place < before->n_entries ? &before->entries[self->place] : NULL;
  const TaAgent *agent = ta_tuning_get_agent (self->tuning);
  TaExperiment *draft = ta_open_experiment_draft (self->open_experiment);
  g_autofree char *name = ta_text_trim (gtk_editable_get_text (self->name));

  if (*name == '\0' && old != NULL && old->has_stock_name && old->player.agent == agent &&
      ta_settings_equal (old->player.settings, ta_tuning_get (self->tuning)))
    return draft;
  ta_experiment_set_entry (draft, self->place, *name != '\0' ? name : NULL, agent,
                           ta_tuning_get (self->tuning));
  return draft;
}

static void
on_export (TaContestantDialog *self)
{
  g_autoptr (TaExperiment) draft = make_draft (self);
  const TaEntry *entry = &draft->entries[self->place];

  /* Translators: a file name */
  ta_save_text_as (GTK_WIDGET (self), _ ("Export the Preset"), _ ("preset.thinkaloud-preset"),
                   ta_preset_to_text (draft->game, entry->name, entry->player));
}

static void
on_apply (TaContestantDialog *self)
{
  ta_open_experiment_edit (self->open_experiment, make_draft (self), self->opener);
  ta_close_dialog (GTK_WIDGET (self));
}

void
ta_contestant_dialog_present (GtkWidget *parent, TaOpenExperiment *open_experiment, guint place)
{
  TaContestantDialog *self = g_object_new (TA_TYPE_CONTESTANT_DIALOG, NULL);
  const TaExperiment *experiment = ta_open_experiment_get (open_experiment);
  /* A new one starts as a copy of the last, since most experiments change one thing. */
  const TaEntry *model = experiment->n_entries > 0
                             ? &experiment->entries[MIN (place, experiment->n_entries - 1)]
                             : NULL;
  g_autofree char *title = g_strdup_printf (_ ("Contestant %c"), 'A' + place);
  GtkWidget *button = ta_dialog_new_button (_ ("_Apply"));

  self->opener = parent;
  self->open_experiment = open_experiment;
  self->place = place;
  ta_player_list_fill (self->agent, experiment->game, 0,
                       model != NULL ? model->player.agent : NULL);
  on_agent_selected (self);
  if (model != NULL)
    ta_tuning_set (self->tuning, model->player.settings);
  if (place < experiment->n_entries && !experiment->entries[place].has_stock_name)
    gtk_editable_set_text (self->name, experiment->entries[place].name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_apply), self);
  ta_dialog_present (parent, title, GTK_WIDGET (self), button, 700);
}

static void
ta_contestant_dialog_class_init (TaContestantDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("lab/contestant-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaContestantDialog, name);
  gtk_widget_class_bind_template_child (widget_class, TaContestantDialog, agent);
  gtk_widget_class_bind_template_child (widget_class, TaContestantDialog, settings);
  gtk_widget_class_bind_template_callback (widget_class, on_agent_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
}

static void
ta_contestant_dialog_init (TaContestantDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
