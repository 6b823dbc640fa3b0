#include "export.h"

#include <math.h>

#include "games/2048/large-network.h"
#include "util/json-writer.h"
#include "util/json.h"

/* A weight whose errors add up to less has been corrected only a few dozen times. */
#define LEAST_USE 1e5f

typedef struct {
  guint8 low_bytes[TA_2048_BLOCKS];
  guint8 high_bytes[TA_2048_BLOCKS];
  guint8 has_page[TA_2048_BLOCKS];
} Blocks;

static gint8
encode (float weight)
{
  gint8 code = 0;

  while (code < G_MAXINT8 &&
         2 * fabsf (weight) >
             (float) (ta_2048_page_weight (code) + ta_2048_page_weight ((gint8) (code + 1))))
    code++;
  return (gint8) (weight < 0 ? -code : code);
}

/* FALSE if the page is all 0. */
static gboolean
fill_page (const Weight *weights, gint8 *page)
{
  gboolean is_needed = FALSE;

  for (int i = 0; i < TA_2048_PAGE; i++) {
    page[i] = weights[i].error_size >= LEAST_USE ? encode (weights[i].value) : 0;
    is_needed |= page[i] != 0;
  }
  return is_needed;
}

static void
fill_blocks (const Training *training, Blocks *blocks, GArray *pages)
{
  for (gsize i = 0; i < TA_2048_BLOCKS; i++) {
    float weight = training->weights[TA_2048_FEATURES + (guint) i].value;
    guint16 steps = (guint16) lroundf (CLAMP (weight / TA_2048_BLOCK_STEP, -32767, 32767));
    gint8 page[TA_2048_PAGE];

    blocks->low_bytes[i] = (guint8) steps;
    blocks->high_bytes[i] = (guint8) (steps >> 8);
    blocks->has_page[i] = (guint8) fill_page (&training->weights[i * TA_2048_PAGE], page);
    if (blocks->has_page[i])
      g_array_append_vals (pages, page, 1);
  }
}

static char *
print_header (const Training *training, guint n_pages)
{
  g_autoptr (JsonObject) root = ta_json_new_document (TA_2048_LARGE_FORMAT, TA_2048_LARGE_VERSION);
  JsonArray *biases = ta_json_add_array (root, "biases");

  for (int group = 0; group < TA_2048_GROUPS; group++)
    for (int phase = 0; phase < TA_2048_PHASES; phase++)
      json_array_add_int_element (
          biases, lroundf (training->biases[group] + training->phase_biases[group][phase]));
  json_object_set_int_member (root, "prize", lroundf (training->prize));
  json_object_set_int_member (root, "pages", n_pages);
  return ta_json_print (root);
}

GBytes *
export_network (const Training *training)
{
  g_autofree Blocks *blocks = g_new (Blocks, 1);
  g_autoptr (GArray) pages = g_array_new (FALSE, TRUE, TA_2048_PAGE);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 6);
  g_autoptr (GOutputStream) packer = g_converter_output_stream_new (memory, G_CONVERTER (zlib));
  g_autofree char *header = NULL;

  g_array_set_size (pages, 1);
  fill_blocks (training, blocks, pages);
  header = print_header (training, pages->len);
  g_output_stream_write_all (memory, header, strlen (header), NULL, NULL, NULL);
  g_output_stream_write_all (packer, blocks, sizeof *blocks, NULL, NULL, NULL);
  g_output_stream_write_all (packer, pages->data, (gsize) pages->len * TA_2048_PAGE, NULL, NULL,
                             NULL);
  g_output_stream_close (packer, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}
