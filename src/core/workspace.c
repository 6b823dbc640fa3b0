#include "core/workspace.h"

struct TaWorkspace {
  GHashTable *blocks;
  GBytes *held;
};

TaWorkspace *
ta_workspace_new (void)
{
  TaWorkspace *self = g_new0 (TaWorkspace, 1);

  self->blocks = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  return self;
}

void
ta_workspace_free (TaWorkspace *self)
{
  /* Freeing what is held may touch a block. */
  g_clear_pointer (&self->held, g_bytes_unref);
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

gconstpointer
ta_workspace_hold (TaWorkspace *self, GBytes *bytes)
{
  g_clear_pointer (&self->held, g_bytes_unref);
  self->held = bytes;
  return g_bytes_get_data (bytes, NULL);
}
