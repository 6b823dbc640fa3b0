/* The cache as expectimax uses it. The first to reach a position claims it and works it out, and
 * everyone else takes that value, on any thread and without locks. Nothing is replaced until the
 * table is crowded, so until then each position is searched exactly once, whatever the order.
 *
 * Waiting for a claim cannot deadlock, if one holds only claims of a greater depth meanwhile. */
#pragma once

#include "search/cache.h"

typedef enum {
  TA_CLAIM_KNOWN,
  TA_CLAIM_BUSY, /* It is being worked out. Ask again later. */
  TA_CLAIM_MINE, /* Work it out, and settle the claim. */
} TaClaimState;

typedef struct {
  TaClaimState state;
  union {
    double value;        /* If it is known. */
    TaCacheEntry *entry; /* If it is mine; NULL if there was no room. */
  };
} TaClaim;

/* The low bits of a stamp. The version tells a reader that the entry was replaced under it. */
#define TA_STAMP_NO_KEY G_GUINT64_CONSTANT (1)
#define TA_STAMP_NO_VALUE G_GUINT64_CONSTANT (2)
#define TA_STAMP_VERSION G_GUINT64_CONSTANT (0xfffffc)

#define ta_peek(field) __atomic_load_n (&(field), __ATOMIC_ACQUIRE)
#define ta_poke(field, value) __atomic_store_n (&(field), (value), __ATOMIC_RELEASE)

/* ta_claim (), for when the first slot does not decide. */
TaClaim ta_claim_probing (TaCache *cache, TaKey key, int depth);

/* Where to look first, which is worth fetching ahead of time. */
static inline TaCacheEntry *
ta_claim_home (const TaCache *cache, TaKey key, int depth)
{
  return &cache->entries[ta_cache_hash (key, depth) & cache->mask];
}

/* FALSE if another thread has changed the entry since it had this stamp. */
static inline gboolean
ta_claim_take (const TaCache *cache, TaCacheEntry *entry, guint64 stamp, TaKey key, int depth)
{
  guint64 mine =
      ta_cache_stamp (cache, depth) | ((stamp + 4) & TA_STAMP_VERSION) | TA_STAMP_NO_VALUE;

  if (cache->shared && !__atomic_compare_exchange_n (&entry->stamp, &stamp, mine | TA_STAMP_NO_KEY,
                                                     FALSE, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED))
    return FALSE;
  ta_poke (entry->key.low, key.low);
  ta_poke (entry->key.high, key.high);
  ta_poke (entry->stamp, mine);
  return TRUE;
}

/* FALSE unless the entry, which had this stamp, is for this position. */
static inline gboolean
ta_claim_read (const TaCache *cache, TaCacheEntry *entry, guint64 stamp, TaKey key, int depth,
               TaClaim *claim)
{
  if (ta_peek (entry->key.low) != key.low || ta_peek (entry->key.high) != key.high ||
      (stamp & ~(TA_STAMP_VERSION | TA_STAMP_NO_VALUE)) != ta_cache_stamp (cache, depth))
    return FALSE;
  __atomic_load (&entry->value, &claim->value, __ATOMIC_ACQUIRE);
  claim->state = (stamp & TA_STAMP_NO_VALUE) != 0 || ta_peek (entry->stamp) != stamp
                     ? TA_CLAIM_BUSY
                     : TA_CLAIM_KNOWN;
  return TRUE;
}

/* A look at one entry, which claims nothing. */
static inline gboolean
ta_claim_is_known (const TaCache *cache, TaCacheEntry *entry, TaKey key, int depth, double *value)
{
  TaClaim claim = { TA_CLAIM_BUSY };

  ta_claim_read (cache, entry, ta_peek (entry->stamp), key, depth, &claim);
  *value = claim.value;
  return claim.state == TA_CLAIM_KNOWN;
}

G_ALWAYS_INLINE static inline TaClaim
ta_claim (TaCache *cache, TaCacheEntry *home, TaKey key, int depth)
{
  guint64 stamp = ta_peek (home->stamp);
  TaClaim claim;

  if (stamp >> 32 != cache->generation) {
    if (ta_claim_take (cache, home, stamp, key, depth))
      return (TaClaim){ TA_CLAIM_MINE, .entry = home };
  } else if (ta_claim_read (cache, home, stamp, key, depth, &claim)) {
    return claim;
  }
  return ta_claim_probing (cache, key, depth);
}

static inline void
ta_claim_settle (TaCacheEntry *entry, double value)
{
  if (entry == NULL)
    return;
  __atomic_store (&entry->value, &value, __ATOMIC_RELEASE);
  ta_poke (entry->stamp, ta_peek (entry->stamp) & ~TA_STAMP_NO_VALUE);
}
