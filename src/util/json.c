#include "util/json.h"

#include <glib/gi18n.h>
#include <math.h>

#include "util/error.h"
#include "util/text.h"

JsonNode *
ta_json_number (double number)
{
  if (number == floor (number) && fabs (number) < 0x1p63)
    return json_node_init_int (json_node_alloc (), (gint64) number);
  if (!isfinite (number))
    return json_node_init_null (json_node_alloc ());
  return json_node_init_double (json_node_alloc (), number);
}

void
ta_json_set_number (JsonObject *object, const char *name, double number)
{
  json_object_set_member (object, name, ta_json_number (number));
}

void
ta_json_take_string (JsonObject *object, const char *name, char *text)
{
  json_object_set_string_member (object, name, text);
  g_free (text);
}

JsonArray *
ta_json_add_array (JsonObject *parent, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, name, array);
  return array;
}

JsonObject *
ta_json_add_object (JsonObject *parent, const char *name)
{
  JsonObject *object = json_object_new ();

  json_object_set_object_member (parent, name, object);
  return object;
}

JsonObject *
ta_json_append_object (JsonArray *parent)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (parent, object);
  return object;
}

JsonObject *
ta_json_new_document (const char *format, int version)
{
  JsonObject *document = json_object_new ();

  json_object_set_string_member (document, "format", format);
  json_object_set_int_member (document, "version", version);
  return document;
}

static gboolean
fail_syntax (guint line, GError **error)
{
  return ta_fail (error, _ ("Line %u: The file is cut off here, or is not plain JSON"), line);
}

/* Outside a signal, json-glib tells the line only in its message, as "<data>:LINE:COLUMN". */
static guint
find_line (const GError *cause)
{
  const char *colon = cause != NULL ? strchr (cause->message, ':') : NULL;

  return colon != NULL ? MAX ((guint) g_ascii_strtoull (colon + 1, NULL, 10), 1) : 1;
}

/* json-glib parses by recursion, so a deep file would overflow the stack, and of several values in
 * a row it silently keeps one. Its comments and single quotes could hide brackets from this count,
 * so those are refused too. */
static gboolean
check_outline (const char *text, gsize length, GError **error)
{
  gboolean quoted = FALSE, begun = FALSE;
  int nesting = 0;
  guint line = 1;

  for (gsize i = 0; i < length; i++) {
    /* A missing quote would otherwise be blamed on the end of the file. */
    if (text[i] == '\n' && quoted)
      return fail_syntax (line, error);
    line += text[i] == '\n' && i + 1 < length;
    if (nesting == 0 && g_ascii_isspace (text[i]))
      continue;
    if (nesting == 0 && (begun || text[i] != '{'))
      return fail_syntax (line, error);
    begun = TRUE;
    if (text[i] == '"')
      quoted = !quoted;
    else if (quoted)
      i += text[i] == '\\';
    else if (text[i] == '\'' || text[i] == '/' || text[i] == '#')
      return fail_syntax (line, error);
    else
      nesting += (text[i] == '[' || text[i] == '{') - (text[i] == ']' || text[i] == '}');
    if (nesting > TA_JSON_MAX_NESTING)
      return ta_fail (error, _ ("The file is nested more than %d deep"), TA_JSON_MAX_NESTING);
  }
  return (begun && nesting == 0) || fail_syntax (line, error);
}

JsonObject *
ta_json_parse_object (GBytes *bytes, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = ta_text_decode (bytes, error);
  gsize length = text != NULL ? strlen (text) : 0;
  JsonNode *root;

  if (text == NULL)
    return NULL;
  if (length == 0)
    return ta_fail_null (error, _ ("The file is empty"));
  if (!check_outline (text, length, error))
    return NULL;
  if (!json_parser_load_from_data (parser, text, (gssize) length, &cause) ||
      (root = json_parser_get_root (parser)) == NULL || !JSON_NODE_HOLDS_OBJECT (root)) {
    fail_syntax (find_line (cause), error);
    return NULL;
  }
  return json_node_dup_object (root);
}

gboolean
ta_json_check_document (JsonObject *document, const char *format, int newest_version,
                        GError **error)
{
  guint64 version = 0;

  if (g_strcmp0 (ta_json_get_string (document, "format", NULL), format) != 0)
    return ta_fail (error, _ ("The file is not in the format “%s”"), format);
  if (!ta_json_get_count (document, "version", G_MAXINT, &version, error))
    return FALSE;
  if (version > (guint64) newest_version)
    g_set_error_literal (error, TA_ERROR, TA_ERROR_TOO_NEW,
                         _ ("The file is from a newer version of Think Aloud"));
  return version <= (guint64) newest_version;
}

JsonObject *
ta_json_parse_document (GBytes *bytes, const char *format, int newest_version, GError **error)
{
  g_autoptr (JsonObject) document = ta_json_parse_object (bytes, error);

  if (document == NULL || !ta_json_check_document (document, format, newest_version, error))
    return NULL;
  return g_steal_pointer (&document);
}

gboolean
ta_json_is_number (JsonNode *node)
{
  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;

  return (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE) && isfinite (json_node_get_double (node));
}

gboolean
ta_json_fail_member (const char *name, GError **error)
{
  return ta_fail (error, _ ("“%s” is missing or has a wrong value"), name);
}

static JsonNode *
get_typed (JsonObject *object, const char *name, GType type, GError **error)
{
  JsonNode *node = json_object_get_member (object, name);

  if (node != NULL && json_node_get_value_type (node) == type)
    return node;
  ta_json_fail_member (name, error);
  return NULL;
}

const char *
ta_json_get_string (JsonObject *object, const char *name, GError **error)
{
  JsonNode *node = get_typed (object, name, G_TYPE_STRING, NULL);

  /* json-glib's escapes can make bytes that are not text. */
  if (node != NULL && g_utf8_validate (json_node_get_string (node), -1, NULL))
    return json_node_get_string (node);
  ta_json_fail_member (name, error);
  return NULL;
}

JsonObject *
ta_json_get_object (JsonObject *object, const char *name, GError **error)
{
  JsonNode *node = get_typed (object, name, JSON_TYPE_OBJECT, error);

  return node != NULL ? json_node_get_object (node) : NULL;
}

JsonArray *
ta_json_get_array (JsonObject *object, const char *name, GError **error)
{
  JsonNode *node = get_typed (object, name, JSON_TYPE_ARRAY, error);

  return node != NULL ? json_node_get_array (node) : NULL;
}

JsonObject *
ta_json_get_element (JsonArray *array, guint index, GError **error)
{
  JsonNode *node = json_array_get_element (array, index);

  if (JSON_NODE_HOLDS_OBJECT (node))
    return json_node_get_object (node);
  return ta_fail_null (error, _ ("An object was expected"));
}

gboolean
ta_json_get_boolean (JsonObject *object, const char *name, gboolean *value, GError **error)
{
  JsonNode *node = get_typed (object, name, G_TYPE_BOOLEAN, error);

  *value = node != NULL && json_node_get_boolean (node);
  return node != NULL;
}

gboolean
ta_json_get_number (JsonObject *object, const char *name, double *value, GError **error)
{
  JsonNode *node = json_object_get_member (object, name);

  if (!ta_json_is_number (node))
    return ta_json_fail_member (name, error);
  *value = json_node_get_double (node);
  return TRUE;
}

gboolean
ta_json_get_count (JsonObject *object, const char *name, guint64 maximum, guint64 *value,
                   GError **error)
{
  JsonNode *node = get_typed (object, name, G_TYPE_INT64, NULL);

  if (node == NULL || json_node_get_int (node) < 0 || (guint64) json_node_get_int (node) > maximum)
    return ta_json_fail_member (name, error);
  *value = (guint64) json_node_get_int (node);
  return TRUE;
}

gboolean
ta_json_get_uint (JsonObject *object, const char *name, guint minimum, guint maximum, guint *value,
                  GError **error)
{
  guint64 count = 0;
  gboolean read = ta_json_get_count (object, name, maximum, &count, NULL);

  *value = (guint) count;
  return (read && count >= minimum) || ta_json_fail_member (name, error);
}
