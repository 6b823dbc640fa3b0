/* The line that an agent expects after a move, cut down to a few boards. The panel and an exported
 * picture both draw these. */
#pragma once

#include "app/board/game-view.h"

#define TA_PLAN_STEPS 3

typedef struct {
  TaPosition before;
  TaMove move;
  TaPosition after;
  guint number;      /* Of the move in the line, from 1. Chance's turns do not count. */
  gboolean has_luck; /* Whether chance comes next in the line, */
  TaMove luck;       /* and what it does. */
} TaShortStep;

/* A longer line keeps its first moves and its last one. */
typedef struct {
  gboolean is_rival;
  TaReasonMarks marks; /* Its `moves` is 0 unless this is a rival whose plan shows them. */
  gboolean is_lost;    /* By the luck after its last step, in a game for one. */
  guint count;
  TaShortStep steps[TA_PLAN_STEPS];
} TaShortPlan;

/* Whether there is a plan to draw: the agent judges moves, and its game lists them. */
gboolean ta_short_plan_is_shown (const TaGameView *view, const TaExplanation *explanation);

/* Of an agent that does not look ahead, it is the move alone. It is empty for a NULL candidate. */
TaShortPlan ta_short_plan (const TaExplanation *explanation, const TaCandidate *candidate);

/* Whether moves are left out just before this step. */
gboolean ta_short_plan_skips_to (const TaShortPlan *plan, guint step);

/* Draws a step's board, and marks the reason on it, or else where it differs from the other plan.
 */
void ta_short_plan_draw_step (cairo_t *cr, TaRect area, const TaGameView *view,
                              const TaShortPlan *plan, const TaShortPlan *other, guint step,
                              const TaPalette *palette);

/* The width of such a board over its height. */
double ta_short_plan_board_shape (const TaGameView *view);

/* Whether its boards have so many cells that they need all the room that there is. */
gboolean ta_short_plan_is_crowded (const TaGameView *view, const TaShortPlan *plan);
