#include "app/shell/presenter.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/drawing/text-scale.h"
#include "app/tree/stepper.h"
#include "app/widgets/find.h"
#include "app/widgets/inhibit.h"
#include "app/widgets/toast.h"

/* The smallest window in which a page has its board and its panel side by side, and is whole. */
#define PAGE_WIDTH 800.0
#define PAGE_HEIGHT 590.0
#define ICON_PIXELS 16

enum {
  PROP_PRESENTING = 1
};

struct _TaPresenter {
  AdwBin parent_instance;
  gboolean presenting;
  double zoom;
  guint restyle_source;
  GtkCssProvider *style;
};

G_DEFINE_FINAL_TYPE (TaPresenter, ta_presenter, ADW_TYPE_BIN)

static GtkWidget *
get_page (TaPresenter *self)
{
  return gtk_stack_get_visible_child (
      GTK_STACK (ta_widget_find_shown (GTK_WIDGET (self), GTK_TYPE_STACK)));
}

static void
end_presentation (TaPresenter *self)
{
  g_object_set (self, "presenting", FALSE, NULL);
}

static void
set_presenting (TaPresenter *self, gboolean presenting)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (presenting == self->presenting)
    return;
  self->presenting = presenting;
  g_object_set (gtk_widget_get_root (widget), "fullscreened", presenting, NULL);
  gtk_widget_queue_allocate (widget);
  ta_widget_inhibit (widget, presenting, GTK_APPLICATION_INHIBIT_IDLE, _ ("A presentation is on"));
  if (presenting && gtk_widget_get_mapped (widget))
    ta_toast (get_page (self), _ ("Page Down steps, and Page Up goes back"));
}

/* The desktop has its own ways out of full screen. */
static void
on_fullscreen_changed (TaPresenter *self, GParamSpec *unused, GtkWindow *window)
{
  if (!gtk_window_is_fullscreen (window))
    end_presentation (self);
}

static gboolean
step (GtkWidget *page, gboolean forward)
{
  GtkWidget *stepper = ta_widget_find_shown (page, TA_TYPE_STEPPER);

  if (gtk_widget_activate_action (page, forward ? "lesson.advance" : "lesson.back", NULL))
    return TRUE;
  if (stepper != NULL)
    return gtk_widget_activate_action (stepper, forward ? "steps.forward" : "steps.back", NULL);
  return gtk_widget_activate_action (page, forward ? "present.forward" : "present.back", NULL) ||
         (forward && gtk_widget_activate_action (page, "game.step", NULL));
}

/* Before the focused widget, since these are the only keys that a remote control has. */
static gboolean
on_key_captured (TaPresenter *self, guint key, guint keycode, GdkModifierType modifiers)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = gtk_root_get_focus (window);

  if (!self->presenting || (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (window)))
    return FALSE;
  return (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up) &&
         step (get_page (self), key == GDK_KEY_Page_Down);
}

static gboolean
on_key (TaPresenter *self, guint key, guint keycode, GdkModifierType modifiers)
{
  if (!self->presenting || key != GDK_KEY_Escape)
    return FALSE;
  end_presentation (self);
  return TRUE;
}

static gboolean
to_state (GBinding *binding, const GValue *presenting, GValue *state, gpointer unused)
{
  g_value_set_variant (state, g_variant_new_boolean (g_value_get_boolean (presenting)));
  return TRUE;
}

static void
on_present (TaPresenter *self, GVariant *wanted)
{
  g_object_set (self, "presenting", g_variant_get_boolean (wanted), NULL);
}

/* The actions outlive the window, so they must hold no reference to a widget, as a GPropertyAction
 * would. No page would then be disposed of. */
void
ta_presenter_add_actions (TaPresenter *self, GActionMap *window)
{
  g_autoptr (GSimpleAction) present =
      g_simple_action_new_stateful ("present", NULL, g_variant_new_boolean (FALSE));
  g_autoptr (GSimpleAction) end = g_simple_action_new ("end-presentation", NULL);

  g_object_bind_property_full (self, "presenting", present, "state", G_BINDING_DEFAULT, to_state,
                               NULL, NULL, NULL);
  ta_connect (present, "change-state", on_present, self);
  g_object_bind_property (self, "presenting", end, "enabled", G_BINDING_SYNC_CREATE);
  ta_connect (end, "activate", end_presentation, self);
  ta_connect (window, "notify::fullscreened", on_fullscreen_changed, self);
  g_action_map_add_action (window, G_ACTION (present));
  g_action_map_add_action (window, G_ACTION (end));
}

static void
ta_presenter_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

/* As much as leaves the child the room that it needs. */
static double
find_zoom (GtkWidget *child, int width, int height)
{
  double zoom = MIN (width / PAGE_WIDTH, height / PAGE_HEIGHT);
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  zoom = MAX (MIN (zoom, width / (least + 1.0)), 1);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, (int) ceil (width / zoom), &least, NULL,
                      NULL, NULL);
  return MAX (MIN (zoom, height / (least + 1.0)), 1);
}

/* Menus, tooltips and dialogs are drawn apart from the pages, so they grow by their style. */
static void
restyle (gpointer data)
{
  TaPresenter *self = data;
  int percent = (int) lround (100 * self->zoom);
  g_autofree char *css =
      g_strdup_printf ("popover, tooltip, dialog, window:not(.main-window), .fitted "
                       "{ font-size: %d.%02drem; -gtk-icon-size: %dpx; } "
                       "popover.menu modelbutton { min-height: 2em; }",
                       percent / 100, percent % 100, ICON_PIXELS * percent / 100);

  self->restyle_source = 0;
  gtk_css_provider_load_from_data (self->style, percent > 100 ? css : "", -1);
}

static void
ta_presenter_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TaPresenter *self = TA_PRESENTER (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  double zoom = self->presenting ? find_zoom (child, width, height) : 1;

  /* No style may change in the middle of a layout. */
  if (zoom != self->zoom && self->restyle_source == 0)
    self->restyle_source = g_idle_add_once (restyle, self);
  self->zoom = zoom;
  ta_set_presentation_zoom (zoom);
  gtk_widget_allocate (child, (int) ceil (width / zoom), (int) ceil (height / zoom), -1,
                       gsk_transform_scale (NULL, (float) zoom, (float) zoom));
}

static void
ta_presenter_dispose (GObject *object)
{
  TaPresenter *self = TA_PRESENTER (object);

  g_clear_handle_id (&self->restyle_source, g_source_remove);
  if (self->style != NULL)
    gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                   GTK_STYLE_PROVIDER (self->style));
  g_clear_object (&self->style);
  G_OBJECT_CLASS (ta_presenter_parent_class)->dispose (object);
}

static void
ta_presenter_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, TA_PRESENTER (object)->presenting);
}

static void
ta_presenter_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  set_presenting (TA_PRESENTER (object), g_value_get_boolean (value));
}

static void
ta_presenter_class_init (TaPresenterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ta_presenter_dispose;
  object_class->get_property = ta_presenter_get_property;
  object_class->set_property = ta_presenter_set_property;
  widget_class->get_request_mode = ta_height_for_width;
  widget_class->measure = ta_presenter_measure;
  widget_class->size_allocate = ta_presenter_size_allocate;
  g_object_class_install_property (
      object_class, PROP_PRESENTING,
      g_param_spec_boolean ("presenting", NULL, NULL, FALSE, G_PARAM_READWRITE));
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("shell/presenter.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_key_captured);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
ta_presenter_init (TaPresenter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  self->zoom = 1;
  self->style = gtk_css_provider_new ();
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
