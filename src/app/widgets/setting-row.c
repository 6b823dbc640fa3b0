#include "app/widgets/setting-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/announce.h"
#include "app/widgets/files.h"
#include "app/widgets/present.h"
#include "app/widgets/slider-mark.h"
#include "app/widgets/toast.h"
#include "search/network.h"
#include "util/format.h"

/* Where the default of a wide-ranging setting lies along its slider. */
#define DEFAULT_PLACE 0.4
#define WIDE_RANGE 200

struct _TaSettingRow {
  AdwPreferencesRow parent_instance;
  GObject *holder;      /* Not owned. */
  TaSettings *settings; /* The holder's. */
  const TaSettingGroup *group;
  const TaSetting *setting;
  gboolean refreshing;
  gboolean typed;

  GtkLabel *title;
  GtkLabel *help;
  GtkRange *slider;
  TaSliderMark *mark; /* Made when first needed. */
  double marked_value;
  GtkEditable *field;
  GtkSwitch *toggle;
  GtkDropDown *choices;
  GtkWidget *file_box;
  GtkWidget *file_button;
  GtkLabel *file_name;
  GtkWidget *file_reset;
};

G_DEFINE_FINAL_TYPE (TaSettingRow, ta_setting_row, ADW_TYPE_PREFERENCES_ROW)

static gboolean
is_linear (const TaSetting *setting)
{
  return setting->kind == TA_SETTING_INTEGER && setting->maximum - setting->minimum < WIDE_RANGE;
}

/* A weight runs to hundreds of times its default, so its slider is a power curve. That starts at
 * the minimum, or runs both ways from 0 if the weight can be negative. */
static double
origin_of (const TaSetting *setting)
{
  return MAX (setting->minimum, 0);
}

static double
curve_of (const TaSetting *setting)
{
  double usual = fabs (setting->initial - origin_of (setting));

  /* A chance of 0.1 belongs a tenth of the way along. */
  if ((usual == 0 && setting->minimum >= 0) || usual * 10 >= setting->maximum - origin_of (setting))
    return 1;
  return MAX (log ((usual != 0 ? usual : 1) / (setting->maximum - origin_of (setting))) /
                  log (DEFAULT_PLACE),
              1);
}

static double
raise_keeping_sign (double number, double power)
{
  return copysign (pow (fabs (number), power), number);
}

static double
place_of (const TaSetting *setting, double value)
{
  if (is_linear (setting))
    return value;
  return raise_keeping_sign ((value - origin_of (setting)) /
                                 (setting->maximum - origin_of (setting)),
                             1 / curve_of (setting));
}

static double
value_at (const TaSetting *setting, double place)
{
  double value = origin_of (setting) + (setting->maximum - origin_of (setting)) *
                                           raise_keeping_sign (place, curve_of (setting));
  char two_digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (setting->flags & TA_SETTING_ODD)
    return 2 * round ((place - 1) / 2) + 1;
  if (is_linear (setting))
    return round (place);
  value = g_ascii_strtod (
      g_ascii_formatd (two_digits, sizeof two_digits, "%.2g", round (value * 1000) / 1000), NULL);
  return CLAMP (setting->kind == TA_SETTING_INTEGER ? round (value) : value, setting->minimum,
                setting->maximum);
}

static void
show_network (TaSettingRow *self)
{
  g_autofree char *name = ta_network_get_name (self->settings);

  gtk_label_set_label (self->file_name, name != NULL ? name : _ ("Built-in network"));
  ta_widget_set_description (self->file_button, gtk_label_get_label (self->file_name));
  gtk_widget_set_visible (self->file_reset, name != NULL);
}

static void
refresh (TaSettingRow *self)
{
  const TaSetting *setting = self->setting;
  double value = ta_settings_get (self->settings, setting->name);
  g_autofree char *text = ta_format_editable (value);

  self->refreshing = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (self), ta_settings_use_group (self->settings, self->group));
  if (setting->kind == TA_SETTING_SWITCH) {
    gtk_switch_set_active (self->toggle, value != 0);
  } else if (setting->kind == TA_SETTING_CHOICE) {
    gtk_drop_down_set_selected (self->choices, (guint) value);
  } else if (setting->kind == TA_SETTING_FILE) {
    show_network (self);
  } else {
    /* A slider that is being dragged stays under the pointer, between two rounded values. */
    if (value_at (setting, gtk_range_get_value (self->slider)) != value)
      gtk_range_set_value (self->slider, place_of (setting, value));
    gtk_editable_set_text (self->field, text);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider),
                                    GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
  }
  self->refreshing = self->typed = FALSE;
}

/* A player that becomes another script has other settings, and gets other rows. */
static void
on_settings_changed (TaSettingRow *self)
{
  g_autoptr (TaSettings) settings = NULL;

  g_object_get (self->holder, "settings", &settings, NULL);
  if (ta_settings_find (settings, self->setting->name) != self->setting)
    return;
  g_clear_pointer (&self->settings, ta_settings_unref);
  self->settings = g_steal_pointer (&settings);
  refresh (self);
}

static void
set_value (TaSettingRow *self, double value)
{
  g_autoptr (TaSettings) settings = NULL;

  if (self->refreshing || self->holder == NULL || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  settings = ta_settings_ref (self->settings);
  ta_settings_set (&settings, self->setting->name, value);
  g_object_set (self->holder, "settings", settings, NULL);
}

static void
on_slid (TaSettingRow *self)
{
  set_value (self, value_at (self->setting, gtk_range_get_value (self->slider)));
}

static void
on_toggled (TaSettingRow *self)
{
  set_value (self, gtk_switch_get_active (self->toggle));
}

static void
on_chosen (TaSettingRow *self)
{
  set_value (self, gtk_drop_down_get_selected (self->choices));
}

static void
on_typing (TaSettingRow *self)
{
  self->typed = TRUE;
}

static void
on_typed (TaSettingRow *self)
{
  TaSetting titled = *self->setting;
  g_autoptr (GError) error = NULL;
  double value;

  if (!self->typed || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  titled.name = _ (titled.title);
  if (ta_setting_parse_field (&titled, gtk_editable_get_text (self->field), &value, &error))
    set_value (self, value);
  else
    ta_toast (GTK_WIDGET (self), error->message);
  refresh (self);
}

/* The app keeps a copy, since a sandbox may never see the chosen file again. */
static gboolean
take_network (GtkWidget *widget, const char *path)
{
  TaSettingRow *self = TA_SETTING_ROW (widget);
  g_autoptr (TaSettings) settings = ta_settings_ref (self->settings);
  g_autoptr (GError) error = NULL;

  ta_settings_set_text (&settings, self->setting->name, path);
  if (!ta_network_keep (TA_PLAYER (self->holder)->agent->network, &settings, &error)) {
    ta_present_message (widget, _ ("Could Not Use This File"), error->message);
    return FALSE;
  }
  g_object_set (self->holder, "settings", settings, NULL);
  return TRUE;
}

static void
on_choose_file (TaSettingRow *self)
{
  ta_choose_file (GTK_WIDGET (self), _ ("Open a Network"),
                  g_list_append (NULL, ta_file_filter_new (_ ("Networks"), "weights")),
                  take_network);
}

static void
on_reset_file (TaSettingRow *self)
{
  gtk_widget_grab_focus (self->file_button);
  set_value (self, 0);
}

/* Scrolling down a list of sliders must not change those that pass under the pointer. */
static void
ignore_scrolling (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
  }
}

static void
show_control (TaSettingRow *self, gpointer control)
{
  gtk_widget_set_visible (control, TRUE);
  ta_widget_set_spoken (control, _ (self->setting->title));
}

static void
set_up_slider (TaSettingRow *self)
{
  const TaSetting *setting = self->setting;
  double step = setting->flags & TA_SETTING_ODD ? 2 : is_linear (setting) ? 1 : 0.02;

  gtk_range_set_range (self->slider, place_of (setting, setting->minimum),
                       place_of (setting, setting->maximum));
  gtk_range_set_increments (self->slider, step, is_linear (setting) ? step : 5 * step);
  gtk_range_set_round_digits (self->slider, is_linear (setting) ? 0 : -1);
  gtk_scale_add_mark (GTK_SCALE (self->slider), place_of (setting, setting->initial),
                      GTK_POS_BOTTOM, NULL);
  ignore_scrolling (GTK_WIDGET (self->slider));
  show_control (self, self->slider);
  show_control (self, self->field);
}

static void
set_up_choices (TaSettingRow *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (const TaChoice *choice = self->setting->choices; choice->name != NULL; choice++)
    gtk_string_list_append (titles, _ (choice->title));
  gtk_drop_down_set_model (self->choices, G_LIST_MODEL (titles));
  show_control (self, self->choices);
}

static void
set_up_chooser (TaSettingRow *self)
{
  gtk_widget_set_visible (self->file_box, TRUE);
  show_control (self, self->file_button);
}

GtkWidget *
ta_setting_row_new (GObject *holder, const TaSettingGroup *group, const TaSetting *setting)
{
  TaSettingRow *self = g_object_new (TA_TYPE_SETTING_ROW, NULL);

  g_set_weak_pointer (&self->holder, holder);
  self->group = group;
  self->setting = setting;
  self->refreshing = TRUE;
  gtk_label_set_label (self->title, _ (setting->title));
  gtk_label_set_label (self->help, _ (setting->help));
  if (setting->kind == TA_SETTING_SWITCH)
    show_control (self, self->toggle);
  else if (setting->kind == TA_SETTING_CHOICE)
    set_up_choices (self);
  else if (setting->kind == TA_SETTING_FILE)
    set_up_chooser (self);
  else
    set_up_slider (self);
  ta_connect (holder, "notify::settings", on_settings_changed, self);
  on_settings_changed (self);
  return GTK_WIDGET (self);
}

void
ta_setting_row_fit_to_task (TaSettingRow *self, double needed)
{
  const TaSetting *setting = self->setting;
  double end = 2 * MAX (needed, ta_settings_get (self->settings, setting->name));

  gtk_scale_clear_marks (GTK_SCALE (self->slider));
  if (is_linear (setting) && end > setting->minimum && end < setting->maximum / 2)
    gtk_range_set_range (self->slider, setting->minimum, end);
}

gboolean
ta_setting_row_sets (TaSettingRow *self, TaPlayer *player, const TaSetting *setting)
{
  return self->holder == G_OBJECT (player) && self->setting == setting;
}

static void
on_mark_clicked (TaSettingRow *self)
{
  set_value (self, self->marked_value);
}

void
ta_setting_row_show_mark (TaSettingRow *self, double value, const char *label, const char *sentence)
{
  if (self->mark == NULL) {
    self->mark =
        TA_SLIDER_MARK (ta_slider_mark_new (self->slider, G_CALLBACK (on_mark_clicked), self));
    gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->slider))),
                    GTK_WIDGET (self->mark));
  }
  self->marked_value = value;
  ta_slider_mark_show (self->mark, place_of (self->setting, value), label, sentence);
}

void
ta_setting_row_hide_mark (TaSettingRow *self)
{
  if (self->mark != NULL)
    ta_slider_mark_hide (self->mark);
}

gboolean
ta_setting_row_focus_control (TaSettingRow *self)
{
  gpointer controls[] = { self->slider, self->toggle, self->choices, self->file_button };
  guint shown = 0;

  while (shown + 1 < G_N_ELEMENTS (controls) && !gtk_widget_get_visible (controls[shown]))
    shown++;
  return gtk_widget_grab_focus (controls[shown]);
}

static void
ta_setting_row_dispose (GObject *object)
{
  TaSettingRow *self = TA_SETTING_ROW (object);

  self->refreshing = TRUE; /* The controls report changes as they are taken apart. */
  self->typed = FALSE;
  g_clear_weak_pointer (&self->holder);
  g_clear_pointer (&self->settings, ta_settings_unref);
  G_OBJECT_CLASS (ta_setting_row_parent_class)->dispose (object);
}

static void
ta_setting_row_class_init (TaSettingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_setting_row_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("widgets/setting-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaSettingRow, title);
  gtk_widget_class_bind_template_child (widget_class, TaSettingRow, help);
  gtk_widget_class_bind_template_child (widget_class, TaSettingRow, slider);
  gtk_widget_class_bind_template_child (widget_class, TaSettingRow, field);
  gtk_widget_class_bind_template_child (widget_class, TaSettingRow, toggle);
  gtk_widget_class_bind_template_child (widget_class, TaSettingRow, choices);
  gtk_widget_class_bind_template_child (widget_class, TaSettingRow, file_box);
  gtk_widget_class_bind_template_child (widget_class, TaSettingRow, file_button);
  gtk_widget_class_bind_template_child (widget_class, TaSettingRow, file_name);
  gtk_widget_class_bind_template_child (widget_class, TaSettingRow, file_reset);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_file);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_file);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_typing);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
ta_setting_row_init (TaSettingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_widget_keep_left_to_right (self->field);
}
