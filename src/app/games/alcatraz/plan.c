#include "app/games/alcatraz/plan.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/drawing/sketch.h"

/* In units. */
#define WIDTH 5.1
#define HEIGHT 3.5
#define ROOM 0.56
#define CORRIDOR 0.13
#define WALL 0.045

#define SMALLEST_PLAN 34
#define SMALLEST_NUMBERED 15

static const char *const figures[] = {
  [TA_PRISONER] =
      ("orange b 16 98 22 68 50 58 78 68 84 98 50 99 white k 5 32 74 68 74 k 5 28 87 72 87 "
       "tan c 50 40 23 orange r 27 8 46 22 9 white k 5 34 20 66 20 "
       "black C 41 41 3 l 2 42 53 51 53 59 52"),
  [TA_GUARDS] = ("blue b 14 98 20 68 50 58 80 68 86 98 50 99 yellow c 50 74 3 c 50 87 3 c 68 77 5 "
                 "tan c 50 42 22 "
                 "blue p 20 14 50 5 80 14 72 27 28 27 black k 6 27 31 73 31 C 41 43 3 yellow c 50 "
                 "17 5 brown E 44 53 7 3 -15"),
};

TaPlan
ta_plan_fit (TaRect area)
{
  double unit = MIN (area.width / WIDTH, area.height / HEIGHT);
  TaPlan plan = { area.x + area.width / 2, area.y + area.height / 2, unit,
                  ta_rect_inset (area, 2) };

  /* A diagram has no island around it. */
  if (ta_plan_is_diagram (plan))
    plan.unit = MIN (MIN (area.width / 4.7, area.height / 3.6), SMALLEST_PLAN - 1);
  return plan;
}

gboolean
ta_plan_is_diagram (TaPlan plan)
{
  return plan.unit < SMALLEST_PLAN;
}

graphene_point_t
ta_plan_along (TaPlan plan, TaMove move, double part)
{
  int from = ta_move_from (move), to = ta_move_to (move);
  double column = ta_room_column (from) * (1 - part) + ta_room_column (to) * part;
  double row = ta_room_row (from) * (1 - part) + ta_room_row (to) * part;

  return (graphene_point_t){ (float) (plan.x + (column - 2) * plan.unit),
                             (float) (plan.y + row * plan.unit) };
}

TaRect
ta_plan_room_rect (TaPlan plan, int room)
{
  graphene_point_t centre = ta_plan_along (plan, ta_prison_move (room, room), 0);
  double side = ROOM * plan.unit;

  return (TaRect){ centre.x - side / 2, centre.y - side / 2, side, side };
}

static void
draw_corridors (cairo_t *cr, TaPlan plan, double width)
{
  for (int from = 0; from < TA_ROOMS; from++) {
    for (int to = from + 1; to < TA_ROOMS; to++) {
      graphene_point_t a = ta_plan_along (plan, ta_prison_move (from, to), 0);
      graphene_point_t b = ta_plan_along (plan, ta_prison_move (from, to), 1);

      if (!ta_rooms_are_joined (from, to))
        continue;
      cairo_move_to (cr, a.x, a.y);
      cairo_line_to (cr, b.x, b.y);
    }
  }
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_island (cairo_t *cr, TaPlan plan, const TaPalette *palette)
{
  static const double waves[][2] = { { -2.25, -1.45 }, { -2.0, 1.5 },  { 2.05, -1.5 },
                                     { 2.2, 1.4 },     { -2.35, 1.1 }, { 2.3, -1.1 } };

  ta_fill_rounded (cr, plan.sea, plan.unit * 0.14,
                   ta_colour (palette->dark ? 0x14304d : 0xb5d9f2, 1));
  ta_set_colour (cr, ta_colour (0xffffff, palette->dark ? 0.2F : 0.8F), 1);
  cairo_set_line_width (cr, plan.unit * 0.02);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (waves); i++) {
    cairo_arc (cr, plan.x + (waves[i / 2][0] + (i % 2 == 0 ? -0.06 : 0.06)) * plan.unit,
               plan.y + waves[i / 2][1] * plan.unit, plan.unit * 0.07, 0.5, G_PI - 0.5);
    cairo_stroke (cr);
  }
  for (int point = 0; point < 72; point++) {
    double angle = point * G_PI / 36;
    double reach = plan.unit * (1 + 0.018 * sin (7 * angle) + 0.012 * sin (13 * angle + 1));

    cairo_line_to (cr, plan.x + 0.05 * plan.unit + 2.4 * reach * cos (angle),
                   plan.y + 1.62 * reach * copysign (pow (fabs (sin (angle)), 0.9), sin (angle)));
  }
  ta_set_colour (cr, ta_colour (palette->dark ? 0x39463a : 0xcfd8b4, 1), 1);
  cairo_fill (cr);
}

/* A room of a diagram, or the figure in it. `roundness` is 0.5 for a circle. */
static void
draw_marker (cairo_t *cr, TaPlan plan, int room, double roundness, TaColour fill, TaColour ink)
{
  TaRect rect = ta_rect_scale (ta_plan_room_rect (plan, room), 1.3);
  g_autofree char *number = g_strdup_printf ("%d", room);

  ta_fill_rounded (cr, rect, roundness * rect.width, fill);
  ta_set_colour (cr, ink, 1);
  if (plan.unit >= SMALLEST_NUMBERED)
    ta_draw_text (cr, rect, number, MIN (0.72 * rect.height, 13), TA_TEXT_BOLD);
}

void
ta_plan_number_empty_room (cairo_t *cr, TaPlan plan, int room, const TaPalette *palette)
{
  if (ta_plan_is_diagram (plan) && plan.unit >= SMALLEST_NUMBERED)
    draw_marker (cr, plan, room, 0.5, palette->surface, palette->ink);
}

void
ta_plan_draw (cairo_t *cr, TaPlan plan, const TaPalette *palette)
{
  TaColour wall = ta_colour (palette->dark ? 0x17181c : 0x5d5a58, 1);
  TaColour floor = ta_colour (palette->dark ? 0x6b6864 : 0xf3eee4, 1);
  TaRect gate = ta_plan_room_rect (plan, TA_ROOM_GATE);

  if (ta_plan_is_diagram (plan)) {
    ta_set_colour (cr, palette->line, 1);
    draw_corridors (cr, plan, 1);
    return;
  }
  draw_island (cr, plan, palette);
  for (int inner = 0; inner <= 1; inner++) {
    double border = inner ? 0 : WALL * plan.unit;

    ta_set_colour (cr, inner ? floor : wall, 1);
    draw_corridors (cr, plan, CORRIDOR * plan.unit + 2 * border);
    for (int room = 0; room < TA_ROOMS; room++)
      ta_fill_rounded (cr, ta_rect_inset (ta_plan_room_rect (plan, room), -border),
                       plan.unit * 0.05 + border, inner ? floor : wall);
  }
  /* The way out: a gap in the wall, and a jetty. */
  for (int plank = 0; plank < 4; plank++)
    ta_fill_rounded (cr,
                     (TaRect){ gate.x - (plank + 0.9) * plan.unit * 0.062,
                               gate.y + gate.height * 0.25, plan.unit * 0.056, gate.height / 2 },
                     1, ta_colour (0xb98a55, 1));
  ta_set_colour (cr, wall, 0.3);
  ta_plan_draw_bars (cr, plan, TA_ROOM_CELL, 1);
}

void
ta_plan_draw_bars (cairo_t *cr, TaPlan plan, int room, double progress)
{
  TaRect rect = ta_plan_room_rect (plan, room);

  for (int bar = 1; bar < 5; bar++)
    ta_draw_line (cr, rect.x + bar * rect.width / 5, rect.y, rect.x + bar * rect.width / 5,
                  rect.y + rect.height * progress, plan.unit * 0.025);
}

void
ta_plan_draw_numbers (cairo_t *cr, TaPlan plan, const TaPalette *palette)
{
  for (int room = 0; room < TA_ROOMS && plan.unit > 1.1 * SMALLEST_PLAN; room++) {
    TaRect rect = ta_plan_room_rect (plan, room);
    g_autofree char *number = g_strdup_printf ("%d", room);

    ta_draw_badge (cr, rect.x + rect.width * 0.04, rect.y + rect.height * 0.04, number,
                   MAX (plan.unit * 0.125, 9), ta_colour (palette->dark ? 0x17181c : 0x45423f, 1),
                   ta_colour (0xffffff, 1));
    ta_set_colour (cr, palette->ink, 1);
    rect.y += rect.height * 0.78;
    if (room == TA_ROOM_GATE || room == TA_ROOM_CELL)
      ta_draw_text (cr, rect, room == TA_ROOM_GATE ? _ ("Gate") : _ ("Cell"),
                    MAX (plan.unit * 0.13, 9), TA_TEXT_BOLD);
  }
}

void
ta_plan_draw_figure (cairo_t *cr, TaPlan plan, int room, graphene_point_t at, int side,
                     const TaPalette *palette)
{
  double size = plan.unit * 0.5;
  TaRect rect = { at.x - size / 2, at.y - size / 2, size, size };

  if (ta_plan_is_diagram (plan)) {
    /* A picture of one move gives both of its palette's colours to that move. */
    TaPalette sides = ta_palette_for (palette->dark, palette->high_contrast);

    draw_marker (cr, plan, room, side == TA_GUARDS ? 0.12 : 0.5,
                 side == TA_GUARDS ? sides.accent : sides.rival, sides.on_accent);
  } else {
    ta_sketch_draw (cr, rect, figures[side]);
  }
}

void
ta_plan_draw_arrow (cairo_t *cr, TaPlan plan, TaMove move)
{
  graphene_point_t from = ta_plan_along (plan, move, 0.28), to = ta_plan_along (plan, move, 0.95);

  ta_draw_arrow (cr, from.x, from.y, to.x, to.y, MAX (plan.unit * 0.07, 2));
}

void
ta_plan_draw_bubble (cairo_t *cr, TaPlan plan, int room, const char *text)
{
  TaRect from = ta_plan_room_rect (plan, room), sea = ta_rect_inset (plan.sea, 4);
  double size = MAX (plan.unit * 0.15, 11), tip = from.x + from.width * 0.6;
  double width = MIN (size * (0.52 * (double) g_utf8_strlen (text, -1) + 1.6), sea.width);
  TaRect bubble = { CLAMP (tip - width / 2, sea.x, sea.x + sea.width - width), from.y - 2.4 * size,
                    width, 1.8 * size };

  for (int inner = 0; inner <= 1; inner++) {
    ta_path_rounded (cr, bubble, size * 0.7);
    cairo_move_to (cr, tip - 0.2 * size, bubble.y + size);
    cairo_rel_line_to (cr, size, 0);
    cairo_rel_line_to (cr, -0.8 * size, 1.7 * size);
    cairo_close_path (cr);
    ta_set_colour (cr, ta_colour (inner ? 0xffffff : 0x2b2533, 1), 1);
    cairo_set_line_width (cr, 3);
    (inner ? cairo_fill : cairo_stroke) (cr);
  }
  ta_set_colour (cr, ta_colour (0x2b2533, 1), 1);
  ta_draw_text (cr, ta_rect_inset (bubble, size / 2), text, size, TA_TEXT_BOLD);
}
