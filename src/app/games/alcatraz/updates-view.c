#include "app/games/alcatraz/updates-view.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/games/alcatraz/knowledge-menu.h"
#include "app/games/alcatraz/prisoner-store.h"
#include "app/games/alcatraz/value-drawing.h"
#include "app/widgets/announce.h"
#include "app/widgets/deed.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/q-words.h"
#include "games/alcatraz/qlearner.h"

struct _TaUpdatesView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  GBytes *kept;  /* His table. */
  GBytes *shown; /* The same, or what repeats of an ending would make of it. */
  TaValueGrid grid;
  TaQStep step;

  TaKnowledgeMenu *menu;
  GtkLabel *title;
  GtkStack *stack;
  GtkLabel *story;
  GtkDrawingArea *move_picture;
  GtkDrawingArea *next_picture;
  GtkLabel *next_caption;
  GtkLabel *sums;
  GtkDrawingArea *grid_area;
  GtkLabel *grid_title;
};

G_DEFINE_FINAL_TYPE (TaUpdatesView, ta_updates_view, ADW_TYPE_BIN)

static const TaKnowledgeWords words = {
  &ta_alcatraz_qlearner,
  N_ ("Export His Values"),
  /* Translators: a file name */
  N_ ("values.json"),
  N_ ("Import Values"),
  N_ ("Tables of Values"),
  N_ ("Values imported"),
  N_ ("Values reset"),
};

static guint
count_steps (TaUpdatesView *self)
{
  return ta_q_game_count_steps (&self->grid.table->recent[self->grid.place]);
}

static void
draw_move (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TaQStep *step = &TA_UPDATES_VIEW (data)->step;
  TaPalette palette = ta_palette_get ();
  TaPlan plan = ta_value_diagram_draw (cr, width, height, step->position, &palette);

  ta_set_colour (cr, palette.ink, 1);
  ta_plan_draw_arrow (cr, plan, step->move);
  ta_plan_draw_value (cr, plan, step->move, step->update.old_value, TRUE, &palette);
}

static void
draw_next (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TaQStep *step = &TA_UPDATES_VIEW (data)->step;
  TaPalette palette = ta_palette_get ();
  TaPlan plan = ta_value_diagram_draw (cr, width, height, step->next.position, &palette);

  for (guint i = 0; i < step->next.count; i++)
    ta_plan_draw_value (cr, plan, step->next.moves[i].move, step->next.values[i],
                        step->next.values[i] == step->update.best_next, &palette);
}

static void
draw_grid (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TaPalette palette = ta_palette_get ();

  cairo_scale (cr, ta_text_scale (), ta_text_scale ());
  ta_value_grid_draw (&TA_UPDATES_VIEW (data)->grid, cr, width / ta_text_scale (), &palette);
}

static void
show_step (TaUpdatesView *self)
{
  const TaValueGrid *grid = &self->grid;
  g_autofree char *row = ta_value_grid_name_row (grid, grid->place);

  self->step = ta_q_table_recall (grid->table, grid->place, grid->step);
  /* Translators: such as "Game 3, move 5 of 12: 6→10" */
  ta_label_take (self->title, g_strdup_printf (_ ("%s, move %u of %u: %d→%d"), row, grid->step + 1,
                                               count_steps (self), ta_move_from (self->step.move),
                                               ta_move_to (self->step.move)));
  ta_label_take (self->story, ta_q_step_tell (&self->step));
  ta_label_take (self->sums, ta_q_update_write_out (&self->step.update));
  gtk_label_set_label (self->next_caption,
                       self->step.next.count > 0 ? _ ("His next moves") : _ ("No next move"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "updates.previous",
                                 grid->place > 0 || grid->step > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "updates.next",
                                 grid->place + 1 < grid->table->n_recent ||
                                     grid->step + 1 < count_steps (self));
  gtk_widget_queue_draw (GTK_WIDGET (self->move_picture));
  gtk_widget_queue_draw (GTK_WIDGET (self->next_picture));
  gtk_widget_queue_draw (GTK_WIDGET (self->grid_area));
}

static void
show_and_announce_step (TaUpdatesView *self)
{
  g_autofree char *text = NULL;

  show_step (self);
  text = g_strjoin ("\n", gtk_label_get_text (self->title), gtk_label_get_text (self->story),
                    gtk_label_get_text (self->sums), NULL);
  ta_announce (GTK_WIDGET (self), text);
}

/* Takes the table, and selects the first update of its latest game that changed a value. */
static void
show_table (TaUpdatesView *self, GBytes *table)
{
  TaValueGrid *grid = &self->grid;

  ta_own (self, shown, table, g_bytes_unref);
  *grid = (TaValueGrid){ ta_q_table (table), ta_progress_log (self->kept)->now.games };
  gtk_stack_set_visible_child_name (self->stack, grid->table->n_recent > 0 ? "updates" : "empty");
  gtk_label_set_label (self->grid_title, table == self->kept
                                             ? _ ("New values, game by game")
                                             : _ ("Repeats, which he does not keep"));
  gtk_drawing_area_set_content_height (
      self->grid_area, (int) (grid->table->n_recent * TA_VALUE_GRID_ROW * ta_text_scale ()));
  if (grid->table->n_recent == 0) {
    gtk_label_set_label (self->title, _ ("No updates yet"));
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "updates.previous", FALSE);
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "updates.next", FALSE);
    return;
  }
  grid->place = grid->table->n_recent - 1;
  grid->step = ta_q_table_find_first_change (grid->table, grid->place);
  show_step (self);
}

static void
refresh (GtkWidget *widget)
{
  TaUpdatesView *self = TA_UPDATES_VIEW (widget);
  GBytes *table =
      ta_prisoner_store_get (ta_view_model_get_context (self->view_model), &ta_alcatraz_qlearner);

  if (self->kept != NULL && g_bytes_equal (table, self->kept))
    return;
  ta_own (self, kept, g_bytes_ref (table), g_bytes_unref);
  show_table (self, g_bytes_ref (table));
}

static void
on_previous (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaUpdatesView *self = TA_UPDATES_VIEW (widget);

  if (self->grid.step == 0) {
    self->grid.place--;
    self->grid.step = count_steps (self);
  }
  self->grid.step--;
  show_and_announce_step (self);
}

static void
on_next (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaUpdatesView *self = TA_UPDATES_VIEW (widget);

  if (++self->grid.step == count_steps (self)) {
    self->grid.place++;
    self->grid.step = 0;
  }
  show_and_announce_step (self);
}

static void
on_grid_pressed (TaUpdatesView *self, int presses, double x, double y)
{
  double zoom = ta_text_scale ();

  ta_value_grid_pick (&self->grid, gtk_widget_get_width (GTK_WIDGET (self->grid_area)) / zoom,
                      x / zoom, y / zoom);
  show_step (self);
}

static void
on_repeat (TaUpdatesView *self)
{
  const TaQTable *kept = ta_q_table (self->kept);
  TaPlayer *prisoner = ta_prisoner_store_find_player (self->view_model, ta_alcatraz_qlearner.id);

  show_table (self, ta_qlearner_repeat_ending (self->shown, prisoner->settings,
                                               &kept->recent[kept->n_recent - 1],
                                               self->grid.table->log.now.games));
  ta_report_deed (self, "repeat", self->grid.table->log.now.games - self->grid.real_games);
  show_and_announce_step (self);
}

GtkWidget *
ta_updates_view_new (TaViewModel *view_model)
{
  TaUpdatesView *self = g_object_new (TA_TYPE_UPDATES_VIEW, NULL);

  self->view_model = ta_view_model_follow (view_model, self, refresh);
  ta_knowledge_menu_set_source (self->menu, view_model, &words);
  refresh (GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

static void
ta_updates_view_class_init (TaUpdatesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "updates.previous", NULL, on_previous);
  gtk_widget_class_install_action (widget_class, "updates.next", NULL, on_next);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/alcatraz/updates-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaUpdatesView, menu);
  gtk_widget_class_bind_template_child (widget_class, TaUpdatesView, title);
  gtk_widget_class_bind_template_child (widget_class, TaUpdatesView, stack);
  gtk_widget_class_bind_template_child (widget_class, TaUpdatesView, story);
  gtk_widget_class_bind_template_child (widget_class, TaUpdatesView, move_picture);
  gtk_widget_class_bind_template_child (widget_class, TaUpdatesView, next_picture);
  gtk_widget_class_bind_template_child (widget_class, TaUpdatesView, next_caption);
  gtk_widget_class_bind_template_child (widget_class, TaUpdatesView, sums);
  gtk_widget_class_bind_template_child (widget_class, TaUpdatesView, grid_area);
  gtk_widget_class_bind_template_child (widget_class, TaUpdatesView, grid_title);
  gtk_widget_class_bind_template_callback (widget_class, on_grid_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_repeat);
}

static void
ta_updates_view_init (TaUpdatesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_grow_with_text (self->move_picture, "content-height");
  ta_grow_with_text (self->next_picture, "content-height");
  gtk_drawing_area_set_draw_func (self->move_picture, draw_move, self, NULL);
  gtk_drawing_area_set_draw_func (self->next_picture, draw_next, self, NULL);
  gtk_drawing_area_set_draw_func (self->grid_area, draw_grid, self, NULL);
}
