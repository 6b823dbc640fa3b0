#include "app/tree/savings-view.h"

#include <glib/gi18n.h>

#include "app/tree/label-grid.h"
#include "search/tree-async.h"
#include "util/format.h"

/* A count is given up here, once it is clear that it is far above the one on show. */
#define MOST_COUNTED 20000000

static const char *const switch_names[] = { "pruning", "ordering", "cache" };

#define ORDERING 1
#define N_SWITCHES G_N_ELEMENTS (switch_names)

struct _TaSavingsView {
  AdwBin parent_instance;
  gboolean moved[N_SWITCHES];
  gboolean refreshing;

  /* The search on show, and the switch whose other setting is being counted. */
  TaQuestion question;
  int depth;
  double value;
  double searched;
  guint counting;
  GCancellable *cancellable;

  AdwActionRow *rows[N_SWITCHES];
  GtkListBox *list;
  GtkGrid *levels;
  GtkWidget *left_out_title;
};

G_DEFINE_FINAL_TYPE (TaSavingsView, ta_savings_view, ADW_TYPE_BIN)

static guint switched_signal;

static void count_next (TaSavingsView *self);

static GtkSwitch *
get_switch (TaSavingsView *self, guint index)
{
  return GTK_SWITCH (adw_action_row_get_activatable_widget (self->rows[index]));
}

static double
count_limit (TaSavingsView *self)
{
  return MAX (MOST_COUNTED, 2 * self->searched);
}

static char *
compare (TaSavingsView *self, const TaTree *other, gboolean on_now)
{
  double other_searched = other != NULL ? (double) other->total.nodes : count_limit (self);
  double with = on_now ? self->searched : other_searched;
  double without = on_now ? other_searched : self->searched;
  g_autofree char *with_text = ta_format_number (with);
  g_autofree char *without_text = ta_format_number (without);
  g_autofree char *value = ta_format_value (self->value);
  g_autofree char *other_value = other != NULL ? ta_format_value (other->root->value) : NULL;

  if (other == NULL)
    return g_strdup_printf (on_now ? _ ("%s positions with it, over %s without.")
                                   : _ ("Over %s positions with it, %s without."),
                            with_text, without_text);
  if (other->root->value != self->value)
    return g_strdup_printf (
        _ ("%s positions with it, %s without. The value changes from %s to %s."), with_text,
        without_text, value, other_value);
  if (self->counting == ORDERING && with > without)
    return g_strdup_printf (_ ("%s positions with it, %s without. Here it costs more: the branches "
                               "that looked best at first sight cut off less."),
                            with_text, without_text);
  return g_strdup_printf (_ ("%s positions with it, %s without. The value is %s either way."),
                          with_text, without_text, value);
}

static void
on_counted (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TaTree) other = ta_tree_new_finish (result, &error);
  TaSavingsView *self = data;
  g_autofree char *text = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  text = compare (self, other,
                  ta_settings_is_on (self->question.settings, switch_names[self->counting]));
  adw_action_row_set_subtitle (self->rows[self->counting++], text);
  count_next (self);
}

static void
count_next (TaSavingsView *self)
{
  g_auto (TaQuestion) question = { 0 };
  const char *name;

  if (self->question.settings == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  while (self->counting < N_SWITCHES &&
         !ta_settings_has (self->question.settings, switch_names[self->counting]))
    self->counting++;
  if (self->counting == N_SWITCHES)
    return;
  name = switch_names[self->counting];
  question = ta_question_copy (&self->question);
  ta_settings_set (&question.settings, name, !ta_settings_is_on (question.settings, name));
  ta_tree_new_async (&question, self->depth, TA_TREE_FIRST_PLIES, (guint64) count_limit (self),
                     ta_cancel_and_renew (&self->cancellable), on_counted, self);
}

static void
put_counts (TaSavingsView *self, int row, char *title, const TaCounts *counts)
{
  GtkGrid *grid = self->levels;

  ta_label_grid_put (grid, row, 0, title);
  ta_label_grid_put (grid, row, 1, ta_format_number ((double) counts->nodes));
  ta_label_grid_put (grid, row, 2, ta_format_number ((double) counts->pruned));
  ta_label_grid_put (grid, row, 3, ta_format_number ((double) counts->cache_hits));
  if (gtk_widget_get_visible (self->left_out_title))
    ta_label_grid_put (grid, row, 4, ta_format_number ((double) counts->left_out));
}

void
ta_savings_view_show (TaSavingsView *self, const TaTree *tree)
{
  int ply = 1;

  ta_cancel (&self->cancellable);
  ta_question_clear (&self->question);
  ta_label_grid_clear_from (self->levels, 1);
  for (guint i = 0; i < N_SWITCHES; i++)
    adw_action_row_set_subtitle (self->rows[i], tree != NULL ? _ ("Counting…") : "");
  if (tree == NULL)
    return;

  gtk_widget_set_visible (self->left_out_title, tree->total.left_out > 0);
  for (; ply < TA_MAX_PLIES && tree->levels[ply].nodes > 0; ply++)
    put_counts (self, ply, ta_format_number (ply), &tree->levels[ply]);
  put_counts (self, ply, g_strdup (_ ("All")), &tree->total);
  self->question = ta_question_copy (&tree->question);
  self->depth = tree->root->depth;
  self->value = tree->root->value;
  self->searched = (double) tree->total.nodes;
  self->counting = 0;
  count_next (self);
}

void
ta_savings_view_override (TaSavingsView *self, TaSettings **settings)
{
  self->refreshing = TRUE;
  for (guint i = 0; i < N_SWITCHES; i++) {
    gboolean has = ta_settings_has (*settings, switch_names[i]);

    gtk_widget_set_visible (GTK_WIDGET (self->rows[i]), has);
    if (has && self->moved[i])
      ta_settings_set (settings, switch_names[i], gtk_switch_get_active (get_switch (self, i)));
    else if (has)
      gtk_switch_set_active (get_switch (self, i), ta_settings_is_on (*settings, switch_names[i]));
  }
  self->refreshing = FALSE;
}

static void
on_switched (TaSavingsView *self, GParamSpec *spec, GtkSwitch *toggle)
{
  if (self->refreshing)
    return;
  for (guint i = 0; i < N_SWITCHES; i++)
    self->moved[i] |= get_switch (self, i) == toggle;
  g_signal_emit (self, switched_signal, 0);
}

static void
ta_savings_view_unmap (GtkWidget *widget)
{
  ta_cancel (&TA_SAVINGS_VIEW (widget)->cancellable);
  GTK_WIDGET_CLASS (ta_savings_view_parent_class)->unmap (widget);
}

static void
ta_savings_view_finalize (GObject *object)
{
  ta_question_clear (&TA_SAVINGS_VIEW (object)->question);
  G_OBJECT_CLASS (ta_savings_view_parent_class)->finalize (object);
}

static void
ta_savings_view_class_init (TaSavingsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ta_savings_view_finalize;
  widget_class->unmap = ta_savings_view_unmap;
  switched_signal = ta_signal_new (klass, "switched");
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("tree/savings-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaSavingsView, list);
  gtk_widget_class_bind_template_child (widget_class, TaSavingsView, levels);
  gtk_widget_class_bind_template_child (widget_class, TaSavingsView, left_out_title);
  gtk_widget_class_bind_template_callback (widget_class, on_switched);
}

static void
ta_savings_view_init (TaSavingsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (count_next), NULL);
  for (guint i = 0; i < N_SWITCHES; i++)
    self->rows[i] = ADW_ACTION_ROW (gtk_list_box_get_row_at_index (self->list, (int) i));
}
