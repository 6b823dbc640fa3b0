#include "app/games/2048/drawing.h"

#include <math.h>

#include "app/board/pattern-marks.h"
#include "app/board/visit-marks.h"
#include "app/games/2048/tile.h"
#include "games/2048/game.h"
#include "games/2048/notation.h"

/* The part of an animation in which tiles slide; in the rest they merge and appear. */
#define SLIDE_PART 0.55

Ta2048Layout
ta_2048_lay_out (int rows, int columns, TaRect area, gboolean roomy)
{
  const double gap_per_side = 0.1;
  double margin = roomy ? CLAMP (MIN (area.width, area.height) * 0.04, 8, 24) : 0;
  double across = columns + (columns + 1) * gap_per_side;
  double down = rows + (rows + 1) * gap_per_side;
  double side =
      MAX (MIN ((area.width - 2 * margin) / across, (area.height - 2 * margin) / down), 1);
  TaRect frame = { area.x + (area.width - side * across) / 2,
                   area.y + (area.height - side * down) / 2, side * across, side * down };

  return (Ta2048Layout){ frame, columns, side, side * gap_per_side };
}

TaRect
ta_2048_cell_rect (const Ta2048Layout *layout, int cell)
{
  int row = cell / layout->columns;
  int column = cell % layout->columns;
  double pitch = layout->side + layout->gap;

  return (TaRect){ layout->frame.x + layout->gap + column * pitch,
                   layout->frame.y + layout->gap + row * pitch, layout->side, layout->side };
}

static void
draw_frame (cairo_t *cr, const Ta2048Layout *layout, int cells, const TaPalette *palette)
{
  ta_fill_rounded (cr, layout->frame, layout->side * 0.18, palette->well);
  for (int cell = 0; cell < cells; cell++)
    ta_path_rounded (cr, ta_2048_cell_rect (layout, cell), layout->side * TA_2048_TILE_ROUNDING);
  ta_set_colour (cr, palette->well, 0.7);
  cairo_fill (cr);
}

static void
draw_sliding (cairo_t *cr, const Ta2048Layout *layout, const TaScene *scene,
              const TaPalette *palette)
{
  const Ta2048Board *before = ta_2048_board (scene->before);
  double eased = 1 - pow (1 - scene->progress / SLIDE_PART, 3);
  Ta2048Board slid = *before;
  int destinations[TA_2048_MAX_CELLS];

  ta_2048_slide (&slid, *scene->last_move, destinations);
  for (int cell = 0; cell < ta_2048_count_cells (before); cell++) {
    TaRect rect = ta_2048_cell_rect (layout, cell);
    TaRect target;

    if (before->ranks[cell] == 0)
      continue;
    target = ta_2048_cell_rect (layout, destinations[cell]);
    rect.x += (target.x - rect.x) * eased;
    rect.y += (target.y - rect.y) * eased;
    ta_2048_draw_tile (cr, rect, before->base, before->ranks[cell], palette);
  }
}

/* After the slide, a merged tile swells and settles, and the new one grows from nothing. */
static void
find_scales (const TaScene *scene, double *scales)
{
  const Ta2048Board *before = ta_2048_board (scene->before);
  double progress = (scene->progress - SLIDE_PART) / (1 - SLIDE_PART);
  Ta2048Board slid = *before;
  int destinations[TA_2048_MAX_CELLS];

  ta_2048_slide (&slid, *scene->last_move, destinations);
  for (int cell = 0; cell < ta_2048_count_cells (before); cell++) {
    if (slid.ranks[cell] == 0)
      scales[cell] = 1 - pow (1 - progress, 2);
    if (before->ranks[cell] != 0 && slid.ranks[destinations[cell]] != before->ranks[cell])
      scales[destinations[cell]] = 1 + 0.14 * sin (progress * G_PI);
  }
}

static void
draw_resting (cairo_t *cr, const Ta2048Layout *layout, const TaScene *scene,
              const TaPalette *palette)
{
  const Ta2048Board *board = ta_2048_board (scene->position);
  double scales[TA_2048_MAX_CELLS];

  for (int cell = 0; cell < TA_2048_MAX_CELLS; cell++)
    scales[cell] = 1;
  if (scene->before != NULL)
    find_scales (scene, scales);
  for (int cell = 0; cell < ta_2048_count_cells (board); cell++)
    if (board->ranks[cell] != 0)
      ta_2048_draw_tile (cr, ta_rect_scale (ta_2048_cell_rect (layout, cell), scales[cell]),
                         board->base, board->ranks[cell], palette);
}

/* Cells with no part in the term fade. The rest get a ring as thick as their part, and its sign. */
static void
draw_parts (cairo_t *cr, const Ta2048Layout *layout, int cells, const float *parts,
            const TaPalette *palette)
{
  double rounding = layout->side * TA_2048_TILE_ROUNDING;
  double radius = layout->side * 0.13;

  for (int cell = 0; cell < cells; cell++) {
    TaRect rect = ta_2048_cell_rect (layout, cell);
    TaColour colour = parts[cell] > 0 ? palette->accent : palette->rival;
    double width = layout->gap * (0.15 + 0.55 * fabsf (parts[cell]));
    TaRect badge = { rect.x + rect.width - 2.2 * radius, rect.y + 0.2 * radius, 2 * radius,
                     2 * radius };

    if (parts[cell] == 0) {
      ta_path_rounded (cr, rect, rounding);
      ta_set_colour (cr, palette->surface, 0.72);
      cairo_fill (cr);
      continue;
    }
    ta_stroke_rounded (cr, rect, rounding, colour, width);
    ta_fill_rounded (cr, ta_rect_inset (badge, -radius * 0.12), 2 * radius, palette->surface);
    ta_fill_rounded (cr, badge, radius, colour);
    ta_set_colour (cr, palette->on_accent, 1);
    ta_draw_text (cr, badge, parts[cell] > 0 ? "+" : "−", radius * 1.7, TA_TEXT_BOLD);
  }
}

static void
draw_patterns (cairo_t *cr, const Ta2048Layout *layout, int count, TaViewModel *view_model,
               const TaPalette *palette)
{
  TaRect cells[TA_2048_MAX_CELLS];

  for (int cell = 0; cell < count; cell++)
    cells[cell] = ta_2048_cell_rect (layout, cell);
  ta_draw_pattern_marks (cr, view_model, ta_view_model_get_current_explanation (view_model), cells,
                         count, palette);
}

static void
draw_arrow (cairo_t *cr, double x, double y, double radius, Ta2048Direction direction,
            const TaPalette *palette)
{
  static const double angles[] = { -G_PI_2, G_PI_2, G_PI, 0 };

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, angles[direction]);
  cairo_scale (cr, radius, radius);
  ta_path_circle (cr, 0, 0, 1);
  ta_set_colour (cr, palette->accent, 1);
  cairo_fill_preserve (cr);
  ta_set_colour (cr, palette->surface, 1);
  cairo_set_line_width (cr, 0.12);
  cairo_stroke (cr);

  cairo_move_to (cr, -0.45, 0);
  cairo_line_to (cr, 0.45, 0);
  cairo_move_to (cr, 0.05, -0.42);
  cairo_line_to (cr, 0.47, 0);
  cairo_line_to (cr, 0.05, 0.42);
  ta_set_colour (cr, palette->on_accent, 1);
  cairo_set_line_width (cr, 0.2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Lights the wall that the tiles would slide to. */
static void
draw_advice (cairo_t *cr, const Ta2048Layout *layout, TaRect area, Ta2048Direction direction,
             const TaPalette *palette)
{
  double radius = CLAMP (MIN (area.width, area.height) * 0.04, 8, 24) * 0.92;
  double thickness = radius * 0.3;
  TaRect frame = layout->frame;
  TaRect wall = ta_rect_inset (frame, layout->gap * 2);

  if (direction == TA_2048_UP || direction == TA_2048_DOWN) {
    wall.y = frame.y + (direction == TA_2048_DOWN ? frame.height : 0) - thickness / 2;
    wall.height = thickness;
  } else {
    wall.x = frame.x + (direction == TA_2048_RIGHT ? frame.width : 0) - thickness / 2;
    wall.width = thickness;
  }
  ta_fill_rounded (cr, wall, thickness, palette->accent);
  draw_arrow (cr, wall.x + wall.width / 2, wall.y + wall.height / 2, radius, direction, palette);
}

/* The slide that a student picked, where that is not the advice. */
static void
draw_answer (cairo_t *cr, const Ta2048Layout *layout, TaRect area, Ta2048Direction direction,
             const TaPalette *palette)
{
  static const graphene_point_t places[] = {
    { 0.68f, 0 }, { 0.68f, 1 }, { 0.06f, 0 }, { 0.94f, 0 }
  };
  TaRect frame = layout->frame;
  TaPalette green = *palette;

  green.accent = TA_ANSWER_COLOUR;
  draw_advice (cr, layout, area, direction, &green);
  ta_draw_answer_badge (cr, frame.x + frame.width * places[direction].x,
                        frame.y + frame.height * places[direction].y,
                        CLAMP (frame.width * 0.028, 10, 18));
}

/* At each wall, how often the search tried sliding that way. The arrow has the middle. */
static void
draw_visits (cairo_t *cr, const Ta2048Layout *layout, TaViewModel *view_model,
             const TaPalette *palette)
{
  static const graphene_point_t places[] = {
    { 0.25f, 0 }, { 0.75f, 1 }, { 0, 0.75f }, { 1, 0.25f }
  };
  const TaMcts *search =
      ta_visit_marks_find (view_model, ta_view_model_get_current_explanation (view_model));
  TaRect frame = layout->frame;

  for (TaMove move = 0; search != NULL && move < TA_2048_DIRECTIONS; move++)
    if (ta_mcts_count_visits (search, move) > 0)
      ta_visit_mark_draw (cr, search, move,
                          frame.x + CLAMP (frame.width * places[move].x, 2 * layout->gap,
                                           frame.width - 2 * layout->gap),
                          frame.y + frame.height * places[move].y,
                          CLAMP (frame.width * 0.035, 11, 18), palette);
}

void
ta_2048_draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette)
{
  const Ta2048Board *board = ta_2048_board (scene->position);
  Ta2048Layout layout = ta_2048_lay_out (board->rows, board->columns, area, scene->roomy);

  draw_frame (cr, &layout, ta_2048_count_cells (board), palette);
  if (scene->before != NULL && scene->progress < SLIDE_PART) {
    draw_sliding (cr, &layout, scene, palette);
    return;
  }
  draw_resting (cr, &layout, scene, palette);
  if (scene->last_move != NULL && *scene->last_move >= TA_2048_DIRECTIONS)
    ta_stroke_rounded (cr, ta_2048_cell_rect (&layout, ta_2048_new_tile_cell (*scene->last_move)),
                       layout.side * TA_2048_TILE_ROUNDING, palette->rival,
                       MAX (layout.gap * 0.6, 1.5));
  if (scene->cells != NULL)
    draw_parts (cr, &layout, ta_2048_count_cells (board), scene->cells, palette);
  if (scene->view_model != NULL)
    draw_patterns (cr, &layout, ta_2048_count_cells (board), scene->view_model, palette);
  if (scene->advice != NULL)
    draw_advice (cr, &layout, area, *scene->advice, palette);
  if (scene->answer != NULL && scene->advice != NULL && *scene->answer != *scene->advice)
    draw_answer (cr, &layout, area, *scene->answer, palette);
  if (scene->view_model != NULL)
    draw_visits (cr, &layout, scene->view_model, palette);
}

void
ta_2048_draw_rules (cairo_t *cr, TaRect area, const TaPalette *palette)
{
  TaPosition position =
      ta_game_view_sample (ta_game_view_for (&ta_2048_game), "0,0,0,0/4,0,0,4/0,2,0,0/16,0,8,8");
  TaMove new_tile = ta_2048_new_tile (2, 1);
  TaRect half = { area.x, area.y, area.width * 0.42, area.height };

  ta_2048_draw (cr, half, &(TaScene){ .position = &position }, palette);
  ta_2048_game.apply (&position, TA_2048_RIGHT);
  ta_2048_game.apply (&position, new_tile);
  half.x += area.width - half.width;
  ta_2048_draw (cr, half, &(TaScene){ .position = &position, .last_move = &new_tile }, palette);
  draw_arrow (cr, area.x + area.width / 2, area.y + area.height / 2, area.width * 0.05,
              TA_2048_RIGHT, palette);
}

void
ta_2048_mark_cells (cairo_t *cr, TaRect area, const TaPosition *position, const guint8 *cells,
                    const TaPalette *palette)
{
  const Ta2048Board *board = ta_2048_board (position);
  Ta2048Layout layout = ta_2048_lay_out (board->rows, board->columns, area, FALSE);
  double rounding = layout.side * TA_2048_TILE_ROUNDING;

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++) {
    TaRect rect = ta_2048_cell_rect (&layout, cell);

    if (!cells[cell])
      continue;
    /* The pale line keeps the ring apart from a tile of its own colour. */
    ta_stroke_rounded (cr, rect, rounding, palette->surface, 2);
    ta_stroke_rounded (cr, ta_rect_inset (rect, -1.5), rounding + 1.5, palette->accent, 2);
  }
}

/* Without the new tile, the next board of a plan could not be told from this one and its move. */
void
ta_2048_mark_new_tile (cairo_t *cr, TaRect area, const TaPosition *position, TaMove outcome,
                       const TaPalette *palette)
{
  const Ta2048Board *board = ta_2048_board (position);
  Ta2048Layout layout = ta_2048_lay_out (board->rows, board->columns, area, FALSE);
  g_autofree char *tile = ta_2048_print_tile (board->base, ta_2048_new_tile_rank (outcome));
  g_autofree char *text = g_strconcat ("+", tile, NULL);

  ta_set_colour (cr, palette->dim, 1);
  ta_draw_text (cr, ta_2048_cell_rect (&layout, ta_2048_new_tile_cell (outcome)), text,
                0.5 * layout.side, 0);
}
