#include "search/huge-block.h"

#include <sys/mman.h>

#define HUGE_PAGE ((gsize) 2 << 20)

gpointer
ta_huge_block (TaWorkspace *workspace, const char *name, gsize size)
{
  guint8 *block = ta_workspace_block (workspace, name, size + HUGE_PAGE);

  block += -(guintptr) block % HUGE_PAGE;
#ifdef MADV_HUGEPAGE
  madvise (block, size, MADV_HUGEPAGE);
#endif
  return block;
}
