/* A lesson's words on screen. */
#pragma once

#include <gtk/gtk.h>

/* These show *a term* in bold, and all the rest as it is written. */
char *ta_lesson_text_to_markup (const char *text);
void ta_label_set_lesson_text (GtkLabel *label, const char *text);

/* Without the asterisks. */
void ta_announce_lesson_text (GtkWidget *widget, const char *text);
