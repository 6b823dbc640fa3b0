/* The two questions that come before a script may run. Each function takes a floating closure,
 * which is called if the person says yes. It should try again whatever needed the answer. */
#pragma once

#include <gtk/gtk.h>

/* TRUE if all these sources may run. Otherwise it shows the code of the others, and asks. */
gboolean ta_check_consent (GtkWidget *widget, GPtrArray *sources, GClosure *retry);

/* Says why a script could not run, under this heading. If only the sandbox is missing, it offers to
 * do without until the app is closed. */
void ta_present_script_error (GtkWidget *widget, const char *heading, const GError *error,
                              GClosure *retry);
