/* Positions such as A,?,B*,?,-,-,?,?,-,-;1-1 and moves such as 4 or 4:B. */
#pragma once

#include "games/memory/board.h"

gboolean ta_memory_parse (TaPosition *position, const char *text, const TaSettings *rules,
                          GError **error);
gboolean ta_memory_parse_move (const TaPosition *position, const char *text, TaMove *move,
                               GError **error);
char *ta_memory_print (const TaPosition *position);
char *ta_memory_sketch (const TaPosition *position);

/* How many cards lie in a row. */
int ta_memory_count_columns (const TaMemoryBoard *board);
