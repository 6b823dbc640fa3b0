#pragma once

#include "app/drawing/draw.h"
#include "core/game.h"

/* Rings the figures that set a small board apart from another. */
void ta_alcatraz_mark_difference (cairo_t *cr, TaRect area, const TaPosition *position,
                                  const TaPosition *other, const TaPalette *palette);
