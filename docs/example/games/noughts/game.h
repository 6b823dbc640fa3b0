/* Noughts and crosses. A move is a square, counted from 0 in reading order. */
#pragma once

#include "core/agent.h"

#define TA_SQUARES 9
#define TA_EMPTY '.'

/* Each square is 'x', 'o' or TA_EMPTY. Player 0 has the crosses, and starts. */
#define ta_squares(position) ((position)->bytes)
#define ta_mark_of(player) ((player) == 0 ? 'x' : 'o')

/* The rows, columns and diagonals with this many of the player's marks, and none of the other's. */
int ta_noughts_count_lines (const TaPosition *position, int player, int marks);

extern const TaGame ta_noughts_game;
extern const TaAgent ta_noughts_alphabeta;
