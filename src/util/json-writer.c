#include "util/json-writer.h"

#include "util/format.h"

static void
append_string (GString *text, const char *string)
{
  g_string_append_c (text, '"');
  for (; *string != '\0'; string++) {
    if (*string == '"' || *string == '\\')
      g_string_append_c (text, '\\');
    if ((guchar) *string < ' ')
      g_string_append_printf (text, "\\u%04x", (guint) *string);
    else
      g_string_append_c (text, *string);
  }
  g_string_append_c (text, '"');
}

static void
append_node (GString *text, JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  if (type == JSON_TYPE_OBJECT) {
    ta_json_append (text, json_node_get_object (node));
  } else if (type == JSON_TYPE_ARRAY) {
    g_string_append_c (text, '[');
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++) {
      g_string_append (text, i > 0 ? "," : "");
      append_node (text, json_array_get_element (json_node_get_array (node), i));
    }
    g_string_append_c (text, ']');
  } else if (type == G_TYPE_STRING) {
    append_string (text, json_node_get_string (node));
  } else if (type == G_TYPE_INT64) {
    g_string_append_printf (text, "%" G_GINT64_FORMAT, json_node_get_int (node));
  } else if (type == G_TYPE_DOUBLE) {
    g_autofree char *number = ta_format_exact (json_node_get_double (node));

    g_string_append (text, number);
  } else if (type == G_TYPE_BOOLEAN) {
    g_string_append (text, json_node_get_boolean (node) ? "true" : "false");
  } else {
    g_string_append (text, "null");
  }
}

void
ta_json_append (GString *text, JsonObject *object)
{
  JsonObjectIter members;
  const char *name;
  JsonNode *node;

  g_string_append_c (text, '{');
  json_object_iter_init_ordered (&members, object);
  for (int i = 0; json_object_iter_next_ordered (&members, &name, &node); i++) {
    g_string_append (text, i > 0 ? "," : "");
    append_string (text, name);
    g_string_append_c (text, ':');
    append_node (text, node);
  }
  g_string_append_c (text, '}');
}

char *
ta_json_print (JsonObject *object)
{
  GString *text = g_string_new (NULL);

  ta_json_append (text, object);
  g_string_append_c (text, '\n');
  return g_string_free (text, FALSE);
}

void
ta_json_stream_members (JsonObject *object, void (*write) (const char *text))
{
  g_autoptr (GString) text = g_string_new (NULL);

  ta_json_append (text, object);
  write (g_string_truncate (text, text->len - 1)->str + 1);
  json_object_unref (object);
}
