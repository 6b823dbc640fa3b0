#include "games/2048/large-network.h"

#include "large-network-path.h"
#include "util/json.h"

/* A little more than training took it for, so that a search never puts that merge off. */
#define POINTS_AFTER_LAST_RANK (TA_2048_POINTS_AFTER + 20000)

/* As a resource, the file would go through the compiler as text, which takes it far longer. */
__asm__(".pushsection .rodata\n"
        ".globl ta_large_start, ta_large_end\n"
        "ta_large_start: .incbin \"" TA_LARGE_NETWORK_PATH "\"\n"
        "ta_large_end:\n"
        ".popsection");
extern const char ta_large_start[], ta_large_end[];

typedef struct {
  gint32 weight;
  guint32 page; /* Where it starts. */
} Block;

struct Ta2048LargeNetwork {
  Block blocks[TA_2048_BLOCKS];
  int biases[TA_2048_GROUPS * TA_2048_PHASES];
  int prize;
  int page_weights[256];
  const guint8 *pages;
};

/* The stream in the file. The first page is all 0, for the blocks that have none of their own. */
typedef struct {
  guint8 low_bytes[TA_2048_BLOCKS];
  gint8 high_bytes[TA_2048_BLOCKS];
  guint8 has_page[TA_2048_BLOCKS];
  guint8 pages[];
} Stream;

static const Stream *
inflate_stream (const char *start, gsize n_pages)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  gsize size = sizeof (Stream) + n_pages * TA_2048_PAGE, read, written;
  Stream *stream = g_malloc (size);

  if (g_converter_convert (G_CONVERTER (zlib), start, (gsize) (ta_large_end - start), stream, size,
                           G_CONVERTER_INPUT_AT_END, &read, &written, NULL) != G_CONVERTER_FINISHED)
    g_error ("The built-in large network is damaged");
  return stream;
}

static gpointer
unpack (gpointer unused)
{
  Ta2048LargeNetwork *self = g_new (Ta2048LargeNetwork, 1);
  const char *end = strchr (ta_large_start, '\n');
  g_autoptr (GBytes) line = g_bytes_new_static (ta_large_start, (gsize) (end - ta_large_start));
  g_autoptr (JsonObject) header =
      ta_json_parse_document (line, TA_2048_LARGE_FORMAT, TA_2048_LARGE_VERSION, NULL);
  const Stream *stream =
      inflate_stream (end + 1, (gsize) json_object_get_int_member (header, "pages"));
  guint32 page = 0;

  for (guint i = 0; i < G_N_ELEMENTS (self->biases); i++)
    self->biases[i] =
        (int) json_array_get_int_element (json_object_get_array_member (header, "biases"), i);
  self->prize = (int) json_object_get_int_member (header, "prize");
  for (int i = 0; i < 256; i++)
    self->page_weights[i] = ta_2048_page_weight ((gint8) i);
  for (guint i = 0; i < TA_2048_BLOCKS; i++) {
    self->blocks[i].weight =
        (stream->high_bytes[i] * 256 + stream->low_bytes[i]) * TA_2048_BLOCK_STEP;
    self->blocks[i].page = stream->has_page[i] ? page += TA_2048_PAGE : 0;
  }
  self->pages = stream->pages;
  return self;
}

const Ta2048LargeNetwork *
ta_2048_get_large_network (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, unpack, NULL);
}

static inline int
weigh (const Ta2048LargeNetwork *self, guint32 feature)
{
  Block block = self->blocks[feature >> TA_2048_BLOCK_BITS];

  return block.weight + self->page_weights[self->pages[block.page + feature % TA_2048_PAGE]];
}

int
ta_2048_large_predict (const Ta2048LargeNetwork *self, Ta2048Packed board, guint made)
{
  guint32 features[TA_2048_STAGE_PATTERNS];
  Ta2048View view;
  int sum;

  if (ta_2048_find_rank (board, TA_2048_LAST_RANK) != 0)
    return POINTS_AFTER_LAST_RANK + self->prize * (TA_2048_LAST_MADE - (int) made);
  view = ta_2048_view (board);
  ta_2048_list_stage_features (view.board, view.stage, features);
  sum = self->biases[view.group * TA_2048_PHASES + view.phase] +
        self->prize * ((int) view.n_made - (int) made);
#pragma GCC unroll 8
  for (int i = 0; i < TA_2048_STAGE_PATTERNS; i++)
    sum += weigh (self, features[i]);
  return MAX (sum, 0);
}

/* On a board whose cells hold their own numbers, a feature spells out its cells. */
static guint
list_cells (guint pattern, guint8 *cells)
{
  guint32 features[TA_2048_STAGE_PATTERNS];

  ta_2048_list_stage_features (G_GUINT64_CONSTANT (0xfedcba9876543210), 0, features);
  for (int i = 0; i < TA_PATTERN_CELLS; i++)
    cells[i] = features[pattern] >> (4 * i) & 15;
  return TA_PATTERN_CELLS;
}

void
ta_2048_large_read (const Ta2048LargeNetwork *self, Ta2048Packed board, guint made,
                    TaReading *reading)
{
  gboolean is_known = ta_2048_find_rank (board, TA_2048_LAST_RANK) == 0;
  guint32 features[TA_2048_STAGE_PATTERNS];
  Ta2048View view = ta_2048_view (board);

  reading->n_patterns = TA_2048_STAGE_PATTERNS;
  reading->list_cells = list_cells;
  reading->sum = ta_2048_large_predict (self, board, made);
  ta_2048_list_stage_features (view.board, view.stage, features);
  for (int i = 0; i < TA_2048_STAGE_PATTERNS; i++)
    reading->weights[i] = is_known ? (float) weigh (self, features[i]) : 0;
}
