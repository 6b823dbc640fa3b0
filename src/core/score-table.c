#include "core/score-table.h"

#include "util/json-writer.h"
#include "util/json.h"

#define FORMAT "thinkaloud-scores"
#define VERSION 2
#define MOST_ROWS 10000
/* The end of the year 9998, which any time zone can show. */
#define LATEST_TIME G_GUINT64_CONSTANT (253370764799)

static const char *const results[] = { "drawn", "won", "lost" };

gboolean
ta_score_row_is_persons (const TaScoreRow *row)
{
  return g_str_has_prefix (row->player, "person");
}

static int
compare_rows (gconstpointer first, gconstpointer second, gpointer game)
{
  const TaScoreRow *a = first, *b = second;
  int higher_first = (a->score < b->score) - (a->score > b->score);

  if (higher_first == 0)
    return (a->time > b->time) - (a->time < b->time);
  return ((const TaGame *) game)->scoreless ? -higher_first : higher_first;
}

void
ta_score_rows_sort (GArray *rows, const TaGame *game)
{
  g_array_sort_with_data (rows, compare_rows, (gpointer) game);
}

static gboolean
competes_with (const TaScoreRow *a, const TaScoreRow *b)
{
  return a->variant == b->variant && ta_score_row_is_persons (a) == ta_score_row_is_persons (b);
}

gboolean
ta_score_rows_add (GArray *rows, const TaGame *game, TaScoreRow row)
{
  guint ahead = 0, same = rows->len, kept = 0;

  for (guint i = 0; i < rows->len; i++) {
    const TaScoreRow *other = &g_array_index (rows, TaScoreRow, i);
    gboolean is_ahead =
        other->score == row.score || compare_rows (other, &row, (gpointer) game) < 0;

    if (other->variant == row.variant && other->player == row.player && other->seed == row.seed) {
      /* The last moves of a game may bring a result, but no points. */
      if (is_ahead &&
          !(other->score == row.score && *other->opponent == '\0' && *row.opponent != '\0'))
        return FALSE;
      same = i;
    } else {
      ahead += competes_with (other, &row) && is_ahead;
    }
  }
  if (ahead >= TA_BEST_GAMES)
    return FALSE;
  if (same < rows->len)
    g_array_remove_index (rows, same);
  g_array_append_val (rows, row);
  ta_score_rows_sort (rows, game);
  for (guint i = 0; i < rows->len; i++)
    if (competes_with (&g_array_index (rows, TaScoreRow, i), &row) && ++kept > TA_BEST_GAMES)
      g_array_remove_index (rows, i--);
  return TRUE;
}

void
ta_score_table_free (TaScoreTable *self)
{
  g_clear_pointer (&self->high_scores, g_variant_unref);
  g_clear_pointer (&self->results, g_variant_unref);
  g_array_unref (self->rows);
  g_free (self);
}

char *
ta_score_table_to_text (const TaScoreTable *self)
{
  g_autoptr (JsonObject) root = ta_json_new_document (FORMAT, VERSION);
  JsonArray *games;

  ta_json_take_string (root, "high-scores", g_variant_print (self->high_scores, FALSE));
  ta_json_take_string (root, "results", g_variant_print (self->results, FALSE));
  games = ta_json_add_array (root, "games");
  for (guint i = 0; i < self->rows->len; i++) {
    const TaScoreRow *row = &g_array_index (self->rows, TaScoreRow, i);
    JsonObject *object = ta_json_append_object (games);

    json_object_set_string_member (object, "variant", row->variant);
    json_object_set_string_member (object, "player", row->player);
    json_object_set_int_member (object, "seed", (gint64) row->seed);
    ta_json_set_number (object, "score", row->score);
    json_object_set_int_member (object, "time", row->time);
    json_object_set_string_member (object, "milestone", row->milestone);
    json_object_set_string_member (object, "opponent", row->opponent);
    json_object_set_string_member (object, "result", results[row->result]);
  }
  return ta_json_print (root);
}

static gboolean
read_variant (JsonObject *root, const char *key, const char *type, GVariant **value, GError **error)
{
  const char *text = ta_json_get_string (root, key, NULL);

  *value = text != NULL ? g_variant_parse (G_VARIANT_TYPE (type), text, NULL, NULL, NULL) : NULL;
  return *value != NULL || ta_json_fail_member (key, error);
}

static gboolean
read_text (JsonObject *object, const char *key, const char **text, GError **error)
{
  *text = g_intern_string (ta_json_get_string (object, key, error));
  return *text != NULL;
}

static gboolean
read_row (JsonObject *object, TaScoreRow *row, GError **error)
{
  const char *result = ta_json_get_string (object, "result", NULL);
  guint64 time = 0;

  while (row->result < TA_RESULT_LOSS && g_strcmp0 (result, results[row->result]) != 0)
    row->result++;
  if (g_strcmp0 (result, results[row->result]) != 0)
    return ta_json_fail_member ("result", error);
  if (!ta_json_get_count (object, "time", LATEST_TIME, &time, error))
    return FALSE;
  row->time = (gint64) time;
  return read_text (object, "variant", &row->variant, error) &&
         read_text (object, "player", &row->player, error) &&
         read_text (object, "milestone", &row->milestone, error) &&
         read_text (object, "opponent", &row->opponent, error) &&
         ta_json_get_count (object, "seed", TA_MAX_SEED, &row->seed, error) &&
         ta_json_get_number (object, "score", &row->score, error);
}

static gboolean
read_rows (JsonObject *root, GArray *rows, GError **error)
{
  JsonArray *games = ta_json_get_array (root, "games", error);

  if (games == NULL)
    return FALSE;
  if (json_array_get_length (games) > MOST_ROWS)
    return ta_json_fail_member ("games", error);
  g_array_set_size (rows, json_array_get_length (games));
  for (guint i = 0; i < rows->len; i++) {
    JsonObject *object = ta_json_get_element (games, i, error);

    if (object == NULL || !read_row (object, &g_array_index (rows, TaScoreRow, i), error))
      return FALSE;
  }
  return TRUE;
}

TaScoreTable *
ta_score_table_from_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, FORMAT, VERSION, error);
  g_autoptr (TaScoreTable) self = g_new0 (TaScoreTable, 1);

  self->rows = g_array_new (FALSE, TRUE, sizeof (TaScoreRow));
  if (root == NULL || !read_variant (root, "high-scores", "a{sa{sd}}", &self->high_scores, error) ||
      !read_variant (root, "results", "a{sa{su}}", &self->results, error))
    return NULL;
  /* Version 1 has no rows. */
  if (json_object_has_member (root, "games") && !read_rows (root, self->rows, error))
    return NULL;
  return g_steal_pointer (&self);
}
