/* Text and numbers as people type and save them. */
#pragma once

#include <glib.h>

/* The longest move or value of a setting, in bytes. */
#define TA_MAX_WORD_TEXT 4096

/* Takes up the user's locale and language. Call it first in main (). */
void ta_text_init (void);

/* The one road from a file to its text. The file is in UTF-8, or in UTF-16 with a byte order mark.
 * The text is UTF-8 without that mark, and its lines end in \n. */
char *ta_text_decode (GBytes *bytes, GError **error);

/* For names and prose, whose dashes and spaces are the writer's: valid UTF-8 without outer spaces
 * of any kind. */
char *ta_text_trim (const char *typed);

/* For notation and numbers: the same, and with plain spaces and minus signs. */
char *ta_text_clean (const char *typed);

/* A line of data, cleaned and without its comment, which begins at #. A spreadsheet's error such as
 * #N/A is no comment, and is refused. */
char *ta_text_uncomment (const char *line, GError **error);

/* Whether typed text is this name, whatever its case and outer spaces, and with _ for -. */
gboolean ta_text_is (const char *typed, const char *name);

/* Adds to a list with commas between its items. */
void ta_text_append_item (GString *list, const char *item);

/* Reads 1.5 or 1,5 in any locale. "1,500" could mean either, so it must be a whole number. */
gboolean ta_text_to_number (const char *typed, gboolean whole, double *number, GError **error);

/* The number, if its points can stand between thousands, as in 1.000. Otherwise NAN. */
double ta_text_to_thousands (const char *typed);

/* Readies what was typed in the window for that. Where the decimal sign is a comma, 1.500 becomes
 * 1500 and 1,500 becomes 1.500, as the screen means them. */
char *ta_text_from_locale (const char *typed);
