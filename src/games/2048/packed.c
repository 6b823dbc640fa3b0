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

/* From eight bytes to eight half bytes. */
static guint64
squeeze (guint64 bytes)
{
  bytes = (bytes | bytes >> 4) & G_GUINT64_CONSTANT (0x00ff00ff00ff00ff);
  bytes = (bytes | bytes >> 8) & G_GUINT64_CONSTANT (0x0000ffff0000ffff);
  return (guint32) (bytes | bytes >> 16);
}

gboolean
ta_2048_pack (const Ta2048Board *board, Ta2048Packed *packed)
{
  guint64 halves[2];

  if (board->rows != 4 || board->columns != 4)
    return FALSE;
  memcpy (halves, board->ranks, sizeof halves);
  *packed = squeeze (GUINT64_FROM_LE (halves[0])) | squeeze (GUINT64_FROM_LE (halves[1])) << 32;
  return ((halves[0] | halves[1]) & G_GUINT64_CONSTANT (0xf0f0f0f0f0f0f0f0)) == 0;
}
