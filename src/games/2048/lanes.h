/* Thirty-two boards side by side in AVX2 vectors: one vector for each cell, with a byte for each
 * board. Sliding them takes no tables and no branches. Only rater-avx2.c includes this. */
#pragma once

#include <immintrin.h>

#include "games/2048/packed.h"

#define AVX2 __attribute__ ((target ("avx2,popcnt")))
#define AVX2_INLINE AVX2 G_ALWAYS_INLINE static inline
#define UNROLLED _Pragma ("GCC unroll 16")

typedef __m256i Lanes;

/* Widening works within each half of a vector. So the low half gets boards 0–3, 8–11 and so on, and
 * the high half 4–7, 12–15 and so on, and widen () then gives them in their order. */
AVX2_INLINE void
spread_boards (const Ta2048Packed *boards, Lanes *cells)
{
  const Lanes pair_up = _mm256_broadcastsi128_si256 (
      _mm_setr_epi8 (0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15));
  const Lanes nibble = _mm256_set1_epi8 (0xf);
  Lanes twos[8], fours[8], eights[8];

  UNROLLED
  for (gsize i = 0; i < 8; i++) {
    const Ta2048Packed *low = boards + i / 2 * 8 + i % 2 * 2;

    twos[i] = _mm256_shuffle_epi8 (
        _mm256_loadu2_m128i ((const __m128i *) (low + 4), (const __m128i *) low), pair_up);
  }
  UNROLLED
  for (gsize i = 0; i < 4; i++) {
    fours[i] = _mm256_unpacklo_epi16 (twos[2 * i], twos[2 * i + 1]);
    fours[i + 4] = _mm256_unpackhi_epi16 (twos[2 * i], twos[2 * i + 1]);
  }
  UNROLLED
  for (gsize i = 0; i < 4; i++) {
    eights[i / 2 * 4 + i % 2] = _mm256_unpacklo_epi32 (fours[2 * i], fours[2 * i + 1]);
    eights[i / 2 * 4 + i % 2 + 2] = _mm256_unpackhi_epi32 (fours[2 * i], fours[2 * i + 1]);
  }
  UNROLLED
  for (gsize i = 0; i < 4; i++) {
    Lanes even = _mm256_unpacklo_epi64 (eights[2 * i], eights[2 * i + 1]);
    Lanes odd = _mm256_unpackhi_epi64 (eights[2 * i], eights[2 * i + 1]);

    cells[4 * i] = even & nibble;
    cells[4 * i + 1] = _mm256_srli_epi16 (even, 4) & nibble;
    cells[4 * i + 2] = odd & nibble;
    cells[4 * i + 3] = _mm256_srli_epi16 (odd, 4) & nibble;
  }
}

/* Four vectors of 32 bits for each board, from its first and second byte in two vectors. */
AVX2_INLINE void
widen (Lanes low, Lanes high, gint32 *numbers)
{
  const Lanes zero = _mm256_setzero_si256 ();
  Lanes first = _mm256_unpacklo_epi8 (low, high);
  Lanes second = _mm256_unpackhi_epi8 (low, high);

  _mm256_storeu_si256 ((Lanes *) numbers, _mm256_unpacklo_epi16 (first, zero));
  _mm256_storeu_si256 ((Lanes *) numbers + 1, _mm256_unpackhi_epi16 (first, zero));
  _mm256_storeu_si256 ((Lanes *) numbers + 2, _mm256_unpacklo_epi16 (second, zero));
  _mm256_storeu_si256 ((Lanes *) numbers + 3, _mm256_unpackhi_epi16 (second, zero));
}

AVX2_INLINE Lanes
is_empty (Lanes cell)
{
  return _mm256_cmpeq_epi8 (cell, _mm256_setzero_si256 ());
}

/* On the boards in `where`, the cells after this one move up by one. */
AVX2_INLINE void
close_up (Lanes *line, int from, Lanes where)
{
  UNROLLED
  for (int i = from; i < 3; i++)
    line[i] ^= (line[i] ^ line[i + 1]) & where;
  line[3] = _mm256_andnot_si256 (where, line[3]);
}

AVX2_INLINE void
slide_line (Lanes *line)
{
  /* Each tile takes one step into an empty cell before it, as in a bubble sort. */
  UNROLLED
  for (int step = 0; step < 6; step++) {
    int i = (const int[]){ 2, 1, 2, 0, 1, 2 }[step];
    Lanes moving = line[i + 1] & is_empty (line[i]);

    line[i] |= moving;
    line[i + 1] ^= moving;
  }
  UNROLLED
  for (int i = 0; i < 3; i++) {
    Lanes merges = _mm256_cmpeq_epi8 (line[i], line[i + 1]);

    /* Two empty cells are equal too, but then there is nothing to add or to move. */
    line[i] = _mm256_sub_epi8 (line[i], _mm256_sign_epi8 (merges, line[i]));
    close_up (line, i + 1, merges);
  }
}

AVX2_INLINE void
slide_boards (const Lanes *cells, Ta2048Direction direction, Lanes *after)
{
  static const Ta2048Board shape = { .rows = 4, .columns = 4 };

  UNROLLED
  for (int index = 0; index < 4; index++) {
    Ta2048Line places = ta_2048_line (&shape, direction, index);
    Lanes line[4];

    UNROLLED
    for (int i = 0; i < 4; i++)
      line[i] = cells[places.first + i * places.step];
    slide_line (line);
    UNROLLED
    for (int i = 0; i < 4; i++)
      after[places.first + i * places.step] = line[i];
  }
}
