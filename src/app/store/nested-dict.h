/* A GSettings value that is a dictionary of dictionaries, such as a{sa{sd}}. */
#pragma once

#include <glib.h>

/* NULL if there is no such entry. */
GVariant *ta_nested_dict_get (GVariant *table, const char *row, const char *column);

/* Replaces *table with a copy that has this entry. `value` is floating. */
void ta_nested_dict_set (GVariant **table, const char *row, const char *column, GVariant *value);
