/* One thing on a 2048 board in which a rival does worse than the choice. */
#pragma once

#include "games/2048/tally.h"

typedef enum {
  TA_2048_FACT_NONE,
  TA_2048_FACT_RISK,    /* The chance of losing. */
  TA_2048_FACT_PLACE,   /* `cell` holds at least `rank`. */
  TA_2048_FACT_REGION,  /* So does some cell of the region that ends with `cell`. */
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
  gboolean or_more; /* For a place, a region or clutter: the tile may be larger. */
  int small_rank;
  int landmark; /* The cell of a tile next to `cell` that stays where it is, or −1. */
  /* Whether `cell` counts as a later part of the line of large tiles, and has no landmark. */
  gboolean is_bare_snake_cell;
  Ta2048Detail detail;
  double ours;   /* The chance of it after the choice, or the average; */
  double theirs; /* and after the rival. */
} Ta2048Fact;

/* The chance of the fact in a tally, or the average. */
double ta_2048_fact_measure (const Ta2048Fact *fact, const Ta2048Tally *tally);
/* How much better one such figure is than another. */
double ta_2048_fact_lead (const Ta2048Fact *fact, double figure, double other);

/* A plan is one future of many. A reader who is given odds looks for the thing in the plans, and
 * takes anything else for a contradiction. So the choice's line shows a fact if it does at least as
 * well as the choice does on average, and a rival's if it does at least as badly. */
gboolean ta_2048_fact_is_shown (const Ta2048Fact *fact, const TaSearch *search,
                                const TaExplanation *explanation, const TaCandidate *candidate);
/* Gives the candidate such a line, unless it has one. */
void ta_2048_fact_show (const Ta2048Fact *fact, TaSearch *search, TaExplanation *explanation,
                        TaCandidate *candidate);

/* The cells of the two lines that the fact is about. Not for a risk of losing. */
TaReasonMarks ta_2048_fact_mark (const Ta2048Fact *fact, const TaExplanation *explanation,
                                 const TaCandidate *rival);

/* Gives a rival a line that is lost within so many moves, if there is one, and marks the last new
 * tile. */
void ta_2048_show_loss (TaSearch *search, TaExplanation *explanation, TaCandidate *rival,
                        int moves);
