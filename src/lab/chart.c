#include "lab/chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lab/verdict.h"

#define BINS 16
#define CURVE_POINTS 25
#define MILESTONES_SHOWN 8

/* Goes through a contestant's finished games; `index` starts at 0. */
static const TaGameRow *
next_row (const TaExperiment *experiment, guint place, guint *index)
{
  const TaGameRow *row = NULL;

  while (row == NULL && *index < experiment->rows[place]->len)
    row = ta_experiment_get_row (experiment, place, (*index)++);
  return row;
}

double
ta_experiment_time_move (const TaExperiment *experiment, guint place)
{
  double seconds = 0, moves = 0;
  const TaGameRow *row;

  for (guint index = 0; (row = next_row (experiment, place, &index)) != NULL;) {
    seconds += row->seconds;
    moves += row->moves;
  }
  return moves > 0 ? seconds * G_USEC_PER_SEC / moves : 0;
}

static void
plot_means (TaPlot *self, TaChart chart, const TaExperiment *experiment)
{
  self->style = chart == TA_CHART_MEANS ? TA_PLOT_BARS : TA_PLOT_DOTS;
  self->joined = chart == TA_CHART_SWEEP;
  self->x_is_logarithmic = chart == TA_CHART_TIME;
  self->x_title = chart == TA_CHART_SWEEP  ? _ (experiment->swept->title)
                  : chart == TA_CHART_TIME ? _ ("Thinking time for a move")
                                           : _ ("Contestant");
  for (guint place = 0; place < experiment->n_entries; place++) {
    TaSample sample = ta_experiment_tally (experiment, place);
    TaInterval interval = ta_experiment_interval (experiment, &sample);
    double x = chart == TA_CHART_SWEEP
                   ? ta_settings_get (experiment->players[place]->settings, experiment->swept->name)
               : chart == TA_CHART_TIME ? fmax (ta_experiment_time_move (experiment, place), 0.01)
                                        : place;

    if (sample.count > 0)
      ta_plot_add (
          self, place,
          (TaPoint){ x, sample.mean, sample.mean - interval.low, interval.high - sample.mean });
  }
}

static void
plot_learning (TaPlot *self, const TaExperiment *experiment)
{
  guint points = MIN (experiment->games, CURVE_POINTS);

  self->x_title = _ ("Games played in a run");
  for (guint place = 0; place < experiment->n_entries; place++) {
    TaSample samples[CURVE_POINTS] = { 0 };
    const TaGameRow *row;

    for (guint index = 0; (row = next_row (experiment, place, &index)) != NULL;)
      ta_sample_add (&samples[row->index % experiment->games * points / experiment->games],
                     ta_experiment_measure (experiment, row));
    for (guint i = 0; i < points && samples[i].count > 0; i++)
      ta_plot_add (self, place,
                   (TaPoint){ 0.5 + (i + 0.5) * experiment->games / points, samples[i].mean });
  }
}

typedef struct {
  double lowest;
  double highest;
  guint top_milestone;
} Extent;

static Extent
find_extent (const TaExperiment *experiment)
{
  Extent extent = { INFINITY, -INFINITY, 0 };
  const TaGameRow *row;

  for (guint place = 0; place < experiment->n_entries; place++)
    for (guint index = 0; (row = next_row (experiment, place, &index)) != NULL;)
      extent = (Extent){ MIN (extent.lowest, row->score), MAX (extent.highest, row->score),
                         MAX (extent.top_milestone, row->milestone) };
  return extent;
}

static void
plot_spread (TaPlot *self, const TaExperiment *experiment)
{
  Extent extent = find_extent (experiment);
  double width = ceil ((extent.highest - extent.lowest + 1) / BINS);

  self->x_title = _ ("Final score");
  for (guint place = 0; place < experiment->n_entries; place++) {
    double counts[BINS] = { 0 }, total = 0;
    const TaGameRow *row;

    for (guint index = 0; (row = next_row (experiment, place, &index)) != NULL; total++)
      counts[(int) fmin ((row->score - extent.lowest) / width, BINS - 1)]++;
    for (int bin = 0; total > 0 && bin < BINS && extent.lowest + bin * width <= extent.highest;
         bin++)
      ta_plot_add (self, place,
                   (TaPoint){ extent.lowest + bin * width + (width - 1) / 2, counts[bin] / total });
  }
}

static void
plot_reached (TaPlot *self, const TaExperiment *experiment)
{
  TaPosition start = ta_game_start (experiment->game, experiment->rules, 0);
  guint first =
      MAX (find_extent (experiment).top_milestone, MILESTONES_SHOWN) - MILESTONES_SHOWN + 1;

  self->x_title = _ (experiment->game->milestones->x_title);
  self->x_names = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < MILESTONES_SHOWN; i++)
    g_ptr_array_add (self->x_names, experiment->game->milestones->print (&start, first + i));
  for (guint place = 0; place < experiment->n_entries; place++) {
    double counts[MILESTONES_SHOWN] = { 0 }, total = 0;
    const TaGameRow *row;

    for (guint index = 0; (row = next_row (experiment, place, &index)) != NULL; total++)
      for (guint i = 0; i < MILESTONES_SHOWN; i++)
        counts[i] += row->milestone >= first + i;
    for (guint i = 0; total > 0 && i < MILESTONES_SHOWN; i++)
      ta_plot_add (self, place, (TaPoint){ i, counts[i] / total });
  }
}

const char *
ta_chart_title (TaChart chart, const TaExperiment *experiment)
{
  switch (chart) {
  case TA_CHART_MEANS:
    return experiment->opponent != NULL ? _ ("Win Rates") : _ ("Mean Scores");
  case TA_CHART_SWEEP:
    return experiment->swept != NULL ? _ ("Effect of the Setting") : NULL;
  case TA_CHART_LEARNING:
    return ta_experiment_has_learner (experiment) ? _ ("Learning Curves") : NULL;
  case TA_CHART_SPREAD:
    return experiment->game->scoreless ? NULL : _ ("Spread of Scores");
  case TA_CHART_REACHED:
    return experiment->game->milestones != NULL ? _ (experiment->game->milestones->chart_title)
                                                : NULL;
  case TA_CHART_TIME:
  case TA_N_CHARTS:
  default:
    return _ ("Strength Against Time");
  }
}

TaPlot *
ta_chart_plot (TaChart chart, const TaExperiment *experiment)
{
  TaPlot *self = ta_plot_new (experiment->n_entries);
  gboolean counts_games = chart == TA_CHART_SPREAD || chart == TA_CHART_REACHED;

  self->title = ta_chart_title (chart, experiment);
  self->y_is_share = counts_games || experiment->opponent != NULL;
  self->y_title = chart == TA_CHART_REACHED ? _ (experiment->game->milestones->y_title)
                  : counts_games            ? _ ("Games with about that score")
                  : chart == TA_CHART_LEARNING
                      ? (self->y_is_share ? _ ("Games won") : _ ("Mean score"))
                  /* xgettext:no-c-format */
                  : self->y_is_share ? _ ("Games won, with 95% intervals")
                                     /* xgettext:no-c-format */
                                     : _ ("Mean score, with 95% intervals");
  for (guint place = 0; place < experiment->n_entries; place++)
    self->names[place] = g_strdup (experiment->players[place]->name);
  if (chart == TA_CHART_LEARNING)
    plot_learning (self, experiment);
  else if (chart == TA_CHART_SPREAD)
    plot_spread (self, experiment);
  else if (chart == TA_CHART_REACHED)
    plot_reached (self, experiment);
  else
    plot_means (self, chart, experiment);
  return self;
}
