#include "app/board/game-view.h"

#include <glib/gi18n.h>

#include "games/noughts/game.h"

static int
count_cells (const TaPosition *position)
{
  return TA_SQUARES;
}

static TaRect
locate_cell (const TaPosition *position, TaRect area, int cell)
{
  TaRect board = ta_rect_fit (area, 1, 1);
  double side = board.width / 3;
  int row = cell / 3, column = cell % 3;

  return ta_rect_scale ((TaRect){ board.x + column * side, board.y + row * side, side, side },
                        0.94);
}

static void
draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette)
{
  for (int cell = 0; cell < TA_SQUARES; cell++) {
    TaRect rect = locate_cell (scene->position, area, cell);
    guint8 mark = ta_squares (scene->position)[cell];

    ta_fill_rounded (cr, rect, rect.width / 10, palette->well);
    if (scene->advice != NULL && *scene->advice == (TaMove) cell)
      ta_stroke_rounded (cr, rect, rect.width / 10, palette->accent, 3);
    ta_set_colour (cr, mark == 'x' ? palette->accent : palette->rival, 1);
    if (mark != TA_EMPTY)
      ta_draw_text (cr, rect, mark == 'x' ? "X" : "O", rect.height * 0.6, TA_TEXT_BOLD);
  }
}

static char *
describe_cell (const TaPosition *position, int cell)
{
  g_autofree char *name = ta_noughts_game.name_move (position, (TaMove) cell);
  guint8 mark = ta_squares (position)[cell];

  return g_strdup_printf (_ ("Square %s: %s"), name,
                          mark == TA_EMPTY ? _ ("empty")
                          : mark == 'x'    ? _ ("cross")
                                           : _ ("nought"));
}

static TaTouch
touch (const TaPosition *position, int held, gboolean carried, int cell, TaMove *move,
       GError **error)
{
  *move = (TaMove) cell;
  return ta_squares (position)[cell] == TA_EMPTY ? TA_TOUCH_MOVE : TA_TOUCH_NOTHING;
}

static char *
tell_end (const TaPosition *position)
{
  return g_strdup (ta_noughts_game.result (position, 0) == TA_RESULT_DRAW ? _ ("The board is full.")
                                                                          : _ ("Three in a row."));
}

static const TaGameDrawing drawing = {
  .sample = "x.o/.x./..o",
  .draw = draw,
};

static const TaGameInput input = {
  .count_cells = count_cells,
  .locate_cell = locate_cell,
  .touch = touch,
};

static const TaGameWords words = {
  .idea = N_ ("Minimax"),
  .pitch = N_ ("A game small enough to search to its end."),
  .goal = N_ ("Get three in a row"),
  .controls = N_ ("Click an empty square to mark it."),
  .surprise = N_ ("With best play on both sides, nobody wins."),
  .how_to_play =
      (const char *const[]){ N_ ("Take turns to mark a square. Three in a row wins."), NULL },
  .describe_cell = describe_cell,
  .tell_end = tell_end,
};

const TaGameView ta_noughts_view = {
  .game = &ta_noughts_game,
  .drawing = &drawing,
  .input = &input,
  .words = &words,
  .ladder = (const char *const[]){ "random", "alphabeta", NULL },
  .reply_seconds = 0.5,
  .moves_listed = TA_SQUARES,
};
