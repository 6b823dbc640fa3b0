/* What libFuzzer calls. build-aux/fuzz runs it, and names the parser in FUZZ_PARSER. */
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>

#include "mutate.h"
#include "parsers.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t room);

static const Parser *parser = parsers;
static GPtrArray *seeds;

/* libFuzzer's own limit is on the clock, which says little on a busy machine. */
static void
on_processor_time_over (int number)
{
  (void) raise (SIGUSR1);
}

/* A fatal warning traps, and libFuzzer keeps the input only on an abort. */
static void
on_trap (int number)
{
  abort ();
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  const char *corpus = g_getenv ("FUZZ_CORPUS");

  while (parser->name != NULL && g_strcmp0 (parser->name, g_getenv ("FUZZ_PARSER")) != 0)
    parser++;
  if (parser->name == NULL)
    g_error ("FUZZ_PARSER names no parser");
  seeds = load_seeds (parser);
  for (guint i = 0; corpus != NULL && i < seeds->len; i++) {
    g_autofree char *path = g_strdup_printf ("%s/seed-%u", corpus, i);

    g_file_set_contents (path, g_bytes_get_data (seeds->pdata[i], NULL),
                         (gssize) g_bytes_get_size (seeds->pdata[i]), NULL);
  }
  sigaction (SIGXCPU, &(struct sigaction){ .sa_handler = on_processor_time_over }, NULL);
  sigaction (SIGTRAP, &(struct sigaction){ .sa_handler = on_trap }, NULL);
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  feed_parser (parser, input);
  return 0;
}

size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t room, unsigned seed)
{
  g_autoptr (GRand) random = NULL;
  g_autoptr (GString) input = NULL;

  if (seed % 3 == 0)
    return LLVMFuzzerMutate (data, size, room);
  random = g_rand_new_with_seed (seed);
  input = g_string_new_len ((const char *) data, (gssize) size);
  mutate (input, seeds, random);
  g_string_truncate (input, room);
  memcpy (data, input->str, input->len);
  return input->len;
}
