#include "lab/plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "util/format.h"

#define POINTS_TOLD 16

TaPlot *
ta_plot_new (guint n_series)
{
  TaPlot *self = g_new0 (TaPlot, 1);

  self->n_series = n_series;
  for (guint i = 0; i < n_series; i++)
    self->series[i] = g_array_new (FALSE, FALSE, sizeof (TaPoint));
  return self;
}

void
ta_plot_add (TaPlot *self, guint series, TaPoint point)
{
  g_array_append_val (self->series[series], point);
}

void
ta_plot_free (TaPlot *self)
{
  for (guint i = 0; i < self->n_series; i++) {
    g_array_unref (self->series[i]);
    g_free (self->names[i]);
  }
  g_clear_pointer (&self->x_names, g_ptr_array_unref);
  g_free (self);
}

char *
ta_format_microseconds (double microseconds)
{
  g_autofree char *number = ta_format_number (microseconds / (microseconds < 1e3   ? 1
                                                              : microseconds < 1e6 ? 1e3
                                                                                   : 1e6));

  return g_strdup_printf (microseconds < 1e3   ? _ ("%s µs")
                          : microseconds < 1e6 ? _ ("%s ms")
                                               : _ ("%s s"),
                          number);
}

char *
ta_plot_name_x (const TaPlot *self, double x)
{
  if (self->x_names != NULL)
    return g_strdup ((guint) x < self->x_names->len ? g_ptr_array_index (self->x_names, (guint) x)
                                                    : "");
  return self->x_is_logarithmic ? ta_format_microseconds (x) : ta_format_number (x);
}

char *
ta_format_result (double y, gboolean is_share)
{
  return is_share ? ta_format_percent (round (y * 1000) / 1000) : ta_format_number (y);
}

char *
ta_plot_name_y (const TaPlot *self, double y)
{
  return ta_format_result (y, self->y_is_share);
}

char *
ta_describe_estimate (TaPoint point, gboolean is_share)
{
  g_autofree char *mean = ta_format_result (point.y, is_share);
  g_autofree char *low = ta_format_result (point.y - point.below, is_share);
  g_autofree char *high = ta_format_result (point.y + point.above, is_share);
  g_autofree char *margin = ta_format_result (point.above, is_share);

  if (point.below + point.above == 0)
    return g_steal_pointer (&mean);
  /* Translators: a percentage, and the two ends of its interval */
  return is_share ? g_strdup_printf (_ ("%s (%s to %s)"), mean, low, high)
                  : g_strdup_printf ("%s ± %s", mean, margin);
}

static void
describe_series (const TaPlot *self, guint series, GString *text)
{
  const GArray *points = self->series[series];
  guint told = MIN (points->len, POINTS_TOLD);

  for (guint i = 0; i < told; i++) {
    TaPoint point = g_array_index (points, TaPoint, i * (points->len - 1) / MAX (told - 1, 1));
    g_autofree char *x = ta_plot_name_x (self, point.x);
    g_autofree char *value = ta_describe_estimate (point, self->y_is_share);

    g_string_append (text, i > 0 ? "; " : "");
    if (self->style == TA_PLOT_BARS)
      g_string_append (text, value);
    else /* Translators: a point of a chart: its height, and its place across */
      g_string_append_printf (text, _ ("%s at %s"), value, x);
  }
}

char *
ta_plot_describe (const TaPlot *self)
{
  GString *text = g_string_new (NULL);

  /* Translators: the titles of a chart's two axes */
  g_string_printf (text, _ ("Up: %s. Across: %s."), self->y_title, self->x_title);
  for (guint series = 0; series < self->n_series; series++) {
    if (self->series[series]->len == 0)
      continue;
    g_string_append_c (text, '\n');
    if (self->names[series] != NULL)
      g_string_append_printf (text, "%c (%s): ", 'A' + series, self->names[series]);
    describe_series (self, series, text);
  }
  for (guint level = 0; level < self->n_levels; level++) {
    g_autofree char *y = ta_plot_name_y (self, self->levels[level].y);

    g_string_append_printf (text, "\n%s: %s", self->levels[level].name, y);
  }
  return g_string_free (text, FALSE);
}
