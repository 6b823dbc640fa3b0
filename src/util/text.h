/* Text and numbers as people type and save them. */
#pragma once

#include <glib.h>

/* The longest move or value of a setting, in bytes. */
#define TA_MAX_WORD_TEXT 4096

/* Takes up the user's locale and language. Call it first in main (). */
void ta_text_init (void);

/* Whether a file begins with the byte order mark of UTF-16, which Windows calls "Unicode". */
gboolean ta_text_is_utf16 (const char *data, gsize size);

/* A file in UTF-8, UTF-16 or Windows' Western code page, as UTF-8. NULL if it is not text. */
char *ta_text_decode (const char *data, gsize size);

/* Valid UTF-8 without a byte order mark or outer spaces, and with plain spaces and minus signs. */
char *ta_text_clean (const char *typed);

/* Whether typed text is this name, whatever its case and outer spaces, and with _ for -. */
gboolean ta_text_is (const char *typed, const char *name);

/* Adds to a list with commas between its items. */
void ta_text_append_item (GString *list, const char *item);

/* Reads 1.5 or 1,5 in any locale. "1,500" could mean either, so it must be a whole number. */
gboolean ta_text_to_number (const char *typed, gboolean whole, double *number, GError **error);

/* Readies what was typed in the window for that. Where the decimal sign is a comma, 1.500 becomes
 * 1500 and 1,500 becomes 1.500, as the screen means them. */
char *ta_text_from_locale (const char *typed);
