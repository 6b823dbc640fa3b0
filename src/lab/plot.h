/* A chart as plain data, which the window draws on screen and into files alike. */
#pragma once

#include "lab/experiment.h"

typedef struct {
  double x;
  double y;
  double below; /* How far the error bar reaches from y; both are 0 for none. */
  double above;
} TaPoint;

typedef enum {
  TA_PLOT_LINES,
  TA_PLOT_DOTS, /* Each series is one point, labelled with its letter. */
  TA_PLOT_BARS, /* The same, standing on 0. */
} TaPlotStyle;

#define TA_MAX_LEVELS 2

/* A height to compare with, drawn across the chart. */
typedef struct {
  const char *name;
  double y;
} TaLevel;

typedef struct {
  const char *title;
  const char *x_title;
  const char *y_title;
  TaPlotStyle style;
  gboolean x_is_logarithmic; /* Then it is in microseconds. */
  gboolean y_is_share;
  gboolean joined;    /* A line runs through the dots. */
  GPtrArray *x_names; /* Optional: the labels of x = 0, 1, 2 and so on. */
  guint n_series;
  GArray *series[TA_MAX_ENTRIES]; /* Of TaPoint. */
  char *names[TA_MAX_ENTRIES];    /* Optional. */
  guint n_levels;
  TaLevel levels[TA_MAX_LEVELS];
} TaPlot;

/* With empty series. */
TaPlot *ta_plot_new (guint n_series);
void ta_plot_add (TaPlot *self, guint series, TaPoint point);
void ta_plot_free (TaPlot *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaPlot, ta_plot_free)

/* A place along an axis, as its label has it. */
char *ta_plot_name_x (const TaPlot *self, double x);
char *ta_plot_name_y (const TaPlot *self, double y);
/* The chart as text, with a line for each series. Of a long curve it gives some points. */
char *ta_plot_describe (const TaPlot *self);

/* A score, or a share of games as a percentage. */
char *ta_format_result (double y, gboolean is_share);

/* A mean with its error bar: "500 ± 248", or for a share, whose bar is lopsided, "100% (76% to
 * 100%)". */
char *ta_describe_estimate (TaPoint point, gboolean is_share);

/* "5.6 µs" or "12 ms". */
char *ta_format_microseconds (double microseconds);
