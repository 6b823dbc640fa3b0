#include "app/games/matrix/grid.h"

#include <math.h>

#include "app/board/pattern-marks.h"
#include "games/matrix/effects.h"

#define SMALLEST_NUMBERED 11 /* The width of a slot, in pixels. */

/* These two are parts of a cell's shorter side. */
#define BEAD_RADIUS 0.43
#define LINK_WIDTH 0.24

/* A number is pale until it is part of a run. None is blue, which is for the agent's values. */
static TaColour
colour_of (int number, gboolean scores, const TaPalette *palette)
{
  static const guint32 colours[2][2][4] = {
    { { 0xebdff7, 0xdcf2d3, 0xfdf1c4, 0xfcdad1 }, { 0xc6a1ec, 0x8bd67f, 0xf6cf45, 0xf7947e } },
    { { 0x46365f, 0x284a31, 0x554919, 0x612f29 }, { 0x8252c4, 0x278040, 0x8f6f06, 0xc2412f } },
  };

  return ta_colour (colours[palette->dark][scores][number - TA_MATRIX_LOWEST], 1);
}

static double
shorter_side (TaRect rect)
{
  return MIN (rect.width, rect.height);
}

static void
draw_number (cairo_t *cr, TaRect cell, int number, const TaPalette *palette)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  if (cell.width < SMALLEST_NUMBERED)
    return;
  ta_set_colour (cr, palette->ink, 1);
  ta_draw_text (cr, cell, text, shorter_side (cell) * (cell.width < 20 ? 0.68 : 0.56),
                TA_TEXT_BOLD);
}

static TaRect
cell_rect (TaRect grid, int cell)
{
  int row = cell / TA_MATRIX_SIDE;
  TaRect slot = ta_grid_slot_rect (grid, row / 3 * TA_MATRIX_SIDE + cell % TA_MATRIX_SIDE);

  return (TaRect){ slot.x, slot.y + row % 3 * slot.height / 3, slot.width, slot.height / 3 };
}

TaRect
ta_grid_slot_rect (TaRect grid, int slot)
{
  double width = grid.width / TA_MATRIX_SIDE, height = grid.height / 3;
  int band = slot / TA_MATRIX_SIDE;

  return ta_rect_inset (
      (TaRect){ grid.x + slot % TA_MATRIX_SIDE * width, grid.y + band * height, width, height },
      width * 0.04);
}

/* Between two cells, where it takes the least from their rings. */
TaRect
ta_grid_value_rect (TaRect grid, int slot)
{
  TaRect rect = ta_grid_slot_rect (grid, slot);
  double height = MIN (rect.width * 0.44, 16);

  return (TaRect){ rect.x + rect.width * 0.1, rect.y + rect.height / 3 - height / 2,
                   rect.width * 0.8, height };
}

/* The middle cell covers the inner corners of the other two. A rounded clip would be much slower.
 */
void
ta_grid_draw_piece (cairo_t *cr, TaRect rect, TaPiece piece, const TaPalette *palette)
{
  static const int places[] = { 0, 2, 1 };
  double radius = rect.width / 6;

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    int number = ta_piece_number (piece, places[i]);
    TaRect cell = { rect.x, rect.y + places[i] * rect.height / 3, rect.width, rect.height / 3 };
    TaRect paint = cell;
    double rounding = places[i] == 1 ? 0 : radius;

    paint.y -= places[i] == 2 ? rounding : 0;
    paint.height += rounding;
    ta_fill_rounded (cr, paint, rounding, colour_of (number, FALSE, palette));
    draw_number (cr, cell, number, palette);
  }
  if (rect.width >= SMALLEST_NUMBERED)
    ta_stroke_rounded (cr, rect, radius, palette->high_contrast ? palette->line : palette->well, 1);
}

void
ta_grid_draw (cairo_t *cr, TaRect grid, const TaMatrixBoard *board, const TaPalette *palette)
{
  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++) {
    TaRect rect = ta_grid_slot_rect (grid, slot);

    if (board->slots[slot] != 0)
      ta_grid_draw_piece (cr, rect, board->slots[slot], palette);
    else
      ta_fill_rounded (cr, rect, rect.width / 6, palette->well);
  }
}

static gboolean
crosses (const TaStreak *streak, int slot)
{
  for (int i = 0; slot >= 0 && slot < TA_MATRIX_SLOTS && i < 3 * streak->length; i++)
    if (streak->first + i / 3 * streak->step == ta_slot_cell (slot, i % 3))
      return TRUE;
  return slot == TA_MATRIX_SLOTS;
}

static int
number_at (const TaMatrixBoard *board, int cell)
{
  int row = cell / TA_MATRIX_SIDE;

  return ta_piece_number (board->slots[row / 3 * TA_MATRIX_SIDE + cell % TA_MATRIX_SIDE], row % 3);
}

/* Of the streak's cell with this index. */
static graphene_point_t
find_centre (TaRect grid, const TaStreak *streak, int index)
{
  TaRect cell = cell_rect (grid, streak->first + index * streak->step);

  return GRAPHENE_POINT_INIT ((float) (cell.x + cell.width / 2),
                              (float) (cell.y + cell.height / 2));
}

/* A bead on each cell and a string through them, in the current colour and `swell` pixels fatter.
 */
static void
draw_beads (cairo_t *cr, TaRect grid, const TaStreak *run, double swell)
{
  double side = shorter_side (cell_rect (grid, 0));
  graphene_point_t from = find_centre (grid, run, 0), to = find_centre (grid, run, run->length - 1);

  ta_draw_line (cr, from.x, from.y, to.x, to.y, LINK_WIDTH * side + 2 * swell);
  for (int i = 0; i < run->length; i++) {
    graphene_point_t centre = find_centre (grid, run, i);

    ta_path_circle (cr, centre.x, centre.y, BEAD_RADIUS * side + swell);
  }
  cairo_fill (cr);
}

static void
clip_out_values (cairo_t *cr, TaRect grid, const TaMatrixBoard *board, const TaStreak *streak)
{
  cairo_rectangle (cr, grid.x, grid.y, grid.width, grid.height);
  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++)
    if (board->slots[slot] == 0 && crosses (streak, slot)) {
      TaRect value = ta_grid_value_rect (grid, slot);

      cairo_rectangle (cr, value.x, value.y, value.width, value.height);
    }
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (cr);
}

static void
stroke_ring (cairo_t *cr, double x, double y, double radius, double width, gboolean is_dashed)
{
  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 1.6 * width }, is_dashed ? 1 : 0, 0);
  cairo_set_line_width (cr, width);
  ta_path_circle (cr, x, y, radius);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
ta_grid_draw_gap (cairo_t *cr, TaRect grid, int cell, int number, TaColour colour)
{
  TaRect rect = cell_rect (grid, cell);
  double side = shorter_side (rect), width = MAX (side / 14, 1);
  g_autofree char *text = g_strdup_printf ("%d", number);

  cairo_save (cr);
  ta_set_colour (cr, colour, 1);
  stroke_ring (cr, rect.x + rect.width / 2, rect.y + rect.height / 2, BEAD_RADIUS * side, width,
               TRUE);
  if (rect.width >= SMALLEST_NUMBERED)
    ta_draw_text (cr, rect, text, 0.58 * side, 0);
  cairo_restore (cr);
}

/* Rings on its cells, dashed on a window's gap. The lines between them stop short of the numbers.
 */
void
ta_grid_point_out (cairo_t *cr, TaRect grid, const TaMatrixBoard *board, const TaStreak *streak,
                   TaColour colour)
{
  double side = shorter_side (cell_rect (grid, 0));
  double radius = BEAD_RADIUS * side, width = MAX (side / 14, 1);
  gboolean grows = streak->gap >= 0 && ta_window_continues_run (board, streak);
  /* Of a run that can grow, rings on just two cells would seem to leave the others out. */
  int first = grows && streak->gap != streak->first ? 2 : 0;
  int end = grows && streak->gap == streak->first ? 2 : streak->length;

  cairo_save (cr);
  clip_out_values (cr, grid, board, streak);
  ta_set_colour (cr, colour, 1);
  for (int i = first; i < end; i++) {
    graphene_point_t centre = find_centre (grid, streak, i);
    graphene_point_t before = find_centre (grid, streak, MAX (i - 1, 0));
    gboolean is_gap = streak->first + i * streak->step == streak->gap;
    double angle = atan2f (centre.y - before.y, centre.x - before.x);
    double dx = radius * cos (angle), dy = radius * sin (angle);

    if (i > 0)
      ta_draw_line (cr, before.x + dx, before.y + dy, centre.x - dx, centre.y - dy, width);
    if (is_gap || !grows)
      stroke_ring (cr, centre.x, centre.y, radius, width, is_gap);
  }
  cairo_restore (cr);
}

/* In layers, so that no run's outline cuts into another run, and the numbers lie on top of all. */
static void
draw_runs (cairo_t *cr, TaRect grid, const TaMatrixBoard *board, const TaStreak *runs, guint count,
           TaStreakStyle style, const TaPalette *palette)
{
  double outline = CLAMP (grid.width / 130, 1, 2.5) * style.progress;
  gboolean covered[TA_MATRIX_CELLS] = { FALSE };

  for (guint i = 0; i < count; i++) {
    gboolean stands_out = crosses (&runs[i], style.slot);

    ta_set_colour (cr, stands_out ? palette->accent : palette->ink, 1);
    if (stands_out || palette->high_contrast)
      draw_beads (cr, grid, &runs[i], stands_out ? outline : 1);
  }
  for (guint i = 0; i < count; i++) {
    ta_set_colour (cr, colour_of (number_at (board, runs[i].first), TRUE, palette), 1);
    draw_beads (cr, grid, &runs[i], 0);
    for (int index = 0; index < runs[i].length; index++)
      covered[runs[i].first + index * runs[i].step] = TRUE;
  }
  for (int cell = 0; cell < TA_MATRIX_CELLS; cell++)
    if (covered[cell])
      draw_number (cr, cell_rect (grid, cell), number_at (board, cell), palette);
}

void
ta_grid_draw_streaks (cairo_t *cr, TaRect grid, const TaMatrixBoard *board, TaStreakStyle style,
                      const TaPalette *palette)
{
  TaStreak streaks[TA_MATRIX_MAX_STREAKS], runs[TA_MATRIX_MAX_STREAKS];
  guint count = ta_matrix_find_streaks (board, streaks), n_runs = 0;

  for (guint i = 0; i < count && (style.kinds & TA_STREAKS_RUNS); i++)
    if (streaks[i].gap < 0 && (!style.only_those || crosses (&streaks[i], style.slot)))
      runs[n_runs++] = streaks[i];
  draw_runs (cr, grid, board, runs, n_runs, style, palette);
  for (guint i = 0; i < count && (style.kinds & TA_STREAKS_WINDOWS); i++)
    if (streaks[i].gap >= 0 && crosses (&streaks[i], style.slot))
      ta_grid_point_out (cr, grid, board, &streaks[i], palette->ink);
}

void
ta_grid_mark_patterns (cairo_t *cr, TaRect grid, TaViewModel *view_model,
                       const TaExplanation *explanation, const TaPalette *palette)
{
  TaRect cells[TA_MATRIX_CELLS];

  for (int cell = 0; cell < TA_MATRIX_CELLS; cell++)
    cells[cell] = cell_rect (grid, cell);
  ta_draw_pattern_marks (cr, view_model, explanation, cells, TA_MATRIX_CELLS, palette);
}
