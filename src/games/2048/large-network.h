/* The large network of 4×4 2048: four groups of six cells, each read in all eight turns and
 * mirrors, in three stages. tools/large-network trains it, and docs/files.md has its format. */
#pragma once

#include "games/2048/stages.h"
#include "search/patterns.h"

#define TA_2048_LARGE_FORMAT "thinkaloud-large-network"
#define TA_2048_LARGE_VERSION 1
#define TA_2048_PAGE 256 /* The features in a block. */
#define TA_2048_BLOCK_STEP 16

typedef struct Ta2048LargeNetwork Ta2048LargeNetwork;

/* The first call unpacks it, which takes too long for the main thread. */
const Ta2048LargeNetwork *ta_2048_get_large_network (void);

/* The points still to come, which are never less than nothing. They include a prize for each 2048
 * that is made after the first `made`, which stands for the longer game that it opens. */
int ta_2048_large_predict (const Ta2048LargeNetwork *self, Ta2048Packed board, guint made);

/* The same, pattern by pattern. */
void ta_2048_large_read (const Ta2048LargeNetwork *self, Ta2048Packed board, guint made,
                         TaReading *reading);

/* What a byte of a page adds to the weight of its block. The steps widen away from 0. */
static inline int
ta_2048_page_weight (gint8 code)
{
  return code * (64 + 2 * ABS (code));
}
