#include "search/cache.h"

TaCache *
ta_cache_fresh (TaWorkspace *workspace, int depth)
{
  TaCache *self = ta_workspace_block (workspace, "search-cache", sizeof (TaCache));

  if (++self->generation == 0) {
    memset (self, 0, sizeof *self);
    self->generation = 1;
  }
  /* A shallow search keeps to a corner of the table that fits the processor's own cache. */
  self->mask = (1U << MIN (4 + 3 * depth, TA_CACHE_MAX_BITS)) - 1;
  return self;
}
