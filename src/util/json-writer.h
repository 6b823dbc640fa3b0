/* Writes JSON. json-glib's own writer prints 1e-08 as "1e-08.0", which nothing can read back. */
#pragma once

#include <json-glib/json-glib.h>

/* One line, with its line break. */
char *ta_json_print (JsonObject *object);

void ta_json_append (GString *text, JsonObject *object);

/* For output too large to build at once: takes the object, and writes it without its braces. */
void ta_json_stream_members (JsonObject *object, void (*write) (const char *text));
