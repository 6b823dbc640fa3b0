#include "app/tree/stepper.h"

#include <glib/gi18n.h>

#include "app/widgets/announce.h"
#include "app/widgets/tooltip.h"
#include "search/steps.h"
#include "util/format.h"

#define STEP_MILLISECONDS 1100
#define CODE_COLUMNS 34

struct _TaStepper {
  AdwBin parent_instance;
  const TaTree *tree;
  GArray *steps;
  guint play_source;

  GtkAdjustment *position;
  GtkButton *play_button;
  GtkWidget *cut_button;
  GtkLabel *counter;
  GtkLabel *narration;
  GtkBox *code;
};

G_DEFINE_FINAL_TYPE (TaStepper, ta_stepper, ADW_TYPE_BIN)

static guint stepped_signal;

guint
ta_stepper_get_step (TaStepper *self)
{
  return (guint) lround (gtk_adjustment_get_value (self->position));
}

static const TaSearchStep *
step_at (TaStepper *self, guint step)
{
  return &g_array_index (self->steps, TaSearchStep, step);
}

/* 0 if none is left. */
static guint
find_next_cut (TaStepper *self)
{
  return self->tree->total.pruned > 0 ? ta_steps_next_cut (self->steps, ta_stepper_get_step (self))
                                      : 0;
}

static void
on_position_changed (TaStepper *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint now = ta_stepper_get_step (self);
  g_autofree char *number = ta_format_number (now + 1);
  g_autofree char *total = NULL;

  if (self->steps == NULL)
    return;
  total = ta_format_number (self->steps->len);
  ta_label_take (self->counter, g_strdup_printf (_ ("Step %s of %s"), number, total));
  ta_label_take (self->narration, ta_step_narrate (self->tree, step_at (self, now)));
  /* Played steps come faster than speech. */
  if (self->play_source == 0)
    ta_announce (widget, gtk_label_get_text (self->narration));
  for (GtkWidget *line = gtk_widget_get_first_child (GTK_WIDGET (self->code)); line != NULL;
       line = gtk_widget_get_next_sibling (line))
    ta_widget_set_class (
        line, "lit",
        ta_step_lights (step_at (self, now), g_object_get_data (G_OBJECT (line), "ta-line")));
  gtk_widget_action_set_enabled (widget, "steps.next-cut", find_next_cut (self) != 0);
  g_signal_emit (self, stepped_signal, 0);
}

static void
show_playing (TaStepper *self, gboolean playing)
{
  const char *label = playing ? _ ("Pause the Steps") : _ ("Play the Steps");

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  ta_widget_update_tooltip (self->play_button, label);
  ta_widget_set_spoken (self->play_button, label);
}

static void
pause_steps (TaStepper *self)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  show_playing (self, FALSE);
}

void
ta_stepper_go_to (TaStepper *self, guint step)
{
  pause_steps (self);
  gtk_adjustment_set_value (self->position, step);
}

static gboolean
on_tick (gpointer data)
{
  TaStepper *self = data;

  gtk_adjustment_set_value (self->position, ta_stepper_get_step (self) + 1);
  if (ta_stepper_get_step (self) + 1 == self->steps->len)
    pause_steps (self);
  return G_SOURCE_CONTINUE;
}

static void
toggle_playing (TaStepper *self)
{
  guint now = ta_stepper_get_step (self);

  if (self->play_source != 0) {
    pause_steps (self);
    return;
  }
  ta_stepper_go_to (self, now + 1 < self->steps->len ? now + 1 : 0);
  self->play_source = g_timeout_add (STEP_MILLISECONDS, on_tick, self);
  show_playing (self, TRUE);
}

/* To the end of the branch that the search is in, or of the next one if that has just come back. */
static guint
find_end_of_branch (TaStepper *self)
{
  guint next = MIN (ta_stepper_get_step (self) + 1, self->steps->len - 1);
  const TaSearchStep *step = step_at (self, ta_stepper_get_step (self));
  const TaTreeNode *node = step->node;

  if (node->parent == NULL || node->last_step < next)
    node = step_at (self, next)->node;
  return node->last_step;
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaStepper *self = TA_STEPPER (widget);
  guint now = ta_stepper_get_step (self);

  if (self->steps == NULL)
    return;
  if (g_str_equal (action, "steps.play"))
    toggle_playing (self);
  else if (g_str_equal (action, "steps.back"))
    ta_stepper_go_to (self, now - (now > 0));
  else if (g_str_equal (action, "steps.forward"))
    ta_stepper_go_to (self, now + 1);
  else if (g_str_equal (action, "steps.finish-branch"))
    ta_stepper_go_to (self, find_end_of_branch (self));
  else if (g_str_equal (action, "steps.over"))
    ta_stepper_go_to (self, ta_steps_over (self->steps, now));
  else
    ta_stepper_go_to (self, find_next_cut (self));
}

static void
show_code (TaStepper *self)
{
  gboolean prunes = ta_settings_is_on (self->tree->question.settings, "pruning");
  g_autoptr (GArray) lines = ta_steps_list_code (self->tree, self->steps);

  ta_widget_remove_children (self->code);
  for (guint i = 0; i < lines->len; i++) {
    const TaCodeLine *line = &g_array_index (lines, TaCodeLine, i);
    g_autofree char *text = g_strdup_printf ("%*s%s", 2 * line->indent, "", _ (line->text));
    GtkWidget *label;

    label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "width-chars",
                          CODE_COLUMNS, NULL);
    g_object_set_data_full (G_OBJECT (label), "ta-line", g_memdup2 (line, sizeof *line), g_free);
    gtk_box_append (self->code, label);
  }
  ta_widget_keep_left_to_right (self->code);
  gtk_widget_set_visible (self->cut_button, prunes);
}

void
ta_stepper_set_steps (TaStepper *self, const TaTree *tree, GArray *steps)
{
  pause_steps (self);
  self->steps = NULL;
  gtk_adjustment_configure (self->position, 0, 0, steps != NULL ? steps->len - 1 : 0, 1, 10, 0);
  self->tree = tree;
  self->steps = steps;
  if (steps != NULL)
    show_code (self);
  on_position_changed (self);
}

static void
ta_stepper_class_init (TaStepperClass *klass)
{
  static const char *const actions[] = { "steps.play", "steps.back",          "steps.forward",
                                         "steps.over", "steps.finish-branch", "steps.next-cut" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  stepped_signal = ta_signal_new (klass, "stepped");
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, act);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("tree/stepper.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaStepper, position);
  gtk_widget_class_bind_template_child (widget_class, TaStepper, play_button);
  gtk_widget_class_bind_template_child (widget_class, TaStepper, cut_button);
  gtk_widget_class_bind_template_child (widget_class, TaStepper, counter);
  gtk_widget_class_bind_template_child (widget_class, TaStepper, narration);
  gtk_widget_class_bind_template_child (widget_class, TaStepper, code);
  gtk_widget_class_bind_template_callback (widget_class, on_position_changed);
}

static void
ta_stepper_init (TaStepper *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "unmap", G_CALLBACK (pause_steps), NULL);
}
