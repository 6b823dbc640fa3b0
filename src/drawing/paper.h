/* Drawing into a file: paragraphs, and surfaces that end up as bytes. */
#pragma once

#include "drawing/shapes.h"

/* A PDF with pages of this size in points, which ta_finish_bytes () ends. */
cairo_t *ta_start_pdf (GByteArray *bytes, double width, double height);

/* Wraps the text to the width of `at`, in the current colour, and returns its height. */
double ta_draw_paragraph (cairo_t *cr, TaRect at, const char *text, double size, TaTextFlags flags);

/* A cairo_write_func_t for a GByteArray. */
cairo_status_t ta_append_to_bytes (void *bytes, const unsigned char *data, unsigned int length);
/* Finishes the surface of the context, and frees the context. */
GBytes *ta_finish_bytes (cairo_t *cr, GByteArray *bytes);
/* Takes the surface. */
cairo_t *ta_cairo_for (cairo_surface_t *surface);
