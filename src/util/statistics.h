#pragma once

#include <glib.h>

/* A running mean and spread, by Welford's method. Start it zeroed. */
typedef struct {
  guint count;
  double mean;
  double squares;
} TaSample;

void ta_sample_add (TaSample *self, double value);

/* The standard deviation of one value; 0 with fewer than two. */
double ta_sample_sd (const TaSample *self);

/* Half the width of the 95% interval of the mean, by Student's t; 0 with fewer than two. */
double ta_sample_margin (const TaSample *self);
/* The same at another level of confidence. */
double ta_sample_margin_at (const TaSample *self, double level);

/* For sorting an array of doubles, the least first. */
int ta_compare_numbers (gconstpointer a, gconstpointer b);
