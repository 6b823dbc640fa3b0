#include "games/2048/tuples.h"

#include <glib/gi18n.h>

#define TUPLES 4
#define SYMMETRIES 8
#define PATTERNS (TUPLES * SYMMETRIES)
#define TUPLE_CELLS (TA_2048_TUPLE_BITS / 4)
#define GOAL_RANK 11
#define TABLE_BITS TA_2048_TUPLE_BITS
#define TABLE_MASK ((1U << TABLE_BITS) - 1)

/* An outer or an inner row with one cell of the next, and three of its cells with two of the next.
 */
static inline void
find_features (Ta2048Packed board, guint32 *features)
{
  for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++, features += TUPLES) {
    guint32 outer = (guint32) board, inner = (guint32) (board >> 16);

    features[0] = outer & TABLE_MASK;
    features[1] = 1 << TABLE_BITS | (inner & TABLE_MASK);
    features[2] = 2 << TABLE_BITS | (outer & 0xfff) | (outer >> 4 & 0xff000);
    features[3] = 3 << TABLE_BITS | (inner & 0xfff) | (inner >> 4 & 0xff000);
    board = symmetry % 2 == 0 ? ta_2048_mirror (board) : ta_2048_transpose (board);
  }
}

/* To the network, every tile from 32768 up looks the same. */
static void
list_features (const TaPosition *after, guint32 *features)
{
  Ta2048Packed board = 0;

  for (int cell = 0; cell < 16; cell++)
    board |= (Ta2048Packed) MIN (ta_2048_board (after)->ranks[cell], 15) << (4 * cell);
  find_features (board, features);
}

float
ta_2048_predict (const float *weights, Ta2048Packed board)
{
  guint32 features[PATTERNS];
  float sum;

  find_features (board, features);
  sum = ta_network_sum (weights, features, PATTERNS);
  return MAX (sum, 0);
}

/* On a board whose cells hold their own numbers, a feature spells out its cells. */
static guint
list_cells (guint pattern, guint8 *cells)
{
  guint32 features[PATTERNS];

  find_features (G_GUINT64_CONSTANT (0xfedcba9876543210), features);
  for (int i = 0; i < TUPLE_CELLS; i++)
    cells[i] = features[pattern] >> (4 * i) & 15;
  return TUPLE_CELLS;
}

/* What it took to build a row's tiles from 2s. A move scores the rise in that. */
static gpointer
price_rows (gpointer unused)
{
  static gint32 prices[TA_2048_PACKED_ROWS];

  for (guint row = 0; row < TA_2048_PACKED_ROWS; row++)
    for (guint cells = row; cells != 0; cells >>= 4)
      prices[row] += (cells & 15) > 1 ? (gint32) (((cells & 15) - 1) << (cells & 15)) : 0;
  return prices;
}

static inline gint32
price (const gint32 *prices, Ta2048Packed board)
{
  return prices[ta_2048_packed_row (board, 0)] + prices[ta_2048_packed_row (board, 1)] +
         prices[ta_2048_packed_row (board, 2)] + prices[ta_2048_packed_row (board, 3)];
}

static Ta2048Packed
add_tile (Ta2048Packed board, TaRng *chance)
{
  Ta2048Packed empty = ta_2048_packed_empty (board);

  for (guint skipped = ta_rng_below (chance, (guint) __builtin_popcountll (empty)); skipped > 0;
       skipped--)
    empty &= empty - 1;
  return board | (empty & -empty) * (ta_rng_below (chance, 10) == 0 ? 2 : 1);
}

static void
show (GArray *positions, Ta2048Packed board)
{
  TaPosition position = { 0 };
  Ta2048Board *shown = (Ta2048Board *) position.bytes;

  *shown = (Ta2048Board){ .rows = 4, .columns = 4, .base = 2, .base_chance = 90 };
  for (int cell = 0; cell < 16; cell++)
    shown->ranks[cell] = board >> (4 * cell) & 15;
  g_array_append_val (positions, position);
}

static gboolean
has_goal (Ta2048Packed board)
{
  for (; board != 0; board >>= 4)
    if ((board & 15) >= GOAL_RANK)
      return TRUE;
  return FALSE;
}

static void
play (const float *weights, TaRng *chance, TaEpisode *episode)
{
  static GOnce once = G_ONCE_INIT;
  const gint32 *prices = g_once (&once, price_rows, NULL);
  const Ta2048Slides *slides = ta_2048_get_slides ();
  Ta2048Packed board = add_tile (add_tile (0, chance), chance);

  while (TRUE) {
    Ta2048Packed after[TA_2048_DIRECTIONS];
    guint32 features[TA_2048_DIRECTIONS][PATTERNS];
    float most = -G_MAXFLOAT;
    int best = -1;

    ta_2048_slide_all (slides, board, after);
    for (int move = 0; move < TA_2048_DIRECTIONS; move++) {
      find_features (after[move], features[move]);
      for (int i = 0; i < PATTERNS && after[move] != board; i++)
        __builtin_prefetch (&weights[features[move][i]]);
    }
    for (int move = 0; move < TA_2048_DIRECTIONS; move++) {
      float value = after[move] == board ? -G_MAXFLOAT
                                         : (float) price (prices, after[move]) +
                                               ta_network_sum (weights, features[move], PATTERNS);

      best = value > most ? move : best;
      most = MAX (most, value);
    }
    if (best < 0)
      break;
    memcpy (ta_episode_add (episode, &ta_2048_network,
                            price (prices, after[best]) - price (prices, board)),
            features[best], sizeof features[best]);
    if (episode->positions != NULL)
      show (episode->positions, after[best]);
    board = add_tile (after[best], chance);
  }
  episode->reached_goal = has_goal (board);
}

const TaNetworkShape ta_2048_network = {
  .game = "2048",
  .name = "four-5-tuples",
  .n_weights = TUPLES << TABLE_BITS,
  .n_patterns = PATTERNS,
  .step = 4,
  .alone = "depth=1",
  .yardsticks = { { N_ ("Random moves"), "random" },
                  { N_ ("Expectimax at depth 2"), "expectimax depth=2" } },
  .goal = "2048",
  .play = play,
  .list_features = list_features,
  .list_cells = list_cells,
};
