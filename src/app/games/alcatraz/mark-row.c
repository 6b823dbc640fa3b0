#include "app/games/alcatraz/mark-row.h"

#include <glib/gi18n.h>

#include "app/games/alcatraz/drawing.h"

struct _TaMarkRow {
  AdwBin parent_instance;
  TaMark mark;
  GtkDrawingArea *diagram;
  GtkLabel *title;
  GtkLabel *reason;
};

TA_DEFINE_TEMPLATE_TYPE (TaMarkRow, ta_mark_row, ADW_TYPE_BIN)

static void
draw_diagram (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TaMarkRow *self = data;
  TaPalette palette = ta_palette_get ();

  ta_alcatraz_draw_move (cr, (TaRect){ 0, 0, width, height }, self->mark.position,
                         &(TaMove){ self->mark.move }, 1, &palette);
}

void
ta_mark_row_show (TaMarkRow *self, const TaMark *mark)
{
  self->mark = *mark;
  ta_label_take (self->title, g_strdup_printf (_ ("Game %u: never %d→%d here"), mark->number,
                                               ta_move_from (mark->move), ta_move_to (mark->move)));
  ta_label_take (
      self->reason,
      g_strdup_printf (ta_mark_distance (mark) == 0
                           ? _ ("It led to room %d, where the guards caught him.")
                           : _ ("It led to room %d, where all his moves were crossed out."),
                       ta_move_to (mark->move)));
  gtk_widget_queue_draw (GTK_WIDGET (self->diagram));
}

char *
ta_mark_row_describe (TaMarkRow *self)
{
  return g_strdup_printf ("%s. %s", gtk_label_get_text (self->title),
                          gtk_label_get_text (self->reason));
}

GtkWidget *
ta_mark_row_new (void)
{
  TaMarkRow *self = g_object_new (TA_TYPE_MARK_ROW, NULL);

  gtk_drawing_area_set_draw_func (self->diagram, draw_diagram, self, NULL);
  return GTK_WIDGET (self);
}

static void
ta_mark_row_class_init (TaMarkRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/alcatraz/mark-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaMarkRow, diagram);
  gtk_widget_class_bind_template_child (widget_class, TaMarkRow, title);
  gtk_widget_class_bind_template_child (widget_class, TaMarkRow, reason);
}
