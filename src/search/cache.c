#include "search/cache.h"

#include "search/huge-block.h"

#define MAX_BITS 19
#define TABLE_SIZE (sizeof (TaCacheEntry) << MAX_BITS)

TaCache *
ta_cache_fresh (TaWorkspace *workspace, int depth)
{
  TaCache *self = ta_workspace_block (workspace, "search-cache", sizeof (TaCache));

  if (self->entries == NULL) {
    self->entries = ta_huge_block (workspace, "search-entries", TABLE_SIZE);
    self->filled = ta_workspace_block (workspace, "search-filled", (1 << MAX_BITS) / 8);
  }
  if (++self->generation == 0) {
    memset (self->entries, 0, TABLE_SIZE);
    self->generation = 1;
  }
  if (self->has_filled)
    memset (self->filled, 0, self->mask / 8 + 1);
  self->has_filled = FALSE;
  /* A shallow search keeps to a corner of the table that fits the processor's own cache. */
  self->mask = (1U << MIN (4 + 3 * depth, MAX_BITS)) - 1;
  self->crowded = FALSE;
  return self;
}

static guint
hash_key (gconstpointer key)
{
  return (guint) ta_cache_hash (*(const TaKey *) key, 0);
}

static gboolean
equal_keys (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (TaKey)) == 0;
}

GHashTable *
ta_key_set_new (void)
{
  return g_hash_table_new_full (hash_key, equal_keys, g_free, NULL);
}
