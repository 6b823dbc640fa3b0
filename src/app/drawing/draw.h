/* The colours and the few cairo helpers that every board and chart shares. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  gboolean dark;
  gboolean high_contrast;
  GdkRGBA ink;
  GdkRGBA dim;     /* Secondary text. */
  GdkRGBA line;    /* Axes, edges and outlines. */
  GdkRGBA well;    /* Troughs and other recesses. */
  GdkRGBA surface; /* What cards are made of. */
  GdkRGBA accent;
  GdkRGBA on_accent;
  GdkRGBA rival; /* Against the accent: safe for colour-blind eyes, unlike red and green. */
} TaPalette;

/* For the style in force. */
TaPalette ta_palette_get (void);
TaPalette ta_palette_for (gboolean dark, gboolean high_contrast);

GdkRGBA ta_colour (guint32 rgb, float alpha);
void ta_set_colour (cairo_t *cr, GdkRGBA colour, double opacity);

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
void ta_fill_rounded (cairo_t *cr, TaRect rect, double radius, GdkRGBA colour);
void ta_stroke_rounded (cairo_t *cr, TaRect rect, double radius, GdkRGBA colour, double width);
void ta_path_circle (cairo_t *cr, double x, double y, double radius);

typedef enum {
  TA_TEXT_BOLD = 1 << 0,
  TA_TEXT_MARKUP = 1 << 1,
  TA_TEXT_START = 1 << 2, /* These two are in place of centring. */
  TA_TEXT_END = 1 << 3,
} TaTextFlags;

/* Centred in the rectangle, in the current colour, and made smaller if it would not fit. */
void ta_draw_text (cairo_t *cr, TaRect rect, const char *text, double size, TaTextFlags flags);

/* A short bold text on a pill, centred on a point. */
void ta_draw_badge (cairo_t *cr, double x, double y, const char *text, double size, GdkRGBA fill,
                    GdkRGBA ink);

/* These are in the current colour. */
void ta_draw_line (cairo_t *cr, double x, double y, double to_x, double to_y, double width);
void ta_draw_arrow (cairo_t *cr, double x, double y, double to_x, double to_y, double width);
/* As a pen would draw it, `progress` of the way. */
void ta_draw_cross (cairo_t *cr, double x, double y, double radius, double progress);

/* A context that covers the widget; destroy it afterwards. */
cairo_t *ta_snapshot_cairo (GtkWidget *widget, GtkSnapshot *snapshot, TaRect *area);
