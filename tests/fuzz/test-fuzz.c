/* A short run of every fuzzer, with no coverage to guide it, so that any compiler will do. */
#include "mutate.h"
#include "parsers.h"

#define ROUNDS 600

static void
test_survives_damaged_input (gconstpointer parser)
{
  g_autoptr (GPtrArray) seeds = load_seeds (parser);
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) g_test_rand_int ());
  guint accepted = 0;

  g_assert (seeds->len > 0);
  for (guint i = 0; i < seeds->len; i++)
    feed_parser (parser, seeds->pdata[i]);
  for (guint round = 0; round < ROUNDS; round++) {
    GBytes *seed = seeds->pdata[round % seeds->len];
    GString *text =
        g_string_new_len (g_bytes_get_data (seed, NULL), (gssize) g_bytes_get_size (seed));
    g_autoptr (GBytes) input = NULL;

    mutate (text, seeds, random);
    if (g_test_verbose ())
      g_printerr ("%s\n", text->str);
    input = g_string_free_to_bytes (text);
    accepted += feed_parser (parser, input);
  }
  /* Otherwise the seeds have gone stale, or the damage does nothing. */
  g_assert_cmpuint (accepted, >, ROUNDS / 100);
  g_assert_cmpuint (accepted, <, ROUNDS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const Parser *parser = parsers; parser->name != NULL; parser++) {
    g_autofree char *path = g_strdup_printf ("/fuzz/%s/survives-damaged-input", parser->name);

    g_test_add_data_func (path, parser, test_survives_damaged_input);
  }
  return g_test_run ();
}
