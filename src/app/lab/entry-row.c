#include "app/lab/entry-row.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/drawing/text-scale.h"
#include "app/lab/contestant-dialog.h"
#include "app/lab/handout.h"
#include "app/lab/plot-drawing.h"

struct _TaEntryRow {
  GtkListBoxRow parent_instance;
  TaOpenExperiment *open_experiment;
  guint place;
  gboolean has_position;
  TaPosition position;
  GtkDrawingArea *letter;
  GtkDrawingArea *board;
  GtkLabel *name;
  GtkLabel *standing;
  GtkMenuButton *games;
  GtkSpinButton *number;
  GtkWidget *edit;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (TaEntryRow, ta_entry_row, GTK_TYPE_LIST_BOX_ROW)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TaEntryRow *self = data;
  TaPalette palette = ta_palette_get ();

  if (area == self->letter)
    ta_plot_draw_key (cr, width, height, self->place);
  else if (self->has_position)
    ta_game_view_for (ta_open_experiment_get (self->open_experiment)->game)
        ->drawing->draw (cr, (TaRect){ 0, 0, width, height },
                         &(TaScene){ .position = &self->position }, &palette);
}

static void
name_widget (gpointer button, char *text)
{
  ta_widget_set_spoken (button, text);
  g_free (text);
}

static void
on_scored (TaEntryRow *self)
{
  const TaExperiment *experiment = ta_open_experiment_get (self->open_experiment);
  const TaPlayer *player = experiment->players[self->place];

  gtk_widget_set_visible (GTK_WIDGET (self), self->place < experiment->n_entries);
  if (self->place >= experiment->n_entries)
    return;
  ta_label_take (self->name, g_strdup (player->name));
  ta_label_take (self->standing, experiment->finished[self->place] > 0
                                     ? ta_describe_standing (experiment, self->place)
                                     : ta_describe_contestant (player));
  name_widget (self, g_strdup_printf ("%c: %s. %s", 'A' + self->place, player->name,
                                      gtk_label_get_text (self->standing)));
  gtk_spin_button_set_range (self->number, 1, MAX (experiment->rows[self->place]->len, 1));
}

static void
on_changed (TaEntryRow *self)
{
  const TaExperiment *experiment = ta_open_experiment_get (self->open_experiment);
  TaRunner *runner = ta_open_experiment_get_runner (self->open_experiment);

  if (self->place >= experiment->n_entries)
    return;
  self->has_position = runner != NULL && ta_runner_peek (runner, self->place, &self->position);
  /* The board has its room before its first game, so that the page is laid out once for a run. */
  gtk_widget_set_visible (GTK_WIDGET (self->board),
                          self->has_position ||
                              (runner != NULL && experiment->finished[self->place] <
                                                     ta_experiment_count_games (experiment)));
  gtk_widget_queue_draw (GTK_WIDGET (self->board));
  gtk_widget_set_visible (GTK_WIDGET (self->games),
                          runner == NULL && experiment->finished[self->place] > 0);
  gtk_widget_set_visible (self->edit, runner == NULL);
  gtk_widget_set_visible (self->remove, runner == NULL);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), runner == NULL);
}

static void
on_edit (TaEntryRow *self)
{
  ta_contestant_dialog_present (GTK_WIDGET (self), self->open_experiment, self->place);
}

static void
on_row_activated (GtkListBox *list, TaEntryRow *self)
{
  on_edit (self);
}

static void
replay (TaEntryRow *self, guint index)
{
  gtk_menu_button_popdown (self->games);
  gtk_widget_activate_action (GTK_WIDGET (self), "lab.replay", "(uu)", self->place, index);
}

static guint
find_extreme (TaEntryRow *self, int sign)
{
  const TaExperiment *experiment = ta_open_experiment_get (self->open_experiment);
  const TaGameRow *found = NULL;

  for (guint index = 0; index < experiment->rows[self->place]->len; index++) {
    const TaGameRow *row = ta_experiment_get_row (experiment, self->place, index);

    if (row != NULL && (found == NULL || sign * (row->score - found->score) > 0))
      found = row;
  }
  return found != NULL ? found->index : 0;
}

static void
on_best (TaEntryRow *self)
{
  replay (self, find_extreme (self, 1));
}

static void
on_worst (TaEntryRow *self)
{
  replay (self, find_extreme (self, -1));
}

static void
on_numbered (TaEntryRow *self)
{
  gtk_spin_button_update (self->number);
  replay (self, (guint) gtk_spin_button_get_value_as_int (self->number) - 1);
}

static void
on_remove (TaEntryRow *self)
{
  TaExperiment *draft = ta_open_experiment_draft (self->open_experiment);

  ta_experiment_remove_entry (draft, self->place);
  ta_open_experiment_edit (self->open_experiment, draft, GTK_WIDGET (self));
}

static GtkWidget *
new_row (TaOpenExperiment *open_experiment, guint place)
{
  TaEntryRow *self = g_object_new (TA_TYPE_ENTRY_ROW, NULL);
  int letter = 'A' + (int) place;

  self->open_experiment = open_experiment;
  self->place = place;
  name_widget (self->games, g_strdup_printf (_ ("Replay a Game of %c"), letter));
  name_widget (self->edit, g_strdup_printf (_ ("Edit %c"), letter));
  name_widget (self->remove, g_strdup_printf (_ ("Remove %c"), letter));
  gtk_drawing_area_set_draw_func (self->letter, draw, self, NULL);
  gtk_drawing_area_set_draw_func (self->board, draw, self, NULL);
  ta_connect (open_experiment, "scored", on_scored, self);
  ta_connect (open_experiment, "changed", on_changed, self);
  on_scored (self);
  on_changed (self);
  return GTK_WIDGET (self);
}

/* A row is made when it is first needed, and hides while its place is empty. */
static void
add_missing_rows (GtkListBox *list, TaOpenExperiment *open_experiment)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (list)))
    return;
  for (guint place = 0; place < ta_open_experiment_get (open_experiment)->n_entries; place++)
    if (gtk_list_box_get_row_at_index (list, (int) place) == NULL)
      gtk_list_box_append (list, new_row (open_experiment, place));
}

void
ta_entry_rows_fill (GtkListBox *list, TaOpenExperiment *open_experiment)
{
  add_missing_rows (list, open_experiment);
  ta_connect (open_experiment, "scored", add_missing_rows, list);
  g_signal_connect_object (list, "show", G_CALLBACK (add_missing_rows), open_experiment,
                           G_CONNECT_AFTER);
  g_signal_connect (list, "row-activated", G_CALLBACK (on_row_activated), NULL);
}

static void
ta_entry_row_class_init (TaEntryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("lab/entry-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaEntryRow, edit);
  gtk_widget_class_bind_template_child (widget_class, TaEntryRow, letter);
  gtk_widget_class_bind_template_child (widget_class, TaEntryRow, board);
  gtk_widget_class_bind_template_child (widget_class, TaEntryRow, name);
  gtk_widget_class_bind_template_child (widget_class, TaEntryRow, standing);
  gtk_widget_class_bind_template_child (widget_class, TaEntryRow, games);
  gtk_widget_class_bind_template_child (widget_class, TaEntryRow, number);
  gtk_widget_class_bind_template_child (widget_class, TaEntryRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_best);
  gtk_widget_class_bind_template_callback (widget_class, on_worst);
  gtk_widget_class_bind_template_callback (widget_class, on_numbered);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
ta_entry_row_init (TaEntryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_grow_with_text (self->letter, "content-width");
}
