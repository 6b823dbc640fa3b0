/* Start Afresh: sets everything aside, and lists what can be brought back. */
#pragma once

#include <gtk/gtk.h>

void ta_afresh_dialog_present (GtkWidget *parent);

/* Asks before it brings back the archive at this path. */
void ta_afresh_dialog_present_for (GtkWidget *parent, const char *archive);
