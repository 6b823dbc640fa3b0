#include "games/2048/dense.h"

#include "games/2048/tuples.h"
#include "search/huge-block.h"

#define FIRST_TWO_CELLS 256

const gint16 *
ta_2048_dense_copy (const float *weights, TaWorkspace *workspace)
{
  guint count = ta_2048_network.n_weights;
  gint16 *dense = ta_huge_block (workspace, "2048-dense-weights", count * sizeof *dense);
  float steps_in_one = 1 / ta_2048_network.step;
  guint32 offsets[FIRST_TWO_CELLS];

  for (guint i = 0; i < FIRST_TWO_CELLS; i++)
    offsets[i] = ta_2048_dense_bits (i & 15, 0) | ta_2048_dense_bits (i >> 4, 1);
  for (guint first = 0; first < count; first += FIRST_TWO_CELLS) {
    guint32 start = first >> TA_2048_TUPLE_BITS << TA_2048_TUPLE_BITS;

    for (guint cell = 2; cell < TA_2048_TUPLE_BITS / 4; cell++)
      start |= ta_2048_dense_bits (first >> 4 * cell & 15, cell);
    for (guint i = 0; i < FIRST_TWO_CELLS; i++)
      dense[start | offsets[i]] = (gint16) (weights[first + i] * steps_in_one);
  }
  return dense;
}
