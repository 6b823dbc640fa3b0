/* The boards of Matrix, and what a board is worth, counted the plain way. */
#pragma once

#include "core/game.h"

#define TA_MATRIX_SIDE 9
#define TA_MATRIX_CELLS 81
#define TA_MATRIX_SLOTS 27
#define TA_MATRIX_PIECES 64
#define TA_MATRIX_LOWEST 7
#define TA_MATRIX_HIGHEST 10
#define TA_MATRIX_MAX_STREAKS 252 /* The windows of three cells on a board. */

/* 1 to 64, or 0 for none. */
typedef guint8 TaPiece;

typedef enum {
  TA_MATRIX_SOLO,
  TA_MATRIX_RACE,
  TA_MATRIX_ADVICE, /* A person enters each piece. */
} TaMatrixMode;

/* Potential is counted in halves, so that it stays a whole number. */
typedef struct {
  gint16 points;
  gint16 halves;
} TaWorth;

typedef struct {
  TaPiece slots[TA_MATRIX_SLOTS]; /* In reading order. */
  guint8 filled;
  TaWorth worth;
} TaMatrixBoard;

typedef struct {
  TaMatrixBoard boards[2];
  TaPiece to_come[TA_MATRIX_SLOTS]; /* By turn, where the deal is settled. No agent sees it. */
  TaPiece in_hand;
  guint8 mode;
} TaMatrix;

G_STATIC_ASSERT (sizeof (TaMatrix) <= sizeof (TaPosition));

static inline TaMatrix *
ta_matrix (const TaPosition *position)
{
  return (TaMatrix *) position->bytes;
}

/* The seat that places next. */
static inline int
ta_matrix_placer (const TaMatrix *matrix)
{
  return matrix->mode == TA_MATRIX_RACE && matrix->boards[1].filled < matrix->boards[0].filled;
}

/* A move is a slot, or the dealing of a piece. */
static inline TaMove
ta_matrix_deal_move (TaPiece piece)
{
  return (TaMove) TA_MATRIX_SLOTS + piece;
}

static inline TaPiece
ta_matrix_dealt_piece (TaMove move)
{
  return move < TA_MATRIX_SLOTS ? 0 : (TaPiece) (move - TA_MATRIX_SLOTS);
}

/* Place 0 is the top of a piece. */
static inline int
ta_piece_number (TaPiece piece, int place)
{
  return TA_MATRIX_LOWEST + ((piece - 1) >> (4 - 2 * place) & 3);
}

static inline TaPiece
ta_piece_new (int top, int middle, int bottom)
{
  return (TaPiece) (1 + 16 * (top - TA_MATRIX_LOWEST) + 4 * (middle - TA_MATRIX_LOWEST) + bottom -
                    TA_MATRIX_LOWEST);
}

/* The cell, in reading order, at this place in a slot. */
static inline int
ta_slot_cell (int slot, int place)
{
  return (slot / TA_MATRIX_SIDE * 3 + place) * TA_MATRIX_SIDE + slot % TA_MATRIX_SIDE;
}

/* The slots from the centre outwards. More lines cross a central slot, so of two that add the same
 * it is the better: breaking ties in this order is worth 30 points a game to a greedy player. */
extern const guint8 ta_slots_outwards[TA_MATRIX_SLOTS];

/* Cells in a line: a run that scores, or a window with potential. */
typedef struct {
  int first;
  int step; /* From one cell to the next. */
  int length;
  int number;
  int gap; /* A window's empty cell; −1 in a run. */
} TaStreak;

/* A line has numbers, 0 for an empty cell, and −1 beyond the board. Its cells count from 0. */
guint ta_line_find_streaks (const int *line, int length, TaStreak *streaks);
guint ta_matrix_find_streaks (const TaMatrixBoard *board, TaStreak *streaks);
TaWorth ta_streaks_worth (const TaStreak *streaks, guint count);

/* The number in a cell, or 0. */
int ta_matrix_cell (const TaMatrixBoard *board, int cell);

/* From nothing. Playing a move adds only the difference, which lines.h looks up. */
TaWorth ta_matrix_recount (const TaMatrixBoard *board);
