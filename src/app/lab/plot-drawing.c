#include "app/lab/plot-drawing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/drawing/text-scale.h"
#include "app/widgets/announce.h"
#include "app/widgets/template.h"

#define TEXT_SIZE 12
#define LINE_HEIGHT 18
#define DIGIT_WIDTH 7.5
#define LABEL_GAP 12
#define DOT_ROOM 16
#define BADGE_ROOM 30
/* How far across a chart reaches while it has only its levels. */
#define FIRST_STRETCH 1000

typedef struct {
  double low;
  double high;
  double step; /* Between two ticks. */
} Axis;

typedef struct {
  const TaPlot *plot;
  TaRect rect;
  Axis x;
  Axis y;
  double x_label; /* The widths of the widest labels. */
  double y_label;
  guint n_badges;
  TaPoint badges[TA_MAX_ENTRIES]; /* Those drawn so far on curves, in pixels. */
} Frame;

/* Okabe and Ito's colours, which stay apart for colour-blind eyes; the pale ones are darkened. */
static TaColour
colour_of (guint series, const TaPalette *palette)
{
  static const guint32 colours[2][TA_MAX_ENTRIES] = {
    { 0x0072b2, 0xc25400, 0x00805d, 0xa8508a, 0x8f6a00, 0x555555 },
    { 0x56b4e9, 0xf5924a, 0x3ccba3, 0xe39bc4, 0xf0e442, 0xc8c8c8 }
  };

  return ta_colour (colours[palette->dark][series], 1);
}

void
ta_plot_draw_letter (cairo_t *cr, double x, double y, guint series, const TaPalette *palette)
{
  ta_draw_badge (cr, x, y, (const char[]){ (char) ('A' + series), 0 }, 13,
                 colour_of (series, palette), palette->on_accent);
}

void
ta_plot_draw_key (cairo_t *cr, int width, int height, guint series)
{
  TaPalette palette = ta_palette_get ();

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, ta_text_scale (), ta_text_scale ());
  ta_plot_draw_letter (cr, 0, 0, series, &palette);
}

/* Ticks at 1, 2 or 5 times a power of ten. */
static Axis
fit_axis (double low, double high, double ticks)
{
  double rough = (high > low ? high - low : fmax (fabs (high), 1)) / fmax (ticks, 2);
  double power = pow (10, floor (log10 (rough)));
  double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);

  low = floor (low / step + 1e-9) * step;
  return (Axis){ low, fmax (ceil (high / step - 1e-9) * step, low + step), step };
}

static double
x_value (const TaPlot *plot, double x)
{
  return plot->x_is_logarithmic ? log10 (x) : x;
}

/* Takes the text. */
static double
guess_width (char *label)
{
  g_autofree char *text = label;

  return DIGIT_WIDTH * (double) g_utf8_strlen (text, -1);
}

/* Takes the room for the labels of the axes out of the frame. FALSE if there is nothing to show, or
 * no room is left. */
static gboolean
fit_frame (Frame *frame)
{
  const TaPlot *plot = frame->plot;
  double left = INFINITY, right = -INFINITY, top = 0, x_label;

  for (guint series = 0; series < plot->n_series; series++) {
    for (guint i = 0; i < plot->series[series]->len; i++) {
      TaPoint point = g_array_index (plot->series[series], TaPoint, i);

      left = fmin (left, x_value (plot, point.x));
      right = fmax (right, x_value (plot, point.x));
      top = fmax (top, point.y + point.above);
    }
  }
  if (left > right && plot->n_levels == 0)
    return FALSE;
  if (left > right) {
    left = 0;
    right = FIRST_STRETCH;
  }
  for (guint level = 0; level < plot->n_levels; level++)
    top = fmax (top, plot->levels[level].y * 1.1);
  frame->y = fit_axis (0, plot->y_is_share ? CLAMP (top, 0.05, 1) : fmax (top, 1),
                       frame->rect.height / 45);
  frame->y_label = fmax (guess_width (ta_plot_name_y (plot, frame->y.high)),
                         guess_width (ta_plot_name_y (plot, frame->y.high - frame->y.step)));
  x_label = plot->x_is_logarithmic ? 0 : guess_width (ta_plot_name_x (plot, right));
  frame->x_label = fmax (x_label + DIGIT_WIDTH, 48);
  frame->rect.x += frame->y_label + 2 * LABEL_GAP;
  frame->rect.width -= frame->y_label + 2 * LABEL_GAP + frame->x_label / 2;
  frame->x = fit_axis (left, right, frame->rect.width / fmax (frame->x_label + 2 * LABEL_GAP, 80));
  if (plot->style == TA_PLOT_BARS)
    frame->x = (Axis){ -0.5, plot->n_series - 0.5, 0 };
  else if (plot->x_is_logarithmic || plot->x_names != NULL ||
           (frame->x.step < 1 && right - left >= 1 && left == floor (left) &&
            right == floor (right)))
    frame->x = (Axis){ floor (left), fmax (ceil (right), floor (left) + 1), 1 };
  return frame->rect.width >= 1;
}

static double
x_of (const Frame *frame, double value)
{
  double inset = frame->plot->style == TA_PLOT_DOTS ? DOT_ROOM : 0;

  return frame->rect.x + inset +
         (frame->rect.width - 2 * inset) * (value - frame->x.low) / (frame->x.high - frame->x.low);
}

static double
y_of (const Frame *frame, double value)
{
  return frame->rect.y + frame->rect.height * (1 - CLAMP (value / frame->y.high, 0, 1));
}

static void
draw_axes (cairo_t *cr, const Frame *frame, const TaPalette *palette)
{
  TaRect rect = frame->rect;

  for (int tick = 0; tick <= lround (frame->y.high / frame->y.step); tick++) {
    double value = tick * frame->y.step;
    g_autofree char *text = ta_plot_name_y (frame->plot, value);

    ta_fill_rounded (cr, (TaRect){ rect.x, round (y_of (frame, value)), rect.width, 1 }, 0,
                     tick == 0 ? palette->line : palette->well);
    ta_set_colour (cr, palette->dim, 1);
    ta_draw_text (cr,
                  (TaRect){ rect.x - LABEL_GAP - frame->y_label,
                            y_of (frame, value) - LINE_HEIGHT / 2.0, frame->y_label, LINE_HEIGHT },
                  text, TEXT_SIZE, TA_TEXT_END);
  }
  for (int tick = 0;
       frame->x.step > 0 && tick <= lround ((frame->x.high - frame->x.low) / frame->x.step);
       tick++) {
    double value = frame->x.low + tick * frame->x.step;
    double room = fmin (x_of (frame, frame->x.low + frame->x.step) - x_of (frame, frame->x.low) - 4,
                        frame->x_label);
    g_autofree char *text =
        ta_plot_name_x (frame->plot, frame->plot->x_is_logarithmic ? pow (10, value) : value);

    ta_draw_text (
        cr, (TaRect){ x_of (frame, value) - room / 2, rect.y + rect.height + 2, room, LINE_HEIGHT },
        text, TEXT_SIZE, 0);
  }
}

static void
draw_mean (cairo_t *cr, const Frame *frame, guint series, TaPoint point, const TaPalette *palette)
{
  double x = x_of (frame, x_value (frame->plot, point.x));
  double width = fmin (frame->rect.width / frame->plot->n_series * 0.6, 90);
  double low = y_of (frame, point.y - point.below), high = y_of (frame, point.y + point.above);
  gboolean is_bar = frame->plot->style == TA_PLOT_BARS;

  if (is_bar)
    ta_fill_rounded (cr,
                     (TaRect){ x - width / 2, y_of (frame, point.y), width,
                               y_of (frame, 0) - y_of (frame, point.y) },
                     3, colour_of (series, palette));
  ta_set_colour (cr, palette->ink, 1);
  if (point.below + point.above > 0) {
    ta_draw_line (cr, x, low, x, high, 1.5);
    ta_draw_line (cr, x - 13, low, x + 13, low, 1.5);
    ta_draw_line (cr, x - 13, high, x + 13, high, 1.5);
  }
  /* All on one line under the letters, since a figure that is drawn higher looks larger. */
  if (is_bar) {
    g_autofree char *value = ta_plot_name_y (frame->plot, point.y);

    ta_draw_text (cr, (TaRect){ x - width / 1.3, y_of (frame, 0) + 25, width / 0.65, LINE_HEIGHT },
                  value, TEXT_SIZE, TA_TEXT_BOLD);
  }
  ta_plot_draw_letter (cr, x, is_bar ? y_of (frame, 0) + 15 : y_of (frame, point.y), series,
                       palette);
}

/* Where the curve is furthest from the others, and clear of their letters and of the axes. */
static TaPoint
place_badge (const Frame *frame, guint series)
{
  const GArray *points = frame->plot->series[series];
  TaPoint best = { 0 };
  double most_room = -INFINITY;

  for (guint i = 0; i < points->len; i++) {
    TaPoint at = { x_of (frame, g_array_index (points, TaPoint, i).x),
                   y_of (frame, g_array_index (points, TaPoint, i).y) };
    double room = y_of (frame, 0) - at.y;

    for (guint other = 0; other < frame->plot->n_series; other++)
      if (other != series && i < frame->plot->series[other]->len)
        room = fmin (
            room,
            fabs (at.y - y_of (frame, g_array_index (frame->plot->series[other], TaPoint, i).y)));
    room += (y_of (frame, 0) - at.y) / 100; /* Among equals, the highest. */
    for (guint badge = 0; badge < frame->n_badges; badge++)
      if (hypot (at.x - frame->badges[badge].x, at.y - frame->badges[badge].y) < BADGE_ROOM)
        room -= frame->rect.height;
    if (room > most_room) {
      most_room = room;
      best = at;
    }
  }
  return best;
}

static void
draw_letters (cairo_t *cr, Frame *frame, const TaPalette *palette)
{
  for (guint series = 0; series < frame->plot->n_series; series++) {
    TaPoint at = place_badge (frame, series);

    if (frame->plot->series[series]->len == 0)
      continue;
    frame->badges[frame->n_badges++] = at;
    ta_plot_draw_letter (cr, at.x, at.y, series, palette);
  }
}

/* A learning curve starts at the first level, and ends near or above the others. So each level is
 * labelled at the end where the curve is furthest from it. */
static void
draw_levels (cairo_t *cr, const Frame *frame, const TaPalette *palette)
{
  ta_set_colour (cr, palette->dim, 1);
  for (const TaLevel *level = frame->plot->levels;
       level < frame->plot->levels + frame->plot->n_levels; level++) {
    double y = y_of (frame, level->y);

    cairo_set_dash (cr, (const double[]){ 4, 5 }, 2, 0);
    ta_draw_line (cr, frame->rect.x, y, frame->rect.x + frame->rect.width, y, 1.5);
    cairo_set_dash (cr, NULL, 0, 0);
    ta_draw_text (cr, (TaRect){ frame->rect.x, y - LINE_HEIGHT, frame->rect.width, LINE_HEIGHT },
                  level->name, TEXT_SIZE,
                  level == frame->plot->levels ? TA_TEXT_END : TA_TEXT_START);
  }
}

static void
draw_curve (cairo_t *cr, const Frame *frame, guint series, const TaPalette *palette)
{
  const GArray *points = frame->plot->series[series];

  for (guint i = 0; i < points->len; i++)
    cairo_line_to (cr, x_of (frame, g_array_index (points, TaPoint, i).x),
                   y_of (frame, g_array_index (points, TaPoint, i).y));
  ta_set_colour (cr, colour_of (series, palette), 1);
  cairo_set_line_width (cr, 2.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
join_dots (cairo_t *cr, const Frame *frame, const TaPalette *palette)
{
  for (guint series = 0; series < frame->plot->n_series; series++)
    if (frame->plot->series[series]->len > 0)
      cairo_line_to (cr, x_of (frame, g_array_index (frame->plot->series[series], TaPoint, 0).x),
                     y_of (frame, g_array_index (frame->plot->series[series], TaPoint, 0).y));
  ta_set_colour (cr, palette->dim, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

void
ta_plot_draw_unknown (cairo_t *cr, TaRect area, guint n_series, const TaPalette *palette)
{
  double pitch = area.width / n_series, width = MIN (0.6 * pitch, 110);

  for (guint series = 0; series < n_series; series++) {
    double x = area.x + (series + 0.5) * pitch;
    TaRect bar = { x - width / 2, area.y + 0.1 * area.height, width,
                   0.9 * area.height - BADGE_ROOM };

    ta_fill_rounded (cr, bar, 6, palette->well);
    cairo_save (cr);
    cairo_set_dash (cr, (double[]){ 6, 5 }, 2, 0);
    ta_stroke_rounded (cr, bar, 6, palette->line, 2);
    cairo_restore (cr);
    ta_set_colour (cr, palette->dim, 1);
    ta_draw_text (cr, bar, "?", MIN (width / 2, 40), TA_TEXT_BOLD);
    ta_plot_draw_letter (cr, x, bar.y + bar.height + BADGE_ROOM / 2.0 + 2, series, palette);
  }
}

void
ta_plot_draw (cairo_t *cr, TaRect area, const TaPlot *plot, const TaPalette *palette)
{
  Frame frame = {
    plot, { area.x, area.y + 2 * LINE_HEIGHT, area.width, area.height - 4 * LINE_HEIGHT - 8 }
  };

  ta_set_colour (cr, palette->dim, 1);
  ta_draw_text (cr, (TaRect){ area.x + 8, area.y + 4, area.width - 16, LINE_HEIGHT }, plot->y_title,
                TEXT_SIZE + 1, TA_TEXT_START | TA_TEXT_BOLD);
  if (frame.rect.height < 1 || !fit_frame (&frame)) {
    if (plot->style != TA_PLOT_LINES && frame.rect.height > 4 * BADGE_ROOM)
      ta_plot_draw_unknown (cr, frame.rect, plot->n_series, palette);
    else
      ta_draw_text (cr, ta_rect_inset (area, 12), _ ("The chart fills in as games end."), 15, 0);
    return;
  }
  ta_draw_text (cr,
                (TaRect){ frame.rect.x, area.y + area.height - LINE_HEIGHT - 3, frame.rect.width,
                          LINE_HEIGHT },
                plot->style == TA_PLOT_BARS ? "" : plot->x_title, TEXT_SIZE + 1, TA_TEXT_BOLD);
  draw_axes (cr, &frame, palette);
  draw_levels (cr, &frame, palette);
  if (plot->joined)
    join_dots (cr, &frame, palette);
  for (guint series = 0; series < plot->n_series; series++) {
    if (plot->series[series]->len > 0 && plot->style == TA_PLOT_LINES)
      draw_curve (cr, &frame, series, palette);
    else if (plot->series[series]->len > 0)
      draw_mean (cr, &frame, series, g_array_index (plot->series[series], TaPoint, 0), palette);
  }
  if (plot->style == TA_PLOT_LINES && plot->n_series > 1)
    draw_letters (cr, &frame, palette);
}

void
ta_plot_speak (GtkWidget *widget, const TaPlot *plot)
{
  g_autofree char *figures = ta_plot_describe (plot);

  ta_widget_set_spoken (widget, plot->title);
  ta_widget_set_description (widget, figures);
}
