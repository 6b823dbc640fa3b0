/* Numbers as people and files read them. */
#pragma once

#include <glib.h>

/* For people: the locale's separators, and only the digits that matter. */
char *ta_format_number (double number);
char *ta_format_signed (double number);
char *ta_format_fixed (double number, int decimals);
char *ta_format_percent (double fraction);
/* Whole percents, with a decimal near 0 and 100. A chance in between is never rounded to either. */
char *ta_format_chance (double chance);

/* With a digit more than ta_format_number (), for values that stand next to their rivals. */
char *ta_format_value (double number);

/* Every digit of a number that someone could have typed; a fraction that never ends is rounded. */
char *ta_format_in_full (double number);

/* Two values, with enough decimals to tell them apart if they differ. */
void ta_format_apart (double a, double b, char **a_text, char **b_text);

/* For files: a decimal point, and the fewest digits that read back as the same number. */
char *ta_format_exact (double number);

/* For a field in the window: the same digits, with the locale's decimal sign. */
char *ta_format_editable (double number);

/* Fills in a translated sentence from a table, where printf () could not check it. The arguments
 * are pairs such as "{move}", "Left", and end with NULL. A pair that is not used may have no text.
 */
char *ta_format_fill (const char *sentence, ...) G_GNUC_NULL_TERMINATED;

/* Takes both, and returns them with a space between. Either may be NULL. */
char *ta_join_sentences (char *first, char *second);
