/* The colours and the few cairo helpers that every board and chart shares. */
#pragma once

#include <pango/pangocairo.h>

typedef struct {
  float red;
  float green;
  float blue;
  float alpha;
} TaColour;

typedef struct {
  gboolean dark;
  gboolean high_contrast;
  TaColour ink;
  TaColour dim;     /* Secondary text. */
  TaColour line;    /* Axes, edges and outlines. */
  TaColour well;    /* Troughs and other recesses. */
  TaColour surface; /* What cards are made of. */
  TaColour accent;
  TaColour on_accent;
  TaColour rival; /* Against the accent: safe for colour-blind eyes, unlike red and green. */
} TaPalette;

TaPalette ta_palette_for (gboolean dark, gboolean high_contrast);

TaColour ta_colour (guint32 rgb, float alpha);
void ta_set_colour (cairo_t *cr, TaColour colour, double opacity);

typedef struct {
  double x;
  double y;
  double width;
  double height;
} TaRect;

TaRect ta_rect_inset (TaRect rect, double by);
TaRect ta_rect_scale (TaRect rect, double factor);
/* The largest rectangle of this shape in the middle of another. */
TaRect ta_rect_fit (TaRect rect, double width, double height);
gboolean ta_rect_contains (TaRect rect, double x, double y);

void ta_path_rounded (cairo_t *cr, TaRect rect, double radius);
void ta_fill_rounded (cairo_t *cr, TaRect rect, double radius, TaColour colour);
void ta_stroke_rounded (cairo_t *cr, TaRect rect, double radius, TaColour colour, double width);
void ta_path_circle (cairo_t *cr, double x, double y, double radius);

/* The font of all drawn text, such as "Cantarell 11". Set it before anything is drawn. */
void ta_set_font (const char *description);

typedef enum {
  TA_TEXT_BOLD = 1 << 0,
  TA_TEXT_MARKUP = 1 << 1,
  TA_TEXT_START = 1 << 2, /* These two are in place of centring. */
  TA_TEXT_END = 1 << 3,
} TaTextFlags;

/* Gives a layout that font, unhinted so that text keeps its shape when it is scaled. */
void ta_apply_font (PangoLayout *layout, double size, TaTextFlags flags);

/* Centred in the rectangle, in the current colour, and made smaller if it would not fit. */
void ta_draw_text (cairo_t *cr, TaRect rect, const char *text, double size, TaTextFlags flags);

/* A short bold text on a pill, centred on a point. */
void ta_draw_badge (cairo_t *cr, double x, double y, const char *text, double size, TaColour fill,
                    TaColour ink);
double ta_badge_width (const char *text, double size);

/* These are in the current colour. */
void ta_draw_line (cairo_t *cr, double x, double y, double to_x, double to_y, double width);
void ta_draw_arrow (cairo_t *cr, double x, double y, double to_x, double to_y, double width);
/* As a pen would draw it, `progress` of the way. */
void ta_draw_cross (cairo_t *cr, double x, double y, double radius, double progress);
