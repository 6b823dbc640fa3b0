#include "app/lessons/summary-view.h"

#include <glib/gi18n.h>

#include "app/lessons/words.h"

struct _TaSummaryView {
  AdwBin parent_instance;
  GtkLabel *code;
  GtkLabel *text;
  GtkActionable *try_button;
};

G_DEFINE_FINAL_TYPE (TaSummaryView, ta_summary_view, ADW_TYPE_BIN)

GtkWidget *
ta_summary_view_new (const TaLessonStep *step, const TaSolution *solution)
{
  TaSummaryView *self = g_object_new (TA_TYPE_SUMMARY_VIEW, NULL);

  gtk_label_set_label (self->code, _ (step->code));
  ta_label_set_lesson_text (self->text, solution->sayings[TA_SAYING_TEXT]);
  gtk_widget_set_visible (GTK_WIDGET (self->try_button), step->opens != NULL);
  ta_actionable_aim (self->try_button, "win.open", step->opens != NULL ? step->opens : "");
  return GTK_WIDGET (self);
}

static void
ta_summary_view_class_init (TaSummaryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("lessons/summary-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaSummaryView, code);
  gtk_widget_class_bind_template_child (widget_class, TaSummaryView, text);
  gtk_widget_class_bind_template_child (widget_class, TaSummaryView, try_button);
}

static void
ta_summary_view_init (TaSummaryView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
