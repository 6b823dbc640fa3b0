/* A lesson's words on screen. */
#pragma once

#include <gtk/gtk.h>

/* Shows *a term* in bold, and all the rest as it is written. */
void ta_label_set_lesson_text (GtkLabel *label, const char *text);

/* Without the asterisks. */
void ta_announce_lesson_text (GtkWidget *widget, const char *text);
