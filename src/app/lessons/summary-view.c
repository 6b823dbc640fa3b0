#include "app/lessons/summary-view.h"

#include <glib/gi18n.h>

#include "app/lessons/words.h"

struct _TaSummaryView {
  AdwBin parent_instance;
  GtkLabel *code;
  GtkLabel *text;
  GtkWidget *try_button;
  GtkWidget *medal;
  GtkWidget *only_seen;
};

TA_DEFINE_TEMPLATE_TYPE (TaSummaryView, ta_summary_view, ADW_TYPE_BIN)

GtkWidget *
ta_summary_view_new (const TaLessonStep *step, const TaSolution *solution, gboolean only_seen)
{
  TaSummaryView *self = g_object_new (TA_TYPE_SUMMARY_VIEW, NULL);

  gtk_label_set_label (self->code, _ (step->code));
  ta_label_set_lesson_text (self->text, solution->sayings[TA_SAYING_TEXT]);
  gtk_widget_set_visible (self->try_button, step->try_it != NULL);
  gtk_widget_set_visible (self->medal, !only_seen);
  gtk_widget_set_visible (self->only_seen, only_seen);
  return GTK_WIDGET (self);
}

static void
ta_summary_view_class_init (TaSummaryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ta_widget_class_set_first_focus (widget_class, "try_button");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("lessons/summary-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaSummaryView, code);
  gtk_widget_class_bind_template_child (widget_class, TaSummaryView, text);
  gtk_widget_class_bind_template_child (widget_class, TaSummaryView, try_button);
  gtk_widget_class_bind_template_child (widget_class, TaSummaryView, medal);
  gtk_widget_class_bind_template_child (widget_class, TaSummaryView, only_seen);
}
