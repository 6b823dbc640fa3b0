/* A long match on its way to Recent Work, while the app quits. */
#include <glib/gstdio.h>

#include "app/store/long-writes.h"
#include "app/store/saved-match.h"
#include "core/match-file.h"
#include "support.h"

#define MOVES 2100

/* The main loop never runs here, as after a quit. */
static void
test_a_failed_write_is_tried_again_on_quitting (void)
{
  g_autofree char *folder = ta_storage_make_path (ta_storage_home (), ".", NULL);
  g_autofree char *obstacle = ta_storage_make_path (ta_storage_home (), "recent", NULL);
  g_autoptr (TaMatch) match = start_match (&ta_2048_game, "rows=10 columns=10", 1, NULL);
  g_autoptr (GPtrArray) entries = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *kept = NULL;

  while (ta_match_get_length (match) < MOVES)
    play_at_random (match);
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  ta_keep_replaced_match (ta_storage_home (), match);
  ta_long_writes_wait ();
  g_assert_cmpint (g_unlink (obstacle), ==, 0);
  ta_storage_close (ta_storage_home ());

  entries = ta_storage_list_recent ();
  g_assert_cmpuint (entries->len, ==, 1);
  g_assert_true (g_file_get_contents (((TaRecentEntry *) g_ptr_array_index (entries, 0))->path,
                                      &kept, NULL, NULL));
  expected = ta_match_to_local_text (match);
  g_assert_true (g_str_equal (kept, expected));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_with_empty_home ("/saved-match/a-failed-write-is-tried-again-on-quitting",
                            test_a_failed_write_is_tried_again_on_quitting);
  return g_test_run ();
}
