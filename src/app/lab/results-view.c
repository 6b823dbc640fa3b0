#include "app/lab/results-view.h"

#include <glib/gi18n.h>

#include "app/lab/handout.h"
#include "app/lab/plot-drawing.h"
#include "app/widgets/files.h"
#include "app/widgets/hint.h"
#include "app/widgets/toast.h"
#include "lab/experiment-text.h"
#include "lab/verdict.h"

struct _TaResultsView {
  AdwBin parent_instance;
  TaBench *bench;
  TaChart offered[TA_N_CHARTS];
  GtkLabel *verdict;
  GtkButton *follow_up;
  GtkDropDown *charts;
  GtkWidget *export_button;
  GtkDrawingArea *chart;
  GtkLabel *commands;
};

G_DEFINE_FINAL_TYPE (TaResultsView, ta_results_view, ADW_TYPE_BIN)

static TaChart
get_chart (TaResultsView *self)
{
  guint selected = gtk_drop_down_get_selected (self->charts);

  return selected < TA_N_CHARTS ? self->offered[selected] : TA_CHART_MEANS;
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TaResultsView *self = data;
  g_autoptr (TaPlot) plot = ta_chart_plot (get_chart (self), ta_bench_get (self->bench));
  TaPalette palette = ta_palette_get ();

  ta_plot_draw (cr, (TaRect){ 0, 0, width, height }, plot, &palette);
}

static void
on_edited (TaResultsView *self)
{
  const TaExperiment *experiment = ta_bench_get (self->bench);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint count = 0, selected = 0;

  for (TaChart chart = 0; chart < TA_N_CHARTS; chart++) {
    if (ta_chart_title (chart, experiment) == NULL)
      continue;
    /* These two are the point of an experiment that has them. */
    selected = chart == TA_CHART_SWEEP || chart == TA_CHART_LEARNING ? count : selected;
    self->offered[count++] = chart;
    gtk_string_list_append (titles, ta_chart_title (chart, experiment));
  }
  gtk_drop_down_set_model (self->charts, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->charts, selected);
  ta_label_take (self->commands, g_strchomp (ta_experiment_to_commands (experiment)));
}

/* NULL unless the verdict calls for one. Either is on fresh seeds, since adding games until a lead
 * shows would find one too often. */
static TaExperiment *
make_follow_up (const TaVerdict *verdict, const TaExperiment *experiment)
{
  gboolean in_runs = ta_experiment_has_learner (experiment);
  double most = in_runs ? MIN (TA_MAX_RUNS, TA_MAX_EXPERIMENT_GAMES / experiment->games)
                        : TA_MAX_EXPERIMENT_GAMES;
  TaExperiment *next;

  if (!ta_experiment_is_complete (experiment) ||
      (verdict->kind != TA_VERDICT_CLEAR &&
       (verdict->kind != TA_VERDICT_TOO_CLOSE || verdict->trials_wanted > most)))
    return NULL;
  next = ta_verdict_make_confirmation (verdict, experiment);
  if (verdict->kind == TA_VERDICT_TOO_CLOSE)
    *(in_runs ? &next->runs : &next->games) = (guint) MIN (verdict->trials_wanted + 1, most);
  return next;
}

static void
on_changed (TaResultsView *self)
{
  const TaExperiment *experiment = ta_bench_get (self->bench);
  TaVerdict verdict = ta_verdict_reach (experiment);
  g_autoptr (TaExperiment) follow_up = make_follow_up (&verdict, experiment);
  gboolean begun = ta_experiment_count_finished (experiment) > 0;

  ta_label_take (self->verdict,
                 begun || ta_bench_get_runner (self->bench) != NULL
                     ? ta_verdict_tell (&verdict, experiment)
                     : g_strdup (_ ("Guess which contestant will win. Then press Run.")));
  gtk_widget_set_visible (GTK_WIDGET (self->follow_up), follow_up != NULL);
  gtk_button_set_label (self->follow_up, verdict.kind == TA_VERDICT_CLEAR
                                             ? _ ("Confirm on Fresh Seeds")
                                             : _ ("Settle It on Fresh Seeds"));
  gtk_widget_set_sensitive (self->export_button, begun);
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));
}

static void
on_follow_up (TaResultsView *self)
{
  TaVerdict verdict = ta_verdict_reach (ta_bench_get (self->bench));

  ta_bench_replace (self->bench, make_follow_up (&verdict, ta_bench_get (self->bench)),
                    GTK_WIDGET (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "lab.run", NULL);
}

static void
on_chart_selected (TaResultsView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));
}

static void
on_copy (TaResultsView *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_label_get_label (self->commands));
  ta_toast (GTK_WIDGET (self), _ ("Commands copied"));
}

static void export(GtkWidget *widget, const char *action, GVariant *parameter)
{
  TaResultsView *self = TA_RESULTS_VIEW (widget);
  const TaExperiment *experiment = ta_bench_get (self->bench);
  const char *kind = g_variant_get_string (parameter, NULL);
  /* Translators: a file name, and its ending */
  g_autofree char *name = g_strdup_printf (_ ("experiment.%s"), kind);

  if (g_str_equal (kind, "csv"))
    ta_save_text_as (widget, _ ("Export"), name, ta_experiment_to_csv (experiment));
  else
    ta_save_as (widget, _ ("Export"), name,
                (g_str_equal (kind, "pdf")   ? ta_handout_pdf
                 : g_str_equal (kind, "png") ? ta_handout_png
                                             : ta_handout_svg) (experiment, get_chart (self)));
}

void
ta_results_view_set_bench (TaResultsView *self, TaBench *bench)
{
  self->bench = bench;
  gtk_drawing_area_set_draw_func (self->chart, draw_chart, self, NULL);
  g_signal_connect_object (self->charts, "notify::selected", G_CALLBACK (on_chart_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (bench, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (bench, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_edited (self);
  on_changed (self);
}

static void
ta_results_view_class_init (TaResultsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "results.export", "s", export);
  g_type_ensure (TA_TYPE_HINT);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("lab-results-view.ui"));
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
}
