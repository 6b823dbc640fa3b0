/* How a game draws a position. */
#pragma once

#include "app/board/view-model.h"
#include "app/drawing/draw.h"

#define TA_NO_CELL (-1)

/* For a scene's `answer`: a green that shows in the light and the dark style. */
#define TA_ANSWER_COLOUR ta_colour (0x1f8a50, 1)

/* Everything that is drawn of a board. Only the position is needed. */
typedef struct {
  const TaPosition *position;

  const TaPosition *before; /* While a move is on its way from here to the position. */
  double progress;
  const TaMove *last_move;     /* That move; without `before`, one to mark. */
  const TaExplanation *critic; /* What this says against the marked move is pointed out. */
  const TaMove *answer;        /* A student's right answer, which need not be the advice. */

  const TaMove *advice; /* A move from the position. */
  const float *cells;   /* Each cell's part in a term, from −1 to 1. */
  gboolean roomy;       /* Leave a margin for the advice. */
  gboolean shows_seen;  /* Hidden cards that were once shown are faint, and keep their numbers. */

  /* The rest is only for the board that is played on, while it shows the match. */
  TaViewModel *view_model;
  double linger;                /* 1 while the last move stays on show, then falling to 0. */
  int hover;                    /* The cell under the pointer or the keyboard's focus, */
  int held;                     /* and the one that was picked up. Either may be TA_NO_CELL. */
  const graphene_point_t *drag; /* Where that is being dragged. */
} TaScene;

typedef struct {
  /* The same function draws the board, a thumbnail in the tree and an exported picture. */
  void (*draw) (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette);
  /* Optional, for the small boards of a plan: their width over their height if that is not 1, and
   * marks on what sets one apart from another, in the palette's accent. */
  double picture_shape;
  void (*mark_difference) (cairo_t *cr, TaRect area, const TaPosition *position,
                           const TaPosition *other, const TaPalette *palette);
  /* For a game whose reasons have marks: outlines the cells that are set, in the same way. */
  void (*mark_cells) (cairo_t *cr, TaRect area, const TaPosition *position, const guint8 *cells,
                      const TaPalette *palette);
  /* Optional, for the same: a mark for what chance does next. */
  void (*mark_luck) (cairo_t *cr, TaRect area, const TaPosition *position, TaMove outcome,
                     const TaPalette *palette);
  /* Optional, for the same: whether a line's last board does not show why the game ends there. The
   * plan then has its first moves instead. */
  gboolean (*is_unclear_end) (const TaPosition *position);
  /* Optional: a picture for How to Play. */
  void (*draw_rules) (cairo_t *cr, TaRect area, const TaPalette *palette);
  /* Optional: the seconds for which this move must stay on show. */
  double (*linger) (const TaPosition *before, const TaPosition *after);
  const char *sample; /* A position for pictures. */
} TaGameDrawing;

/* A badge for a scene's `answer`, where a board has room for one. */
void ta_draw_answer_badge (cairo_t *cr, double x, double y, double size);
