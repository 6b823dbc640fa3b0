#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#include "app/shell/application.h"
#include "app/store/afresh.h"
#include "app/store/preferences.h"
#include "util/text.h"

/* A new process, so that nothing in memory can write the old state back. If this fails, the request
 * waits for the next start. */
static void
start_again (char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program != NULL)
    execv (program, (char *[]){ name, NULL });
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;
  int status;

  /* A limit on the size of files is then a failure to save, and not the end. */
  (void) signal (SIGXFSZ, SIG_IGN);
  ta_text_init ();
  g_set_application_name (_ ("Think Aloud"));
  application = ta_application_new ();
  status = g_application_run (application, argc, argv);
  ta_preferences_flush ();
  g_settings_sync ();
  if (ta_afresh_is_requested ())
    start_again (argv[0]);
  return status;
}
