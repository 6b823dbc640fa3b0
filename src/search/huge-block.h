#pragma once

#include "core/workspace.h"

/* A block of the workspace for a large table that is read in no order. It asks for huge pages,
 * because with small ones most reads also miss the page table. */
gpointer ta_huge_block (TaWorkspace *workspace, const char *name, gsize size);
