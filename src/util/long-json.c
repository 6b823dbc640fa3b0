#include "util/long-json.h"

#include "util/disk.h"

#define BATCH_BYTES 16384

struct TaLongJson {
  FILE *file;
  const char *list;
  /* Where in the file each batch begins. The last batch is the one that stays in the root. */
  GArray *starts;
  JsonObject *root;
  JsonObject *batch;
};

/* Follows just enough of the syntax to find the list, and the commas between its elements. */
typedef struct {
  int nesting;
  gboolean quoted;
  gboolean escaped;
  gboolean in_list;
  GString *name; /* The last string directly in the document. */
} Scanner;

static gsize
get_start (const TaLongJson *self, guint index)
{
  return g_array_index (self->starts, gsize, index);
}

/* `next` is the place of the byte after this one. */
static void
scan_byte (TaLongJson *self, Scanner *scanner, char byte, gsize next)
{
  if (scanner->quoted) {
    scanner->quoted = byte != '"' || scanner->escaped;
    scanner->escaped = byte == '\\' && !scanner->escaped;
    if (scanner->nesting == 1 && scanner->quoted)
      g_string_append_c (scanner->name, byte);
  } else if (byte == '"') {
    scanner->quoted = TRUE;
    if (scanner->nesting == 1)
      g_string_truncate (scanner->name, 0);
  } else if (byte == '[' || byte == '{') {
    if (++scanner->nesting != 2)
      return;
    scanner->in_list = byte == '[' && g_str_equal (scanner->name->str, self->list);
    if (scanner->in_list)
      g_array_append_val (g_array_set_size (self->starts, 0), next);
  } else if (byte == ']' || byte == '}') {
    scanner->nesting--;
  } else if (byte == ',' && scanner->nesting == 2 && scanner->in_list &&
             next > get_start (self, self->starts->len - 1) + BATCH_BYTES) {
    g_array_append_val (self->starts, next);
  }
}

/* Finds the batches, and returns the size of the file. */
static gsize
scan (TaLongJson *self)
{
  g_autoptr (GString) name = g_string_new (NULL);
  Scanner scanner = { .name = name };
  char chunk[BATCH_BYTES];
  gsize size = 0;

  while (!feof (self->file) && !ferror (self->file)) {
    gsize length = fread (chunk, 1, sizeof chunk, self->file);

    for (gsize i = 0; i < length; i++)
      scan_byte (self, &scanner, chunk[i], ++size);
  }
  if (self->starts->len == 0)
    g_array_append_val (self->starts, size);
  return size;
}

/* What cannot be read is left out, so that the parser finds the file cut off. */
static GString *
append_part (GString *text, FILE *file, gsize from, gsize to)
{
  gsize before = text->len;

  g_string_set_size (text, before + to - from);
  if (fseek (file, (long) from, SEEK_SET) != 0)
    return g_string_truncate (text, before);
  return g_string_truncate (text, before + fread (text->str + before, 1, to - from, file));
}

/* A message names a line or a byte, so it has to come from the file as a whole. */
static void
place_error (TaLongJson *self, GError *in_part, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (JsonObject) whole = NULL;

  if (self->starts->len > 1 && fseek (self->file, 0, SEEK_SET) == 0)
    bytes = ta_read_to_end (self->file, "", NULL);
  if (bytes == NULL || (whole = ta_json_parse_object (bytes, error)) != NULL)
    g_propagate_error (error, in_part);
  else
    g_error_free (in_part);
}

/* Takes the text. */
static JsonObject *
parse_part (TaLongJson *self, GString *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
  GError *cause = NULL;
  JsonObject *object = ta_json_parse_object (bytes, &cause);

  if (object == NULL)
    place_error (self, cause, error);
  return object;
}

TaLongJson *
ta_long_json_new (FILE *file, const char *list, const char *format, int newest_version,
                  GError **error)
{
  g_autoptr (TaLongJson) self = g_new0 (TaLongJson, 1);
  GString *text = g_string_new (NULL);
  gsize size;

  *self = (TaLongJson){ file, list, g_array_new (FALSE, FALSE, sizeof (gsize)) };
  size = scan (self);
  append_part (text, file, 0, get_start (self, 0));
  append_part (text, file, get_start (self, self->starts->len - 1), size);
  self->root = parse_part (self, text, error);
  if (self->root == NULL || !ta_json_check_document (self->root, format, newest_version, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
ta_long_json_free (TaLongJson *self)
{
  g_array_unref (self->starts);
  g_clear_pointer (&self->root, json_object_unref);
  g_clear_pointer (&self->batch, json_object_unref);
  g_free (self);
}

JsonObject *
ta_long_json_get_root (const TaLongJson *self)
{
  return self->root;
}

guint
ta_long_json_count_batches (const TaLongJson *self)
{
  return self->starts->len;
}

JsonArray *
ta_long_json_read_batch (TaLongJson *self, guint index, GError **error)
{
  GString *text;

  g_clear_pointer (&self->batch, json_object_unref);
  if (index + 1 == self->starts->len)
    return ta_json_get_array (self->root, self->list, error);
  text = g_string_new ("{\"batch\":[");
  append_part (text, self->file, get_start (self, index),
               get_start (self, index + 1) - strlen (","));
  self->batch = parse_part (self, g_string_append (text, "]}"), error);
  return self->batch != NULL ? ta_json_get_array (self->batch, "batch", error) : NULL;
}
