#include "search/patterns.h"

#include <glib/gi18n.h>
#include <math.h>

#define SHOWN 3
#define FIRST 1 /* The place of the prediction among the terms. */
#define PATTERN_HELP                                                                               \
  N_ ("A group of cells. The network has learned what each way of filling them is worth.")

const TaTerm ta_points_term = {
  "points",
  N_ ("Points"),
  N_ ("The points that are certain by then."),
  N_ ("It scores more on the way."),
};

const TaTerm ta_prediction_term = {
  "prediction",
  N_ ("Prediction"),
  N_ ("The points that the network expects are still to come."),
  N_ ("Its network expects more points from the board that it leads to."),
};

static const TaTerm opened[SHOWN + 1] = {
  { "pattern-a", N_ ("Pattern A"), PATTERN_HELP, .letter = N_ ("A") },
  { "pattern-b", N_ ("Pattern B"), PATTERN_HELP, .letter = N_ ("B") },
  { "pattern-c", N_ ("Pattern C"), PATTERN_HELP, .letter = N_ ("C") },
  { "other-patterns", N_ ("Other patterns"),
    N_ ("All the network’s other groups of cells, added up.") },
};

void
ta_patterns_read (const TaNetworkShape *shape, const float *weights, const TaPosition *seen,
                  TaReading *reading)
{
  guint32 features[TA_MAX_PATTERNS];

  shape->list_features (seen, features);
  reading->n_patterns = shape->n_patterns;
  reading->list_cells = shape->list_cells;
  reading->sum = ta_network_sum (weights, features, shape->n_patterns);
  for (guint i = 0; i < shape->n_patterns; i++)
    reading->weights[i] = weights[features[i]];
}

/* Nearly always because their boards are mirror images. */
static gboolean
predicts_the_same (const TaExplanation *explanation, guint place)
{
  return ta_value_lead (explanation->candidates[0].shares[FIRST].contribution,
                        explanation->candidates[place].shares[FIRST].contribution) == 0;
}

/* A mirror image has the same patterns in other places, so the same cells would show a difference
 * where there is none. This finds the images; FALSE if one is missing. */
static gboolean
find_images (const double *best, const double *other, guint count, const guint *picked,
             guint *images)
{
  for (int place = 0; place < SHOWN; place++) {
    images[place] = 0;
    while (images[place] < count && ta_value_lead (other[images[place]], best[picked[place]]) != 0)
      images[place]++;
    if (images[place] == count)
      return FALSE;
  }
  return TRUE;
}

static void
pick_patterns (const double *best, const double *second, guint count, guint *picked)
{
  gboolean taken[TA_MAX_PATTERNS] = { FALSE };

  for (int place = 0; place < SHOWN; place++) {
    double most = -INFINITY;

    for (guint pattern = 0; pattern < count; pattern++) {
      double lead = best[pattern] - (second != NULL ? second[pattern] : 0);

      if (!taken[pattern] && lead > most) {
        most = lead;
        picked[place] = pattern;
      }
    }
    taken[picked[place]] = TRUE;
  }
}

/* A pattern's standing is its weight on the board as it is, and lights its cells. */
static void
open_standings (TaExplanation *explanation, const TaReading *now, const guint *picked)
{
  TaShare points = explanation->standings[0].share;
  double rest = now->sum;

  g_free (explanation->standings);
  explanation->n_standings = FIRST + SHOWN + 1;
  explanation->standings = g_new0 (TaStanding, explanation->n_standings);
  explanation->standings[0].share = points;
  for (int place = 0; place < SHOWN; place++) {
    TaStanding *standing = &explanation->standings[FIRST + place];
    double weight = now->weights[picked[place]];
    guint8 cells[TA_PATTERN_CELLS];

    standing->share = (TaShare){ weight, 1, weight };
    rest -= weight;
    for (guint i = now->list_cells (picked[place], cells); i-- > 0;)
      standing->cells[cells[i]] = 1;
  }
  explanation->standings[FIRST + SHOWN].share = (TaShare){ rest, 1, rest };
}

void
ta_patterns_open (TaExplanation *explanation, const TaReading *now, const double *parts)
{
  gsize count = now->n_patterns;
  guint later = explanation->n_terms - FIRST - 1;
  g_autofree guint *picked = g_new0 (guint, (gsize) SHOWN * explanation->n_candidates);
  guint rival = 1;

  while (rival < explanation->n_candidates && predicts_the_same (explanation, rival))
    rival++;
  pick_patterns (parts, rival < explanation->n_candidates ? parts + rival * count : NULL,
                 (guint) count, picked);
  for (gsize i = 1; i < explanation->n_candidates; i++) {
    if (!predicts_the_same (explanation, (guint) i))
      memcpy (picked + i * SHOWN, picked, SHOWN * sizeof *picked);
    else if (!find_images (parts, parts + i * count, (guint) count, picked, picked + i * SHOWN))
      return;
  }
  for (gsize i = 0; i < explanation->n_candidates; i++) {
    TaShare *shares = explanation->candidates[i].shares + FIRST;
    double rest = shares->contribution;

    memmove (shares + SHOWN + 1, shares + 1, later * sizeof *shares);
    for (int place = 0; place < SHOWN; place++) {
      double part = parts[i * count + picked[i * SHOWN + place]];

      shares[place] = (TaShare){ part, 1, part };
      rest -= part;
    }
    shares[SHOWN] = (TaShare){ rest, 1, rest };
  }
  memmove (explanation->terms + FIRST + SHOWN + 1, explanation->terms + FIRST + 1,
           later * sizeof (TaTerm));
  memcpy (explanation->terms + FIRST, opened, sizeof opened);
  explanation->n_terms += SHOWN;
  open_standings (explanation, now, picked);
}
