#include "app/shell/home-pictures.h"

#include "app/board/game-view.h"
#include "app/lab/plot-drawing.h"
#include "app/tree/camera.h"
#include "drawing/tree-drawing.h"
#include "search/typed-notation.h"
#include "search/typed-search.h"

void
ta_home_draw_game (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TaGameView *view = data;
  TaPosition position = ta_game_view_sample (view, view->sample);
  TaPalette palette = ta_palette_get ();

  view->draw (cr, (TaRect){ 0, 0, width, height }, &(TaScene){ .position = &position }, &palette);
}

/* Four boards that have gone their own ways from one position. */
void
ta_home_draw_race (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TaGameView *view = data;
  TaPosition start = ta_game_view_sample (view, view->sample);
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
    view->draw (cr, ta_rect_inset (rect, 3),
                &(TaScene){ .position = &ta_match_now (match)->position }, &palette);
  }
}

void
ta_home_draw_playground (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  g_autoptr (GBytes) typed = ta_typed_tree_parse ("max(min(3,5),min(2,9))", NULL, NULL);
  g_autoptr (TaTree) tree = ta_typed_search (typed, TRUE, NULL);
  TaOutline *outline = ta_outline_new (tree->root, ta_tree_style (FALSE, FALSE));
  TaCamera camera = { .width = width, .height = height };
  TaPalette palette = ta_palette_get ();

  for (guint i = 0; i < ta_tree_node_count (tree->root); i++)
    ta_outline_reveal (outline, ta_tree_node_child (tree->root, i), FALSE);
  ta_outline_lay_out (outline, NULL, -1);
  ta_camera_fit (&camera, ta_rect_inset (outline->bounds, 18), 0);
  ta_camera_apply (&camera, cr);
  ta_tree_draw (cr, &(TaTreeScene){ .tree = tree, .outline = outline, .selected = -1 }, &palette);
  ta_outline_free (outline);
}

/* A picture of a bar chart, with no figures. */
void
ta_home_draw_lab (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  static const double heights[] = { 0.35, 0.6, 0.85 };
  TaPalette palette = ta_palette_get ();
  TaRect rect = ta_rect_fit ((TaRect){ 0, 0, width, height - 26 }, 3, 2);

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
  TaRect rect = ta_rect_fit (ta_rect_inset ((TaRect){ 0, 0, width, height }, 28), 2, 1.1);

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
    ta_path_circle (cr, x, y, i <= current ? 19 : 8);
    cairo_fill (cr);
    ta_set_colour (cr, palette.on_accent, i <= current);
    ta_draw_text (cr, (TaRect){ x - 15, y - 15, 30, 30 }, i < current ? "✓" : "?", 20,
                  TA_TEXT_BOLD);
  }
}
