/* Positions, moves and files of deals.
 *
 * A position is three bands of nine slots; in a race, "vs" and the other board; then the piece in
 * hand and any that are to follow: 7-8-10,.,.,.,.,.,.,.,./…/…;9-9-7. */
#pragma once

#include "games/matrix/board.h"

gboolean ta_matrix_parse (TaPosition *position, const char *text, const TaSettings *rules,
                          GError **error);
gboolean ta_matrix_parse_move (const TaPosition *position, const char *text, TaMove *move,
                               GError **error);
GArray *ta_matrix_parse_deals (const char *text, const TaSettings *rules, GError **error);
char *ta_matrix_print (const TaPosition *position);
char *ta_matrix_print_move (TaMove move);
char *ta_matrix_sketch (const TaPosition *position);
