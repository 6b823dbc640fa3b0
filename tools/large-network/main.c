/* Trains the large network of 2048 from nothing, on one thread, and writes it to a file. */
#include <stdlib.h>
#include <sys/mman.h>

#include "export.h"

#define HUGE_PAGE ((gsize) 2 << 20)

int
main (int argc, char **argv)
{
  gsize size = (sizeof (Training) / HUGE_PAGE + 1) * HUGE_PAGE;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = NULL;
  Training *training;
  guint64 rounds;

  if (argc != 3 || !g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXUINT, &rounds, NULL)) {
    g_printerr ("Usage: %s ROUNDS FILE\n", argv[0]);
    return 2;
  }
  training = g_aligned_alloc (1, size, HUGE_PAGE);
  madvise (training, size, MADV_HUGEPAGE);
  memset (training, 0, size);
  while (training->rounds < rounds)
    train_round (training);
  file = export_network (training);
  g_aligned_free (training);
  if (g_file_set_contents (argv[2], g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file),
                           &error))
    return 0;
  g_printerr ("%s\n", error->message);
  return 1;
}
