/* Draws a picture that is written as a line of text, on a square of 100 by 100.
 *
 * A word is a colour, or a shape followed by its numbers. A capital letter draws the shape mirrored
 * left to right as well.
 *   c x y radius             a circle         e x y rx ry [degrees]   an ellipse
 *   r x y width height [r]   a rectangle      p x y x y …             a polygon
 *   b x y x y …              a smooth blob    l width x y x y …       a smooth line
 *   k width x y x y …        a line with corners     o width x y radius   a ring */
#pragma once

#include "app/drawing/draw.h"

void ta_sketch_draw (cairo_t *cr, TaRect area, const char *sketch);
