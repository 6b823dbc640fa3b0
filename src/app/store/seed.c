#include "app/store/seed.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/rng.h"
#include "util/text.h"

guint64
ta_random_seed (void)
{
  return (guint64) g_random_int_range (1, 1000000000);
}

gboolean
ta_parse_seed (const char *typed, guint64 *seed, GError **error)
{
  g_autofree char *clean = ta_text_clean (typed);
  g_autofree char *largest = ta_print_seed (TA_MAX_SEED);

  return g_ascii_string_to_unsigned (clean, 10, 0, TA_MAX_SEED, seed, NULL) ||
         ta_fail (error, _ ("“%s” is not a seed: write a whole number from 0 to %s"),
                  ta_quote (clean).text, largest);
}

char *
ta_print_seed (guint64 seed)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, seed);
}
