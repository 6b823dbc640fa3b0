#include "scripts/sandbox.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "scripts/error.h"

/* The sandbox shows only /usr, so a Python from anywhere else could not start. */
#define PYTHON "/usr/bin/python3"

/* Everything is read-only, as even a folder in memory would get round the limit on memory. */
static const char bubblewrap[] =
    "bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL --ro-bind /usr /usr "
    "--ro-bind-try /lib /lib --ro-bind-try /lib64 /lib64 --dev-bind /dev/null /dev/null "
    "--remount-ro / --chdir /";

static const char flatpak_spawn[] =
    "flatpak-spawn --sandbox --no-network --watch-bus --directory=/";

/* With a fixed seed for hashes, a set of strings has the same order in every process. */
static const char clean_environment[] = "/usr/bin/env -i PYTHONHASHSEED=0 PYTHONUTF8=1";

static gboolean allows_unsandboxed;

typedef struct {
  GSubprocessLauncher *launcher;
  const char *const *arguments;
  GSubprocess *process;
  GError *error;
  GAsyncQueue *done;
} Launch;

void
ta_script_allow_unsandboxed (void)
{
  g_atomic_int_set (&allows_unsandboxed, TRUE);
}

gboolean
ta_script_may_run_unsandboxed (void)
{
  return g_atomic_int_get (&allows_unsandboxed);
}

void
ta_script_fail_no_sandbox (GError **error, const char *why)
{
  g_set_error (error, TA_SCRIPT_ERROR, TA_SCRIPT_ERROR_NO_SANDBOX,
               _ ("Scripts run in a sandbox, and none can be made on this computer (%s)"), why);
}

/* Otherwise Ctrl+C would end the sandbox too, and look like a fault of the script. */
static void
leave_the_terminal (gpointer unused)
{
  setsid ();
}

static void
launch (gpointer data, gpointer unused)
{
  Launch *self = data;
  g_autoptr (GAsyncQueue) done = g_async_queue_ref (self->done);

  self->process = g_subprocess_launcher_spawnv (self->launcher, self->arguments, &self->error);
  g_async_queue_push (done, self);
}

/* Linux ends the sandbox with the thread that started it, so one that never ends starts them all.
 */
static gpointer
start_launcher (gpointer unused)
{
  return g_thread_pool_new (launch, NULL, 1, TRUE, NULL);
}

static GStrv
list_arguments (const char *python, const char *code, gboolean sandboxed)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const char *sandbox =
      g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) ? flatpak_spawn : bubblewrap;
  g_autofree char *line = g_strjoin (" ", sandbox, clean_environment, NULL);
  g_auto (GStrv) words = g_strsplit (sandboxed ? line : clean_environment, " ", -1);

  g_strv_builder_addv (builder, (const char **) words);
  g_strv_builder_add_many (builder, python, "-S", "-B", "-c", code, NULL);
  return g_strv_builder_end (builder);
}

GSubprocess *
ta_script_spawn (const char *code, gboolean sandboxed, int connection, int complaints,
                 GError **error)
{
  static GOnce launcher_thread = G_ONCE_INIT;
  const char *python =
      g_getenv ("THINKALOUD_PYTHON") != NULL ? g_getenv ("THINKALOUD_PYTHON") : PYTHON;
  g_auto (GStrv) arguments = list_arguments (python, code, sandboxed);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GAsyncQueue) done = g_async_queue_new ();
  Launch self = { launcher, (const char *const *) arguments, .done = done };

  if (!g_file_test (python, G_FILE_TEST_IS_EXECUTABLE)) {
    g_set_error (error, TA_SCRIPT_ERROR, TA_SCRIPT_ERROR_NO_PYTHON,
                 _ ("Scripts need Python 3, and %s is not installed"), python);
    return NULL;
  }
  g_subprocess_launcher_set_child_setup (launcher, leave_the_terminal, NULL, NULL);
  g_subprocess_launcher_take_stdin_fd (launcher, fcntl (connection, F_DUPFD_CLOEXEC, 3));
  g_subprocess_launcher_take_stdout_fd (launcher, fcntl (connection, F_DUPFD_CLOEXEC, 3));
  g_subprocess_launcher_take_stderr_fd (launcher, fcntl (complaints, F_DUPFD_CLOEXEC, 3));
  g_thread_pool_push (g_once (&launcher_thread, start_launcher, NULL), &self, NULL);
  g_async_queue_pop (done);
  if (sandboxed && g_error_matches (self.error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT)) {
    g_autofree char *why = g_strdup_printf (_ ("%s is not installed"), arguments[0]);

    ta_script_fail_no_sandbox (error, why);
    g_error_free (self.error);
  } else if (self.error != NULL) {
    g_propagate_error (error, self.error);
  }
  return self.process;
}
