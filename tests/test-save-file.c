#include <glib/gstdio.h>
#include <sys/resource.h>

#include "support.h"
#include "util/priority.h"
#include "util/save-file.h"

typedef struct {
  char *folder;
  char *path;
  TaSaveFile *file;
  const char *state;
  int snapshots;
  GString *troubles;
} Fixture;

static gpointer
parse (GBytes *bytes, gpointer owner, GError **error)
{
  const char *text = g_bytes_get_data (bytes, NULL);

  if (g_str_has_prefix (text, "good"))
    return g_strdup (text);
  g_set_error (error, TA_ERROR, g_str_equal (text, "newer") ? TA_ERROR_TOO_NEW : TA_ERROR_INVALID,
               "It is %s", text);
  return NULL;
}

static gpointer
snapshot (gpointer fixture)
{
  ((Fixture *) fixture)->snapshots++;
  return g_strdup (((Fixture *) fixture)->state);
}

static int niceness_of_writer;

static char *
print (gconstpointer text)
{
  g_atomic_int_set (&niceness_of_writer, getpriority (PRIO_PROCESS, 0));
  return g_strdup (text);
}

static void
on_trouble (GString *troubles, const char *sentence)
{
  g_string_append_printf (troubles, "%s\n", sentence);
}

static void
set_up (Fixture *fixture, const char *contents)
{
  static const TaSaveFormat format = { parse, snapshot, print, g_free };

  *fixture = (Fixture){ .folder = g_dir_make_tmp (NULL, NULL),
                        .state = "good state",
                        .troubles = g_string_new (NULL) };
  fixture->path = g_build_filename (fixture->folder, "saved", NULL);
  fixture->file = ta_save_file_new (fixture->path, &format, fixture);
  g_signal_connect_swapped (fixture->file, "trouble", G_CALLBACK (on_trouble), fixture->troubles);
  if (contents != NULL)
    g_file_set_contents (fixture->path, contents, -1, NULL);
}

static void
tear_down (Fixture *fixture)
{
  g_autoptr (GDir) folder = g_dir_open (fixture->folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (folder)) != NULL) {
    g_autofree char *path = g_build_filename (fixture->folder, name, NULL);

    g_remove (path);
  }
  g_rmdir (fixture->folder);
  g_free (fixture->folder);
  g_object_unref (fixture->file);
  g_string_free (fixture->troubles, TRUE);
  g_free (fixture->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, tear_down)

static gboolean
holds (const Fixture *fixture, const char *suffix, const char *expected)
{
  g_autofree char *path = g_strconcat (fixture->path, suffix, NULL);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && g_str_equal (text, expected);
}

static void
test_saves_by_itself_and_on_flush (void)
{
  g_auto (Fixture) fixture;
  g_autofree char *loaded = NULL;

  set_up (&fixture, NULL);
  g_assert_null (ta_save_file_load (fixture.file));
  ta_save_file_touch (fixture.file);
  spin_until_idle ();
  g_assert_true (holds (&fixture, "", "good state"));
  fixture.state = "good and later";
  ta_save_file_touch (fixture.file);
  ta_save_file_flush (fixture.file);
  loaded = ta_save_file_load (fixture.file);
  g_assert_cmpstr (loaded, ==, "good and later");
  g_assert_cmpstr (fixture.troubles->str, ==, "");
  spin_until_idle ();
}

static void
test_a_flush_saves_while_a_write_is_under_way (void)
{
  g_auto (Fixture) fixture;

  set_up (&fixture, NULL);
  ta_save_file_touch (fixture.file);
  spin_until (fixture.snapshots == 1); /* Its end is heard of only in a later turn. */
  g_assert_false (ta_save_file_is_saved (fixture.file));
  ta_save_file_flush (fixture.file);
  g_assert_true (ta_save_file_is_saved (fixture.file));
  g_assert_true (holds (&fixture, "", "good state"));
  spin_until_idle ();
}

static void
think (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_assert_cmpint (getpriority (PRIO_PROCESS, 0), >=, 10);
  g_task_return_boolean (task, TRUE);
}

static void
test_a_save_after_a_search_keeps_its_priority (void)
{
  g_auto (Fixture) fixture;
  GTask *search = g_task_new (NULL, NULL, NULL, NULL);

  set_up (&fixture, NULL);
  ta_task_run_in_background (search, think);
  g_object_unref (search);
  spin_until_idle ();
  ta_save_file_touch (fixture.file);
  spin_until_idle ();
  g_assert_true (holds (&fixture, "", "good state"));
  g_assert_cmpint (g_atomic_int_get (&niceness_of_writer), ==, getpriority (PRIO_PROCESS, 0));
}

static void
test_sets_every_damaged_file_aside (void)
{
  g_auto (Fixture) fixture;

  set_up (&fixture, "torn");
  g_assert_null (ta_save_file_load (fixture.file));
  g_file_set_contents (fixture.path, "burnt", -1, NULL);
  g_assert_null (ta_save_file_load (fixture.file));
  g_assert_true (holds (&fixture, ".damaged-1", "torn"));
  g_assert_true (holds (&fixture, ".damaged-2", "burnt"));
  g_assert_nonnull (strstr (fixture.troubles->str, "It is torn"));
}

static void
test_leaves_a_newer_file_alone (void)
{
  g_auto (Fixture) fixture;

  set_up (&fixture, "newer");
  g_assert_null (ta_save_file_load (fixture.file));
  ta_save_file_touch (fixture.file);
  ta_save_file_flush (fixture.file);
  g_assert_true (holds (&fixture, "", "newer"));
  g_assert_nonnull (strstr (fixture.troubles->str, "is not saved"));
}

static void
test_reports_a_failure_to_write_once (void)
{
  g_auto (Fixture) fixture;

  set_up (&fixture, NULL);
  g_mkdir_with_parents (fixture.path, 0700);
  for (int i = 0; i < 3; i++) {
    ta_save_file_touch (fixture.file);
    ta_save_file_flush (fixture.file);
  }
  g_assert_true (g_str_has_prefix (fixture.troubles->str, "Saving failed"));
  g_assert_cmpstr (strchr (fixture.troubles->str, '\n'), ==, "\n");
}

static void
test_saves_again_when_it_can (void)
{
  g_auto (Fixture) fixture;

  set_up (&fixture, NULL);
  g_mkdir_with_parents (fixture.path, 0700);
  ta_save_file_touch (fixture.file);
  ta_save_file_flush (fixture.file);
  g_assert_false (ta_save_file_is_saved (fixture.file));
  g_rmdir (fixture.path);
  spin_until (ta_save_file_is_saved (fixture.file));
  g_assert_true (holds (&fixture, "", "good state"));
}

static void
test_leaves_what_another_program_saved (void)
{
  g_auto (Fixture) fixture;
  g_autofree char *spare = NULL;

  set_up (&fixture, "good start");
  spare = g_strconcat (fixture.path, ".spare", NULL);
  ta_save_file_set_spare_path (fixture.file, spare);
  g_free (ta_save_file_load (fixture.file));
  ta_save_file_touch (fixture.file);
  ta_save_file_flush (fixture.file);
  g_assert_true (holds (&fixture, "", "good state"));

  g_file_set_contents (fixture.path, "good other", -1, NULL);
  fixture.state = "good and later";
  for (int i = 0; i < 2; i++) {
    ta_save_file_touch (fixture.file);
    ta_save_file_flush (fixture.file);
  }
  g_assert_true (holds (&fixture, "", "good other"));
  g_assert_true (holds (&fixture, ".spare", "good and later"));
  g_assert_nonnull (strstr (fixture.troubles->str, "also open somewhere else"));
  g_assert_cmpstr (strchr (fixture.troubles->str, '\n'), ==, "\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save-file/saves-by-itself-and-on-flush", test_saves_by_itself_and_on_flush);
  g_test_add_func ("/save-file/a-flush-saves-while-a-write-is-under-way",
                   test_a_flush_saves_while_a_write_is_under_way);
  g_test_add_func ("/save-file/a-save-after-a-search-keeps-its-priority",
                   test_a_save_after_a_search_keeps_its_priority);
  g_test_add_func ("/save-file/sets-every-damaged-file-aside", test_sets_every_damaged_file_aside);
  g_test_add_func ("/save-file/leaves-a-newer-file-alone", test_leaves_a_newer_file_alone);
  g_test_add_func ("/save-file/reports-a-failure-to-write-once",
                   test_reports_a_failure_to_write_once);
  g_test_add_func ("/save-file/saves-again-when-it-can", test_saves_again_when_it_can);
  g_test_add_func ("/save-file/leaves-what-another-program-saved",
                   test_leaves_what_another_program_saved);
  return g_test_run ();
}
