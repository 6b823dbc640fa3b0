#include "app/lab/results-view.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/lab/entry-row.h"
#include "app/lab/handout.h"
#include "app/lab/plot-view.h"
#include "app/widgets/announce.h"
#include "app/widgets/files.h"
#include "app/widgets/name-dialog.h"
#include "app/widgets/toast.h"
#include "lab/chart.h"
#include "lab/experiment-text.h"
#include "lab/verdict.h"

struct _TaResultsView {
  AdwBin parent_instance;
  TaOpenExperiment *open_experiment;
  TaChart offered[TA_N_CHARTS];
  guint n_offered;
  GtkWidget *verdict_holder;
  GtkLabel *verdict;
  GtkLabel *grounds;
  GtkListBox *entries;
  GtkLabel *figures;
  GtkButton *follow_up;
  GtkDropDown *charts;
  GtkWidget *export_button;
  TaPlotView *chart;
  GtkLabel *commands;
};

G_DEFINE_FINAL_TYPE (TaResultsView, ta_results_view, ADW_TYPE_BIN)

static TaChart
get_chart (TaResultsView *self)
{
  guint selected = gtk_drop_down_get_selected (self->charts);

  return selected < self->n_offered ? self->offered[selected] : TA_CHART_MEANS;
}

static void
plot_chart (TaResultsView *self)
{
  const TaExperiment *experiment = ta_open_experiment_get (self->open_experiment);
  TaPlot *plot = ta_chart_plot (get_chart (self), experiment);

  ta_label_take (self->figures, ta_plot_describe (plot));
  ta_plot_view_show (self->chart, plot);
}

static void
on_chart_selected (TaResultsView *self)
{
  if (gtk_drop_down_get_selected (self->charts) != GTK_INVALID_LIST_POSITION)
    plot_chart (self);
}

/* The chart on show stays, unless the choice of charts has changed. */
static void
on_edited (TaResultsView *self)
{
  const TaExperiment *experiment = ta_open_experiment_get (self->open_experiment);
  GListModel *before = gtk_drop_down_get_model (self->charts);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  gboolean same = TRUE;
  guint count = 0, selected = 0;

  for (TaChart chart = 0; chart < TA_N_CHARTS; chart++) {
    const char *title = ta_chart_title (chart, experiment);

    if (title == NULL)
      continue;
    /* These two are the point of an experiment that has them. */
    selected = chart == TA_CHART_SWEEP || chart == TA_CHART_LEARNING ? count : selected;
    same = same && count < self->n_offered &&
           g_str_equal (title, gtk_string_list_get_string (GTK_STRING_LIST (before), count));
    self->offered[count++] = chart;
    gtk_string_list_append (titles, title);
  }
  self->n_offered = count;
  if (!same) {
    gtk_drop_down_set_model (self->charts, G_LIST_MODEL (titles));
    gtk_drop_down_set_selected (self->charts, selected);
  }
  ta_label_take (self->commands, g_strchomp (ta_experiment_to_commands (experiment)));
}

/* A follow-up is on fresh seeds, since adding games until a lead shows would find one too often. */
static gboolean
calls_for_follow_up (const TaVerdict *verdict, const TaExperiment *experiment)
{
  return ta_experiment_is_complete (experiment) && experiment->trust != TA_TRUST_DIFFERS &&
         ta_experiment_count_follow_ups (experiment) < TA_MAX_FOLLOW_UPS &&
         (verdict->kind == TA_VERDICT_CLEAR ||
          (verdict->kind == TA_VERDICT_TOO_CLOSE &&
           verdict->trials_wanted <= ta_experiment_limit_trials (experiment)));
}

static char *
tell_verdict (const TaVerdict *verdict, TaOpenExperiment *open_experiment)
{
  const TaExperiment *experiment = ta_open_experiment_get (open_experiment);
  gboolean waits = ta_open_experiment_get_runner (open_experiment) == NULL;

  if (experiment->n_entries < 2)
    return g_strdup (experiment->n_entries == 0
                         ? _ ("Add two contestants, or pick one of the examples.")
                         : _ ("Add a second contestant to compare with."));
  if (waits && ta_experiment_count_finished (experiment) == 0)
    return g_strdup (_ ("Guess which contestant will win. Then press Run."));
  if (waits && experiment->trust != TA_TRUST_DIFFERS && verdict->kind == TA_VERDICT_TOO_EARLY &&
      !ta_experiment_is_complete (experiment))
    return g_strdup (_ ("Press Resume to play the games that are missing."));
  return ta_verdict_tell (verdict, experiment);
}

static void
on_scored (TaResultsView *self)
{
  const TaExperiment *experiment = ta_open_experiment_get (self->open_experiment);
  TaVerdict verdict = ta_verdict_reach (experiment);
  g_autofree char *grounds = ta_describe_grounds (&verdict, experiment);
  const char *check = ta_open_experiment_tell_check (self->open_experiment);
  g_autofree char *both = g_strjoin ("\n", grounds, check, NULL);

  ta_label_take (self->verdict, tell_verdict (&verdict, self->open_experiment));
  ta_widget_set_class (self->verdict, "at-rest",
                       ta_open_experiment_get_runner (self->open_experiment) == NULL);
  if (ta_experiment_is_complete (experiment))
    ta_announce (GTK_WIDGET (self), gtk_label_get_text (self->verdict));
  ta_label_show (self->grounds, g_strstrip (both));
  gtk_widget_set_visible (GTK_WIDGET (self->follow_up), calls_for_follow_up (&verdict, experiment));
  gtk_button_set_label (self->follow_up, verdict.kind == TA_VERDICT_CLEAR
                                             ? _ ("Confirm on Fresh Seeds")
                                             : _ ("Settle It on Fresh Seeds"));
  gtk_widget_set_sensitive (self->export_button, ta_experiment_count_finished (experiment) > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "results.clear",
                                 ta_experiment_count_finished (experiment) > 0);
  plot_chart (self);
}

static void
on_follow_up (TaResultsView *self)
{
  TaVerdict verdict = ta_verdict_reach (ta_open_experiment_get (self->open_experiment));

  ta_results_view_focus_verdict (self);
  ta_open_experiment_replace (
      self->open_experiment,
      ta_verdict_make_confirmation (&verdict, ta_open_experiment_get (self->open_experiment)),
      GTK_WIDGET (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "lab.run", NULL);
}

static void
clear (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaOpenExperiment *open_experiment = TA_RESULTS_VIEW (widget)->open_experiment;

  ta_open_experiment_replace (open_experiment, ta_open_experiment_draft (open_experiment), widget);
}

static void
on_copy (TaResultsView *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_label_get_label (self->commands));
  ta_toast (GTK_WIDGET (self), _ ("Commands copied"));
}

static char *
name_export (const char *kind)
{
  /* Translators: a file name, and its ending */
  return g_strdup_printf (_ ("experiment.%s"), kind);
}

static void
export_report (GtkWidget *widget, const char *author)
{
  TaResultsView *self = TA_RESULTS_VIEW (widget);
  g_autofree char *name = name_export ("pdf");

  ta_save_as (
      widget, _ ("Export"), name,
      ta_handout_pdf (ta_open_experiment_get (self->open_experiment), get_chart (self), author));
}

static void
export_as (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TaResultsView *self = TA_RESULTS_VIEW (widget);
  const TaExperiment *experiment = ta_open_experiment_get (self->open_experiment);
  const char *kind = g_variant_get_string (parameter, NULL);
  g_autofree char *name = name_export (kind);
  g_autoptr (TaPicture) picture = NULL;

  if (g_str_equal (kind, "csv")) {
    ta_save_text_as (widget, _ ("Export"), name, ta_experiment_to_csv (experiment));
  } else if (g_str_equal (kind, "pdf")) {
    ta_name_dialog_present (widget, _ ("One-Page Report"),
                            _ ("Your name and today’s date go at the top of the page. Without a "
                               "name, it has a line to write on."),
                            FALSE, export_report);
  } else {
    picture = ta_handout_picture (experiment, get_chart (self));
    ta_save_as (widget, _ ("Export"), name,
                (g_str_equal (kind, "png") ? ta_picture_to_png : ta_picture_to_svg) (picture));
  }
}

void
ta_results_view_set_open_experiment (TaResultsView *self, TaOpenExperiment *open_experiment)
{
  self->open_experiment = open_experiment;
  ta_grow_with_text (self->chart, "content-height");
  ta_connect (self->charts, "notify::selected", on_chart_selected, self);
  ta_connect (open_experiment, "edited", on_edited, self);
  ta_connect (open_experiment, "scored", on_scored, self);
  on_edited (self);
  on_scored (self);
  ta_entry_rows_fill (self->entries, open_experiment);
}

void
ta_results_view_show_entries (TaResultsView *self, gboolean shown)
{
  gtk_widget_set_visible (GTK_WIDGET (self->entries), shown);
}

gboolean
ta_results_view_focus_verdict (TaResultsView *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) && gtk_widget_grab_focus (self->verdict_holder);
}

static void
ta_results_view_class_init (TaResultsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "results.export", "s", export_as);
  gtk_widget_class_install_action (widget_class, "results.clear", NULL, clear);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("lab/results-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaResultsView, verdict_holder);
  gtk_widget_class_bind_template_child (widget_class, TaResultsView, grounds);
  gtk_widget_class_bind_template_child (widget_class, TaResultsView, entries);
  gtk_widget_class_bind_template_child (widget_class, TaResultsView, figures);
  gtk_widget_class_bind_template_child (widget_class, TaResultsView, verdict);
  gtk_widget_class_bind_template_child (widget_class, TaResultsView, follow_up);
  gtk_widget_class_bind_template_child (widget_class, TaResultsView, charts);
  gtk_widget_class_bind_template_child (widget_class, TaResultsView, export_button);
  gtk_widget_class_bind_template_child (widget_class, TaResultsView, chart);
  gtk_widget_class_bind_template_child (widget_class, TaResultsView, commands);
  gtk_widget_class_bind_template_callback (widget_class, on_follow_up);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void
ta_results_view_init (TaResultsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* It is the button inside that takes the focus. */
  ta_widget_set_spoken (gtk_widget_get_first_child (GTK_WIDGET (self->charts)), _ ("Chart"));
}
