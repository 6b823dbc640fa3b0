#include "app/widgets/meter.h"

#include <math.h>

struct _TaMeter {
  GtkWidget parent_instance;
  double amount;
  gboolean from_middle;
  gboolean strong;
};

G_DEFINE_FINAL_TYPE (TaMeter, ta_meter, GTK_TYPE_WIDGET)

void
ta_meter_draw_length (cairo_t *cr, TaRect area, double length, gboolean strong,
                      const TaPalette *palette)
{
  ta_fill_rounded (cr, area, 4, palette->well);
  area.width *= length;
  ta_fill_rounded (cr, area, 4, strong ? palette->accent : palette->line);
}

void
ta_meter_draw_balance (cairo_t *cr, TaRect area, double balance, const TaPalette *palette)
{
  double middle = area.x + area.width / 2;
  TaRect bar = area;

  bar.width = balance != 0 ? MAX (fabs (balance) * area.width / 2, 3) : 0;
  bar.x = middle - (balance > 0 ? bar.width : 0);
  ta_fill_rounded (cr, area, 4, palette->well);
  ta_fill_rounded (cr, bar, 3, balance > 0 ? palette->accent : palette->rival);
  ta_fill_rounded (cr, (TaRect){ middle - 0.5, area.y, 1, area.height }, 0, palette->dim);
}

static void
ta_meter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TaMeter *self = TA_METER (widget);
  TaPalette palette = ta_palette_get ();
  TaRect area;
  cairo_t *cr = ta_snapshot_cairo (widget, snapshot, &area);

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL) {
    cairo_translate (cr, area.width, 0);
    cairo_scale (cr, -1, 1);
  }
  if (self->from_middle)
    ta_meter_draw_balance (cr, area, self->amount, &palette);
  else
    ta_meter_draw_length (cr, area, self->amount, self->strong, &palette);
  cairo_destroy (cr);
}

void
ta_meter_show_length (TaMeter *self, double length, gboolean strong)
{
  self->amount = length;
  self->from_middle = FALSE;
  self->strong = strong;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ta_meter_show_balance (TaMeter *self, double balance)
{
  self->amount = CLAMP (balance, -1, 1);
  self->from_middle = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ta_meter_class_init (TaMeterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ta_meter_snapshot;
  gtk_widget_class_set_css_name (widget_class, "meter");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ta_meter_init (TaMeter *self)
{
}
