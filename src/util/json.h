/* JSON that cannot be trusted: json-glib's getters abort on a wrong type, these report it. */
#pragma once

#include <json-glib/json-glib.h>

#define TA_JSON_MAX_NESTING 32

/* A whole number is written without a point. */
JsonNode *ta_json_number (double number);
void ta_json_set_number (JsonObject *object, const char *name, double number);

/* Like json_object_set_string_member (), and frees the text. */
void ta_json_take_string (JsonObject *object, const char *name, char *text);

/* Add an empty container to their parent, which owns it. */
JsonArray *ta_json_add_array (JsonObject *parent, const char *name);
JsonObject *ta_json_add_object (JsonObject *parent, const char *name);
JsonObject *ta_json_append_object (JsonArray *parent);

/* Every stored file is an object that begins with its format's name and version. */
JsonObject *ta_json_new_document (const char *format, int version);
JsonObject *ta_json_parse_document (GBytes *bytes, const char *format, int newest_version,
                                    GError **error);
/* The two halves of that. */
JsonObject *ta_json_parse_object (GBytes *bytes, GError **error);
gboolean ta_json_check_document (JsonObject *document, const char *format, int newest_version,
                                 GError **error);

gboolean ta_json_is_number (JsonNode *node);

/* Says that this member is missing or has a wrong value, and returns FALSE. */
gboolean ta_json_fail_member (const char *name, GError **error);

const char *ta_json_get_string (JsonObject *object, const char *name, GError **error);
JsonObject *ta_json_get_object (JsonObject *object, const char *name, GError **error);
JsonArray *ta_json_get_array (JsonObject *object, const char *name, GError **error);
JsonObject *ta_json_get_element (JsonArray *array, guint index, GError **error);
gboolean ta_json_get_boolean (JsonObject *object, const char *name, gboolean *value,
                              GError **error);
gboolean ta_json_get_number (JsonObject *object, const char *name, double *value, GError **error);
gboolean ta_json_get_count (JsonObject *object, const char *name, guint64 maximum, guint64 *value,
                            GError **error);

gboolean ta_json_get_uint (JsonObject *object, const char *name, guint minimum, guint maximum,
                           guint *value, GError **error);
