/* Starting afresh and bringing it all back, killed before each step that changes the disk. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>

#include "app/store/afresh.h"
#include "app/store/preferences.h"
#include "support.h"
#include "util/archive.h"

static const char *program;
static int steps_until_kill = -1;

/* These three stand in for the C library's, in GLib too. */
static void
count_step (void)
{
  if (steps_until_kill >= 0 && steps_until_kill-- == 0)
    (void) raise (SIGKILL);
}

int
rename (const char *old, const char *new)
{
  count_step ();
  return renameat (AT_FDCWD, old, AT_FDCWD, new);
}

int
unlink (const char *name)
{
  count_step ();
  return unlinkat (AT_FDCWD, name, 0);
}

int
remove (const char *filename)
{
  count_step ();
  return unlinkat (AT_FDCWD, filename,
                   g_file_test (filename, G_FILE_TEST_IS_DIR) ? AT_REMOVEDIR : 0);
}

static void
put (const char *name, const char *data, gsize size)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "thinkaloud", name, NULL);

  g_assert_true (ta_replace_file (path, data, size, NULL));
}

static void
do_work (const char *student)
{
  g_autoptr (GSettings) game = ta_preferences_for_game (&ta_2048_game);
  g_autofree char *own_file = g_strconcat ("lessons/", student, NULL);

  put ("2048/learned.weights", student, strlen (student) + 1);
  put (own_file, "", 0);
  g_settings_set_string (ta_preferences (), "student-name", student);
  g_settings_set_string (game, g_str_equal (student, "Ada") ? "player" : "advisor", "minimax");
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* The files with their contents, and the settings that do_work () changes. */
static void
print_work (void)
{
  g_autoptr (GSettings) game = ta_preferences_for_game (&ta_2048_game);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) aside = ta_afresh_list ();
  g_autoptr (JsonObject) archive = ta_archive_new ();
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "thinkaloud", NULL);
  JsonArray *files = json_object_get_array_member (archive, "files");

  g_assert_true (ta_archive_add_folder (archive, folder, NULL));
  for (guint i = 0; i < json_array_get_length (files); i++) {
    JsonObject *file = json_array_get_object_element (files, i);

    g_ptr_array_add (lines, g_strconcat (json_object_get_string_member (file, "path"), "=",
                                         json_object_get_string_member (file, "data"), NULL));
  }
  g_ptr_array_sort (lines, compare_lines);
  g_ptr_array_add (lines, g_settings_get_string (ta_preferences (), "student-name"));
  g_ptr_array_add (lines, g_settings_get_string (game, "player"));
  g_ptr_array_add (lines, g_settings_get_string (game, "advisor"));
  for (guint i = 0; i < aside->len; i++)
    g_ptr_array_add (lines, g_strconcat ("aside:", ((TaSetAside *) aside->pdata[i])->name, NULL));
  for (guint i = 0; i < lines->len; i++)
    g_print ("%s ", (char *) lines->pdata[i]);
}

/* One start of the app. It then does a student's work, or asks for an exchange. */
static int
act_as_app (const char *deed, const char *argument, int steps)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) aside = NULL;

  steps_until_kill = steps;
  g_free (ta_afresh_carry_out (&error));
  aside = ta_afresh_list ();
  if (g_str_equal (deed, "work"))
    do_work (argument);
  else if (g_str_equal (deed, "afresh"))
    ta_afresh_request (argument, NULL, &error);
  else if (g_str_equal (deed, "swap"))
    ta_afresh_request (argument, ((TaSetAside *) aside->pdata[0])->path, &error);
  else if (g_str_equal (deed, "open"))
    ta_afresh_request ("", argument, &error);
  g_settings_sync ();
  print_work ();
  if (error != NULL)
    g_print ("%s", error->message);
  return 0;
}

/* What it printed, or NULL if it was killed. */
static char *
start_app (const char *deed, const char *argument, int steps)
{
  g_autofree char *number = g_strdup_printf ("%d", steps);
  g_autofree char *schemas = g_test_build_filename (G_TEST_BUILT, "..", "data", NULL);
  g_auto (GStrv) environment = g_get_environ ();
  g_autofree char *output = NULL;
  int status;

  environment = g_environ_setenv (environment, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  environment = g_environ_setenv (environment, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  environment = g_environ_setenv (environment, "GSETTINGS_BACKEND", "keyfile", TRUE);
  environment = g_environ_setenv (environment, "GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  g_assert_true (g_spawn_sync (
      NULL, (char **) (const char *[]){ program, "app", deed, argument, number, NULL }, environment,
      0, NULL, NULL, &output, NULL, &status, NULL));
  g_assert_true (status == 0 || WTERMSIG (status) == SIGKILL);
  return status == 0 ? g_steal_pointer (&output) : NULL;
}

static void
assert_start (const char *deed, const char *argument, const char *pattern)
{
  g_autofree char *output = start_app (deed, argument, -1);

  if (!g_pattern_match_simple (pattern, output))
    g_error ("Expected “%s”, and found “%s”", pattern, output);
}

#define FRESH " person  "
#define ADA "2048/learned.weights=QWRhAA== lessons/Ada= Ada minimax  "
#define BO "2048/learned.weights=Qm8A lessons/Bo= Bo person minimax "

/* Ada and Bo take turns, and each exchange is killed one step later than the one before. */
static void
test_a_kill_loses_nothing (void)
{
  gboolean killed = TRUE;
  int steps = 0;

  assert_start ("work", "Ada", ADA);
  assert_start ("afresh", "Ada", ADA);
  assert_start ("look", "", FRESH "aside:Ada ");
  assert_start ("work", "Bo", BO "aside:Ada ");
  for (; killed; steps++) {
    g_autofree char *output = NULL;

    assert_start ("swap", steps % 2 == 0 ? "Bo" : "Ada",
                  steps % 2 == 0 ? BO "aside:Ada " : ADA "aside:Bo ");
    output = start_app ("look", "", steps);
    killed = output == NULL;
  }
  g_assert_cmpint (steps, >, 10);
  assert_start ("look", "", steps % 2 == 0 ? BO "aside:Ada " : ADA "aside:Bo ");
}

static void
test_the_sample_comes_back (void)
{
  assert_start ("open", g_test_get_filename (G_TEST_DIST, "samples", "archive-v1.json", NULL),
                FRESH);
  assert_start ("look", "", ADA);
}

static void
test_what_cannot_be_set_aside_stays (void)
{
  g_autofree char *name = g_strnfill (245, 'x');
  g_autofree char *odd = g_build_filename (g_get_user_data_dir (), "thinkaloud", name, NULL);

  assert_start ("work", "Ada", ADA);
  g_close (g_open (odd, O_CREAT | O_WRONLY, 0600), NULL);
  assert_start ("afresh", "Ada", "*");
  assert_start ("look", "", "*lessons/Ada= * Ada minimax * cannot be the name of a saved file");
  assert_start ("look", "", "*lessons/Ada= * Ada minimax  ");
}

static void
test_a_damaged_archive_is_refused (void)
{
  static const char *const cases[][3] = {
    { "lessons/Ada", "../Ada", "cannot be the name" },
    { "lessons/Ada", "/Ada", "cannot be the name" },
    { "lessons/Ada", "2048", "cannot be the name" },
    { "lessons/Ada", "2048/learned.weights/x", "cannot be the name" },
    { "QWRh", "QW!h", "are damaged" },
    { "\"'minimax'\"", "5", "“settings”" },
    { "\"version\": 1", "\"version\": 2", "newer version" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) bytes = spoil_sample ("archive-v1.json", cases[i][0], cases[i][1]);
    GError *error = NULL;

    g_assert_null (ta_archive_from_bytes (bytes, &error));
    assert_error_says (&error, cases[i][2]);
  }
}

int
main (int argc, char **argv)
{
  g_autofree char *path = g_canonicalize_filename (argv[0], NULL);

  if (argc == 5 && g_str_equal (argv[1], "app"))
    return act_as_app (argv[2], argv[3], (int) g_ascii_strtoll (argv[4], NULL, 10));
  program = path;
  g_test_init (&argc, &argv, NULL);
  add_test_with_empty_home ("/afresh/a-kill-loses-nothing", test_a_kill_loses_nothing);
  add_test_with_empty_home ("/afresh/the-sample-comes-back", test_the_sample_comes_back);
  add_test_with_empty_home ("/afresh/what-cannot-be-set-aside-stays",
                            test_what_cannot_be_set_aside_stays);
  add_test_with_empty_home ("/afresh/a-damaged-archive-is-refused",
                            test_a_damaged_archive_is_refused);
  return g_test_run ();
}
