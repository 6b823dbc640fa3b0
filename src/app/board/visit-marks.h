/* Shows on a board how often Monte Carlo tree search visited each first move. */
#pragma once

#include "app/board/view-model.h"
#include "app/drawing/draw.h"
#include "search/mcts-nodes.h"

/* The search of this explanation, at the moment that the panel shows. NULL if it has none, or if
 * `explanation` is NULL. */
const TaMcts *ta_visit_marks_find (TaViewModel *view_model, const TaExplanation *explanation);

/* Has the board show `moment` in place of the finished search `record`. Both are borrowed, until
 * this is called again with NULL. */
void ta_visit_marks_show_moment (TaViewModel *view_model, const TaMcts *record,
                                 const TaMcts *moment);

/* A move's visits as a part of those of the most visited. */
double ta_visit_mark_weight (const TaMcts *search, TaMove move);

/* A badge with their number, which is larger for more. */
void ta_visit_mark_draw (cairo_t *cr, const TaMcts *search, TaMove move, double x, double y,
                         double size, const TaPalette *palette);
