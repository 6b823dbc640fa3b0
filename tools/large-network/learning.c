#include "learning.h"

#include <immintrin.h>
#include <math.h>

#define LAMBDA 0.5f
#define BIAS_RATE 0.0005f

static float row_prices[TA_2048_PACKED_ROWS];
static guint16 row_levels[TA_2048_PACKED_ROWS];

/* For each byte of eight features, the cell that its low and its high half come from. */
static guint8 sources[TA_2048_SHAPES][2][32];

/* On a board whose cells hold their own numbers, a feature spells out its cells. */
void
fill_tables (void)
{
  guint32 features[PATTERNS];

  ta_2048_list_stage_features (G_GUINT64_CONSTANT (0xfedcba9876543210), 0, features);
  for (int i = 0; i < PATTERNS; i++)
    for (int half = 0; half < 8; half++)
      sources[i / 8][half % 2][i % 8 * 4 + half / 2] =
          half < 6 ? features[i] >> (4 * half) & 15 : 0x80;
  for (guint row = 1; row < TA_2048_PACKED_ROWS; row++) {
    guint rank = row & 15;

    row_prices[row] = row_prices[row >> 4] + (float) (rank > 0 ? (rank - 1) << rank : 0);
    row_levels[row] = (guint16) (row_levels[row >> 4] + (1 << rank >> LEVEL_RANK));
  }
}

float
price_of (Ta2048Packed board)
{
  return row_prices[ta_2048_packed_row (board, 0)] + row_prices[ta_2048_packed_row (board, 1)] +
         row_prices[ta_2048_packed_row (board, 2)] + row_prices[ta_2048_packed_row (board, 3)];
}

guint
level_of (Ta2048Packed board)
{
  guint level =
      row_levels[ta_2048_packed_row (board, 0)] + row_levels[ta_2048_packed_row (board, 1)] +
      row_levels[ta_2048_packed_row (board, 2)] + row_levels[ta_2048_packed_row (board, 3)];

  return MIN (level, LAST_LEVEL);
}

/* As ta_2048_list_stage_features(), eight at a time. */
static inline void
list_features (Ta2048Packed board, guint stage, guint32 *features)
{
  __m256i both = _mm256_set1_epi64x ((gint64) board);
  __m256i low = _mm256_unpacklo_epi8 (both, _mm256_srli_epi64 (both, 4)) & _mm256_set1_epi8 (15);
  __m256i high = _mm256_slli_epi64 (low, 4);

  for (gsize shape = 0; shape < TA_2048_SHAPES; shape++)
    _mm256_storeu_si256 (
        (gpointer) &features[8 * shape],
        _mm256_shuffle_epi8 (low, _mm256_loadu_si256 ((gpointer) sources[shape][0])) |
            _mm256_shuffle_epi8 (high, _mm256_loadu_si256 ((gpointer) sources[shape][1])) |
            _mm256_set1_epi32 ((int) (stage * TA_2048_STAGE_FEATURES + ((guint) shape << 24))));
}

static inline guint32
block_of (guint32 feature)
{
  return TA_2048_FEATURES + (feature >> TA_2048_BLOCK_BITS);
}

void
read_board (const Training *self, Ta2048Packed board, Step *step)
{
  Ta2048View view = ta_2048_view (board);

  step->board = board;
  step->group = view.group;
  step->phase = view.phase;
  step->earned = price_of (board) + self->prize * (float) view.n_made;
  list_features (view.board, MIN (view.stage, self->stage), step->features);
#pragma GCC unroll 32
  for (int i = 0; i < PATTERNS; i++)
    __builtin_prefetch (&self->weights[step->features[i]]);
}

float
rate (const Training *self, const Step *step)
{
  float sums[4] = { step->earned, self->biases[step->group],
                    self->phase_biases[step->group][step->phase] };

#pragma GCC unroll 32
  for (int i = 0; i < PATTERNS; i++)
    sums[i % 4] +=
        self->weights[step->features[i]].value + self->weights[block_of (step->features[i])].value;
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

static inline void
correct (Training *self, guint32 place, float error, float change)
{
  Weight *weight = &self->weights[place];
  float coherence = (fabsf (weight->error_sum) + 1) / (weight->error_size + 1);

  weight->value += coherence * change;
  weight->error_sum += error;
  weight->error_size += fabsf (error);
}

/* Smaller steps leave less noise in the weights. */
static float
learning_rate (guint round)
{
  return round < 25 ? 1 : round < 100 ? 0.5f : round < 135 ? 0.25f : 0.1f;
}

/* From the last step back, each learns from a blend of the ratings after it. */
void
learn (Training *self, const Leg *leg)
{
  float speed = learning_rate (self->rounds) / (2 * PATTERNS), target = leg->outcome;
  float phase_rate = self->rounds < 100 ? 4 * BIAS_RATE : learning_rate (self->rounds) * BIAS_RATE;

  for (guint i = leg->length; i-- > 0;) {
    const Step *step = &leg->steps[i], *soon = &leg->steps[MAX (i, 2) - 2];
    float rating = rate (self, step), error = target - rating;

#pragma GCC unroll 32
    for (int j = 0; j < PATTERNS; j++) {
      __builtin_prefetch (&self->weights[soon->features[j]]);
      correct (self, step->features[j], error, speed * error);
      correct (self, block_of (step->features[j]), error, speed * error);
    }
    if (self->stage + 1 < TA_2048_STAGES)
      self->biases[step->group] += BIAS_RATE * error;
    else
      self->phase_biases[step->group][step->phase] += phase_rate * error;
    target = LAMBDA * target + (1 - LAMBDA) * rating;
  }
}

static Weight
inherit (Weight from)
{
  return (Weight){ from.value / 2, from.error_sum / 8, from.error_size / 8 };
}

void
inherit_weights (Training *self, guint stage)
{
  for (guint32 i = stage * TA_2048_STAGE_FEATURES; i < (stage + 1) * TA_2048_STAGE_FEATURES; i++) {
    self->weights[i] = inherit (self->weights[i - TA_2048_STAGE_FEATURES]);
    self->weights[block_of (i)] = inherit (self->weights[block_of (i - TA_2048_STAGE_FEATURES)]);
  }
}
