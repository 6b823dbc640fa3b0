/* The floor plan of the prison, and the figures in it. */
#pragma once

#include "app/drawing/draw.h"
#include "games/alcatraz/prison.h"

typedef struct {
  double x; /* Of the middle room. */
  double y;
  double unit; /* From one room to the next. */
  TaRect sea;
} TaPlan;

TaPlan ta_plan_fit (TaRect area);
/* Too small for more than dots and lines. */
gboolean ta_plan_is_diagram (TaPlan plan);

TaRect ta_plan_room_rect (TaPlan plan, int room);
/* The point that lies this part of the way along a move. */
graphene_point_t ta_plan_along (TaPlan plan, TaMove move, double part);

void ta_plan_draw (cairo_t *cr, TaPlan plan, const TaPalette *palette);
/* On top of the figures. */
void ta_plan_draw_numbers (cairo_t *cr, TaPlan plan, const TaPalette *palette);
/* A diagram numbers only its figures, and the rooms that are given to this. */
void ta_plan_number_empty_room (cairo_t *cr, TaPlan plan, int room, const TaPalette *palette);
/* The figure of this room, which on a large plan may be elsewhere, on its way. */
void ta_plan_draw_figure (cairo_t *cr, TaPlan plan, int room, graphene_point_t at, int side,
                          const TaPalette *palette);
/* These two are in the current colour. */
void ta_plan_draw_bars (cairo_t *cr, TaPlan plan, int room, double progress);
void ta_plan_draw_arrow (cairo_t *cr, TaPlan plan, TaMove move);
/* What the figure in this room says, on one line. */
void ta_plan_draw_bubble (cairo_t *cr, TaPlan plan, int room, const char *text);
