/* The transposition table: values of positions that the search has reached before by another
 * order of moves. Alpha-beta finds and stores, and a new entry replaces whatever had its slot.
 * Expectimax uses the same memory through claims.h, which threads can share. */
#pragma once

#include "core/game.h"
#include "core/workspace.h"

typedef struct {
  TaKey key;
  double value;
  guint64 stamp; /* The generation, the depth, and below those the bits of claims.h. */
} TaCacheEntry;

typedef struct {
  guint32 generation; /* Entries of an earlier one count as empty, so emptying costs nothing. */
  guint32 mask;
  gboolean shared;  /* Several threads are using it. */
  gboolean crowded; /* Claims have begun to replace each other. */
  TaCacheEntry *entries;
  /* A bit for each slot that alpha-beta has filled. Most look-ups fail, and these bits say so
   * without a wait for main memory. */
  guint8 *filled;
  gboolean has_filled;
} TaCache;

/* The workspace's cache, emptied, and sized for a search of this depth. */
TaCache *ta_cache_fresh (TaWorkspace *workspace, int depth);

/* A set of blocks that each begin with a TaKey. It frees them. */
GHashTable *ta_key_set_new (void);

static inline guint64
ta_cache_hash (TaKey key, int depth)
{
  /* Every bit of the key reaches the top of the product, which the swap brings down. */
  return GUINT64_SWAP_LE_BE ((key.low ^ key.high) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) +
         (guint64) depth;
}

static inline guint64
ta_cache_stamp (const TaCache *self, int depth)
{
  return (guint64) self->generation << 32 | (guint64) depth << 24;
}

static inline gboolean
ta_cache_find (const TaCache *self, TaKey key, int depth, double *value)
{
  gsize slot = ta_cache_hash (key, depth) & self->mask;
  const TaCacheEntry *entry = &self->entries[slot];

  __builtin_prefetch (entry); /* For the store that follows a failure. */
  if ((self->filled[slot / 8] & 1 << slot % 8) == 0 || entry->key.low != key.low ||
      entry->key.high != key.high || entry->stamp != ta_cache_stamp (self, depth))
    return FALSE;
  *value = entry->value;
  return TRUE;
}

static inline void
ta_cache_store (TaCache *self, TaKey key, int depth, double value)
{
  gsize slot = ta_cache_hash (key, depth) & self->mask;

  self->entries[slot] = (TaCacheEntry){ key, value, ta_cache_stamp (self, depth) };
  self->filled[slot / 8] |= 1 << slot % 8;
  self->has_filled = TRUE;
}
