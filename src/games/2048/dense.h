/* A copy of the network's weights for deep searches, which mostly wait for memory. A weight is a
 * number of steps in 16 bits, and its index takes one bit from each of the five ranks in turn.
 * Tuples with nearly the same ranks then share a line of the processor's cache. */
#pragma once

#include "core/workspace.h"

/* What a tuple's cell adds to the index of its weight. */
static inline guint32
ta_2048_dense_bits (guint rank, guint cell)
{
  return ((rank & 1) | (rank & 2) << 4 | (rank & 4) << 8 | (rank & 8) << 12) << cell;
}

/* The copy lasts until the next is made in this workspace. */
const gint16 *ta_2048_dense_copy (const float *weights, TaWorkspace *workspace);
