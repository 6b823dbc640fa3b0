/* A lesson's words on screen. */
#pragma once

#include <gtk/gtk.h>

/* Shows *a term* in bold, and all the rest as it is written. */
void ta_label_set_lesson_text (GtkLabel *label, const char *text);
