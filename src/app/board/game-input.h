/* How a game turns clicks, drags and keys into moves. */
#pragma once

#include "app/drawing/draw.h"
#include "core/game.h"

typedef struct TaEditor TaEditor;

typedef enum {
  TA_TOUCH_NOTHING, /* If the person should be told why, there is an error. */
  TA_TOUCH_HOLD,
  TA_TOUCH_MOVE,
} TaTouch;

typedef struct {
  /* The cells, in reading order, for the keyboard and for screen readers. */
  int (*count_cells) (const TaPosition *position);
  TaRect (*locate_cell) (const TaPosition *position, TaRect area, int cell);
  /* Optional: the move that an arrow key or a swipe stands for. */
  TaMove (*move_towards) (GtkDirectionType direction);
  /* Or else: what a click on a cell does. What is `carried` there, by a drag or by typing, cannot
   * be swapped for another. Such a view draws its own previews of moves. */
  TaTouch (*touch) (const TaPosition *position, int held, gboolean carried, int cell, TaMove *move,
                    GError **error);
  /* Optional: whether a key is part of a cell's name, and the cell if it completes one. */
  gboolean (*type_cell) (const TaPosition *position, int held, gunichar previous, gunichar key,
                         int *cell);
  const TaEditor *editor; /* Optional: sets up a position by hand. */
} TaGameInput;
