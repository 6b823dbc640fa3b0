/* Takes away what programs print around a board: colours, declarations, type names and brackets. */
#pragma once

/* The rest, with a row to a line where the text shows its rows. A box has | for its walls, and
 * + in its rules. */
char *ta_2048_strip_printout (const char *text);
