#include "games/matrix/tuples.h"

#include <glib/gi18n.h>

#define CELLS 4
#define CODES 5 /* Empty, or one of four numbers. */
#define TABLE 625
#define PATTERNS 248
#define TABLES 65
#define STAGES 7
#define STAGE_WEIGHTS (TABLES * TABLE)
#define MOST_TOUCHED 56
#define OPENING 8

typedef struct {
  guint8 cells[PATTERNS][CELLS];
  guint32 tables[PATTERNS];
  guint n_patterns;
  guint n_tables;
  /* For each slot, the patterns that it lies in, and what each piece there adds to their places. */
  guint n_touched[TA_MATRIX_SLOTS];
  guint8 touched[TA_MATRIX_SLOTS][MOST_TOUCHED];
  guint16 shifts[TA_MATRIX_SLOTS][TA_MATRIX_PIECES][MOST_TOUCHED];
} Layout;

static Layout layout;

static gboolean
is_listed (const guint8 *cells)
{
  for (guint pattern = 0; pattern < layout.n_patterns; pattern++) {
    int shared = 0;

    for (int i = 0; i < CELLS; i++)
      shared += memchr (layout.cells[pattern], cells[i], CELLS) != NULL;
    if (shared == CELLS)
      return TRUE;
  }
  return FALSE;
}

/* Lists a group of cells and its mirror images, unless it is an image of an earlier one. */
static void
add_with_images (int row, int column, const int (*offsets)[2])
{
  guint before = layout.n_patterns;

  for (int image = 0; image < 4; image++) {
    guint8 cells[CELLS];

    for (int i = 0; i < CELLS; i++) {
      int down = row + offsets[i][0], across = column + offsets[i][1];

      if (down >= TA_MATRIX_SIDE || across >= TA_MATRIX_SIDE)
        return;
      cells[i] = (guint8) ((image & 1 ? TA_MATRIX_SIDE - 1 - down : down) * TA_MATRIX_SIDE +
                           (image & 2 ? TA_MATRIX_SIDE - 1 - across : across));
    }
    if (!is_listed (cells)) {
      memcpy (layout.cells[layout.n_patterns], cells, sizeof cells);
      layout.tables[layout.n_patterns++] = layout.n_tables * TABLE;
    }
  }
  layout.n_tables += layout.n_patterns > before;
}

static void
note_touch (int slot, guint pattern)
{
  guint touch = layout.n_touched[slot];

  for (int i = 0, scale = 1; i < CELLS; i++, scale *= CODES)
    for (int place = 0; place < 3; place++)
      for (TaPiece piece = 1;
           layout.cells[pattern][i] == ta_slot_cell (slot, place) && piece <= TA_MATRIX_PIECES;
           piece++)
        layout.shifts[slot][piece - 1][touch] +=
            (guint16) (scale * (ta_piece_number (piece, place) - TA_MATRIX_LOWEST + 1));
  layout.touched[slot][touch] = (guint8) pattern;
  layout.n_touched[slot] += layout.shifts[slot][0][touch] != 0;
}

static gpointer
lay_out (gpointer unused)
{
  static const int shapes[][CELLS][2] = {
    { { 0, 0 }, { 0, 1 }, { 0, 2 }, { 0, 3 } },
    { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 3, 0 } },
    { { 0, 0 }, { 1, 1 }, { 2, 2 }, { 3, 3 } },
    { { 0, 0 }, { 0, 1 }, { 1, 0 }, { 1, 1 } },
  };
  /* The diagonals beside the corners have only three cells, so they take the corner too. */
  static const int corner[CELLS][2] = { { 2, 0 }, { 1, 1 }, { 0, 2 }, { 0, 0 } };

  for (guint shape = 0; shape < G_N_ELEMENTS (shapes); shape++)
    for (int cell = 0; cell < TA_MATRIX_CELLS; cell++)
      add_with_images (cell / TA_MATRIX_SIDE, cell % TA_MATRIX_SIDE, shapes[shape]);
  add_with_images (0, 0, corner);
  g_assert_cmpuint (layout.n_patterns, ==, PATTERNS);
  g_assert_cmpuint (layout.n_tables, ==, TABLES);
  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++)
    for (guint pattern = 0; pattern < PATTERNS; pattern++)
      note_touch (slot, pattern);
  return &layout;
}

static void
prepare (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, lay_out, NULL);
}

static guint32
find_stage (guint filled)
{
  return MIN (filled * STAGES / TA_MATRIX_SLOTS, STAGES - 1) * STAGE_WEIGHTS;
}

void
ta_sight_place (TaSight *self, int slot, TaPiece piece)
{
  for (guint touch = 0; touch < layout.n_touched[slot]; touch++)
    self->places[layout.touched[slot][touch]] += layout.shifts[slot][piece - 1][touch];
}

void
ta_sight_init (TaSight *self, const float *weights, const TaMatrixBoard *board)
{
  prepare ();
  self->weights = weights;
  memcpy (self->places, layout.tables, sizeof layout.tables);
  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++)
    if (board->slots[slot] != 0)
      ta_sight_place (self, slot, board->slots[slot]);
}

/* Only the patterns that a slot lies in differ from one slot to the next. */
guint
ta_sight_pick (const TaSight *self, const TaLines *lines, const guint8 *free_slots, guint n_free,
               TaPiece piece)
{
  const float *weights = self->weights + find_stage (TA_MATRIX_SLOTS + 1 - n_free);
  float most = -G_MAXFLOAT;
  guint best = 0;

  for (guint i = 0; i < n_free && n_free > 1; i++) {
    const guint8 *touched = layout.touched[free_slots[i]];
    const guint16 *shifts = layout.shifts[free_slots[i]][piece - 1];
    float gained = ta_gain_worth (ta_lines_gain (lines, free_slots[i], piece)).points;
    float lost = 0;

    for (guint touch = 0; touch < layout.n_touched[free_slots[i]]; touch++) {
      const float *weight = &weights[self->places[touched[touch]]];

      gained += weight[shifts[touch]];
      lost += *weight;
    }
    best = gained - lost > most ? i : best;
    most = MAX (most, gained - lost);
  }
  return best;
}

static void
write_features (const TaSight *sight, guint filled, guint32 *features)
{
  for (guint pattern = 0; pattern < PATTERNS; pattern++)
    features[pattern] = find_stage (filled) + sight->places[pattern];
}

static void
list_features (const TaPosition *after, guint32 *features)
{
  TaSight sight;

  ta_sight_init (&sight, NULL, ta_matrix (after)->boards);
  write_features (&sight, ta_matrix (after)->boards[0].filled, features);
}

static guint
list_cells (guint pattern, guint8 *cells)
{
  prepare ();
  memcpy (cells, layout.cells[pattern], CELLS);
  return CELLS;
}

/* A network that always plays its best never learns what the other slots are worth, and settles for
 * a poor opening. So in training some pieces go anywhere, and most of all the early ones. */
static gboolean
explores (TaRng *chance, guint n_free)
{
  return ta_rng_below (chance, TA_MATRIX_SLOTS - n_free < OPENING ? 4 : 32) == 0;
}

static void
play (const float *weights, TaRng *chance, TaEpisode *episode)
{
  TaPosition position = { 0 };
  TaMatrixBoard *board = ta_matrix (&position)->boards;
  guint8 free_slots[TA_MATRIX_SLOTS];
  TaSight sight;
  TaLines lines;

  memcpy (free_slots, ta_slots_outwards, sizeof free_slots);
  ta_sight_init (&sight, weights, board);
  ta_lines_init (&lines, board);
  for (guint n_free = TA_MATRIX_SLOTS; n_free > 0; n_free--) {
    TaPiece piece = (TaPiece) (1 + ta_rng_below (chance, TA_MATRIX_PIECES));
    guint place = explores (chance, n_free)
                      ? ta_rng_below (chance, n_free)
                      : ta_sight_pick (&sight, &lines, free_slots, n_free, piece);
    int slot = free_slots[place];
    int points = ta_gain_worth (ta_lines_gain (&lines, slot, piece)).points;

    memmove (free_slots + place, free_slots + place + 1, n_free - place - 1);
    ta_lines_place (&lines, slot, piece);
    ta_sight_place (&sight, slot, piece);
    write_features (&sight, TA_MATRIX_SLOTS + 1 - n_free,
                    ta_episode_add (episode, &ta_matrix_network, points));
    if (episode->positions != NULL) {
      ta_matrix_place (board, slot, piece);
      g_array_append_val (episode->positions, position);
    }
  }
}

const TaNetworkShape ta_matrix_network = {
  .game = "matrix",
  .name = "248-4-tuples-7-stages",
  .n_weights = STAGES * STAGE_WEIGHTS,
  .n_patterns = PATTERNS,
  .step = 1.0F / 64,
  .alone = "playouts=0",
  .yardsticks = { { N_ ("Random moves"), "random" }, { N_ ("Greedy"), "greedy" } },
  .play = play,
  .list_features = list_features,
  .list_cells = list_cells,
};
