#include "search/cache.h"

#include <sys/mman.h>

#define MAX_BITS 19
#define TABLE_SIZE (sizeof (TaCacheEntry) << MAX_BITS)
#define HUGE_PAGE ((gsize) 2 << 20)

TaCache *
ta_cache_fresh (TaWorkspace *workspace, int depth)
{
  TaCache *self = ta_workspace_block (workspace, "search-cache", sizeof (TaCache));

  if (self->entries == NULL) {
    guint8 *block = ta_workspace_block (workspace, "search-entries", TABLE_SIZE + HUGE_PAGE);

    self->entries = (TaCacheEntry *) (block + -(guintptr) block % HUGE_PAGE);
    self->filled = ta_workspace_block (workspace, "search-filled", (1 << MAX_BITS) / 8);
#ifdef MADV_HUGEPAGE
    /* Entries are read in no order, so with small pages most reads also miss the page table. */
    madvise (self->entries, TABLE_SIZE, MADV_HUGEPAGE);
#endif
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
