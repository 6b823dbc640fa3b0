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

/* Student's t trusts the spread that it has seen, which in a small sample can be none. This margin
 * also allows for a swing of the given size that is too rare to have turned up yet. */
double ta_sample_wary_margin (const TaSample *self, double level, double swing);

/* The level for each comparison if all the pairs among this many are to be right 95% of the time:
 * Bonferroni's correction. */
double ta_level_for_pairs (guint count);

typedef struct {
  double low;
  double high;
} TaInterval;

/* Wilson's 95% interval for a share of `count` trials. It stays within 0 to 1, and has a width
 * even when every trial went the same way. */
TaInterval ta_share_interval (double share, guint count);

/* For sorting an array of doubles, the least first. */
int ta_compare_numbers (gconstpointer a, gconstpointer b);
