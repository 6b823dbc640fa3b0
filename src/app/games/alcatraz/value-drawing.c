#include "app/games/alcatraz/value-drawing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/alcatraz/q-words.h"

#define DIAGRAM_WIDTH 172
#define DIAGRAM_HEIGHT 90
#define NAME_WIDTH 76
#define NARROWEST_CELL 52

static void
draw_chip (cairo_t *cr, TaRect chip, const char *text, double value, double size, gboolean outlined,
           const TaPalette *palette)
{
  TaColour tint = value > 0 ? palette->accent : value < 0 ? palette->rival : palette->ink;

  ta_fill_rounded (cr, chip, 5, palette->surface);
  tint.alpha = value != 0 ? (float) (0.18 + 0.42 * fabs (value) / TA_Q_REWARD) : 0.07F;
  ta_fill_rounded (cr, chip, 5, tint);
  ta_stroke_rounded (cr, chip, 5, outlined ? palette->ink : palette->line, outlined ? 2 : 0.7);
  ta_set_colour (cr, palette->ink, 1);
  ta_draw_text (cr, ta_rect_inset (chip, 2), text, size, value != 0 || outlined ? TA_TEXT_BOLD : 0);
}

void
ta_plan_draw_value (cairo_t *cr, TaPlan plan, TaMove move, double value, gboolean outlined,
                    const TaPalette *palette)
{
  /* A small plan has room for the number only at the far end of the corridor. */
  gboolean is_small = plan.unit < 60;
  graphene_point_t at = ta_plan_along (plan, move, is_small ? 1 : 0.5);
  /* A bare 0 would read as a room. */
  g_autofree char *text = value != 0 ? ta_q_format_value (value) : g_strdup ("±0");
  double size = CLAMP (plan.unit * 0.13, 11, 22);
  double width = MIN (size * (0.58 * (double) g_utf8_strlen (text, -1) + 0.9),
                      plan.unit * (is_small ? 1.1 : 0.56));

  draw_chip (cr, (TaRect){ at.x - width / 2, at.y - 0.75 * size, width, 1.5 * size }, text, value,
             size, outlined, palette);
}

TaPlan
ta_value_diagram_draw (cairo_t *cr, double width, double height, TaPrison prison,
                       const TaPalette *palette)
{
  double zoom = MAX (MIN (width / DIAGRAM_WIDTH, height / DIAGRAM_HEIGHT), 0.1);
  TaPlan plan = { width / zoom / 2, height / zoom / 2, 33 };

  cairo_scale (cr, zoom, zoom);
  ta_plan_draw (cr, plan, palette);
  for (int room = 0; room < TA_ROOMS; room++) {
    graphene_point_t at = ta_plan_along (plan, ta_prison_move (room, room), 0);
    g_autofree char *number = g_strdup_printf ("%d", room);
    TaRect disc = { at.x - 8, at.y - 8, 16, 16 };
    gboolean is_taken = room == prison.prisoner || ta_prison_has_guard (prison, room);

    if (is_taken) {
      ta_plan_draw_figure (cr, plan, room, at, room == prison.prisoner ? TA_PRISONER : TA_GUARDS,
                           palette);
    } else {
      ta_fill_rounded (cr, disc, 8, palette->surface);
      ta_stroke_rounded (cr, disc, 8, palette->line, 1);
    }
    ta_set_colour (cr, is_taken ? palette->on_accent : palette->dim, 1);
    ta_draw_text (cr, disc, number, 10, is_taken ? TA_TEXT_BOLD : 0);
  }
  return plan;
}

char *
ta_value_grid_name_row (const TaValueGrid *self, guint place)
{
  guint number = self->table->log.now.games - (self->table->n_recent - 1 - place);

  return number > self->real_games ? g_strdup_printf (_ ("Repeat %u"), number - self->real_games)
                                   : g_strdup_printf (_ ("Game %u"), number);
}

static guint
count_steps (const TaValueGrid *self, guint place)
{
  return ta_q_game_count_steps (&self->table->recent[place]);
}

/* FALSE if the step is not among the columns on show. */
static gboolean
locate_step (const TaValueGrid *self, double width, guint place, guint step, TaRect *cell)
{
  guint columns = (guint) MAX ((width - NAME_WIDTH) / NARROWEST_CELL, 1);
  guint from_end = count_steps (self, place) - 1 - step;
  double cell_width = (width - NAME_WIDTH) / columns;

  *cell = (TaRect){ width - (from_end % columns + 1) * cell_width, place * TA_VALUE_GRID_ROW,
                    cell_width, TA_VALUE_GRID_ROW };
  return from_end / columns == (count_steps (self, self->place) - 1 - self->step) / columns;
}

void
ta_value_grid_draw (const TaValueGrid *self, cairo_t *cr, double width, const TaPalette *palette)
{
  for (guint place = 0; place < self->table->n_recent; place++) {
    g_autofree char *name = ta_value_grid_name_row (self, place);
    TaRect cell = { 0, place * TA_VALUE_GRID_ROW, NAME_WIDTH - 4, TA_VALUE_GRID_ROW };

    ta_set_colour (cr, place == self->place ? palette->ink : palette->dim, 1);
    ta_draw_text (cr, cell, name, 12, TA_TEXT_START);
    for (guint step = 0; step < count_steps (self, place); step++) {
      double value = ta_q_table_recall_result (self->table, place, step);
      g_autofree char *text = ta_q_format_value (value);

      if (locate_step (self, width, place, step, &cell))
        draw_chip (cr, ta_rect_inset (cell, 1.5), text, value, 12,
                   place == self->place && step == self->step, palette);
    }
  }
}

void
ta_value_grid_pick (TaValueGrid *self, double width, double x, double y)
{
  guint place = (guint) MAX (y / TA_VALUE_GRID_ROW, 0);
  TaRect cell;

  for (guint step = 0; place < self->table->n_recent && step < count_steps (self, place); step++) {
    if (locate_step (self, width, place, step, &cell) && ta_rect_contains (cell, x, y)) {
      self->place = place;
      self->step = step;
      return;
    }
  }
}
