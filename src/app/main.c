#include <glib/gi18n.h>
#include <signal.h>

#include "app/shell/application.h"
#include "app/store/preferences.h"
#include "util/text.h"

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
  return status;
}
