/* Finds the cells of a board in lines of text: in a box, a spreadsheet's columns or a plain list,
 * with rules, captions and the labels of rows and columns left out. */
#pragma once

#include <glib.h>

/* The rows, each a GPtrArray of words. A blank cell is "". The rows may differ in length. */
GPtrArray *ta_2048_find_cells (const char *text, GError **error);

/* Whether a word stands for an empty cell, as 0, ., __ and None do. */
gboolean ta_2048_word_is_empty (const char *word);
