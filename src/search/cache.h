/* The transposition table: values of positions that the search has reached before by another
 * order of moves. A new entry replaces whatever had its slot. */
#pragma once

#include "core/game.h"
#include "core/workspace.h"

#define TA_CACHE_MAX_BITS 19

typedef struct {
  TaKey key;
  double value;
  guint32 generation;
  gint32 depth;
} TaCacheEntry;

typedef struct {
  guint32 generation; /* Entries of an earlier one count as empty, so emptying costs nothing. */
  guint32 mask;
  TaCacheEntry entries[1 << TA_CACHE_MAX_BITS];
} TaCache;

/* The workspace's cache, emptied, and sized for a search of this depth. */
TaCache *ta_cache_fresh (TaWorkspace *workspace, int depth);

static inline guint64
ta_cache_hash (TaKey key, int depth)
{
  return ta_mix (key.low ^ key.high) + (guint64) depth;
}

static inline gboolean
ta_cache_find (const TaCache *self, TaKey key, int depth, double *value)
{
  const TaCacheEntry *entry = &self->entries[ta_cache_hash (key, depth) & self->mask];

  if (entry->key.low != key.low || entry->key.high != key.high || entry->depth != depth ||
      entry->generation != self->generation)
    return FALSE;
  *value = entry->value;
  return TRUE;
}

static inline void
ta_cache_store (TaCache *self, TaKey key, int depth, double value)
{
  self->entries[ta_cache_hash (key, depth) & self->mask] =
      (TaCacheEntry){ key, value, self->generation, depth };
}
