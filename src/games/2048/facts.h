/* What a 2048 search saw that a person can see too. For each move that it did not choose, it takes
 * the term that decided, and finds the thing on the board that shows that term best. */
#pragma once

#include "games/2048/tally.h"

typedef enum {
  TA_2048_FACT_NONE,
  TA_2048_FACT_RISK,    /* The chance of losing. */
  TA_2048_FACT_PLACE,   /* `cell` holds at least `rank`. */
  TA_2048_FACT_STAY,    /* `cell` has `rank` now, and then holds less. */
  TA_2048_FACT_CLUTTER, /* `cell` holds at least `rank`, and the evaluation charges for that. */
  TA_2048_FACT_MERGE,   /* A merge makes `rank`. */
  TA_2048_FACT_PAIR,    /* Two tiles of `rank` are side by side. */
  TA_2048_FACT_CLASH,   /* A tile of `rank` is next to one of `small_rank`. */
  TA_2048_FACT_ZIGZAG,  /* The tiles of `line` both rise and fall. */
  TA_2048_FACT_ROOM,    /* The number of empty cells. */
} Ta2048FactKind;

/* What else the rival's line shows of a fact. */
typedef enum {
  TA_2048_DETAIL_NONE,
  TA_2048_DETAIL_WHOLE_LINE, /* To stay: every tile of `line`, which holds `cell`, slides. */
  TA_2048_DETAIL_TAKEN,      /* To stay: the worst new tile lands in `cell`. */
  TA_2048_DETAIL_APART,      /* A merge: the line ends with just two of the halves, not touching. */
} Ta2048Detail;

/* A rival's `facts`: one thing in which it does worse than the choice. */
typedef struct {
  Ta2048FactKind kind;
  int moves; /* After how many. */
  int cell;
  int line;
  int rank;
  gboolean or_more; /* For a place or clutter: the tile may be larger. */
  int small_rank;
  int landmark; /* The cell of a tile next to `cell` that stays where it is, or −1. */
  Ta2048Detail detail;
  double ours;   /* The chance of it after the choice, or the average; */
  double theirs; /* and after the rival. */
} Ta2048Fact;

/* The choice's `facts`: the move that it means to make next, if it nearly always makes it. */
typedef struct {
  Ta2048Direction direction;
  int rank; /* The largest that it makes with that; 0 if there is no such plan. */
  double chance;
} Ta2048FollowUp;

/* An evaluator's `study`. */
void ta_2048_study (TaSearch *search, TaExplanation *explanation);
