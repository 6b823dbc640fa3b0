#pragma once

#include "app/board/game-view.h"
#include "games/alcatraz/notebook.h"

/* One step of a lesson: the board goes back to where the marked move was played. */
typedef struct {
  TaMark mark;
  guint
      crossed_rooms; /* A bit for each room that he could go to there. The mark's is among these. */
  guint open_rooms;
  double progress; /* From 0 to 1: first the moves are taken back, and then the cross is drawn. */
} TaLessonScene;

/* Has the boards of this view model show a copy of the scene in place of the match, or with NULL
 * the match again. */
void ta_alcatraz_show_lesson (TaViewModel *view_model, const TaLessonScene *scene);

void ta_alcatraz_draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette);
void ta_alcatraz_draw_rules (cairo_t *cr, TaRect area, const TaPalette *palette);

/* A position and a move in it, crossed out `crossed` of the way, from 0 to 1. */
void ta_alcatraz_draw_move (cairo_t *cr, TaRect area, TaPrison prison, const TaMove *move,
                            double crossed, const TaPalette *palette);
