#include "app/widgets/slider-mark.h"

#include "app/drawing/draw.h"
#include "app/widgets/template.h"

#define TIP 6

struct _TaSliderMark {
  GtkWidget parent_instance;
  GtkRange *slider;
  GtkWidget *button;
  double place;
};

G_DEFINE_FINAL_TYPE (TaSliderMark, ta_slider_mark, GTK_TYPE_WIDGET)

/* The slider lies in the same box and is as wide, so its padding is all that shifts the trough. */
static int
find_x (TaSliderMark *self, int width)
{
  GtkAdjustment *range = gtk_range_get_adjustment (self->slider);
  double part = (self->place - gtk_adjustment_get_lower (range)) /
                (gtk_adjustment_get_upper (range) - gtk_adjustment_get_lower (range));
  int trough = gtk_widget_get_width (GTK_WIDGET (self->slider));

  if (gtk_widget_get_direction (GTK_WIDGET (self->slider)) == GTK_TEXT_DIR_RTL)
    part = 1 - part;
  return (int) ((width - trough) / 2.0 + part * trough);
}

static void
ta_slider_mark_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (TA_SLIDER_MARK (widget)->button, orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural += TIP;
}

static void
ta_slider_mark_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TaSliderMark *self = TA_SLIDER_MARK (widget);
  GtkAllocation place = { .y = TIP, .height = height - TIP };

  gtk_widget_measure (self->button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &place.width, NULL, NULL);
  place.x = CLAMP (find_x (self, width) - place.width / 2, 0, width - place.width);
  gtk_widget_size_allocate (self->button, &place, -1);
}

static void
ta_slider_mark_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TaSliderMark *self = TA_SLIDER_MARK (widget);
  TaRect area;
  cairo_t *cr;

  if (!gtk_widget_get_child_visible (self->button))
    return;
  cr = ta_snapshot_cairo (widget, snapshot, &area);
  cairo_move_to (cr, find_x (self, (int) area.width), 0);
  cairo_rel_line_to (cr, TIP - 1, TIP);
  cairo_rel_line_to (cr, -2 * (TIP - 1), 0);
  ta_set_colour (cr, ta_palette_get ().rival, 1);
  cairo_fill (cr);
  cairo_destroy (cr);
  gtk_widget_snapshot_child (widget, self->button, snapshot);
}

void
ta_slider_mark_show (TaSliderMark *self, double place, const char *label, const char *sentence)
{
  self->place = place;
  gtk_button_set_label (GTK_BUTTON (self->button), label);
  gtk_widget_set_tooltip_text (self->button, sentence);
  gtk_widget_set_child_visible (self->button, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ta_slider_mark_hide (TaSliderMark *self)
{
  if (gtk_widget_is_focus (self->button))
    gtk_widget_grab_focus (GTK_WIDGET (self->slider));
  gtk_widget_set_child_visible (self->button, FALSE);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GtkWidget *
ta_slider_mark_new (GtkRange *slider, GCallback on_clicked, gpointer data)
{
  TaSliderMark *self = g_object_new (TA_TYPE_SLIDER_MARK, "visible", FALSE, NULL);

  self->slider = slider;
  g_signal_connect_swapped (self->button, "clicked", on_clicked, data);
  return GTK_WIDGET (self);
}

static void
ta_slider_mark_dispose (GObject *object)
{
  g_clear_pointer (&TA_SLIDER_MARK (object)->button, gtk_widget_unparent);
  G_OBJECT_CLASS (ta_slider_mark_parent_class)->dispose (object);
}

static void
ta_slider_mark_class_init (TaSliderMarkClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_slider_mark_dispose;
  widget_class->measure = ta_slider_mark_measure;
  widget_class->size_allocate = ta_slider_mark_size_allocate;
  widget_class->snapshot = ta_slider_mark_snapshot;
  gtk_widget_class_set_css_name (widget_class, "slidermark");
}

static void
ta_slider_mark_init (TaSliderMark *self)
{
  self->button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
  gtk_widget_set_parent (self->button, GTK_WIDGET (self));
}
