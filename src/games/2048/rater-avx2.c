/* Rating with AVX2. Sums are either of whole numbers, or in the readable evaluation's order. */
#include "games/2048/rater-avx2.h"

#ifdef __x86_64__

#include "games/2048/dense.h"
#include "games/2048/lanes.h"
#include "games/2048/tuples.h"

typedef double Best[TA_2048_STUCK_CASES];

/* Rates both moves of an axis, on at least the first `count` of these boards. */
typedef void (*RateMoves) (const Ta2048Rater *self, const Lanes *cells, Ta2048Axis axis,
                           guint count, Best *best);

AVX2_INLINE __m256d
load_as_doubles (const gint32 *numbers)
{
  return _mm256_cvtepi32_pd (_mm_loadu_si128 ((const __m128i *) numbers));
}

/* From the values of the first move and the second. */
AVX2_INLINE void
store_best (__m128d both, Best best)
{
  __m128d swapped = _mm_shuffle_pd (both, both, 1);

  _mm_storeu_pd (best + TA_2048_NEITHER_STUCK, _mm_max_sd (both, swapped));
  _mm_storeu_pd (best + TA_2048_SECOND_STUCK, _mm_move_sd (_mm_set1_pd (-INFINITY), both));
}

AVX2_INLINE void
rate_in_lanes (const Ta2048Rater *self, Ta2048Axis axis, Ta2048Batch *batch, RateMoves rate_moves)
{
  memset (batch->boards + batch->count, 0, TA_2048_LANES * sizeof (Ta2048Packed));
  for (guint start = 0; start < batch->count; start += TA_2048_LANES) {
    guint count = MIN (batch->count - start, TA_2048_LANES);
    Lanes cells[16];

    spread_boards (batch->boards + start, cells);
    /* With a constant axis, the compiler works out the place of every cell. */
    if (axis == TA_2048_VERTICAL)
      rate_moves (self, cells, TA_2048_VERTICAL, count, batch->best + start);
    else
      rate_moves (self, cells, TA_2048_HORIZONTAL, count, batch->best + start);
  }
}

/* Adds to the smoothness and monotonicity of `snake`, without their signs, along one axis. */
AVX2_INLINE void
add_slopes (const Lanes *cells, int step, Lanes *roughness, Lanes *disorder)
{
  Lanes rises = _mm256_setzero_si256 (), falls = rises;

  UNROLLED
  for (int pair = 0; pair < 12; pair++) {
    int cell = step == 1 ? pair + pair / 3 : pair;
    Lanes before = cells[cell], rank = cells[cell + step];

    rises = _mm256_add_epi8 (rises, _mm256_sign_epi8 (_mm256_subs_epu8 (rank, before), before));
    falls = _mm256_add_epi8 (falls, _mm256_sign_epi8 (_mm256_subs_epu8 (before, rank), rank));
  }
  /* A byte holds these, because the tiles add up to less than 65536. */
  *roughness = _mm256_add_epi8 (rises, falls);
  *disorder = _mm256_add_epi8 (*disorder, _mm256_min_epu8 (rises, falls));
}

/* The `order` of `snake`, times 2^14: half of each tile, doubled for each cell after it. */
AVX2_INLINE void
find_order (const Lanes *cells, gint32 *orders)
{
  const Lanes low_bytes = _mm256_broadcastsi128_si256 (
      _mm_setr_epi8 (0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0));
  const Lanes high_bytes = _mm256_broadcastsi128_si256 (
      _mm_setr_epi8 (0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64));
  const Lanes pair_shares = _mm256_set1_epi32 (2 | 1 << 16);
  Lanes sums[4] = { 0 };

  UNROLLED
  for (int place = 0; place < 16; place += 2) {
    Lanes halves[2][2];

    UNROLLED
    for (int i = 0; i < 2; i++) {
      Lanes rank = cells[(place + i) ^ (place / 4 % 2 * 3)];
      Lanes low = _mm256_shuffle_epi8 (low_bytes, rank),
            high = _mm256_shuffle_epi8 (high_bytes, rank);

      halves[0][i] = _mm256_unpacklo_epi8 (low, high);
      halves[1][i] = _mm256_unpackhi_epi8 (low, high);
    }
    UNROLLED
    for (int i = 0; i < 4; i++) {
      Lanes pair = i % 2 == 0 ? _mm256_unpacklo_epi16 (halves[i / 2][0], halves[i / 2][1])
                              : _mm256_unpackhi_epi16 (halves[i / 2][0], halves[i / 2][1]);

      sums[i] =
          _mm256_add_epi32 (_mm256_slli_epi32 (sums[i], 2), _mm256_madd_epi16 (pair, pair_shares));
    }
  }
  memcpy (orders, sums, sizeof sums);
}

AVX2_INLINE void
rate_snake_leaves (const Ta2048Rater *self, const Lanes *cells, guint count, double *values)
{
  const double *weights = self->evaluator->weights;
  const double scaled[] = { weights[0], -weights[1], -weights[2], weights[3] };
  const Lanes zero = _mm256_setzero_si256 ();
  Lanes empty = zero, top = zero, disorder = zero, across, down, roughness;
  Lanes corner = _mm256_max_epu8 (_mm256_max_epu8 (cells[0], cells[3]),
                                  _mm256_max_epu8 (cells[12], cells[15]));
  gint32 raw[5][TA_2048_LANES];

  UNROLLED
  for (int cell = 0; cell < 16; cell++) {
    empty = _mm256_sub_epi8 (empty, is_empty (cells[cell]));
    top = _mm256_max_epu8 (top, cells[cell]);
  }
  add_slopes (cells, 1, &across, &disorder);
  add_slopes (cells, 4, &down, &disorder);
  roughness = _mm256_add_epi8 (across, down);
  widen (empty, zero, raw[0]);
  widen (roughness, _mm256_min_epu8 (_mm256_subs_epu8 (across, roughness), _mm256_set1_epi8 (1)),
         raw[1]); /* With the carry. */
  widen (disorder, zero, raw[2]);
  widen (_mm256_cmpeq_epi8 (corner, top) & top, zero, raw[3]);
  find_order (cells, raw[4]);
  for (guint i = 0; i < count; i += 4) {
    __m256d value = _mm256_setzero_pd ();

    UNROLLED
    for (int term = 0; term < 4; term++)
      value += scaled[term] * load_as_doubles (raw[term] + i);
    _mm256_storeu_pd (values + i, value + weights[4] * (0x1p-14 * load_as_doubles (raw[4] + i)));
  }
}

AVX2_INLINE void
rate_snake_moves (const Ta2048Rater *self, const Lanes *cells, Ta2048Axis axis, guint count,
                  Best *best)
{
  double first[TA_2048_LANES], second[TA_2048_LANES];
  Lanes after[16];

  slide_boards (cells, 2 * axis, after);
  rate_snake_leaves (self, after, count, first);
  slide_boards (cells, 2 * axis + 1, after);
  rate_snake_leaves (self, after, count, second);
  for (gsize i = 0; i < count; i++)
    store_best (_mm_setr_pd (first[i], second[i]), best[i]);
}

AVX2 static void
rate_snake (const Ta2048Rater *self, Ta2048Axis axis, Ta2048Batch *batch)
{
  rate_in_lanes (self, axis, batch, rate_snake_moves);
}

/* A number for each board, from its four bytes in four vectors. */
AVX2_INLINE void
join_bytes (const Lanes *bytes, guint32 *numbers)
{
  Lanes halves[2][2];

  UNROLLED
  for (gsize i = 0; i < 2; i++) {
    halves[0][i] = _mm256_unpacklo_epi8 (bytes[2 * i], bytes[2 * i + 1]);
    halves[1][i] = _mm256_unpackhi_epi8 (bytes[2 * i], bytes[2 * i + 1]);
  }
  UNROLLED
  for (gsize i = 0; i < 2; i++) {
    _mm256_storeu_si256 ((Lanes *) numbers + 2 * i,
                         _mm256_unpacklo_epi16 (halves[i][0], halves[i][1]));
    _mm256_storeu_si256 ((Lanes *) numbers + 2 * i + 1,
                         _mm256_unpackhi_epi16 (halves[i][0], halves[i][1]));
  }
}

/* Two packed lines for each board, in the halves of 32 bits. */
AVX2_INLINE void
pack_lines (const Lanes *first, const Lanes *second, gsize step, guint32 *pairs)
{
  Lanes bytes[4];

  UNROLLED
  for (gsize i = 0; i < 4; i++) {
    const Lanes *cells = (i < 2 ? first : second) + i % 2 * 2 * step;

    bytes[i] = cells[0] | _mm256_slli_epi16 (cells[step], 4);
  }
  join_bytes (bytes, pairs);
}

static inline double
sum_lines (const double *table, guint32 first, guint32 second)
{
  return table[first & 0xffff] + table[first >> 16] + table[second & 0xffff] + table[second >> 16];
}

/* The rows of each board, or else its columns. */
AVX2_INLINE void
pack_board (const Lanes *cells, gboolean rows, guint32 (*pairs)[TA_2048_LANES])
{
  gsize next = rows ? 4 : 1;

  pack_lines (cells, cells + next, rows ? 1 : 4, pairs[0]);
  pack_lines (cells + 2 * next, cells + 3 * next, rows ? 1 : 4, pairs[1]);
}

/* Look-ups are most of the time. One gives a line's value after sliding either way, so only the
 * lines across the slide need one for each move. Plain loads beat gathers here. */
AVX2_INLINE void
rate_lines_moves (const Ta2048Rater *self, const Lanes *cells, Ta2048Axis axis, guint count,
                  Best *best)
{
  const double *table = self->table;
  const __m128d_u *slid = self->slid;
  guint32 along[2][TA_2048_LANES], across[2][2][TA_2048_LANES];

  pack_board (cells, axis == TA_2048_HORIZONTAL, along);
  UNROLLED
  for (guint way = 0; way < 2; way++) {
    Lanes after[16];

    slide_boards (cells, 2 * axis + way, after);
    pack_board (after, axis != TA_2048_HORIZONTAL, across[way]);
  }
  for (gsize i = 0; i < count; i++) {
    __m128d both = slid[along[0][i] & 0xffff] + slid[along[0][i] >> 16] +
                   slid[along[1][i] & 0xffff] + slid[along[1][i] >> 16];

    both += _mm_setr_pd (sum_lines (table, across[0][0][i], across[0][1][i]),
                         sum_lines (table, across[1][0][i], across[1][1][i]));
    store_best (both, best[i]);
  }
}

AVX2 static void
rate_lines (const Ta2048Rater *self, Ta2048Axis axis, Ta2048Batch *batch)
{
  rate_in_lanes (self, axis, batch, rate_lines_moves);
}

/* The features of tuples.c: four tuples, each in the board's eight symmetries. */
#define TUPLES 4
#define SYMMETRIES 8
#define TUPLE_CELLS (TA_2048_TUPLE_BITS / 4)

typedef guint32 Features[SYMMETRIES][TUPLES][TA_2048_LANES];

/* For each rank, one byte of what it adds to an index in this cell of a tuple. The compiler works
 * it out. */
AVX2_INLINE Lanes
list_index_bytes (gboolean dense, guint cell, guint byte)
{
  guint8 bytes[16];

  UNROLLED
  for (guint rank = 0; rank < 16; rank++)
    bytes[rank] =
        (guint8) ((dense ? ta_2048_dense_bits (rank, cell) : rank << 4 * cell) >> 8 * byte);
  return _mm256_broadcastsi128_si256 (_mm_loadu_si128 ((const __m128i *) bytes));
}

AVX2_INLINE void
find_features (const Ta2048Rater *self, const Lanes *cells, gboolean dense, Features features)
{
  static const int tuples[TUPLES][TUPLE_CELLS] = {
    { 0, 1, 2, 3, 4 }, { 4, 5, 6, 7, 8 }, { 0, 1, 2, 4, 5 }, { 4, 5, 6, 8, 9 }
  };
  const Lanes seen_as =
      _mm256_broadcastsi128_si256 (_mm_loadu_si128 ((const __m128i *) self->seen_as));
  Lanes seen[2][16]; /* As they are, and transposed. */
  Lanes index_bytes[TUPLE_CELLS][3];

  UNROLLED
  for (guint i = 0; i < TUPLE_CELLS * 3; i++)
    index_bytes[i / 3][i % 3] = list_index_bytes (dense, i / 3, i % 3);
  UNROLLED
  for (int cell = 0; cell < 16; cell++)
    seen[0][cell] = seen[1][cell % 4 * 4 + cell / 4] = _mm256_shuffle_epi8 (seen_as, cells[cell]);
  for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
    /* These bits of a cell's number swap left and right, and top and bottom. */
    int flip = (symmetry & 1 ? 3 : 0) | (symmetry & 2 ? 12 : 0);

    UNROLLED
    for (int tuple = 0; tuple < TUPLES; tuple++) {
      Lanes bytes[4] = { 0 };

      UNROLLED
      for (int i = 0; i < TUPLE_CELLS * 3; i++)
        bytes[i % 3] |= _mm256_shuffle_epi8 (index_bytes[i / 3][i % 3],
                                             seen[symmetry / 4][tuples[tuple][i / 3] ^ flip]);
      join_bytes (bytes, features[symmetry][tuple]);
    }
  }
}

/* Weights are whole numbers of steps, and small enough for a float to add them exactly in any
 * order. Plain loads beat gathers here too. */
AVX2 static void
predict (const Ta2048Rater *self, const Lanes *cells, guint count, float *predictions)
{
  const float *weights = self->table;
  Features features;

  find_features (self, cells, FALSE, features);
  for (gsize i = 0; i < count; i++) {
    float sums[TUPLES] = { 0 };

    UNROLLED
    for (gsize symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
      UNROLLED
      for (gsize tuple = 0; tuple < TUPLES; tuple++)
        sums[tuple] += (weights + (tuple << TA_2048_TUPLE_BITS))[features[symmetry][tuple][i]];
    }
    predictions[i] = (sums[0] + sums[1]) + (sums[2] + sums[3]);
  }
}

AVX2 static void
predict_densely (const Ta2048Rater *self, const Lanes *cells, guint count, float *predictions)
{
  const gint16 *weights = self->dense;
  Features features;

  find_features (self, cells, TRUE, features);
  for (gsize i = 0; i < count; i++) {
    int steps = 0;

    UNROLLED
    for (gsize symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
      UNROLLED
      for (gsize tuple = 0; tuple < TUPLES; tuple++)
        steps += (weights + (tuple << TA_2048_TUPLE_BITS))[features[symmetry][tuple][i]];
    }
    predictions[i] = (float) steps * ta_2048_network.step;
  }
}

AVX2_INLINE void
rate_network_moves (const Ta2048Rater *self, const Lanes *cells, Ta2048Axis axis, guint count,
                    Best *best)
{
  guint32 rows[2][TA_2048_LANES];
  float predictions[2][TA_2048_LANES];
  Lanes after[16];

  UNROLLED
  for (guint way = 0; way < 2; way++) {
    slide_boards (cells, 2 * axis + way, after);
    (self->dense != NULL ? predict_densely : predict) (self, after, count, predictions[way]);
  }
  /* Opposite moves merge the same tiles, so they score the same points. */
  pack_board (after, TRUE, rows);
  for (gsize i = 0; i < count; i++) {
    double points = ta_2048_rater_points (self, rows[0][i] | (Ta2048Packed) rows[1][i] << 32);
    __m128d both = _mm_setr_pd (predictions[0][i], predictions[1][i]);

    store_best (points + _mm_max_pd (both, _mm_setzero_pd ()), best[i]);
  }
}

AVX2 static void
rate_network (const Ta2048Rater *self, Ta2048Axis axis, Ta2048Batch *batch)
{
  rate_in_lanes (self, axis, batch, rate_network_moves);
}

AVX2 static void
survey (Ta2048Survey *boards)
{
  ta_2048_survey (boards);
}

const Ta2048Rates *
ta_2048_avx2_rates (void)
{
  static const Ta2048Rates rates = { survey, rate_snake, rate_lines, rate_network };

  return __builtin_cpu_supports ("avx2") && g_getenv ("THINKALOUD_PORTABLE") == NULL ? &rates
                                                                                     : NULL;
}

#else

const Ta2048Rates *
ta_2048_avx2_rates (void)
{
  return NULL;
}

#endif
