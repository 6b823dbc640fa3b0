#include <glib/gi18n.h>

#include "app/application.h"
#include "core/text.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  ta_text_init ();
  g_set_application_name (_ ("Think Aloud"));
  application = ta_application_new ();
  return g_application_run (application, argc, argv);
}
