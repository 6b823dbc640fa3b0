#include "app/shell/home-pictures.h"

#include "app/board/game-view.h"
#include "app/lab/plot-drawing.h"

#define SKETCH_SIDE 120.0
/* Any lower, and a game draws a plainer thumbnail of its board. */
#define BOARD_HEIGHT 170.0

/* For a picture that is laid out in pixels: fits a square of SKETCH_SIDE into the area. */
static TaRect
fit_sketch (cairo_t *cr, int width, int height)
{
  TaRect square = ta_rect_fit ((TaRect){ 0, 0, width, height }, 1, 1);

  cairo_translate (cr, square.x, square.y);
  cairo_scale (cr, square.width / SKETCH_SIDE, square.width / SKETCH_SIDE);
  return (TaRect){ 0, 0, SKETCH_SIDE, SKETCH_SIDE };
}

void
ta_home_draw_game (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TaGameView *view = data;
  TaPosition position = ta_game_view_sample (view, view->drawing->sample);
  TaPalette palette = ta_palette_get ();
  double scale = MIN (width, height) / BOARD_HEIGHT;

  if (scale <= 0)
    return;
  cairo_scale (cr, scale, scale);
  view->drawing->draw (cr, (TaRect){ 0, 0, width / scale, height / scale },
                       &(TaScene){ .position = &position }, &palette);
}

/* Four boards that have gone their own ways from one position. */
void
ta_home_draw_race (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TaGameView *view = data;
  TaPosition start = ta_game_view_sample (view, view->drawing->sample);
  TaPalette palette = ta_palette_get ();
  double side = MIN (width, height) / 2.0;

  for (int lane = 0; lane < 4; lane++) {
    g_autoptr (TaSettings) rules = ta_settings_new (view->game->rules, TA_DEFAULTS_PLAY);
    g_autoptr (TaMatch) match = ta_match_new (view->game, rules, 1, lane == 0 ? &start : NULL);
    TaRect rect = { width / 2.0 - (lane % 2 == 0 ? side : 0), lane < 2 ? 0 : side, side, side };
    TaBranch moves[TA_MAX_BRANCHES];

    for (int played = 0; played < 35 * lane && !ta_match_is_over (match); played++)
      ta_match_play_person (
          match, moves[played % view->game->moves (&ta_match_now (match)->position, moves)].move,
          NULL);
    view->drawing->draw (cr, ta_rect_inset (rect, 1),
                         &(TaScene){ .position = &ta_match_now (match)->position }, &palette);
  }
}

/* A tree of two levels, with its best line marked and its last leaf pruned. */
void
ta_home_draw_playground (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  /* The parent of each node is at half its number, counted from 1. */
  static const TaPoint nodes[] = { { 60, 16 },  { 30, 58 },  { 90, 58 },  { 13, 102 },
                                   { 44, 102 }, { 76, 102 }, { 107, 102 } };
  TaPalette palette = ta_palette_get ();

  fit_sketch (cr, width, height);
  for (guint node = G_N_ELEMENTS (nodes); node > 0; node--) {
    const TaPoint *at = &nodes[node - 1], *parent = &nodes[MAX (node / 2, 1) - 1];
    gboolean is_best = node == 1 || node == 2 || node == 4;

    ta_set_colour (cr, is_best ? palette.accent : palette.line, 1);
    ta_draw_line (cr, at->x, at->y, parent->x, parent->y, 4);
    if (node == G_N_ELEMENTS (nodes)) {
      ta_set_colour (cr, palette.rival, 1);
      ta_draw_cross (cr, at->x, at->y, 9, 1);
      continue;
    }
    ta_set_colour (cr, is_best ? palette.accent : ta_colour (0x9a9996, 1), 1);
    ta_path_circle (cr, at->x, at->y, node < 4 ? 13 : 10);
    cairo_fill (cr);
  }
}

/* A picture of a bar chart, with no figures. */
void
ta_home_draw_lab (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  static const double heights[] = { 0.35, 0.6, 0.85 };
  TaPalette palette = ta_palette_get ();
  TaRect rect = fit_sketch (cr, width, height);

  rect.height -= 26;
  for (guint i = 0; i < G_N_ELEMENTS (heights); i++) {
    double x = rect.x + (i + 0.5) * rect.width / 3, y = rect.y + rect.height * (1 - heights[i]);

    ta_fill_rounded (cr,
                     (TaRect){ x - rect.width / 9, y, rect.width / 4.5, rect.height * heights[i] },
                     4, i == 2 ? palette.accent : palette.line);
    ta_set_colour (cr, palette.ink, 1);
    ta_draw_line (cr, x, y - 9, x, y + 9, 1.5);
    ta_draw_line (cr, x - 6, y - 9, x + 6, y - 9, 1.5);
    ta_draw_line (cr, x - 6, y + 9, x + 6, y + 9, 1.5);
    ta_plot_draw_letter (cr, x, rect.y + rect.height + 15, i, &palette);
  }
}

/* A winding path of lessons, the first few of them ticked off. */
void
ta_home_draw_lessons (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  static const TaPoint stops[] = { { 0, 1 }, { 1, 1 }, { 2, 1 }, { 2, 0 }, { 1, 0 }, { 0, 0 } };
  const guint current = 3;
  TaPalette palette = ta_palette_get ();
  TaRect rect = ta_rect_fit (ta_rect_inset (fit_sketch (cr, width, height), 18), 2, 1.3);

  for (guint i = 0; i < G_N_ELEMENTS (stops); i++) {
    const TaPoint *next = &stops[MIN (i + 1, G_N_ELEMENTS (stops) - 1)];
    double x = rect.x + stops[i].x * rect.width / 2, y = rect.y + stops[i].y * rect.height;

    ta_set_colour (cr, i < current ? palette.accent : palette.line, 1);
    ta_draw_line (cr, x, y, rect.x + next->x * rect.width / 2, rect.y + next->y * rect.height, 4);
    ta_set_colour (cr,
                   i < current    ? palette.accent
                   : i == current ? palette.rival
                                  : palette.dim,
                   1);
    ta_path_circle (cr, x, y, i <= current ? 17 : 8);
    cairo_fill (cr);
    ta_set_colour (cr, palette.on_accent, i <= current);
    ta_draw_text (cr, (TaRect){ x - 15, y - 15, 30, 30 }, i < current ? "✓" : "?", 20,
                  TA_TEXT_BOLD);
  }
}

/* An arrow in a target. */
void
ta_home_draw_practice (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  TaPalette palette = ta_palette_get ();

  fit_sketch (cr, width, height);
  ta_set_colour (cr, palette.accent, 1);
  cairo_set_line_width (cr, 9);
  for (int radius = 6; radius <= 46; radius += 20)
    ta_path_circle (cr, 56, 64, radius);
  cairo_stroke (cr);
  ta_set_colour (cr, palette.rival, 1);
  ta_draw_arrow (cr, 112, 8, 56, 64, 9);
}

/* A page of code, with a stroke for each word. */
void
ta_home_draw_workshop (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  static const struct {
    double indent, keyword, rest;
  } lines[] = { { 0, 16, 50 }, { 18, 10, 30 }, { 36, 20, 10 }, { 18, 28, 20 } };
  TaPalette palette = ta_palette_get ();

  ta_fill_rounded (cr, ta_rect_inset (fit_sketch (cr, width, height), 4), 14, palette.well);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    double x = 20 + lines[i].indent, y = 27 + 22 * i, rest = x + lines[i].keyword + 15;

    ta_set_colour (cr, i % 2 == 0 ? palette.accent : palette.rival, 1);
    ta_draw_line (cr, x, y, x + lines[i].keyword, y, 9);
    ta_set_colour (cr, palette.line, 1);
    ta_draw_line (cr, rest, y, rest + lines[i].rest, y, 9);
  }
}
