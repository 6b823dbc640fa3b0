/* Alpha-beta on a tree that the student types, edits and makes guesses about. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_PLAYGROUND_PAGE (ta_playground_page_get_type ())
G_DECLARE_FINAL_TYPE (TaPlaygroundPage, ta_playground_page, TA, PLAYGROUND_PAGE, AdwBin)

GtkWidget *ta_playground_page_new (void);

/* With this typed tree. The one in the preferences stays as it is. */
GtkWidget *ta_playground_page_new_aside (GBytes *tree);
