/* A drawing that is recorded once, and can then be shown or saved at any size. */
#pragma once

#include "app/drawing/draw.h"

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

/* Wraps the text to the width of `at`, in the current colour, and returns its height. */
double ta_draw_paragraph (cairo_t *cr, TaRect at, const char *text, double size, TaTextFlags flags);

/* A cairo_write_func_t for a GByteArray. */
cairo_status_t ta_append_to_bytes (void *bytes, const unsigned char *data, unsigned int length);
/* Finishes the surface of the context, and frees the context. */
GBytes *ta_finish_bytes (cairo_t *cr, GByteArray *bytes);
/* Takes the surface. */
cairo_t *ta_cairo_for (cairo_surface_t *surface);
