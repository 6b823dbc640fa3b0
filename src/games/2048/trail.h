/* Inside a search, the spare bytes of a position tell of the line that led to it. A node of the
 * tree can then be searched again on its own, and give the same value. */
#pragma once

#include "games/2048/board.h"

typedef struct {
  Ta2048Board board;
  guint8 rare_tiles; /* Counted only while `rare-tiles` is set. */
  float points;      /* Counted only for a network, which predicts the points still to come. */
} Ta2048Trail;

G_STATIC_ASSERT (sizeof (Ta2048Trail) <= sizeof (TaPosition));

static inline const Ta2048Trail *
ta_2048_trail (const TaPosition *position)
{
  return (const Ta2048Trail *) position->bytes;
}
