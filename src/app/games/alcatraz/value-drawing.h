/* The Q-learner's values: on the corridors, and game by game in a grid. */
#pragma once

#include "app/games/alcatraz/plan.h"
#include "games/alcatraz/q-table.h"

#define TA_VALUE_GRID_ROW 22

/* On the corridor of the move. Blue is above 0 and orange below, and the stronger the further. */
void ta_plan_draw_value (cairo_t *cr, TaPlan plan, TaMove move, double value, gboolean outlined,
                         const TaPalette *palette);

/* A position as dots and lines with the rooms' numbers, as large as fits. It enlarges all that is
 * drawn next too, and returns the plan for that. */
TaPlan ta_value_diagram_draw (cairo_t *cr, double width, double height, TaPrison prison,
                              const TaPalette *palette);

/* A row for each recent game, and in it the new value of each move, with the last on the right.
 * Where a row is too long, the columns around the selected step are shown. */
typedef struct {
  const TaQTable *table;
  guint real_games; /* Any after these are repeats of an ending. */
  guint place;      /* The game and the step that are selected. */
  guint step;
} TaValueGrid;

/* "Game 12" or "Repeat 2". */
char *ta_value_grid_name_row (const TaValueGrid *self, guint place);
void ta_value_grid_draw (const TaValueGrid *self, cairo_t *cr, double width,
                         const TaPalette *palette);
/* Selects the step at this point, if there is one. */
void ta_value_grid_pick (TaValueGrid *self, double width, double x, double y);
