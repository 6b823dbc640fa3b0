#include "app/games/alcatraz/curve.h"

#include <glib/gi18n.h>

#include "games/alcatraz/agents.h"
#include "util/format.h"

#define PADDING 6
#define AXIS_WIDTH 40
#define LABEL_HEIGHT 14
#define FEWEST_GAMES 10
#define SPOKEN_POINTS 6

/* One game is all or nothing, so rates are taken over the latest tenth of the games, or ten. */
static TaProgress
find_recent (const TaProgressLog *log, TaProgress end)
{
  guint window = MAX (log->now.games / 100 * 10, FEWEST_GAMES);
  guint points = end.games > window ? (end.games - window) / log->stride : 0;
  TaProgress start = points > 0 ? log->curve[points - 1] : (TaProgress){ 0 };

  return (TaProgress){ end.games - start.games, end.escapes - start.escapes,
                       end.avoided - start.avoided };
}

static double
find_value (const TaProgressLog *log, TaProgress end, TaCurve curve)
{
  TaProgress recent = find_recent (log, end);

  if (curve == TA_CURVE_MARKS)
    return end.marks;
  return (double) (curve == TA_CURVE_ESCAPES ? recent.escapes : recent.avoided) /
         MAX (recent.games, 1);
}

char *
ta_curve_title (const TaProgressLog *log, TaCurve curve, const TaAgent *prisoner)
{
  TaProgress recent = find_recent (log, log->now);
  g_autofree char *avoided = ta_format_number (log->now.avoided);

  if (curve == TA_CURVE_MARKS)
    return g_strdup_printf (prisoner == &ta_alcatraz_learner
                                ? _ ("Moves marked as losing: %u")
                                : _ ("Moves with a negative value: %u"),
                            log->now.marks);
  if (curve == TA_CURVE_AVOIDED)
    return g_strdup_printf (_ ("Traps avoided in a game · %s in all"), avoided);
  if (recent.games == 0)
    return g_strdup (_ ("Escapes"));
  return g_strdup_printf (
      ngettext ("Escapes: %u in %u game", "Escapes: %u in his last %u games", recent.games),
      recent.escapes, recent.games);
}

char *
ta_curve_list_figures (const TaProgressLog *log, TaCurve curve)
{
  GString *figures = g_string_new (NULL);
  guint count = log->now.games > 0 ? MIN (log->n_points + 1, SPOKEN_POINTS) : 0;
  guint last_games = 0;

  for (guint i = 0; i < count; i++) {
    TaProgress point = i + 1 < count ? log->curve[i * log->n_points / (count - 1)] : log->now;
    double value = find_value (log, point, curve);
    g_autofree char *games = ta_format_number (point.games);
    g_autofree char *game = g_strdup_printf (_ ("game %s"), games);
    g_autofree char *figure = curve == TA_CURVE_ESCAPES
                                  ? ta_format_percent (value)
                                  : ta_format_fixed (value, curve == TA_CURVE_AVOIDED);

    if (point.games > last_games)
      g_string_append_printf (figures, "%s: %s\n", game, figure);
    last_games = point.games;
  }
  return g_string_free (figures, FALSE);
}

static void
draw_axes (cairo_t *cr, TaRect plot, guint games, double top, TaCurve curve,
           const TaPalette *palette)
{
  g_autofree char *high =
      curve == TA_CURVE_ESCAPES ? ta_format_percent (top) : ta_format_number (top);
  g_autofree char *count = ta_format_number (games);
  g_autofree char *last = g_strdup_printf (_ ("game %s"), count);
  TaRect label = { plot.x - AXIS_WIDTH, plot.y - 3, AXIS_WIDTH - 5, LABEL_HEIGHT };

  ta_fill_rounded (cr, (TaRect){ plot.x, plot.y + plot.height, plot.width, 1 }, 0, palette->line);
  ta_set_colour (cr, palette->dim, 1);
  ta_draw_text (cr, label, high, 11, TA_TEXT_END);
  label.y = plot.y + plot.height - LABEL_HEIGHT / 2.0;
  ta_draw_text (cr, label, "0", 11, TA_TEXT_END);
  ta_draw_text (cr, (TaRect){ plot.x, plot.y + plot.height + 1, plot.width, LABEL_HEIGHT }, last,
                11, TA_TEXT_END);
}

void
ta_curve_draw (cairo_t *cr, TaRect area, const TaProgressLog *log, TaCurve curve,
               const TaPalette *palette)
{
  TaRect plot = { area.x + AXIS_WIDTH, area.y + PADDING, area.width - AXIS_WIDTH - 2 * PADDING,
                  area.height - PADDING - LABEL_HEIGHT - 3 };
  guint games = MAX (log->now.games, FEWEST_GAMES);
  double top = 1, x = plot.x, y = plot.y;

  for (guint i = 0; i <= log->n_points; i++)
    while (top < find_value (log, i < log->n_points ? log->curve[i] : log->now, curve))
      top++;
  draw_axes (cr, plot, games, top, curve, palette);
  if (log->now.games == 0)
    ta_draw_text (cr, plot, _ ("The chart fills in as games end."), 13, 0);
  for (guint i = 0; i <= log->n_points && log->now.games > 0; i++) {
    TaProgress point = i < log->n_points ? log->curve[i] : log->now;

    x = plot.x + plot.width * point.games / games;
    y = plot.y + plot.height * (1 - find_value (log, point, curve) / top);
    cairo_line_to (cr, x, y);
  }
  ta_set_colour (cr, curve == TA_CURVE_ESCAPES ? palette->rival : palette->accent, 1);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  ta_path_circle (cr, x, y, log->now.games > 0 ? 3 : 0);
  cairo_fill (cr);
}
