#include "app/panel/playout-charts.h"

#include <glib/gi18n.h>
#include <math.h>

#include "search/playouts.h"
#include "util/format.h"

#define ROWS 6
#define NAME_WIDTH 34
#define FIGURE_WIDTH 92
#define BINS 20
#define AXIS_HEIGHT 18

guint
ta_playout_means_count_rows (const TaExplanation *explanation)
{
  return MIN (explanation->n_candidates, ROWS);
}

guint
ta_playout_means_place_at (TaRect area, double y)
{
  return (guint) MAX ((y - area.y) * ROWS / area.height, 0);
}

/* The scale comes from all the playouts, so that it holds still while the bars narrow. */
static void
find_scale (const TaExplanation *explanation, double *low, double *high)
{
  TaSample best = ta_playouts_tally (explanation, 0, ta_playouts_count (explanation));
  double room = MAX (2.5 * ta_playouts_margin (explanation, &best), 2);

  *low = explanation->candidates[ta_playout_means_count_rows (explanation) - 1].value - room;
  *high = best.mean + room;
}

static char *
format_mean (const TaExplanation *explanation, const TaSample *sample)
{
  g_autofree char *mean = ta_format_fixed (sample->mean, 0);
  g_autofree char *margin = ta_format_fixed (ta_playouts_margin (explanation, sample), 0);

  return g_strdup_printf ("%s ± %s", mean, margin);
}

char *
ta_describe_playout_mean (const TaExplanation *explanation, guint place)
{
  TaSample sample = ta_playouts_tally (explanation, place, ta_playouts_count (explanation));
  g_autofree char *name =
      ta_explanation_name_move (explanation, explanation->candidates[place].move);
  g_autofree char *figure = format_mean (explanation, &sample);

  return g_strdup_printf (_ ("%s: %s"), name, figure);
}

void
ta_draw_playout_means (cairo_t *cr, TaRect area, const TaExplanation *explanation, guint count,
                       guint selected, const TaPalette *palette)
{
  double width = area.width - NAME_WIDTH - FIGURE_WIDTH - 12;
  double low, high;

  find_scale (explanation, &low, &high);
  for (guint place = 0; place < ta_playout_means_count_rows (explanation); place++) {
    TaRect row = { area.x, area.y + place * area.height / ROWS, area.width, area.height / ROWS };
    TaSample sample = ta_playouts_tally (explanation, place, count);
    g_autofree char *name =
        ta_explanation_name_move (explanation, explanation->candidates[place].move);
    g_autofree char *figure = format_mean (explanation, &sample);
    double y = row.y + row.height / 2;
    double x[3];

    for (int i = 0; i < 3; i++)
      x[i] =
          row.x + NAME_WIDTH + 6 +
          width * CLAMP ((sample.mean + (i - 1) * ta_playouts_margin (explanation, &sample) - low) /
                             (high - low),
                         0, 1);
    if (place == selected)
      ta_fill_rounded (cr, row, 6, palette->well);
    ta_set_colour (cr, place == 0 ? palette->accent : palette->dim, 1);
    ta_draw_line (cr, x[0], y, x[2], y, 2);
    ta_draw_line (cr, x[0], y - 5, x[0], y + 5, 2);
    ta_draw_line (cr, x[2], y - 5, x[2], y + 5, 2);
    ta_path_circle (cr, x[1], y, 5);
    cairo_fill (cr);
    ta_set_colour (cr, palette->ink, 1);
    ta_draw_text (cr, (TaRect){ row.x + 8, row.y, NAME_WIDTH, row.height }, name, 14,
                  TA_TEXT_START | (place == 0 ? TA_TEXT_BOLD : 0));
    ta_draw_text (cr,
                  (TaRect){ row.x + row.width - FIGURE_WIDTH, row.y, FIGURE_WIDTH - 8, row.height },
                  figure, 14, TA_TEXT_END);
  }
}

static void
find_extremes (const TaExplanation *explanation, guint place, double *low, double *high)
{
  const float *scores = ta_playouts_get_scores (explanation, place);

  *low = *high = scores[0];
  for (guint i = 0; i < ta_playouts_count (explanation); i++) {
    *low = fmin (*low, scores[i]);
    *high = fmax (*high, scores[i]);
  }
}

char *
ta_describe_playout_spread (const TaExplanation *explanation, guint place)
{
  g_autofree char *lowest = NULL;
  g_autofree char *highest = NULL;
  double low, high;

  find_extremes (explanation, place, &low, &high);
  lowest = ta_format_number (low);
  highest = ta_format_number (high);
  return g_strdup_printf (_ ("Lowest %s, highest %s"), lowest, highest);
}

void
ta_draw_playout_spread (cairo_t *cr, TaRect area, const TaExplanation *explanation, guint count,
                        guint place, guint marked, const TaPalette *palette)
{
  const float *scores = ta_playouts_get_scores (explanation, place);
  TaRect plot = { area.x, area.y, area.width, area.height - AXIS_HEIGHT };
  TaRect axis = { area.x, plot.y + plot.height, area.width, AXIS_HEIGHT };
  guint bins[BINS] = { 0 }, tallest = 1;
  double low, high;

  find_extremes (explanation, place, &low, &high);
  for (guint i = 0; i < count; i++) {
    guint *bin = &bins[(int) ((scores[i] - low) / (high - low + 1) * BINS)];

    ++*bin;
    tallest = MAX (tallest, *bin);
  }
  for (int bin = 0; bin < BINS; bin++) {
    double height = plot.height * bins[bin] / tallest;

    ta_fill_rounded (cr,
                     (TaRect){ plot.x + bin * plot.width / BINS, axis.y - height,
                               plot.width / BINS - 1, height },
                     2, palette->accent);
  }
  ta_fill_rounded (cr, (TaRect){ axis.x, axis.y, axis.width, 1 }, 0, palette->line);
  ta_fill_rounded (cr,
                   (TaRect){ plot.x + plot.width * (scores[marked] - low) / (high - low + 1),
                             plot.y, 2.5, plot.height + 3 },
                   1, palette->rival);
  ta_set_colour (cr, palette->dim, 1);
  for (int end = 0; end < 2; end++) {
    g_autofree char *score = ta_format_number (end == 0 ? low : high);

    ta_draw_text (cr, axis, score, 12, end == 0 ? TA_TEXT_START : TA_TEXT_END);
  }
}
