#include "app/lessons/chart-stage.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/lab/plot-drawing.h"
#include "lab/chart.h"

#define BADGE_SIDE 26

struct _TaChartStage {
  TaLessonStage parent_instance;
  TaPlot *plot; /* NULL while it is covered. */

  GtkDrawingArea *picture;
  GtkBox *legend;
};

G_DEFINE_FINAL_TYPE (TaChartStage, ta_chart_stage, TA_TYPE_LESSON_STAGE)

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TaChartStage *self = data;
  TaPalette palette = ta_palette_get ();
  TaRect rect = ta_rect_inset (ta_zoom_chart (cr, width, height), 9);

  if (self->plot != NULL)
    ta_plot_draw (cr, rect, self->plot, &palette);
  else
    ta_plot_draw_unknown (cr, rect, ta_lesson_stage_get_solution (self)->experiment->n_entries,
                          &palette);
}

static void
draw_badge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer place)
{
  ta_plot_draw_key (cr, width, height, GPOINTER_TO_UINT (place));
}

static void
add_to_legend (TaChartStage *self, guint place, const char *name)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *badge = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", BADGE_SIDE,
                                   "content-height", BADGE_SIDE, NULL);

  ta_grow_with_text (badge, "content-width");
  ta_grow_with_text (badge, "content-height");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (badge), draw_badge, GUINT_TO_POINTER (place),
                                  NULL);
  gtk_box_append (GTK_BOX (box), badge);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (self->legend, box);
}

static void
show_chart (TaChartStage *self, gboolean with_margins)
{
  const TaExperiment *experiment = ta_lesson_stage_get_solution (self)->experiment;
  gboolean is_curve = ta_experiment_has_learner (experiment) &&
                      ta_lesson_stage_get_step (self)->task != TA_TASK_VERDICT;

  ta_own (self, plot, ta_chart_plot (is_curve ? TA_CHART_LEARNING : TA_CHART_MEANS, experiment),
          ta_plot_free);
  for (guint series = 0; !with_margins && series < self->plot->n_series; series++) {
    TaPoint *point = &g_array_index (self->plot->series[series], TaPoint, 0);

    point->below = point->above = 0;
  }
  if (!with_margins)
    self->plot->y_title = self->plot->y_is_share ? _ ("Games won") : _ ("Mean score");
  else if (!is_curve) /* Intervals are taught only in a late lesson. */
    self->plot->y_title = self->plot->y_is_share ? _ ("Games won (thin lines: margin for luck)")
                                                 : _ ("Mean score (thin lines: margin for luck)");
  ta_plot_speak (GTK_WIDGET (self->picture), self->plot);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

static GtkWidget *
ta_chart_stage_reveal (TaLessonStage *stage)
{
  show_chart (TA_CHART_STAGE (stage), TRUE);
  return NULL;
}

TaLessonStage *
ta_chart_stage_new (TaLesson *lesson, guint index, TaSolution *solution)
{
  TaChartStage *self = ta_lesson_stage_new (TA_TYPE_CHART_STAGE, lesson, index, solution);

  for (guint place = 0; place < solution->experiment->n_entries; place++)
    add_to_legend (self, place, solution->experiment->players[place]->name);
  if (ta_lesson_step (lesson, index)->task == TA_TASK_VERDICT)
    show_chart (self, FALSE);
  return TA_LESSON_STAGE (self);
}

static void
ta_chart_stage_class_init (TaChartStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TA_LESSON_STAGE_CLASS (klass)->reveal = ta_chart_stage_reveal;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("lessons/chart-stage.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaChartStage, picture);
  gtk_widget_class_bind_template_child (widget_class, TaChartStage, legend);
}

static void
ta_chart_stage_init (TaChartStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw_chart, self, NULL);
}
