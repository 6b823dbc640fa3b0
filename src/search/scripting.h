/* What a game adds so that its agents can be written in Python. Its folder also holds board.py,
 * which turns encoded boards into plain data, and the examples to start from. */
#pragma once

#include "search/search.h"

#define TA_MAX_ENCODED 128

/* A script's terms, for a game that puts them in a table. */
typedef struct TaLineTerms TaLineTerms;

struct TaLineTerms {
  int script; /* No other script has this number. */
  /* Each position has one row, which is the line. Fills in the terms of one line after another.
   * FALSE if the search has stopped. */
  gboolean (*measure) (TaLineTerms *self, const TaPosition *lines, guint count, double *raw);
};

struct TaScripting {
  /* Writes what the player may see for board.py, and returns the size. That is the same all through
   * a game. */
  guint (*encode) (const TaPosition *position, int player, guint8 *bytes);
  /* Optional: changes a copy of the game so that chance decides what the player cannot see. */
  void (*leave_hidden_to_chance) (TaGame *game);

  /* The rest is for heuristics. Without `plan`, a script needs `choose`. */
  int usual_depth;
  int greatest_depth;
  gboolean has_lines;             /* board.py lists them, so a term can be for each line. */
  const TaSettingGroup *settings; /* Optional: of the search, besides depth, time and cache. */
  const TaNarrator *narrator;
  /* Chooses the game's usual search. The evaluator has its terms and weights. */
  void (*plan) (TaSearch *search, TaEvaluator *evaluator);
  /* Optional, if every term is for each line: makes the evaluator rate by a table, and sets its
   * `least`. FALSE if this position has no table, or the search has stopped. */
  gboolean (*tabulate) (TaEvaluator *evaluator, const TaPosition *root, TaLineTerms *terms,
                        TaWorkspace *workspace);
};
