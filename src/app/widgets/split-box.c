#include "app/widgets/split-box.h"

#include <math.h>

#include "app/drawing/text-scale.h"
#include "app/widgets/template.h"

/* The most that "room-below" can take. */
#define MOST_SHARE_BELOW 0.42

enum {
  PROP_THRESHOLD = 1,
  PROP_SHARE,
  PROP_STACKED_SHARE,
  PROP_ROOM_BELOW,
  N_PROPS
};

struct _TaSplitBox {
  GtkWidget parent_instance;
  double values[N_PROPS];
  gboolean narrow;
  guint narrow_source;
};

G_DEFINE_FINAL_TYPE (TaSplitBox, ta_split_box, GTK_TYPE_WIDGET)

static guint crossed_signal;

typedef struct {
  int minimum;
  int natural;
} Size;

static Size
measure_child (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  Size size;

  gtk_widget_measure (child, orientation, for_size, &size.minimum, &size.natural, NULL, NULL);
  return size;
}

/* Large text needs more width, which argues for stacking sooner. But stacking needs height, and
 * large text is even shorter of that. */
static gboolean
is_narrow (TaSplitBox *self, int width)
{
  return width < self->values[PROP_THRESHOLD] * sqrt (ta_text_scale ());
}

static gboolean
is_stacked (TaSplitBox *self, int width)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self));
  GtkWidget *second = gtk_widget_get_last_child (GTK_WIDGET (self));

  return is_narrow (self, width) ||
         width < measure_child (first, GTK_ORIENTATION_HORIZONTAL, -1).minimum +
                     measure_child (second, GTK_ORIENTATION_HORIZONTAL, -1).minimum;
}

/* The first child's part of `total`, leaving each at least its minimum. */
static int
divide (TaSplitBox *self, GtkOrientation orientation, int total, int across)
{
  GtkWidget *first_child = gtk_widget_get_first_child (GTK_WIDGET (self));
  GtkWidget *second_child = gtk_widget_get_last_child (GTK_WIDGET (self));
  Size first = measure_child (first_child, orientation, across);
  Size second = measure_child (second_child, orientation, across);
  double share =
      self->values[orientation == GTK_ORIENTATION_HORIZONTAL ? PROP_SHARE : PROP_STACKED_SHARE];
  int wanted = share > 0 ? (int) (share * total) : first.natural;

  if (!gtk_widget_should_layout (first_child) || !gtk_widget_should_layout (second_child))
    return gtk_widget_should_layout (first_child) ? total : 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    wanted = MIN (wanted, total - (int) MIN (self->values[PROP_ROOM_BELOW] * ta_text_scale (),
                                             MOST_SHARE_BELOW * total));
  return MAX (first.minimum, MIN (wanted, total - second.minimum));
}

static void
ta_split_box_measure (GtkWidget *widget, GtkOrientation orientation, int width, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  TaSplitBox *self = TA_SPLIT_BOX (widget);
  gboolean horizontal = orientation == GTK_ORIENTATION_HORIZONTAL;
  gboolean stacked = !horizontal && width >= 0 && is_stacked (self, width);
  int first_width = horizontal ? -1 : width;
  int second_width = first_width;
  Size first, second;

  if (!horizontal && !stacked && width >= 0) {
    first_width = divide (self, GTK_ORIENTATION_HORIZONTAL, width, -1);
    second_width = width - first_width;
  }
  first = measure_child (gtk_widget_get_first_child (widget), orientation, first_width);
  second = measure_child (gtk_widget_get_last_child (widget), orientation, second_width);
  *minimum = stacked ? first.minimum + second.minimum : MAX (first.minimum, second.minimum);
  *natural =
      stacked || horizontal ? first.natural + second.natural : MAX (first.natural, second.natural);
}

static void
place (GtkWidget *child, GtkAllocation allocation)
{
  if (!gtk_widget_should_layout (child))
    return;
  allocation.height = MAX (
      allocation.height, measure_child (child, GTK_ORIENTATION_VERTICAL, allocation.width).minimum);
  gtk_widget_size_allocate (child, &allocation, -1);
}

static gboolean
tell_crossed (gpointer data)
{
  TaSplitBox *self = data;

  self->narrow_source = 0;
  g_signal_emit (self, crossed_signal, 0, self->narrow);
  return G_SOURCE_REMOVE;
}

static void
ta_split_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TaSplitBox *self = TA_SPLIT_BOX (widget);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  gboolean narrow = is_narrow (self, width);
  int first;

  /* Nothing may be shown or hidden in the middle of a layout. */
  if (narrow != self->narrow && self->narrow_source == 0)
    self->narrow_source = g_idle_add_full (G_PRIORITY_HIGH, tell_crossed, self, NULL);
  self->narrow = narrow;
  if (is_stacked (self, width)) {
    first = divide (self, GTK_ORIENTATION_VERTICAL, height, width);
    place (gtk_widget_get_first_child (widget), (GtkAllocation){ 0, 0, width, first });
    place (gtk_widget_get_last_child (widget), (GtkAllocation){ 0, first, width, height - first });
  } else {
    first = divide (self, GTK_ORIENTATION_HORIZONTAL, width, -1);
    place (gtk_widget_get_first_child (widget),
           (GtkAllocation){ mirrored ? width - first : 0, 0, first, height });
    place (gtk_widget_get_last_child (widget),
           (GtkAllocation){ mirrored ? 0 : first, 0, width - first, height });
  }
}

static void
ta_split_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (TA_SPLIT_BOX (object)->values[id] == g_value_get_double (value))
    return;
  TA_SPLIT_BOX (object)->values[id] = g_value_get_double (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
ta_split_box_dispose (GObject *object)
{
  g_clear_handle_id (&TA_SPLIT_BOX (object)->narrow_source, g_source_remove);
  ta_widget_remove_children (object);
  G_OBJECT_CLASS (ta_split_box_parent_class)->dispose (object);
}

static void
ta_split_box_class_init (TaSplitBoxClass *klass)
{
  static const char *const names[] = { NULL, "threshold", "share", "stacked-share", "room-below" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ta_split_box_set_property;
  object_class->dispose = ta_split_box_dispose;
  widget_class->measure = ta_split_box_measure;
  widget_class->size_allocate = ta_split_box_size_allocate;
  widget_class->get_request_mode = ta_height_for_width;
  crossed_signal = g_signal_new ("crossed", TA_TYPE_SPLIT_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property (
        object_class, id,
        g_param_spec_double (names[id], NULL, NULL, 0, G_MAXINT, 0, G_PARAM_WRITABLE));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ta_split_box_init (TaSplitBox *self)
{
}
