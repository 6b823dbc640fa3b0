/* Lets a test wait until the app has caught up, where it would otherwise have to sleep and hope.
 * The driver loads this into the unchanged app as a GIO module, and calls it over D-Bus.
 *
 * Settle answers once every key and click that was sent has been handled and drawn, with the title
 * of the window that has the keys. WaitForStillness also waits for animations to end.
 * ForgetClicks keeps the next click from being a double one, as a pause would.
 * Toasts stay until they are replaced or dismissed, so that no test races against their timers. */
#include <adwaita.h>

/* Three frames. A frame that is already scheduled comes first, however slow the machine is. */
#define QUIET_MILLISECONDS 50

static const char interface_xml[] =
    "<node><interface name='org.thinkaloud.Test'>"
    "<method name='Settle'><arg type='s' direction='out'/></method>"
    "<method name='WaitForStillness'><arg type='s' direction='out'/></method>"
    "<method name='ForgetClicks'><arg type='s' direction='out'/></method>"
    "</interface></node>";

typedef struct {
  GDBusMethodInvocation *call;
  gboolean wants_stillness;
  enum {
    BEGINNING,
    DRAWING,
    WATCHING
  } stage;
  gint64 last_frame;
} Wait;

static GtkWindow *
find_top_window (guint *n_windows)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *top = NULL;

  *n_windows = 0;
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

    if (gtk_widget_get_visible (GTK_WIDGET (window))) {
      top = window;
      ++*n_windows;
    }
  }
  return top;
}

static gboolean
is_laid_out (GtkWidget *widget)
{
  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
    return TRUE;
  if (GTK_IS_NATIVE (widget) && gtk_widget_get_mapped (widget) &&
      gtk_widget_get_width (widget) == 0)
    return FALSE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!is_laid_out (child))
      return FALSE;
  return TRUE;
}

/* When a dialog opens or closes, the window manager takes a moment to pass the keys on. */
static gboolean
has_keys (GtkWindow *top, guint n_windows)
{
  static guint n_windows_before;

  if (n_windows != n_windows_before && !gtk_window_is_active (top))
    return FALSE;
  n_windows_before = n_windows;
  return TRUE;
}

static gboolean check (gpointer data);

/* Behind input, but level with drawing, which never ends while an agent plays on. */
static void
check_after (Wait *wait, guint milliseconds)
{
  g_timeout_add_full (GDK_PRIORITY_REDRAW, milliseconds, check, wait, NULL);
}

static void
answer (Wait *wait, GtkWindow *top)
{
  const char *title = top != NULL ? gtk_window_get_title (top) : NULL;

  g_dbus_method_invocation_return_value (wait->call, g_variant_new ("(s)", title ? title : ""));
  g_free (wait);
}

static gboolean
check (gpointer data)
{
  Wait *wait = data;
  guint n_windows;
  GtkWindow *top = find_top_window (&n_windows);
  GdkFrameClock *clock = top != NULL ? gtk_widget_get_frame_clock (GTK_WIDGET (top)) : NULL;
  gint64 frame = clock != NULL ? gdk_frame_clock_get_frame_counter (clock) : 0;
  gboolean is_drawn =
      wait->stage == WATCHING || (wait->stage == DRAWING && frame != wait->last_frame);

  gdk_display_sync (gdk_display_get_default ());
  if (clock != NULL &&
      (!is_drawn || !has_keys (top, n_windows) || !is_laid_out (GTK_WIDGET (top)))) {
    wait->stage = DRAWING;
    wait->last_frame = frame;
    gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    check_after (wait, 4);
  } else if (wait->wants_stillness && frame != wait->last_frame) {
    wait->stage = WATCHING;
    wait->last_frame = frame;
    check_after (wait, QUIET_MILLISECONDS);
  } else {
    answer (wait, top);
  }
  return G_SOURCE_REMOVE;
}

static void
forget_clicks (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_GESTURE_CLICK (controller))
      gtk_event_controller_reset (controller);
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      forget_clicks (child);
}

static void
on_call (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
         const char *method, GVariant *arguments, GDBusMethodInvocation *call, gpointer unused)
{
  Wait *wait = g_new (Wait, 1);
  guint n_windows;
  GtkWindow *top = find_top_window (&n_windows);

  if (top != NULL && g_str_equal (method, "ForgetClicks"))
    forget_clicks (GTK_WIDGET (top));
  *wait = (Wait){ call, g_str_equal (method, "WaitForStillness") };
  /* That fetches the events which are on their way. They are handled before the check. */
  gdk_display_sync (gdk_display_get_default ());
  check_after (wait, 0);
}

/* As if the pointer rested on it. */
static gboolean
hold_toast (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object (values);
  g_autoptr (GListModel) controllers = NULL;

  if (!g_str_equal (G_OBJECT_TYPE_NAME (widget), "AdwToastWidget"))
    return TRUE;
  controllers = gtk_widget_observe_controllers (widget);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_MOTION (controller))
      g_signal_emit_by_name (controller, "enter", 0.0, 0.0);
  }
  return TRUE;
}

/* Reading all widgets at once makes GTK 4.8 publish a stack that is out of the window. When the
 * stack comes back, GTK complains, and no harm is done. */
static gboolean
is_a_fault (const char *domain, GLogLevelFlags level, const char *text, gpointer unused)
{
  return !g_str_has_prefix (text, "gtk_at_context_set_accessible_role: assertion '!self->realized");
}

static void
log_faults (const char *domain, GLogLevelFlags level, const char *text, gpointer unused)
{
  if (is_a_fault (domain, level, text, NULL))
    g_log_default_handler (domain, level, text, NULL);
}

static void
start (gpointer unused)
{
  static const GDBusInterfaceVTable methods = { on_call };
  static GDBusConnection *bus;
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (interface_xml, NULL);

  g_test_log_set_fatal_handler (is_a_fault, NULL);
  g_log_set_handler ("Gtk", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, log_faults, NULL);
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, hold_toast, NULL, NULL);
  bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_dbus_connection_register_object (bus, "/test", node->interfaces[0], &methods, NULL, NULL, NULL);
}

G_MODULE_EXPORT void
g_io_module_load (GIOModule *module)
{
  /* GIO forgets the module, which LeakSanitizer would then report. */
  static GTypeModule *volatile kept;

  kept = G_TYPE_MODULE (module);
  g_type_module_use (kept);
  g_idle_add_once (start, NULL);
}

G_MODULE_EXPORT void
g_io_module_unload (GIOModule *module)
{
}
