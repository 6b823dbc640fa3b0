#include "app/store/score-file.h"

#include "app/store/nested-dict.h"

struct TaScoreFile {
  const TaGame *game;
  GSettings *settings;
  TaSaveFile *file;
  GArray *rows;
  char *when_read; /* The text of all that it held then. */
};

static gpointer
parse (GBytes *bytes, gpointer owner, GError **error)
{
  return ta_score_table_from_bytes (bytes, error);
}

static gpointer
snapshot (gpointer owner)
{
  TaScoreFile *self = owner;
  g_autoptr (GVariant) scores = g_settings_get_value (self->settings, "high-scores");
  g_autoptr (GVariant) results = g_settings_get_value (self->settings, "results");

  return ta_score_table_to_text (&(TaScoreTable){ scores, results, self->rows });
}

static char *
print (gconstpointer text)
{
  return g_strdup (text);
}

static const TaSaveFormat format = { parse, snapshot, print, g_free };

TaScoreFile *
ta_score_file_new (TaStorage *storage, const TaGame *game, GSettings *settings)
{
  TaScoreFile *self = g_new0 (TaScoreFile, 1);
  g_autofree char *name = g_strconcat (game->id, ".json", NULL);
  g_autofree char *path = ta_storage_make_path (storage, "scores", name);

  self->game = game;
  self->rows = g_array_new (FALSE, TRUE, sizeof (TaScoreRow));
  self->settings = g_object_ref (settings);
  self->file = ta_save_file_new (path, &format, self);
  ta_storage_watch_file (storage, self->file);
  return self;
}

void
ta_score_file_free (TaScoreFile *self)
{
  ta_save_file_close (self->file);
  g_free (self->when_read);
  g_array_unref (self->rows);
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
  g_autoptr (TaScoreTable) table = ta_save_file_load (self->file);

  if (table != NULL) {
    raise_figures (self->settings, "high-scores", table->high_scores);
    raise_figures (self->settings, "results", table->results);
    for (guint i = 0; i < table->rows->len; i++)
      ta_score_rows_add (self->rows, self->game, g_array_index (table->rows, TaScoreRow, i));
  }
  g_free (self->when_read);
  self->when_read = snapshot (self);
}

GArray *
ta_score_file_get_rows (TaScoreFile *self)
{
  return self->rows;
}

void
ta_score_file_write (TaScoreFile *self)
{
  g_autofree char *now = snapshot (self);

  if (g_str_equal (now, self->when_read))
    return;
  ta_save_file_touch (self->file);
  ta_save_file_flush (self->file);
}
