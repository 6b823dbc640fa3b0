#pragma once

#include <glib.h>

gboolean fuzz_archive (GBytes *input, GError **error);
