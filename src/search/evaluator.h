/* An evaluation: a weighted sum of terms that says how good a position looks. A game embeds this
 * at the start of a struct of its own. */
#pragma once

#include "core/explanation.h"

/* The search adds two terms of its own, for winning and losing. */
#define TA_MAX_OWN_TERMS (TA_MAX_TERMS - 2)

typedef struct TaEvaluator TaEvaluator;
typedef struct TaExpectation TaExpectation;
typedef struct TaMemo TaMemo;

/* MAX is already sure of alpha, and MIN of beta. */
typedef struct {
  double alpha;
  double beta;
} TaSearchWindow;

/* A faster way to the same answers. Each returns FALSE if it does not take this position. */
typedef struct {
  /* The value and counts of ta_expectimax (). */
  gboolean (*expectimax) (TaSearch *search, const TaPosition *position, int depth, double *value);
  /* The backed-up terms of a position where chance moves. */
  gboolean (*expectation) (TaSearch *search, TaMemo *memo, const TaPosition *position, int depth,
                           TaExpectation *expectation);
} TaTuned;

struct TaEvaluator {
  guint n_terms; /* At most TA_MAX_OWN_TERMS. */
  TaTerm terms[TA_MAX_TERMS];
  double weights[TA_MAX_TERMS];
  gboolean typed; /* Its values are a person's own numbers: never round them, or call them ties. */
  double least;   /* No position in reach is worth less, so a loss can be made worse than any. */

  gboolean never_loses;
  gboolean has_wins; /* The game can be won, and can end on either side's move. */
  double most;       /* Then no position is worth more. */

  /* Optional: is called before each pass, with its depth from the position of the question. It may
   * set `least` and `most`, and stop the search. Only with `tuned` can threads then share it. */
  void (*prepare) (TaSearch *search, TaWorkspace *workspace, int depth);
  double (*value) (const TaEvaluator *self, const TaPosition *position);
  void (*measure) (const TaEvaluator *self, const TaPosition *position, double *raw_terms);
  /* Optional: adds each cell's part in each term to `parts`, on any scale. */
  void (*locate) (const TaEvaluator *self, const TaPosition *position,
                  double (*parts)[TA_MAX_CELLS]);
  /* Optional: keeps only the branches that are worth searching, the most promising first, and
   * says how many those are. At the root, its order breaks ties. */
  guint (*narrow) (const TaEvaluator *self, const TaPosition *position, int depth,
                   TaBranch *branches, guint count);
  /* Optional: gives a ranked explanation, which has its lines and terms, the game's own `facts`
   * about each candidate, and its `gaps`. It may ask the search, as ta_forecast_walk () does. */
  void (*study) (TaSearch *search, TaExplanation *explanation);
  const TaNarrator *narrator; /* Optional: the game's words for those. */
  /* Optional: splits the terms of a finished explanation further, within the time limit. */
  void (*open_terms) (TaSearch *search, TaExplanation *explanation);
  const TaTuned *tuned; /* Optional. */
  /* Optional, for what `tuned` leaves: the value and counts of ta_search_value (), by either
   * method. It returns FALSE if it does not take this position. */
  gboolean (*search_faster) (TaSearch *search, const TaPosition *position, int depth,
                             TaSearchWindow window, double *value);
  /* Optional: ta_search_value () at depth 1 after each of these outcomes of chance, all at once. It
   * counts nothing, and returns FALSE if it does not take this position. */
  gboolean (*value_outcomes) (const TaSearch *search, const TaPosition *position,
                              const TaBranch *outcomes, guint count, double *values);
};
