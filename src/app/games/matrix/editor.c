#include "app/games/matrix/editor.h"

#include <glib/gi18n.h>

#include "app/games/matrix/grid.h"
#include "games/matrix/notation.h"

/* The piece in hand is one more cell, after the slots. */
#define HAND TA_MATRIX_SLOTS
#define COLUMNS (TA_MATRIX_SIDE + 2)

static void
list_keys (const TaPosition *position, GArray *keys)
{
  ta_editor_add_key (keys, ".", _ ("Empty"));
  for (int number = TA_MATRIX_LOWEST; number <= TA_MATRIX_HIGHEST; number++) {
    g_autofree char *digits = g_strdup_printf ("%d", number);

    ta_editor_add_key (keys, digits, digits);
  }
}

static TaPiece *
piece_at (const TaPosition *position, int cell)
{
  return cell == HAND ? &ta_matrix (position)->in_hand : &ta_matrix (position)->boards->slots[cell];
}

/* A number goes in at the bottom and pushes the others up, so any three presses spell a piece. */
static void
press (TaPosition *position, int cell, int key)
{
  TaPiece *piece = piece_at (position, cell);
  int number = TA_MATRIX_LOWEST + key - 1;

  if (key == TA_KEY_EMPTY)
    *piece = 0;
  else if (*piece == 0)
    *piece = ta_piece_new (number, number, number);
  else
    *piece = ta_piece_new (ta_piece_number (*piece, 1), ta_piece_number (*piece, 2), number);
}

static int
count_cells (const TaPosition *position)
{
  return HAND + 1;
}

static TaRect
locate_grid (TaRect area)
{
  TaRect all = ta_rect_fit (area, COLUMNS, TA_MATRIX_SIDE);

  return (TaRect){ all.x, all.y, all.height, all.height };
}

static TaRect
locate_cell (const TaPosition *position, TaRect area, int cell)
{
  TaRect grid = locate_grid (area);
  TaRect rect = ta_grid_slot_rect (grid, cell == HAND ? 2 * TA_MATRIX_SIDE - 1 : cell);

  rect.x += cell == HAND ? 1.6 * grid.width / TA_MATRIX_SIDE : 0;
  return rect;
}

static void
draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette)
{
  const TaMatrix *matrix = ta_matrix (scene->position);
  TaRect hand = locate_cell (scene->position, area, HAND);

  ta_grid_draw (cr, locate_grid (area), matrix->boards, palette);
  ta_fill_rounded (cr, hand, hand.width / 6, palette->well);
  if (matrix->in_hand != 0)
    ta_grid_draw_piece (cr, hand, matrix->in_hand, palette);
  ta_set_colour (cr, palette->dim, 1);
  ta_draw_text (cr, (TaRect){ hand.x - hand.width / 2, hand.y - 24, 2 * hand.width, 18 },
                _ ("In hand"), 13, 0);
}

static char *
describe_cell (const TaPosition *position, int cell)
{
  TaPiece piece = *piece_at (position, cell);
  g_autofree char *content =
      piece != 0 ? ta_matrix_print_move (ta_matrix_deal_move (piece)) : g_strdup (_ ("free"));
  g_autofree char *slot = cell != HAND ? ta_matrix_print_move ((TaMove) cell) : NULL;

  return cell == HAND ? g_strdup_printf (_ ("In hand: %s"), content)
                      : g_strdup_printf (_ ("Slot %s: %s"), slot, content);
}

const TaEditor ta_matrix_editor = {
  .hint = N_ ("Choose a slot, then press or type its three numbers from the top down."),
  .list_keys = list_keys,
  .press = press,
  .draw = draw,
  .count_cells = count_cells,
  .locate_cell = locate_cell,
  .describe_cell = describe_cell,
};
