/* The rules of board.c and the counts of slopes.c, in the compiler's vectors for any processor. A
 * comparison of two vectors gives −1 in the lanes where it holds, and 0 in the others. */
#include "games/2048/fan.h"

#define INLINE G_ALWAYS_INLINE static inline
#define UNROLLED _Pragma ("GCC unroll 5")
#define WHOLE_LINE _Pragma ("GCC unroll 10")

typedef Ta2048Lanes Lanes;
typedef guint8 Bytes __attribute__ ((vector_size (TA_2048_FAN_WIDTH)));
typedef gint16 Pairs __attribute__ ((vector_size (TA_2048_FAN_WIDTH)));

/* Sums that outgrow a byte: those of the even lanes, and of the odd. */
typedef struct {
  Pairs halves[2];
} Sums;

INLINE void
add_bytes (Sums *sums, Bytes bytes)
{
  sums->halves[G_BYTE_ORDER == G_BIG_ENDIAN] += (Pairs) bytes & 0xff;
  sums->halves[G_BYTE_ORDER != G_BIG_ENDIAN] += (Pairs) bytes >> 8 & 0xff;
}

INLINE void
store_sums (const Sums *sums, guint16 *numbers)
{
  Pairs even = sums->halves[0], odd = sums->halves[1];
  Pairs in_order[] = { __builtin_shufflevector (even, odd, 0, 8, 1, 9, 2, 10, 3, 11),
                       __builtin_shufflevector (even, odd, 4, 12, 5, 13, 6, 14, 7, 15) };

  memcpy (numbers, in_order, sizeof in_order);
}

/* Compilers make one instruction of this loop. */
INLINE Bytes
larger (Bytes a, Bytes b)
{
  Bytes result;

  for (int lane = 0; lane < TA_2048_FAN_WIDTH; lane++)
    result[lane] = MAX (a[lane], b[lane]);
  return result;
}

INLINE void
add_slopes (const Lanes *ranks, const Ta2048Board *shape, Ta2048Direction axis, Sums *roughness,
            Sums *disorder)
{
  Sums rises = { 0 }, falls = { 0 };

  UNROLLED
  for (int index = 0; index < ta_2048_count_lines (shape, axis); index++) {
    Ta2048Line line = ta_2048_line (shape, axis, index);
    Bytes up = { 0 }, down = { 0 };

    UNROLLED
    for (int i = 1; i < line.length; i++) {
      Bytes before = (Bytes) ranks[line.first + (i - 1) * line.step];
      Bytes rank = (Bytes) ranks[line.first + i * line.step];
      Bytes higher = larger (before, rank);

      up += (higher - before) & (Bytes) ~(before == 0);
      down += (higher - rank) & (Bytes) ~(rank == 0);
    }
    add_bytes (&rises, up);
    add_bytes (&falls, down);
  }
  UNROLLED
  for (int half = 0; half < 2; half++) {
    Pairs up = rises.halves[half], down = falls.halves[half];

    roughness->halves[half] += up + down;
    disorder->halves[half] += down + ((up - down) & (up < down));
  }
}

INLINE void
measure (Ta2048Boards *boards, const Ta2048Board *shape)
{
  int cells = ta_2048_count_cells (shape);
  Sums roughness = { 0 }, disorder = { 0 };
  Lanes empty = { 0 };
  Bytes top = { 0 };

  UNROLLED
  for (int cell = 0; cell < cells; cell++) {
    empty -= boards->ranks[cell] == 0;
    top = larger (top, (Bytes) boards->ranks[cell]);
  }
  boards->empty = empty;
  boards->top = (Lanes) top;
  boards->cornered = boards->top & ((boards->ranks[0] == boards->top) |
                                    (boards->ranks[shape->columns - 1] == boards->top) |
                                    (boards->ranks[cells - shape->columns] == boards->top) |
                                    (boards->ranks[cells - 1] == boards->top));
  add_slopes (boards->ranks, shape, TA_2048_LEFT, &roughness, &disorder);
  add_slopes (boards->ranks, shape, TA_2048_UP, &roughness, &disorder);
  store_sums (&roughness, boards->roughness);
  store_sums (&disorder, boards->disorder);
}

INLINE void
slide_line (Lanes *line, int length)
{
  /* Each tile takes one step into an empty cell before it, as in a bubble sort. */
  WHOLE_LINE
  for (int from = length - 2; from >= 0; from--) {
    WHOLE_LINE
    for (int i = from; i < length - 1; i++) {
      Lanes moving = line[i + 1] & (line[i] == 0);

      line[i] |= moving;
      line[i + 1] ^= moving;
    }
  }
  WHOLE_LINE
  for (int at = 0; at < length - 1; at++) {
    Lanes merges = (line[at] == line[at + 1]) & ~(line[at] == 0);

    line[at] -= merges;
    WHOLE_LINE
    for (int i = at + 1; i < length - 1; i++)
      line[i] ^= (line[i] ^ line[i + 1]) & merges;
    line[length - 1] &= ~merges;
  }
}

INLINE void
slide (Ta2048Fan *self, Ta2048Direction move, int length)
{
  const Ta2048Board *shape = self->shape;
  int lines = ta_2048_count_lines (shape, move);
  Ta2048Line first = ta_2048_line (shape, move, 0);
  gssize next_line = ta_2048_line (shape, move, 1).first - first.first, step = first.step;
  const Lanes *before = self->before.ranks + first.first;
  Lanes *after = self->after[move].ranks + first.first;
  Lanes moved = { 0 };

  for (int index = 0; index < lines; index++) {
    Lanes line[TA_2048_MAX_SIDE];

    WHOLE_LINE
    for (int i = 0; i < length; i++)
      line[i] = before[index * next_line + i * step];
    slide_line (line, length);
    WHOLE_LINE
    for (int i = 0; i < length; i++) {
      moved |= line[i] ^ before[index * next_line + i * step];
      after[index * next_line + i * step] = line[i];
    }
  }
  self->after[move].moved = moved;
  self->after[move].measured = FALSE;
}

/* For the usual sizes the same code is compiled with constants, which is quicker. */
static const Ta2048Board four = { 4, 4 }, five = { 5, 5 };

static inline gboolean
has_shape (const Ta2048Fan *self, const Ta2048Board *shape)
{
  return self->shape->rows == shape->rows && self->shape->columns == shape->columns;
}

void
ta_2048_fan_measure (const Ta2048Fan *self, Ta2048Boards *boards)
{
  if (has_shape (self, &four))
    measure (boards, &four);
  else if (has_shape (self, &five))
    measure (boards, &five);
  else
    measure (boards, self->shape);
  boards->measured = TRUE;
}

/* Each length gets its own copy of the code, in which a line stays in registers. */
void
ta_2048_fan_slide_one_way (Ta2048Fan *self, Ta2048Direction move)
{
  int wanted = move <= TA_2048_DOWN ? self->shape->rows : self->shape->columns;

  WHOLE_LINE
  for (int length = TA_2048_MIN_SIDE; length <= TA_2048_MAX_SIDE; length++)
    if (length == wanted)
      slide (self, move, length);
}

void
ta_2048_fan_slide (Ta2048Fan *self)
{
  for (Ta2048Direction move = 0; move < TA_2048_DIRECTIONS; move++)
    ta_2048_fan_slide_one_way (self, move);
}

void
ta_2048_fan_open (Ta2048Fan *self, const Ta2048Board *shape)
{
  self->shape = shape;
  self->count = 0;
  self->before.measured = FALSE;
}

guint
ta_2048_fan_add (Ta2048Fan *self, const Ta2048Board *board, const TaBranch *tiles, guint count)
{
  static const Lanes numbers = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };
  guint first = self->count, taken = MIN (count, TA_2048_FAN_WIDTH - first);
  Lanes *ranks = self->before.ranks;
  Lanes kept = numbers < (gint8) first;
  int cells = ta_2048_count_cells (board);

  for (int cell = 0; cell < cells; cell++) {
    Lanes rank = (Lanes){ 0 } + (gint8) board->ranks[cell];

    ranks[cell] = first == 0 ? rank : rank ^ ((rank ^ ranks[cell]) & kept);
  }
  for (guint i = 0; i < taken; i++)
    ranks[ta_2048_new_tile_cell (tiles[i].move)][first + i] =
        (gint8) ta_2048_new_tile_rank (tiles[i].move);
  self->count += taken;
  return taken;
}
