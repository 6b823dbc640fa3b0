/* 2048 boards as text: rows from the top, such as 2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,8. */
#pragma once

#include "games/2048/board.h"

/* Every digit of a tile, however large. */
char *ta_2048_print_tile (int base, int rank);

char *ta_2048_print (const TaPosition *position);
char *ta_2048_sketch (const TaPosition *position);

/* The shape of the text sets the size; the other rules come from `rules`. */
gboolean ta_2048_parse (TaPosition *position, const char *text, const TaSettings *rules,
                        GError **error);
