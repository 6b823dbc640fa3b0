#include "app/drawing/sketch.h"

#define MOST_NUMBERS 64

static const struct {
  const char *name;
  guint32 rgb;
} colours[] = {
  { "black", 0x2b2533 },  { "white", 0xffffff },  { "paper", 0xfdf6e7 }, { "grey", 0x8f96a3 },
  { "silver", 0xc3c9d4 }, { "red", 0xe0383e },    { "wine", 0xa51d2d },  { "pink", 0xf5a3b8 },
  { "rose", 0xe0688a },   { "orange", 0xf27a1a }, { "gold", 0xe9a712 },  { "yellow", 0xf6cf35 },
  { "lime", 0x8fcf4a },   { "green", 0x35a05a },  { "pine", 0x1d6e48 },  { "teal", 0x1fa5a5 },
  { "sky", 0x86c2f2 },    { "blue", 0x2f7de1 },   { "navy", 0x23487f },  { "purple", 0x8b4bb8 },
  { "brown", 0x86542f },  { "tan", 0xd2a46c },
};

static void
set_colour (cairo_t *cr, const char *name)
{
  guint i = 0;

  while (!g_str_equal (colours[i].name, name)) {
    i++;
    g_assert (i < G_N_ELEMENTS (colours));
  }
  ta_set_colour (cr, ta_colour (colours[i].rgb, 1), 1);
}

typedef struct {
  double x;
  double y;
} Point;

static Point
point_at (const double *numbers, int count, int index, gboolean closed)
{
  gsize at = (gsize) (closed ? (index + count) % count : CLAMP (index, 0, count - 1));

  return (Point){ numbers[2 * at], numbers[2 * at + 1] };
}

/* A smooth path is a Catmull-Rom spline, which passes through all its points. */
static void
trace (cairo_t *cr, const double *numbers, int count, gboolean closed, gboolean smooth)
{
  double pull = smooth ? 1.0 / 6 : 0;

  cairo_move_to (cr, numbers[0], numbers[1]);
  for (int i = 0; i < count - !closed; i++) {
    Point before = point_at (numbers, count, i - 1, closed),
          from = point_at (numbers, count, i, closed);
    Point to = point_at (numbers, count, i + 1, closed),
          after = point_at (numbers, count, i + 2, closed);

    cairo_curve_to (cr, from.x + (to.x - before.x) * pull, from.y + (to.y - before.y) * pull,
                    to.x - (after.x - from.x) * pull, to.y - (after.y - from.y) * pull, to.x, to.y);
  }
}

static void
draw_shape (cairo_t *cr, char shape, const double *n, int count)
{
  gboolean is_line = shape == 'l' || shape == 'k' || shape == 'o';

  cairo_save (cr);
  if (shape == 'c') {
    ta_path_circle (cr, n[0], n[1], n[2]);
  } else if (shape == 'o') {
    ta_path_circle (cr, n[1], n[2], n[3]);
  } else if (shape == 'e') {
    cairo_translate (cr, n[0], n[1]);
    cairo_rotate (cr, n[4] * G_PI / 180);
    cairo_scale (cr, n[2], n[3]);
    ta_path_circle (cr, 0, 0, 1);
  } else if (shape == 'r') {
    ta_path_rounded (cr, (TaRect){ n[0], n[1], n[2], n[3] }, n[4]);
  } else {
    trace (cr, n + is_line, count / 2, !is_line, shape == 'b' || shape == 'l');
  }
  cairo_restore (cr);
  cairo_set_line_width (cr, is_line ? n[0] : 3);
  if (!is_line)
    cairo_fill_preserve (cr);
  if (is_line || shape == 'p') /* The outline rounds a polygon's corners. */
    cairo_stroke (cr);
  cairo_new_path (cr);
}

void
ta_sketch_draw (cairo_t *cr, TaRect area, const char *sketch)
{
  g_auto (GStrv) words = g_strsplit (sketch, " ", -1);
  TaRect square = ta_rect_fit (area, 1, 1);

  if (square.width < 1)
    return;
  cairo_save (cr);
  cairo_translate (cr, square.x, square.y);
  cairo_scale (cr, square.width / 100, square.height / 100);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (char **word = words; *word != NULL;) {
    const char *name = *word++;
    double numbers[MOST_NUMBERS] = { 0 };
    int count = 0;

    while (*word != NULL && !g_ascii_isalpha (**word) && count < MOST_NUMBERS)
      numbers[count++] = g_ascii_strtod (*word++, NULL);
    if (count == 0)
      set_colour (cr, name);
    for (int side = 0; count > 0 && side <= g_ascii_isupper (*name); side++) {
      cairo_save (cr);
      cairo_translate (cr, 100 * side, 0);
      cairo_scale (cr, 1 - 2 * side, 1);
      draw_shape (cr, g_ascii_tolower (*name), numbers, count);
      cairo_restore (cr);
    }
  }
  cairo_restore (cr);
}
