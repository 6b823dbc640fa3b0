#include "search/weights-file.h"

#include <glib/gi18n.h>
#include <math.h>

#include "util/error.h"
#include "util/json-writer.h"
#include "util/json.h"

#define FORMAT "thinkaloud-weights"
#define VERSION 1
#define LONGEST_HEADER 65536
#define LARGEST_MEAN 1e15

static guint
count_recent (const TaTrainingRecord *record)
{
  return (record->n_points + 19) / 20;
}

static double
average_recent (const TaTrainingRecord *record, const double *points)
{
  double sum = 0;

  for (guint i = record->n_points - count_recent (record); i < record->n_points; i++)
    sum += points[i];
  return sum / MAX (count_recent (record), 1);
}

double
ta_training_recent_mean (const TaTrainingRecord *record)
{
  return average_recent (record, record->means);
}

/* Unknown shares come before all the others. */
double
ta_training_recent_share (const TaTrainingRecord *record)
{
  if (record->n_points == 0 ||
      record->shares[record->n_points - count_recent (record)] == TA_SHARE_UNKNOWN)
    return TA_SHARE_UNKNOWN;
  return average_recent (record, record->shares);
}

/* Small numbers of either sign become small, and all the low bytes come before the high ones. */
static guint8 *
encode (const float *weights, const TaNetworkShape *shape)
{
  guint8 *planes = g_malloc_n (shape->n_weights, 2);

  for (guint i = 0; i < shape->n_weights; i++) {
    long steps = weights[i] != 0 ? lroundf (CLAMP (weights[i] / shape->step, -32767, 32767)) : 0;
    long folded = steps >= 0 ? 2 * steps : -2 * steps - 1;

    planes[i] = (guint8) folded;
    planes[shape->n_weights + i] = (guint8) (folded >> 8);
  }
  return planes;
}

static GBytes *
decode (const guint8 *planes, const TaNetworkShape *shape)
{
  float *weights = g_new0 (float, shape->n_weights);

  for (guint i = 0; i < shape->n_weights; i++) {
    int folded = planes[i] | planes[shape->n_weights + i] << 8;
    int steps = folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;

    if (steps != 0) /* Pages that stay untouched take no memory. */
      weights[i] = (float) steps * shape->step;
  }
  return g_bytes_new_take (weights, shape->n_weights * sizeof *weights);
}

static void
write_goal (JsonObject *object, const TaTrainingRecord *record)
{
  JsonArray *shares;

  json_object_set_int_member (object, "first", (gint64) record->first_reached);
  ta_json_set_number (object, "unplotted", record->unplotted_reached);
  shares = ta_json_add_array (object, "shares");
  for (guint i = 0; i < record->n_points; i++)
    json_array_add_element (shares, ta_json_number (round (1000 * record->shares[i]) / 1000));
}

static char *
print_header (const TaNetworkShape *shape, const TaTrainingRecord *record)
{
  g_autoptr (JsonObject) root = ta_json_new_document (FORMAT, VERSION);
  JsonArray *means;

  json_object_set_string_member (root, "game", shape->game);
  json_object_set_string_member (root, "shape", shape->name);
  json_object_set_int_member (root, "games", (gint64) record->games);
  json_object_set_int_member (root, "stride", (gint64) record->stride);
  ta_json_set_number (root, "unplotted", record->unplotted);
  means = ta_json_add_array (root, "means");
  for (guint i = 0; i < record->n_points; i++)
    json_array_add_element (means, ta_json_number (round (record->means[i])));
  if (shape->goal != NULL)
    write_goal (ta_json_add_object (root, "goal"), record);
  return ta_json_print (root);
}

GBytes *
ta_weights_to_bytes (const float *weights, const TaNetworkShape *shape,
                     const TaTrainingRecord *record)
{
  g_autofree char *header = print_header (shape, record);
  g_autofree guint8 *planes = encode (weights, shape);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 4);
  g_autoptr (GOutputStream) packer = g_converter_output_stream_new (memory, G_CONVERTER (zlib));

  g_output_stream_write_all (memory, header, strlen (header), NULL, NULL, NULL);
  g_output_stream_write_all (packer, planes, (gsize) 2 * shape->n_weights, NULL, NULL, NULL);
  g_output_stream_close (packer, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

static gboolean
fail_curve (GError **error)
{
  return ta_fail (error, _ ("The learning curve does not fit the games played"));
}

static gboolean
is_up_to (double number, double most)
{
  return number == TA_SHARE_UNKNOWN || (number >= 0 && number <= most);
}

static gboolean
read_goal (JsonObject *root, TaTrainingRecord *record, GError **error)
{
  guint64 unplotted_games = record->games % record->stride;
  JsonObject *object;
  JsonArray *shares;

  for (guint i = 0; i < record->n_points; i++)
    record->shares[i] = TA_SHARE_UNKNOWN;
  record->first_reached = 0;
  record->unplotted_reached = unplotted_games > 0 ? TA_SHARE_UNKNOWN : 0;
  if (!json_object_has_member (root, "goal"))
    return TRUE;
  object = ta_json_get_object (root, "goal", error);
  shares = object != NULL ? ta_json_get_array (object, "shares", error) : NULL;
  if (shares == NULL ||
      !ta_json_get_count (object, "first", record->games, &record->first_reached, error) ||
      !ta_json_get_number (object, "unplotted", &record->unplotted_reached, error))
    return FALSE;
  if (json_array_get_length (shares) != record->n_points ||
      !is_up_to (record->unplotted_reached, (double) unplotted_games))
    return fail_curve (error);
  for (guint i = 0; i < record->n_points; i++) {
    if (!ta_json_is_number (json_array_get_element (shares, i)) ||
        !is_up_to (json_array_get_double_element (shares, i), 1))
      return fail_curve (error);
    record->shares[i] = json_array_get_double_element (shares, i);
  }
  return TRUE;
}

static gboolean
read_record (JsonObject *root, TaTrainingRecord *record, GError **error)
{
  JsonArray *means = ta_json_get_array (root, "means", error);

  if (means == NULL || !ta_json_get_count (root, "games", TA_MAX_SEED, &record->games, error) ||
      !ta_json_get_count (root, "stride", TA_MAX_SEED, &record->stride, error) ||
      !ta_json_get_number (root, "unplotted", &record->unplotted, error))
    return FALSE;
  record->n_points = json_array_get_length (means);
  if (record->stride == 0 || record->n_points > TA_TRAINING_POINTS ||
      record->n_points != record->games / record->stride ||
      fabs (record->unplotted) > LARGEST_MEAN * (double) (record->games % record->stride))
    return fail_curve (error);
  for (guint i = 0; i < record->n_points; i++) {
    if (!ta_json_is_number (json_array_get_element (means, i)) ||
        fabs (json_array_get_double_element (means, i)) > LARGEST_MEAN)
      return fail_curve (error);
    record->means[i] = json_array_get_double_element (means, i);
  }
  return read_goal (root, record, error);
}

static gboolean
read_header (GBytes *header, const TaNetworkShape *shape, TaTrainingRecord *record, GError **error)
{
  g_autoptr (JsonObject) root = NULL;
  const char *game;
  gsize size;
  const char *text = g_bytes_get_data (header, &size);

  if (size == 0 || g_strstr_len (text, (gssize) size, FORMAT) == NULL)
    return ta_fail (error, _ ("This is not a file of weights"));
  root = ta_json_parse_document (header, FORMAT, VERSION, error);
  game = root != NULL ? ta_json_get_string (root, "game", error) : NULL;
  if (game == NULL)
    return FALSE;
  if (!g_str_equal (game, shape->game))
    return ta_fail (error, _ ("These weights were trained for %s, so they cannot play %s"),
                    ta_quote (game).text, shape->game);
  if (g_strcmp0 (ta_json_get_string (root, "shape", NULL), shape->name) != 0)
    return ta_fail (
        error,
        _ ("These weights are of a network with other patterns, perhaps from another release"));
  return read_record (root, record, error);
}

GBytes *
ta_weights_from_bytes (GBytes *bytes, const TaNetworkShape *shape, TaTrainingRecord *record,
                       GError **error)
{
  gsize size, read = 0, written = 0, expected = (gsize) 2 * shape->n_weights;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *end = size > 0 ? memchr (data, '\n', MIN (size, LONGEST_HEADER)) : NULL;
  g_autoptr (GBytes) header = end != NULL ? g_bytes_new (data, (gsize) (end - data)) : NULL;
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autofree guint8 *planes = NULL;
  TaTrainingRecord unwanted = { 0 };

  if (header == NULL)
    return ta_fail_null (error, _ ("This is not a file of weights, or it is cut off"));
  if (!read_header (header, shape, record != NULL ? record : &unwanted, error))
    return NULL;
  size -= (gsize) (end + 1 - data);
  planes = g_malloc (expected + 1);
  if (g_converter_convert (G_CONVERTER (zlib), end + 1, size, planes, expected + 1,
                           G_CONVERTER_INPUT_AT_END, &read, &written,
                           NULL) != G_CONVERTER_FINISHED ||
      written != expected || read != size)
    return ta_fail_null (error, _ ("The file of weights is cut off or damaged"));
  return decode (planes, shape);
}
