/* TD(λ) on the boards right after each move (Szubert and Jaśkowski, 2014), with temporal coherence
 * (Beal and Smith, 1999): a weight whose errors cancel out has found its level, and slows down. */
#include "search/trainer.h"

#include <math.h>

/* How far a prediction is moved towards what really followed, and not just the next prediction.
 * trainer-words.c and the lesson “Learning Values” spell this half out. */
#define LAMBDA 0.5F

/* A file holds no errors, so a resumed weight starts as if this many steps' worth had mostly
 * cancelled. Otherwise the first games would undo much of what was learned. A young network has
 * much still to learn, so it gets only a part of them. */
#define RESUMED_ERRORS 100000
#define RESUMED_COHERENCE 0.05F
#define SETTLED_GAMES 100000.0F

typedef struct {
  float sum;
  float size; /* The same without their signs. */
} Errors;

struct TaTrainer {
  const TaNetworkShape *shape;
  float *weights;
  Errors *errors;
  TaEpisode episode;
  TaTrainingRecord record;
};

TaTrainer *
ta_trainer_new (const TaNetworkShape *shape)
{
  TaTrainer *self = g_new (TaTrainer, 1);

  *self = (TaTrainer){
    shape,
    g_new0 (float, shape->n_weights),
    g_new0 (Errors, shape->n_weights),
    { g_array_new (FALSE, FALSE, sizeof (guint32)), g_array_new (FALSE, FALSE, sizeof (float)) },
    { .stride = 1 },
  };
  return self;
}

TaTrainer *
ta_trainer_new_from_bytes (const TaNetworkShape *shape, GBytes *bytes, GError **error)
{
  TaTrainingRecord record = { 0 };
  g_autoptr (GBytes) stored = ta_weights_from_bytes (bytes, shape, &record, error);
  const float *weights = stored != NULL ? g_bytes_get_data (stored, NULL) : NULL;
  float age = fminf ((float) record.games / SETTLED_GAMES, 1);
  float size = RESUMED_ERRORS * shape->step * age * age;
  TaTrainer *self;

  if (weights == NULL)
    return NULL;
  self = ta_trainer_new (shape);
  self->record = record;
  for (guint i = 0; i < shape->n_weights; i++) {
    if (weights[i] != 0) {
      self->weights[i] = weights[i];
      self->errors[i] = (Errors){ RESUMED_COHERENCE * size, size };
    }
  }
  return self;
}

void
ta_trainer_free (TaTrainer *self)
{
  g_free (self->weights);
  g_free (self->errors);
  g_array_unref (self->episode.features);
  g_array_unref (self->episode.rewards);
  g_free (self);
}

/* Shares the error out among the weights that made the prediction, and gives the rate of each. */
static void
correct (TaTrainer *self, const guint32 *features, float error, float *rates)
{
  float share = error / (float) self->shape->n_patterns;

  for (guint i = 0; i < self->shape->n_patterns; i++) {
    Errors *errors = &self->errors[features[i]];
    float rate = errors->size > 0 ? fabsf (errors->sum) / errors->size : 1;

    self->weights[features[i]] += share * rate;
    errors->sum += error;
    errors->size += fabsf (error);
    rates[i] = rate;
  }
}

/* A step of a weight shows in the prediction once for each pattern that uses the weight. */
static double
average_rates (const guint32 *features, const float *rates, guint count)
{
  double sum = 0;

  for (guint i = 0; i < count; i++)
    for (guint user = 0; user < count; user++)
      sum += features[user] == features[i] ? rates[i] : 0;
  return sum / count;
}

static void
learn (TaTrainer *self, TaSampleGame *sample)
{
  guint count = self->shape->n_patterns, steps = self->episode.rewards->len;
  float points = 0, next_value = 0, next_target = 0; /* Nothing follows the last move. */
  float rates[TA_MAX_PATTERNS];

  for (guint step = steps; step-- > 0;) {
    const guint32 *features =
        &g_array_index (self->episode.features, guint32, (gsize) step * count);
    float value = ta_network_sum (self->weights, features, count);
    float target = points + (1 - LAMBDA) * next_value + LAMBDA * next_target;
    float new_value;

    /* Waiting for memory is most of the time that this takes. */
    for (const guint32 *next = features - (step > 0 ? count : 0); next < features; next++) {
      __builtin_prefetch (&self->errors[*next]);
      __builtin_prefetch (&self->weights[*next]);
    }
    correct (self, features, target - value, rates);
    new_value = ta_network_sum (self->weights, features, count);
    if (sample != NULL && step == steps / 2)
      sample->update = (TaUpdate){
        g_array_index (sample->positions, TaPosition, step),
        value,
        points,
        next_value,
        next_target,
        target,
        average_rates (features, rates, count),
        new_value,
      };
    points = g_array_index (self->episode.rewards, float, step);
    next_value = new_value;
    next_target = target;
  }
}

static void
halve_curve (TaTrainingRecord *record)
{
  record->stride *= 2;
  record->n_points /= 2;
  for (gsize i = 0; i < record->n_points; i++) {
    const double *shares = &record->shares[2 * i];

    record->means[i] = (record->means[2 * i] + record->means[2 * i + 1]) / 2;
    record->shares[i] = MIN (shares[0], shares[1]) == TA_SHARE_UNKNOWN
                            ? TA_SHARE_UNKNOWN
                            : (shares[0] + shares[1]) / 2;
  }
}

static void
plot (TaTrainingRecord *record, double score, gboolean reached_goal)
{
  gboolean is_counted = record->unplotted_reached != TA_SHARE_UNKNOWN;

  if (record->games == TA_MAX_SEED) /* A file can count no further. */
    return;
  if (record->n_points == TA_TRAINING_POINTS)
    halve_curve (record);
  record->games++;
  record->unplotted += score;
  record->unplotted_reached += is_counted && reached_goal;
  if (reached_goal && record->first_reached == 0 && record->shares[0] != TA_SHARE_UNKNOWN)
    record->first_reached = record->games;
  if (record->games % record->stride == 0) {
    record->shares[record->n_points] =
        is_counted ? record->unplotted_reached / (double) record->stride : TA_SHARE_UNKNOWN;
    record->means[record->n_points++] = record->unplotted / (double) record->stride;
    record->unplotted = record->unplotted_reached = 0;
  }
}

double
ta_trainer_play (TaTrainer *self, guint64 seed, TaSampleGame *sample)
{
  TaRng chance = ta_rng_for (seed, TA_STREAM_TRAINING, self->record.games);
  double score = 0;

  g_array_set_size (self->episode.features, 0);
  g_array_set_size (self->episode.rewards, 0);
  self->episode.positions = sample != NULL ? g_array_set_size (sample->positions, 0) : NULL;
  self->shape->play (self->weights, &chance, &self->episode);
  learn (self, sample);
  for (guint step = 0; step < self->episode.rewards->len; step++)
    score += g_array_index (self->episode.rewards, float, step);
  plot (&self->record, score, self->episode.reached_goal);
  return score;
}

const TaTrainingRecord *
ta_trainer_get_record (const TaTrainer *self)
{
  return &self->record;
}

GBytes *
ta_trainer_to_bytes (const TaTrainer *self)
{
  return ta_weights_to_bytes (self->weights, self->shape, &self->record);
}
