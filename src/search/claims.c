#include "search/claims.h"

/* A run of this many taken slots happens only once the table is about three quarters full. */
#define PROBES 48
/* Once the table is that full, shallow positions try fewer slots. Most positions are shallow. */
#define CROWDED_PROBES 3
#define SHALLOW 2

static int
depth_of (guint64 stamp)
{
  return (int) (stamp >> 24 & 0xff);
}

TaClaim
ta_claim_probing (TaCache *cache, TaKey key, int depth)
{
  gboolean crowded = ta_peek (cache->crowded);
  guint probes = crowded && depth <= SHALLOW ? CROWDED_PROBES : PROBES;
  guint64 slot = ta_cache_hash (key, depth);
  TaCacheEntry *cheapest = NULL; /* To search again, of those that are settled. */
  guint64 cheapest_stamp = 0;
  TaClaim claim;

  for (guint probe = 0; probe < probes; slot += ++probe) {
    TaCacheEntry *entry = &cache->entries[slot & cache->mask];
    guint64 stamp = ta_peek (entry->stamp);

    /* A slot that is being taken this instant may be for the very same position. */
    if (stamp >> 32 != cache->generation)
      return (TaClaim){ ta_claim_take (cache, entry, stamp, key, depth) ? TA_CLAIM_MINE
                                                                        : TA_CLAIM_BUSY,
                        .entry = entry };
    if ((stamp & TA_STAMP_NO_KEY) != 0)
      return (TaClaim){ TA_CLAIM_BUSY };
    if (ta_claim_read (cache, entry, stamp, key, depth, &claim))
      return claim;
    if ((stamp & TA_STAMP_NO_VALUE) == 0 &&
        (cheapest == NULL || depth_of (stamp) < depth_of (cheapest_stamp))) {
      cheapest = entry;
      cheapest_stamp = stamp;
    }
  }
  if (!crowded)
    ta_poke (cache->crowded, TRUE);
  if (cheapest != NULL && !ta_claim_take (cache, cheapest, cheapest_stamp, key, depth))
    cheapest = NULL;
  return (TaClaim){ TA_CLAIM_MINE, .entry = cheapest };
}
