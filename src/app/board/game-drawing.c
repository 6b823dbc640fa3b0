#include "app/board/game-drawing.h"

#include <glib/gi18n.h>

void
ta_draw_answer_badge (cairo_t *cr, double x, double y, double size)
{
  /* Translators: on the board, at the move that a student picked; keep it short */
  ta_draw_badge (cr, x, y, _ ("your pick"), size, TA_ANSWER_COLOUR, ta_colour (0xffffff, 1));
}
