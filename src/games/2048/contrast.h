/* Sets the futures of the choice and of a rival side by side, and finds the thing on the board that
 * best shows the term which decided between them. */
#pragma once

#include "games/2048/fact.h"

/* The least chance at which a sentence may count on something. */
#define TA_2048_LIKELY 0.75

typedef struct {
  Ta2048Tally *now;  /* Right after the move, */
  Ta2048Tally *then; /* and at the horizon. */
} Ta2048Outlook;

typedef struct {
  TaSearch *search;
  TaExplanation *explanation;
  const Ta2048Board *board;
  int moves;
  int n_ranks;
  Ta2048Outlook ours;
  Ta2048Outlook theirs;
  gboolean plan_is_fixed; /* The choice has one line, which an earlier fact may need as it is. */

  /* The rest belongs to ta_2048_contrast_find_fact. */
  const TaCandidate *rival;
  double least;         /* The difference that a fact must show. */
  gboolean passed_over; /* Whether a fact was dropped only because that line does not show it. */
  guint term;           /* The one that is being looked at. */
  Ta2048Fact best;      /* So far, */
  double weight;        /* and how much it tells. */
} Ta2048Contrast;

/* `theirs` must be the rival's outlook. The fact's kind is TA_2048_FACT_NONE if nothing tells. */
Ta2048Fact ta_2048_contrast_find_fact (Ta2048Contrast *self, const TaCandidate *rival);
