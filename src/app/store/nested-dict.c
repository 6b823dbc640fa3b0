#include "app/store/nested-dict.h"

GVariant *
ta_nested_dict_get (GVariant *table, const char *row, const char *column)
{
  g_autoptr (GVariant) columns = g_variant_lookup_value (table, row, NULL);

  return columns != NULL ? g_variant_lookup_value (columns, column, NULL) : NULL;
}

/* A floating copy of a dictionary, which may be NULL, with one entry replaced. */
static GVariant *
with_entry (GVariant *dictionary, const char *key, GVariant *value)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE_ARRAY);
  for (gsize i = 0; dictionary != NULL && i < g_variant_n_children (dictionary); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (dictionary, i);
    g_autoptr (GVariant) entry_key = g_variant_get_child_value (entry, 0);

    if (!g_str_equal (g_variant_get_string (entry_key, NULL), key))
      g_variant_builder_add_value (&builder, entry);
  }
  g_variant_builder_add_value (&builder,
                               g_variant_new_dict_entry (g_variant_new_string (key), value));
  return g_variant_builder_end (&builder);
}

void
ta_nested_dict_set (GVariant **table, const char *row, const char *column, GVariant *value)
{
  g_autoptr (GVariant) old = *table;
  g_autoptr (GVariant) columns = g_variant_lookup_value (old, row, NULL);

  *table = g_variant_ref_sink (with_entry (old, row, with_entry (columns, column, value)));
}
