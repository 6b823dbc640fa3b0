#include "games/2048/tally.h"

#include "games/2048/places.h"
#include "search/forecast.h"

typedef struct {
  double chance;
  guint last_way; /* A way counts once, however often the thing happens on it. */
} Odds;

struct Ta2048Tally {
  const TaEvaluator *evaluator;
  const Ta2048Board *root;
  int n_subjects;
  int n_ranks;
  Odds *odds;
  double empty_cells;
  double parts[TA_MAX_TERMS][TA_2048_MAX_CELLS];

  guint way; /* The one that is being counted, from 1, */
  double chance;
};

static Odds *
find_odds (const Ta2048Tally *self, Ta2048Event event, int subject, int rank)
{
  return &self->odds[((int) event * self->n_subjects + subject) * self->n_ranks + rank];
}

static void
count (Ta2048Tally *self, Ta2048Event event, int subject, int rank)
{
  Odds *odds = find_odds (self, event, subject, rank);

  odds->chance += odds->last_way != self->way ? self->chance : 0;
  odds->last_way = self->way;
}

static void
count_line (Ta2048Tally *self, const Ta2048Board *board, int number)
{
  Ta2048Line line = ta_2048_numbered_line (board, number);
  int neighbour = 0;

  for (int i = 0; i < line.length; i++) {
    int rank = board->ranks[line.first + i * line.step];

    if (rank != 0 && neighbour != 0)
      count (self, TA_2048_TOUCHES, MAX (rank, neighbour), MIN (rank, neighbour));
    neighbour = rank;
  }
  if (!ta_2048_is_in_order (board, line))
    count (self, TA_2048_ZIGZAGS, number, 0);
}

static void
count_board (Ta2048Tally *self, const TaPosition *position)
{
  const Ta2048Board *board = ta_2048_board (position);
  const TaEvaluator *evaluator = self->evaluator;
  double parts[TA_MAX_TERMS][TA_MAX_CELLS];
  int cells = ta_2048_count_cells (board);

  for (int cell = 0, most = 0; cell < 2 * board->columns; cell++) {
    most = MAX (most, board->ranks[cell]);
    for (int rank = 1; rank <= most && ta_2048_ends_region (board, cell); rank++)
      count (self, TA_2048_REACHES, cell, rank);
  }
  for (int cell = 0; cell < cells; cell++) {
    self->empty_cells += board->ranks[cell] == 0 ? self->chance : 0;
    for (int rank = 1; rank <= board->ranks[cell]; rank++)
      count (self, TA_2048_HOLDS, cell, rank);
  }
  for (int number = 0; number < board->rows + board->columns; number++)
    count_line (self, board, number);
  if (evaluator->locate == NULL)
    return;
  for (guint term = 0; term < evaluator->n_terms; term++)
    memset (parts[term], 0, (gsize) cells * sizeof (double));
  evaluator->locate (evaluator, position, parts);
  for (guint term = 0; term < evaluator->n_terms; term++)
    for (int cell = 0; cell < cells; cell++)
      self->parts[term][cell] += self->chance * parts[term][cell];
}

/* Returns the largest rank that the move makes, or 0. */
static int
count_merges (Ta2048Tally *self, const Ta2048Board *before, Ta2048Direction direction)
{
  Ta2048Board after = *before;
  int destinations[TA_2048_MAX_CELLS];
  int largest = 0;

  ta_2048_slide (&after, direction, destinations);
  for (int cell = 0; cell < ta_2048_count_cells (before); cell++) {
    if (before->ranks[cell] != 0 && after.ranks[destinations[cell]] > before->ranks[cell]) {
      count (self, TA_2048_MAKES, 0, before->ranks[cell] + 1);
      largest = MAX (largest, before->ranks[cell] + 1);
    }
  }
  return largest;
}

static void
count_way (const TaLineStep *steps, guint n_steps, double chance, gpointer data)
{
  Ta2048Tally *self = data;
  const Ta2048Board *before = self->root;
  int moves = 0;

  self->way++;
  self->chance = chance;
  for (guint i = 0; i < n_steps; before = ta_2048_board (&steps[i++].position)) {
    int made;

    if (steps[i].player == TA_CHANCE)
      continue;
    made = count_merges (self, before, steps[i].move);
    if (++moves == 2)
      count (self, TA_2048_SETS_UP, (int) steps[i].move, made);
  }
  count_board (self, &steps[n_steps - 1].position);
}

static Ta2048Tally *
new_empty (const TaSearch *search, const TaExplanation *explanation, int moves)
{
  Ta2048Tally *self = g_new0 (Ta2048Tally, 1);
  const Ta2048Board *root = ta_2048_board (&explanation->question.position);

  self->evaluator = search->evaluator;
  self->root = root;
  /* A new tile has rank 2 at most, and a move adds 1 to the top rank at most. */
  self->n_ranks = MAX (ta_2048_top_rank (root), 2) + moves + 1;
  self->n_subjects = MAX (ta_2048_count_cells (root), self->n_ranks);
  self->odds = g_new0 (Odds, (gsize) TA_2048_EVENTS * (gsize) (self->n_subjects * self->n_ranks));
  return self;
}

Ta2048Tally *
ta_2048_tally_new_for_line (const TaSearch *search, const TaExplanation *explanation,
                            const TaLineStep *steps, guint n_steps, int moves)
{
  Ta2048Tally *self = new_empty (search, explanation, moves);

  count_way (steps, MIN (n_steps, 2 * (guint) moves - 1), 1, self);
  return self;
}

Ta2048Tally *
ta_2048_tally_new (TaSearch *search, const TaExplanation *explanation, const TaCandidate *candidate,
                   int moves)
{
  Ta2048Tally *self;

  if (search->fears_chance)
    return ta_2048_tally_new_for_line (search, explanation, candidate->line, candidate->n_steps,
                                       moves);
  self = new_empty (search, explanation, moves);
  ta_forecast_walk (search, explanation, candidate, moves, count_way, self);
  return self;
}

void
ta_2048_tally_free (Ta2048Tally *self)
{
  g_free (self->odds);
  g_free (self);
}

int
ta_2048_tally_count_ranks (const Ta2048Tally *self)
{
  return self->n_ranks;
}

double
ta_2048_tally_chance (const Ta2048Tally *self, Ta2048Event event, int subject, int rank)
{
  double chance = rank < self->n_ranks && subject < self->n_subjects
                      ? find_odds (self, event, subject, rank)->chance
                      : 0;

  return ta_value_leads (1, chance) ? chance : 1;
}

double
ta_2048_tally_empty_cells (const Ta2048Tally *self)
{
  return self->empty_cells;
}

double
ta_2048_tally_part (const Ta2048Tally *self, guint term, int cell)
{
  return self->parts[term][cell];
}
