#include "app/games/matrix/grid.h"

#include "app/board/pattern-marks.h"

#define SMALLEST_NUMBERED 9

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

void
ta_grid_draw_piece (cairo_t *cr, TaRect rect, TaPiece piece, const TaPalette *palette)
{
  static const guint32 colours[2][4] = { { 0xcfe5fa, 0xcdeec4, 0xfbe9a6, 0xf9bfb0 },
                                         { 0x27507f, 0x2a6339, 0x77621a, 0x913a30 } };

  if (rect.width < SMALLEST_NUMBERED) {
    for (int place = 0; place < 3; place++)
      ta_fill_rounded (
          cr, (TaRect){ rect.x, rect.y + place * rect.height / 3, rect.width, rect.height / 3 }, 0,
          ta_colour (colours[!palette->dark][ta_piece_number (piece, place) - TA_MATRIX_LOWEST],
                     0.75F));
    return;
  }
  cairo_save (cr);
  ta_path_rounded (cr, rect, rect.width / 6);
  cairo_clip (cr);
  for (int place = 0; place < 3; place++) {
    int number = ta_piece_number (piece, place);
    TaRect cell = { rect.x, rect.y + place * rect.height / 3, rect.width, rect.height / 3 + 0.5 };
    g_autofree char *text = g_strdup_printf ("%d", number);

    ta_fill_rounded (cr, cell, 0, ta_colour (colours[palette->dark][number - TA_MATRIX_LOWEST], 1));
    ta_set_colour (cr, palette->ink, 1);
    ta_draw_text (cr, cell, text, MIN (cell.width, cell.height) * 0.62, TA_TEXT_BOLD);
  }
  cairo_restore (cr);
  ta_stroke_rounded (cr, rect, rect.width / 6, palette->line, 1);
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

static void
draw_streak (cairo_t *cr, TaRect grid, const TaStreak *streak, double progress, double width)
{
  TaRect from = cell_rect (grid, streak->first);
  TaRect to = cell_rect (grid, streak->first + (streak->length - 1) * streak->step);
  double overhang = 0.3 / (streak->length - 1);
  double x = from.x + from.width / 2, y = from.y + from.height / 2;
  double reach = (1 + 2 * overhang) * progress - overhang;

  cairo_save (cr);
  if (streak->gap >= 0) {
    TaRect gap = cell_rect (grid, streak->gap);

    ta_path_circle (cr, gap.x + gap.width / 2, gap.y + gap.height / 2, width * 1.8);
    cairo_set_line_width (cr, width * 0.7);
    cairo_stroke (cr);
    cairo_set_dash (cr, (const double[]){ 0, 2 * width }, 2, 0);
  }
  ta_draw_line (cr, x - (to.x - from.x) * overhang, y - (to.y - from.y) * overhang,
                x + (to.x - from.x) * reach, y + (to.y - from.y) * reach, width);
  cairo_restore (cr);
}

void
ta_grid_draw_streaks (cairo_t *cr, TaRect grid, const TaMatrixBoard *board, TaStreakStyle style,
                      const TaPalette *palette)
{
  TaStreak streaks[TA_MATRIX_MAX_STREAKS];
  double width = MAX (grid.width / 150, 1);

  for (guint i = ta_matrix_find_streaks (board, streaks); i-- > 0;) {
    gboolean is_run = streaks[i].gap < 0;
    gboolean stands_out = crosses (&streaks[i], style.slot);

    if (!(style.kinds & (is_run ? TA_STREAKS_RUNS : TA_STREAKS_WINDOWS)) ||
        (style.only_those && !stands_out))
      continue;
    ta_set_colour (cr,
                   !stands_out ? palette->ink
                   : is_run    ? palette->accent
                               : palette->rival,
                   stands_out ? 0.85 : 0.35);
    draw_streak (cr, grid, &streaks[i], stands_out ? style.progress : 1,
                 stands_out ? 1.4 * width : width);
  }
}

void
ta_grid_point_out (cairo_t *cr, TaRect grid, const TaStreak *streak, const TaPalette *palette)
{
  ta_set_colour (cr, palette->rival, 0.85);
  draw_streak (cr, grid, streak, 1, 1.4 * MAX (grid.width / 150, 1.5));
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
