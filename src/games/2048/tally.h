/* The odds of plain things that a person can see on a board, over all the ways that play can go. */
#pragma once

#include "games/2048/board.h"
#include "search/search.h"

/* Each has a subject, and all but the last a rank. */
typedef enum {
  TA_2048_HOLDS,   /* This cell holds at least this rank. */
  TA_2048_REACHES, /* So does some cell of the region that ends with this one. */
  TA_2048_TOUCHES, /* A tile of this rank is next to one of that rank, which is no larger. */
  TA_2048_MAKES,   /* A merge on the way has made this rank. The subject is 0. */
  TA_2048_SETS_UP, /* The second move goes in this direction, and the most it makes is this rank. */
  TA_2048_ZIGZAGS, /* This row or column, rows first, both rises and falls. Gaps do not count. */
  TA_2048_EVENTS,
} Ta2048Event;

typedef struct Ta2048Tally Ta2048Tally;

/* For the boards at which best play arrives after `moves` moves, the candidate's first. A game that
 * is lost before that counts with its last board. */
Ta2048Tally *ta_2048_tally_new (TaSearch *search, const TaExplanation *explanation,
                                const TaCandidate *candidate, int moves);
/* The same for the start of one line, as if it were certain. */
Ta2048Tally *ta_2048_tally_new_for_line (const TaSearch *search, const TaExplanation *explanation,
                                         const TaLineStep *steps, guint n_steps, int moves);
void ta_2048_tally_free (Ta2048Tally *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Ta2048Tally, ta_2048_tally_free)

/* No rank in the tally reaches this. */
int ta_2048_tally_count_ranks (const Ta2048Tally *self);
double ta_2048_tally_chance (const Ta2048Tally *self, Ta2048Event event, int subject, int rank);
/* Averages: of the number of empty cells, and of a cell's part in a term. */
double ta_2048_tally_empty_cells (const Ta2048Tally *self);
double ta_2048_tally_part (const Ta2048Tally *self, guint term, int cell);
