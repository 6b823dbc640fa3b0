/* Positions such as 0,1,7;10;guards and moves such as 7-8. The cell is 10, : or C. */
#pragma once

#include "games/alcatraz/prison.h"

gboolean ta_prison_parse (TaPrison *prison, const char *text, GError **error);
gboolean ta_prison_parse_move (TaPrison prison, const char *text, TaMove *move, GError **error);
char *ta_prison_print (TaPrison prison);
char *ta_prison_print_move (TaMove move);
char *ta_prison_sketch (const TaPosition *position);
