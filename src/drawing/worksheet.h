/* Typed trees as alpha-beta exercises on paper, and their answer keys. */
#pragma once

#include <glib.h>

#define TA_MAX_VARIANTS 200

typedef enum {
  TA_SHEETS_EXERCISES = 1 << 0,
  TA_SHEETS_KEYS = 1 << 1,
} TaSheets;

/* A PDF with a page for each tree. Several are numbered as variants. Fails if a tree is too large
 * to be read on a page. */
GBytes *ta_worksheet_make (GBytes *const *trees, guint count, TaSheets sheets, GError **error);
