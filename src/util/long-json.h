/* A JSON document with one very long list, such as the moves of a match. json-glib's tree takes
 * twenty times the room of its text, so the list is parsed a batch at a time. It accepts all
 * that ta_json_parse_document () does, and tells of damage in the same words. */
#pragma once

#include <stdio.h>

#include "util/json.h"

typedef struct TaLongJson TaLongJson;

/* `list` names a member of the document. The file must be able to seek, and outlive the result. */
TaLongJson *ta_long_json_new (FILE *file, const char *list, const char *format, int newest_version,
                              GError **error);
void ta_long_json_free (TaLongJson *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaLongJson, ta_long_json_free)

/* The document, without most of the list. */
JsonObject *ta_long_json_get_root (const TaLongJson *self);

guint ta_long_json_count_batches (const TaLongJson *self);
/* Some elements of the list, which last until the next call. */
JsonArray *ta_long_json_read_batch (TaLongJson *self, guint index, GError **error);
