/* A drawing that is recorded once, and can then be shown or saved at any size. */
#pragma once

#include "app/drawing/draw.h"
#include "drawing/paper.h"

typedef struct {
  cairo_surface_t *recording;
  double width;
  double height; /* May be made smaller after drawing. */
} TaPicture;

/* The context is for the caller to draw with, and destroy. */
TaPicture *ta_picture_new (double width, double height, cairo_t **cr);
void ta_picture_free (TaPicture *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaPicture, ta_picture_free)

/* As large as it goes in the middle of the area, on white. */
void ta_picture_draw (const TaPicture *self, cairo_t *cr, TaRect area);
GBytes *ta_picture_to_png (const TaPicture *self);
GBytes *ta_picture_to_svg (const TaPicture *self);

/* Pictures are for slides and print, so they are light in any style. */
TaPalette ta_picture_palette (void);
