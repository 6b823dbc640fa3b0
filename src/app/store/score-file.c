#include "app/store/score-file.h"

#include <glib/gi18n.h>

#include "app/store/nested-dict.h"
#include "util/error.h"
#include "util/json-writer.h"
#include "util/json.h"

#define FORMAT "thinkaloud-scores"
#define VERSION 1
#define N_KEYS 2

static const char *const keys[N_KEYS] = { "high-scores", "results" };

struct TaScoreFile {
  GSettings *settings;
  TaSaveFile *file;
  GVariant *when_read; /* A tuple of the keys' values. */
};

static GVariant *
get_tables (TaScoreFile *self)
{
  g_autoptr (GVariant) scores = g_settings_get_value (self->settings, keys[0]);
  g_autoptr (GVariant) results = g_settings_get_value (self->settings, keys[1]);

  return g_variant_ref_sink (g_variant_new ("(@*@*)", scores, results));
}

static GVariant *
parse_table (JsonObject *root, const char *key, const char *type, GError **error)
{
  const char *text = ta_json_get_string (root, key, error);
  GVariant *table =
      text != NULL ? g_variant_parse (G_VARIANT_TYPE (type), text, NULL, NULL, NULL) : NULL;

  if (text != NULL && table == NULL)
    ta_fail (error, _ ("“%s” is missing or has a wrong value"), key);
  return table;
}

static gpointer
parse (GBytes *bytes, gpointer owner, GError **error)
{
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, FORMAT, VERSION, error);
  g_autoptr (GVariant) scores =
      root != NULL ? parse_table (root, keys[0], "a{sa{sd}}", error) : NULL;
  g_autoptr (GVariant) results =
      scores != NULL ? parse_table (root, keys[1], "a{sa{su}}", error) : NULL;

  return results != NULL ? g_variant_ref_sink (g_variant_new ("(@*@*)", scores, results)) : NULL;
}

static gpointer
snapshot (gpointer self)
{
  return get_tables (self);
}

static char *
print (gconstpointer tables)
{
  g_autoptr (JsonObject) root = ta_json_new_document (FORMAT, VERSION);

  for (guint i = 0; i < N_KEYS; i++) {
    g_autoptr (GVariant) table = g_variant_get_child_value ((GVariant *) tables, i);

    ta_json_take_string (root, keys[i], g_variant_print (table, FALSE));
  }
  return ta_json_print (root);
}

static const TaSaveFormat format = { parse, snapshot, print, (GDestroyNotify) g_variant_unref };

TaScoreFile *
ta_score_file_new (TaStorage *storage, const TaGame *game, GSettings *settings)
{
  TaScoreFile *self = g_new0 (TaScoreFile, 1);
  g_autofree char *name = g_strconcat (game->id, ".json", NULL);
  g_autofree char *path = ta_storage_make_path (storage, "scores", name);

  self->settings = g_object_ref (settings);
  self->file = ta_save_file_new (path, &format, self);
  ta_storage_watch_file (storage, self->file);
  return self;
}

void
ta_score_file_free (TaScoreFile *self)
{
  ta_save_file_close (self->file);
  g_clear_pointer (&self->when_read, g_variant_unref);
  g_object_unref (self->settings);
  g_free (self);
}

static void
raise_figures (GSettings *settings, const char *key, GVariant *other)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, key);
  g_autoptr (GVariant) table = g_variant_ref (stored);
  GVariantIter rows, *columns;
  const char *row, *column;
  GVariant *figure;

  g_variant_iter_init (&rows, other);
  while (g_variant_iter_loop (&rows, "{&sa*}", &row, &columns)) {
    while (g_variant_iter_loop (columns, "{&s@*}", &column, &figure)) {
      g_autoptr (GVariant) mine = ta_nested_dict_get (table, row, column);

      if (mine == NULL || g_variant_compare (figure, mine) > 0)
        ta_nested_dict_set (&table, row, column, figure);
    }
  }
  if (!g_variant_equal (stored, table))
    g_settings_set_value (settings, key, table);
}

void
ta_score_file_read (TaScoreFile *self)
{
  g_autoptr (GVariant) tables = ta_save_file_load (self->file);

  for (guint i = 0; tables != NULL && i < N_KEYS; i++) {
    g_autoptr (GVariant) table = g_variant_get_child_value (tables, i);

    raise_figures (self->settings, keys[i], table);
  }
  g_clear_pointer (&self->when_read, g_variant_unref);
  self->when_read = get_tables (self);
}

void
ta_score_file_write (TaScoreFile *self)
{
  g_autoptr (GVariant) tables = get_tables (self);

  if (g_variant_equal (tables, self->when_read))
    return;
  ta_save_file_touch (self->file);
  ta_save_file_flush (self->file);
}
