/* A network as a file. docs/files.md has the format. */
#pragma once

#include "search/network.h"

#define TA_TRAINING_POINTS 200

/* For games that the first release trained, which did not count how many reached the goal. */
#define TA_SHARE_UNKNOWN (-1)

/* How a network's training has gone. */
typedef struct {
  guint64 games;
  guint64 stride; /* The games in a point of the curve. It doubles when that is full. */
  guint n_points;
  double means[TA_TRAINING_POINTS];
  double unplotted; /* The sum of the scores since the last point. */

  /* Only for a network with a goal. */
  double shares[TA_TRAINING_POINTS]; /* Of the games in each point, those that reached it. */
  double unplotted_reached;          /* How many did since the last point. It can be unknown too. */
  guint64 first_reached;             /* The first game that did, from 1; or 0 if none is known. */
} TaTrainingRecord;

/* Over the last twentieth of the curve. */
double ta_training_recent_mean (const TaTrainingRecord *record);
double ta_training_recent_share (const TaTrainingRecord *record);

GBytes *ta_weights_to_bytes (const float *weights, const TaNetworkShape *shape,
                             const TaTrainingRecord *record);

/* Returns the floats. `record` may be NULL. */
GBytes *ta_weights_from_bytes (GBytes *bytes, const TaNetworkShape *shape, TaTrainingRecord *record,
                               GError **error);
