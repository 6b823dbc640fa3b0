#include "games/2048/packed.h"

Ta2048Board
ta_2048_unpack_row (guint row)
{
  Ta2048Board board = { .rows = 1, .columns = 4, .base = 2 };

  for (int cell = 0; cell < 4; cell++)
    board.ranks[cell] = (row >> (4 * cell)) & 0xf;
  return board;
}

static guint16
slide_row (guint row, Ta2048Direction direction)
{
  Ta2048Board board = ta_2048_unpack_row (row);
  guint slid = 0;

  ta_2048_slide (&board, direction, NULL);
  for (int cell = 0; cell < 4; cell++)
    slid |= (board.ranks[cell] & 0xfU) << (4 * cell);
  return (guint16) slid;
}

static gpointer
fill_slides (gpointer data)
{
  Ta2048Slides *slides = data;

  for (guint row = 0; row < TA_2048_PACKED_ROWS; row++) {
    slides->left[row] = slide_row (row, TA_2048_LEFT);
    slides->right[row] = slide_row (row, TA_2048_RIGHT);
  }
  return slides;
}

const Ta2048Slides *
ta_2048_get_slides (void)
{
  static GOnce once = G_ONCE_INIT;
  static Ta2048Slides slides;

  return g_once (&once, fill_slides, &slides);
}

gboolean
ta_2048_pack (const Ta2048Board *board, Ta2048Packed *packed)
{
  Ta2048Packed bits = 0;
  guint all_ranks = 0;

  if (board->rows != 4 || board->columns != 4)
    return FALSE;
  for (int cell = 0; cell < 16; cell++) {
    bits |= (Ta2048Packed) board->ranks[cell] << (4 * cell);
    all_ranks |= board->ranks[cell];
  }
  *packed = bits;
  return all_ranks <= 15;
}
