/* A typed tree as an alpha-beta exercise on paper, with its answer key on the pages after it. */
#pragma once

#include <gtk/gtk.h>

/* A PDF. Fails if the tree is too large to be read on a page. */
GBytes *ta_worksheet_make (GBytes *typed, GError **error);
