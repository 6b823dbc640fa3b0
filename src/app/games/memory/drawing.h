#pragma once

#include "app/board/game-view.h"
#include "games/memory/board.h"

/* A card is as wide as the area allows, up to `widest` times its height. */
TaRect ta_memory_card_rect (const TaMemoryBoard *board, TaRect area, double widest, int card);

#define TA_MEMORY_WIDEST_CARD 1.15

/* The pale side of a card, without its picture. */
void ta_memory_draw_paper (cairo_t *cr, TaRect rect, const TaPalette *palette);
/* The other side, without its pattern and its number. */
void ta_memory_draw_blank_back (cairo_t *cr, TaRect rect, const TaMemoryBoard *board);

void ta_memory_draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette);
void ta_memory_draw_rules (cairo_t *cr, TaRect area, const TaPalette *palette);
