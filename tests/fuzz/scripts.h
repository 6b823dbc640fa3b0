#pragma once

#include <glib.h>

gboolean fuzz_script_message (GBytes *input, GError **error);
void add_script_message_seeds (GPtrArray *seeds);
gboolean fuzz_script_name (GBytes *input, GError **error);
