#include "core/workspace.h"

struct TaWorkspace {
  GHashTable *blocks;
};

TaWorkspace *
ta_workspace_new (void)
{
  TaWorkspace *self = g_new (TaWorkspace, 1);

  self->blocks = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  return self;
}

void
ta_workspace_free (TaWorkspace *self)
{
  g_hash_table_unref (self->blocks);
  g_free (self);
}

gpointer
ta_workspace_block (TaWorkspace *self, const char *name, gsize size)
{
  gpointer block = g_hash_table_lookup (self->blocks, name);

  if (block == NULL) {
    block = g_malloc0 (size);
    g_hash_table_insert (self->blocks, (gpointer) name, block);
  }
  return block;
}
