#include "games/2048/contrast.h"

#include "core/reasons.h"
#include "games/2048/facts.h"
#include "games/2048/places.h"

/* A smaller tile has no place of its own to lose. */
#define SETTLED_RANK 3
#define QUICKLY_MADE_RANK 4
/* A difference in chance that a person would notice. If there is none, a smaller one is told, down
 * to the second limit. */
#define TELLING 0.15
#define SLIGHT 0.011
/* The least that can be telling, where much is at stake. */
#define TELLING_IF_LARGE 0.05
/* A term or a cell with less than this share of the largest gain is not the reason. */
#define MINOR 0.4

/* How much better the choice does. */
static double
advantage (const Ta2048Fact *fact)
{
  return ta_2048_fact_lead (fact, fact->ours, fact->theirs);
}

static gboolean
may_exceed (const Ta2048Contrast *self, const Ta2048Fact *fact)
{
  Ta2048Fact larger = *fact;

  larger.rank++;
  if (fact->kind != TA_2048_FACT_PLACE && fact->kind != TA_2048_FACT_REGION &&
      fact->kind != TA_2048_FACT_CLUTTER)
    return FALSE;
  if (fact->moves == 1)
    return ta_2048_fact_measure (&larger, self->ours.now) +
               ta_2048_fact_measure (&larger, self->theirs.now) >
           0;
  return ta_2048_fact_measure (&larger, self->ours.then) +
             ta_2048_fact_measure (&larger, self->theirs.then) >
         0;
}

/* Whether the choice is as likely to put a tile as large beside one that is as far below it. */
static gboolean
choice_clashes_too (const Ta2048Contrast *self, const Ta2048Fact *fact)
{
  const Ta2048Tally *ours = fact->moves == 1 ? self->ours.now : self->ours.then;

  for (int rank = fact->rank; rank < self->n_ranks; rank++)
    for (int small = 1; rank - small >= fact->rank - fact->small_rank; small++)
      if (fact->theirs - ta_2048_tally_chance (ours, TA_2048_TOUCHES, rank, small) < self->least)
        return TRUE;
  return FALSE;
}

/* Whether only the rival makes, at once, a larger merge than the one that it would be faulted for
 * missing. */
static gboolean
rival_merges_larger (const Ta2048Contrast *self, const Ta2048Fact *fact)
{
  for (int rank = fact->rank + 1; fact->kind == TA_2048_FACT_MERGE && rank < self->n_ranks; rank++)
    if (ta_2048_tally_chance (self->theirs.now, TA_2048_MAKES, 0, rank) >
        ta_2048_tally_chance (self->ours.now, TA_2048_MAKES, 0, rank))
      return TRUE;
  return FALSE;
}

/* Whether the plan's second move takes the tile from the place that it would be praised for. */
static gboolean
plan_gives_place_up (const Ta2048Contrast *self, const Ta2048Fact *fact)
{
  const TaCandidate *choice = &self->explanation->candidates[0];

  return fact->kind == TA_2048_FACT_PLACE && choice->n_steps > 2 &&
         ta_2048_board (&choice->line[2].position)->ranks[fact->cell] < fact->rank;
}

/* A few moves on, a small tile in that cell may well be another one, so it has not stayed. */
static Ta2048Fact
reword_small_stay (Ta2048Fact fact)
{
  if (fact.kind == TA_2048_FACT_STAY && fact.moves > 1 && fact.rank <= QUICKLY_MADE_RANK) {
    fact.kind = TA_2048_FACT_PLACE;
    fact.ours = 1 - fact.ours;
    fact.theirs = 1 - fact.theirs;
  }
  return fact;
}

/* In the opening, odds would make a close call sound like a serious one. And if a tile rarely
 * leaves its place later, it is the agent that moves it, and nobody sees why. */
static gboolean
is_idle_foresight (const Ta2048Contrast *self, const Ta2048Fact *fact)
{
  return fact->moves > 1 && (ta_2048_is_opening (self->board) ||
                             (fact->kind == TA_2048_FACT_STAY && advantage (fact) < TELLING));
}

/* Keeps the fact if it tells more than the best so far. `size` is how much such a thing matters.
 * What shows at once, and mostly lasts, is told of the move itself, and preferred. So is a tile
 * that the rival moves at once, although another may take its place. */
static void
consider (Ta2048Contrast *self, Ta2048Fact fact, double size)
{
  Ta2048Fact at_once = fact;
  double weight;

  fact.moves = self->moves;
  fact.ours = ta_2048_fact_measure (&fact, self->ours.then);
  fact.theirs = ta_2048_fact_measure (&fact, self->theirs.then);
  if (advantage (&fact) < self->least || (fact.kind == TA_2048_FACT_STAY && fact.ours > 0.5))
    return;
  weight = size * advantage (&fact);
  at_once.moves = 1;
  at_once.ours = ta_2048_fact_measure (&fact, self->ours.now);
  at_once.theirs = ta_2048_fact_measure (&fact, self->theirs.now);
  if (advantage (&at_once) > 0 && (advantage (&fact) >= 0.5 || fact.kind == TA_2048_FACT_STAY) &&
      !plan_gives_place_up (self, &fact)) {
    fact = at_once;
    weight *= 1.5;
  } else if (is_idle_foresight (self, &fact)) {
    return;
  } else if (self->plan_is_fixed && !ta_2048_fact_is_shown (&fact, self->search, self->explanation,
                                                            self->explanation->candidates)) {
    self->passed_over = TRUE;
    return;
  }
  /* A slight chance explains no wide gap, unless it is that of an uprooted tile staying away. */
  if (self->least == SLIGHT && (fact.kind != TA_2048_FACT_STAY || fact.moves > 1) &&
      ta_explanation_margin (self->explanation, self->rival) == TA_MARGIN_FAR_WORSE)
    return;
  if (weight > self->weight && !rival_merges_larger (self, &fact) &&
      !(fact.kind == TA_2048_FACT_CLASH && choice_clashes_too (self, &fact))) {
    self->best = reword_small_stay (fact);
    self->best.or_more = may_exceed (self, &self->best);
    self->weight = weight;
  }
}

/* A landmark must be there after the choice, and most likely at the horizon, if perhaps grown. */
static int
find_lasting_landmark (const Ta2048Contrast *self, int cell)
{
  const Ta2048Board *after = ta_2048_board (&self->explanation->candidates[0].line[0].position);
  int landmark = ta_2048_find_landmark (self->board, cell);

  return landmark >= 0 && after->ranks[landmark] == self->board->ranks[landmark] &&
                 ta_2048_tally_chance (self->ours.then, TA_2048_HOLDS, landmark,
                                       after->ranks[landmark]) >= TA_2048_LIKELY
             ? landmark
             : -1;
}

/* A landmark must be large, and differ from the tile that is described: "32 below the 32" helps
 * nobody. */
static gboolean
suits_as_landmark (int landmark_rank, int rank)
{
  return landmark_rank >= rank - 1 && landmark_rank != rank;
}

static void
consider_cell (Ta2048Contrast *self, int cell, int rank, double size)
{
  int landmark = find_lasting_landmark (self, cell);
  gboolean is_bare_snake_cell;
  /* If the choice itself moves the tile away, it has no place there to keep. */
  Ta2048FactKind kind = rank == self->board->ranks[cell] && rank >= SETTLED_RANK &&
                                ta_2048_tally_chance (self->ours.now, TA_2048_HOLDS, cell, rank) > 0
                            ? TA_2048_FACT_STAY
                            : TA_2048_FACT_PLACE;

  if (landmark >= 0 && !suits_as_landmark (self->board->ranks[landmark], rank))
    landmark = -1;
  /* A tile that slides along with its landmark would seem not to have moved. */
  if (landmark >= 0 && kind == TA_2048_FACT_STAY &&
      ta_2048_board (&self->rival->line[0].position)->ranks[landmark] !=
          self->board->ranks[landmark])
    landmark = -1;
  is_bare_snake_cell =
      cell > 0 && landmark < 0 && g_str_equal (self->explanation->terms[self->term].name, "order");
  /* Until the largest tile is at the head of the line, no later cell would seem to matter. */
  if (is_bare_snake_cell && kind == TA_2048_FACT_PLACE &&
      self->board->ranks[0] < ta_2048_top_rank (self->board))
    return;
  consider (self,
            (Ta2048Fact){ kind, .cell = cell, .rank = rank, .landmark = landmark,
                          .is_bare_snake_cell = is_bare_snake_cell },
            size);
}

/* Calls `look` on the place with the largest gain, then the next largest, until it finds a fact. It
 * clears each gain that it tries. */
static void
look_by_gain (Ta2048Contrast *self, double *gains, guint count,
              void (*look) (Ta2048Contrast *, guint))
{
  double least = 0;

  while (self->weight == 0) {
    guint most = 0;

    for (guint i = 1; i < count; i++)
      most = gains[i] > gains[most] ? i : most;
    if (gains[most] <= least)
      return;
    least = MAX (least, MINOR * gains[most]);
    gains[most] = 0;
    look (self, most);
  }
}

static void
look_at_merges (Ta2048Contrast *self, guint term)
{
  for (int rank = 2; rank < self->n_ranks; rank++)
    consider (self, (Ta2048Fact){ TA_2048_FACT_MERGE, .rank = rank }, rank);
}

/* Whether a reader would take such a tile for one of the large ones that are being lined up: there
 * are not many more larger tiles than cells before this one. */
static gboolean
belongs_there (const Ta2048Board *board, int cell, int rank)
{
  int larger = 0;

  for (int other = 0; other < ta_2048_count_cells (board); other++)
    larger += board->ranks[other] > rank;
  return larger <= cell + 2 && (rank >= SETTLED_RANK || cell <= 1);
}

/* A cell gains by a larger tile or, where tiles cost, by a smaller one or a merge that clears it.
 */
static void
look_at_cell (Ta2048Contrast *self, guint cell)
{
  gboolean costs = ta_2048_tally_part (self->theirs.then, self->term, (int) cell) < 0;

  if (costs)
    look_at_merges (self, self->term);
  for (int rank = costs && self->least == SLIGHT ? 1 : 2; rank < self->n_ranks; rank++) {
    if (costs)
      consider (
          self,
          (Ta2048Fact){ TA_2048_FACT_CLUTTER, .cell = (int) cell, .rank = rank, .landmark = -1 },
          rank);
    else if (belongs_there (self->board, (int) cell, rank))
      consider_cell (self, (int) cell, rank, ldexp (1, rank));
  }
}

/* For a term that rewards large tiles in certain cells. */
static void
look_at_cells (Ta2048Contrast *self, guint term)
{
  double gains[TA_2048_MAX_CELLS] = { 0 };
  double losses = 0;
  int cells = ta_2048_count_cells (self->board);

  for (int cell = 0; cell < cells; cell++)
    gains[cell] = ta_value_lead (ta_2048_tally_part (self->ours.then, term, cell),
                                 ta_2048_tally_part (self->theirs.then, term, cell));
  /* A gain is no reason if the cells nearer the top left, which count for more, take most of it
   * back. The rival would then look better on the very thing that is named. */
  for (int cell = 0; cell < cells; cell++) {
    losses -= MIN (gains[cell], 0);
    gains[cell] = gains[cell] > 1.5 * losses ? gains[cell] : 0;
  }
  look_by_gain (self, gains, (guint) cells, look_at_cell);
}

/* The first cell counts as the smallest region. */
static Ta2048Fact
make_region_fact (int last_cell, int rank)
{
  return (Ta2048Fact){ last_cell > 0 ? TA_2048_FACT_REGION : TA_2048_FACT_PLACE, .cell = last_cell,
                       .rank = rank, .landmark = -1 };
}

/* Roughly what such a tile is worth there. The top row is the plainest region to name, so it counts
 * a little more than its first two cells. */
static double
size_up_region (const Ta2048Board *board, int last_cell, int rank)
{
  return ldexp (last_cell == 0                    ? 1
                : last_cell == board->columns - 1 ? 0.6
                : last_cell == 1                  ? 0.5
                                                  : 0.1,
                rank);
}

/* The most that the rival gains from a large tile in a region. */
static double
weigh_rivals_regions (const Ta2048Contrast *self)
{
  double most = 0;

  for (int cell = 0; cell < ta_2048_count_cells (self->board); cell++) {
    for (int rank = SETTLED_RANK; rank < self->n_ranks; rank++) {
      Ta2048Fact fact = make_region_fact (cell, rank);

      most = MAX (most, size_up_region (self->board, cell, rank) *
                            (ta_2048_fact_measure (&fact, self->theirs.then) -
                             ta_2048_fact_measure (&fact, self->ours.then)));
    }
  }
  return most;
}

/* A fact is no reason if the rival gains more from another of its kind. With a large tile, a small
 * difference in chance is telling if it makes up half of the choice's lead. */
static void
look_at_regions (Ta2048Contrast *self)
{
  int top = ta_2048_top_rank (self->board);
  double against = weigh_rivals_regions (self), least = self->least;
  double lead =
      self->explanation->candidates[0].shares[self->term].raw - self->rival->shares[self->term].raw;

  self->weight = against;
  for (int cell = 0; cell < ta_2048_count_cells (self->board); cell++) {
    if (cell > 0 && !ta_2048_ends_region (self->board, cell))
      continue;
    for (int rank = MAX (top - 2, SETTLED_RANK); rank < self->n_ranks; rank++) {
      double size = size_up_region (self->board, cell, rank);

      self->least = MIN (least, MAX (TELLING_IF_LARGE, lead / size / 2));
      consider (self, make_region_fact (cell, rank), size);
    }
  }
  self->least = least;
  if (self->weight == against)
    self->weight = 0;
}

/* While the largest tile is not at the head of the line, what counts is how far towards it the
 * large tiles get. In which cell they then lie is mostly luck. */
static void
look_at_order (Ta2048Contrast *self, guint term)
{
  if (self->board->ranks[0] < ta_2048_top_rank (self->board))
    look_at_regions (self);
  look_at_cells (self, term);
}

static void
look_at_corners (Ta2048Contrast *self, guint term)
{
  int top = ta_2048_top_rank (self->board);

  for (int cell = 0; cell < ta_2048_count_cells (self->board); cell++)
    if (ta_2048_is_corner (self->board, cell))
      for (int rank = top; rank < self->n_ranks; rank++)
        consider_cell (self, cell, rank, rank);
}

static void
look_at_room (Ta2048Contrast *self, guint term)
{
  look_at_merges (self, term);
  consider (self, (Ta2048Fact){ TA_2048_FACT_ROOM }, 1);
}

static void
look_at_pairs (Ta2048Contrast *self, guint term)
{
  for (int rank = 1; rank < self->n_ranks; rank++)
    consider (self, (Ta2048Fact){ TA_2048_FACT_PAIR, .rank = rank }, rank / 2.0);
}

/* What is on the board already is no risk. */
static void
look_at_neighbours (Ta2048Contrast *self, guint term)
{
  look_at_pairs (self, term);
  for (int rank = 3; rank < self->n_ranks; rank++)
    for (int small = 1; small <= MIN (rank - 2, 3); small++)
      if (!ta_2048_ranks_touch (self->board, rank, small))
        consider (self, (Ta2048Fact){ TA_2048_FACT_CLASH, .rank = rank, .small_rank = small },
                  rank - small);
}

static double
count_zigzags (const Ta2048Contrast *self, const Ta2048Tally *tally)
{
  double count = 0;

  for (int number = 0; number < self->board->rows + self->board->columns; number++)
    count += ta_2048_tally_chance (tally, TA_2048_ZIGZAGS, number, 0);
  return count;
}

/* One line out of order is no reason if the choice has as many others. */
static void
look_at_lines (Ta2048Contrast *self, guint term)
{
  if (count_zigzags (self, self->ours.then) >= count_zigzags (self, self->theirs.then))
    return;
  for (int number = 0; number < self->board->rows + self->board->columns; number++) {
    Ta2048Line line = ta_2048_numbered_line (self->board, number);
    int top = 1;

    for (int i = 0; i < line.length; i++)
      top = MAX (top, self->board->ranks[line.first + i * line.step]);
    consider (self, (Ta2048Fact){ TA_2048_FACT_ZIGZAG, .line = number }, top / 2.0);
  }
}

static gboolean
is_on_edge (const Ta2048Board *board, int cell)
{
  int row = cell / board->columns, column = cell % board->columns;

  return row == 0 || row == board->rows - 1 || column == 0 || column == board->columns - 1;
}

static gboolean
holds_on_edge (const Ta2048Board *board, int rank)
{
  for (int cell = 0; cell < ta_2048_count_cells (board); cell++)
    if (board->ranks[cell] >= rank && is_on_edge (board, cell))
      return TRUE;
  return FALSE;
}

/* A network gives no reasons of its own, so this is the plainest thing that differs. Nobody would
 * believe that small tiles matter, or the place of any but the largest. Disorder is left out, since
 * the boards of a network's choice look no tidier. */
static void
look_at_everything (Ta2048Contrast *self, guint term)
{
  int top = ta_2048_top_rank (self->board);

  consider (self, (Ta2048Fact){ TA_2048_FACT_ROOM }, 1);
  for (int rank = SETTLED_RANK; rank + 1 < self->n_ranks; rank++) {
    consider (self, (Ta2048Fact){ TA_2048_FACT_MERGE, .rank = rank + 1 }, rank + 1);
    consider (self, (Ta2048Fact){ TA_2048_FACT_PAIR, .rank = rank }, rank / 2.0);
  }
  for (int cell = 0; cell < ta_2048_count_cells (self->board); cell++) {
    int rank = self->board->ranks[cell];

    if (rank >= MAX (top - 1, 4) &&
        (ta_2048_is_corner (self->board, cell) ||
         (rank == top && is_on_edge (self->board, cell) &&
          !holds_on_edge (ta_2048_board (&self->rival->line[0].position), top))))
      consider_cell (self, cell, rank, rank);
  }
}

static void
look_at_term (Ta2048Contrast *self, guint term)
{
  static const struct {
    const char *term;
    void (*look) (Ta2048Contrast *self, guint term);
  } ways[] = {
    { "order", look_at_order },        { "matrix", look_at_cells },
    { "corner", look_at_corners },     { "empty", look_at_room },
    { "size", look_at_merges },        { "points", look_at_merges },
    { "merges", look_at_pairs },       { "smoothness", look_at_neighbours },
    { "monotonicity", look_at_lines }, { "prediction", look_at_everything },
  };

  self->term = term;
  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    if (g_str_equal (ways[i].term, self->explanation->terms[term].name))
      ways[i].look (self, term);
}

/* Right after the move there is no "or more": the tile is there to be seen. */
static void
name_exact_tile (const Ta2048Contrast *self, Ta2048Fact *fact)
{
  const Ta2048Board *after = ta_2048_board (&self->explanation->candidates[0].line[0].position);

  if (fact->moves > 1 || (fact->kind != TA_2048_FACT_PLACE && fact->kind != TA_2048_FACT_REGION))
    return;
  for (int cell = fact->kind == TA_2048_FACT_REGION ? 0 : fact->cell; cell <= fact->cell; cell++)
    fact->rank = MAX (fact->rank, after->ranks[cell]);
  fact->or_more = FALSE;
  if (fact->landmark >= 0 && !suits_as_landmark (self->board->ranks[fact->landmark], fact->rank))
    fact->landmark = -1;
}

Ta2048Fact
ta_2048_contrast_find_fact (Ta2048Contrast *self, const TaCandidate *rival)
{
  const TaExplanation *explanation = self->explanation;
  const TaCandidate *choice = &explanation->candidates[0];
  double gains[TA_MAX_TERMS] = { 0 };

  self->rival = rival;
  self->best = (Ta2048Fact){ TA_2048_FACT_NONE };
  self->weight = 0;
  self->passed_over = FALSE;
  /* A slight difference does not explain a gap that had a telling difference. */
  for (guint pass = 0; pass < 2 && !self->passed_over; pass++) {
    for (guint term = 0; term < explanation->n_terms; term++)
      gains[term] =
          ta_value_lead (choice->shares[term].contribution, rival->shares[term].contribution);
    self->least = pass == 0 ? TELLING : SLIGHT;
    look_by_gain (self, gains, explanation->n_terms, look_at_term);
  }
  name_exact_tile (self, &self->best);
  return self->best;
}
