#include "games/2048/facts.h"

#include "core/reasons.h"
#include "games/2048/aims.h"
#include "games/2048/places.h"
#include "util/statistics.h"

/* Facts reach this many moves ahead, which is as far as a person follows; on a wide open board,
 * where that would take too long, one less. */
#define HORIZON 3
#define WIDE_OPEN 16

/* A smaller tile has no place of its own to lose. */
#define SETTLED_RANK 3
#define LIKELY 0.75
/* A difference in chance that a person would notice. If there is none, a smaller one is told, down
 * to the second limit. */
#define TELLING 0.15
#define SLIGHT 0.011
/* So much more risk of losing is the first thing to say, whatever else differs. */
#define ALARMING 0.05
/* A term or a cell with less than this share of the largest gain is not the reason. */
#define MINOR 0.4

typedef struct {
  Ta2048Tally *now;  /* Right after the move, */
  Ta2048Tally *then; /* and at the horizon. */
} Outlook;

typedef struct {
  TaSearch *search;
  TaExplanation *explanation;
  const Ta2048Board *board;
  int moves;
  int n_ranks;
  Outlook ours;
  Outlook theirs;
  gboolean plan_is_fixed; /* The choice has one line, which an earlier fact may need as it is. */

  double least;         /* The difference that a fact must show. */
  gboolean passed_over; /* Whether a fact was dropped only because that line does not show it. */
  guint term;           /* The one that is being looked at. */
  Ta2048Fact best;      /* So far, */
  double weight;        /* and how much it tells. */
} Contrast;

/* How much better the choice does. */
static double
advantage (const Ta2048Fact *fact)
{
  return ta_2048_fact_lead (fact, fact->ours, fact->theirs);
}

static gboolean
may_exceed (const Contrast *self, const Ta2048Fact *fact)
{
  Ta2048Fact larger = *fact;

  larger.rank++;
  if (fact->kind != TA_2048_FACT_PLACE && fact->kind != TA_2048_FACT_CLUTTER)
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
choice_clashes_too (const Contrast *self, const Ta2048Fact *fact)
{
  const Ta2048Tally *ours = fact->moves == 1 ? self->ours.now : self->ours.then;

  for (int rank = fact->rank; rank < self->n_ranks; rank++)
    for (int small = 1; rank - small >= fact->rank - fact->small_rank; small++)
      if (fact->theirs - ta_2048_tally_chance (ours, TA_2048_TOUCHES, rank, small) < self->least)
        return TRUE;
  return FALSE;
}

/* Keeps the fact if it tells more than the best so far. `size` is how much such a thing matters.
 * What shows at once, and mostly lasts, is told of the move itself, and preferred. So is a tile
 * that the rival moves at once, although another may take its place. */
static void
consider (Contrast *self, Ta2048Fact fact, double size)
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
  if (advantage (&at_once) > 0 && (advantage (&fact) >= 0.5 || fact.kind == TA_2048_FACT_STAY)) {
    fact = at_once;
    weight *= 1.5;
  } else if (self->plan_is_fixed && !ta_2048_fact_is_shown (&fact, self->search, self->explanation,
                                                            self->explanation->candidates)) {
    self->passed_over = TRUE;
    return;
  }
  if (weight > self->weight &&
      !(fact.kind == TA_2048_FACT_CLASH && choice_clashes_too (self, &fact))) {
    fact.or_more = may_exceed (self, &fact);
    self->best = fact;
    self->weight = weight;
  }
}

/* A landmark must be there after the choice, and most likely at the horizon, if perhaps grown. */
static int
find_lasting_landmark (const Contrast *self, int cell)
{
  const Ta2048Board *after = ta_2048_board (&self->explanation->candidates[0].line[0].position);
  int landmark = ta_2048_find_landmark (self->board, cell);

  return landmark >= 0 && after->ranks[landmark] == self->board->ranks[landmark] &&
                 ta_2048_tally_chance (self->ours.then, TA_2048_HOLDS, landmark,
                                       after->ranks[landmark]) >= LIKELY
             ? landmark
             : -1;
}

static void
consider_cell (Contrast *self, int cell, int rank, double size)
{
  int landmark = find_lasting_landmark (self, cell);
  gboolean is_bare_snake_cell;
  /* If the choice itself moves the tile away, it has no place there to keep. */
  Ta2048FactKind kind = rank == self->board->ranks[cell] && rank >= SETTLED_RANK &&
                                ta_2048_tally_chance (self->ours.now, TA_2048_HOLDS, cell, rank) > 0
                            ? TA_2048_FACT_STAY
                            : TA_2048_FACT_PLACE;

  /* A landmark must be large, and differ from the tile that is described: "32 below the 32" helps
   * nobody. */
  if (landmark >= 0 &&
      (self->board->ranks[landmark] < rank - 1 || self->board->ranks[landmark] == rank))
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
look_by_gain (Contrast *self, double *gains, guint count, void (*look) (Contrast *, guint))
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
look_at_merges (Contrast *self, guint term)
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
look_at_cell (Contrast *self, guint cell)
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
look_at_cells (Contrast *self, guint term)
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

static void
look_at_corners (Contrast *self, guint term)
{
  int top = ta_2048_top_rank (self->board);

  for (int cell = 0; cell < ta_2048_count_cells (self->board); cell++)
    if (ta_2048_is_corner (self->board, cell))
      for (int rank = top; rank < self->n_ranks; rank++)
        consider_cell (self, cell, rank, rank);
}

static void
look_at_room (Contrast *self, guint term)
{
  look_at_merges (self, term);
  consider (self, (Ta2048Fact){ TA_2048_FACT_ROOM }, 1);
}

static void
look_at_pairs (Contrast *self, guint term)
{
  for (int rank = 1; rank < self->n_ranks; rank++)
    consider (self, (Ta2048Fact){ TA_2048_FACT_PAIR, .rank = rank }, rank / 2.0);
}

/* What is on the board already is no risk. */
static void
look_at_neighbours (Contrast *self, guint term)
{
  look_at_pairs (self, term);
  for (int rank = 3; rank < self->n_ranks; rank++)
    for (int small = 1; small <= MIN (rank - 2, 3); small++)
      if (!ta_2048_ranks_touch (self->board, rank, small))
        consider (self, (Ta2048Fact){ TA_2048_FACT_CLASH, .rank = rank, .small_rank = small },
                  rank - small);
}

static double
count_zigzags (const Contrast *self, const Ta2048Tally *tally)
{
  double count = 0;

  for (int number = 0; number < self->board->rows + self->board->columns; number++)
    count += ta_2048_tally_chance (tally, TA_2048_ZIGZAGS, number, 0);
  return count;
}

/* One line out of order is no reason if the choice has as many others. */
static void
look_at_lines (Contrast *self, guint term)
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

/* A network gives no reasons of its own, so this is the plainest thing that differs. Nobody would
 * believe that small tiles matter, or the place of any but the largest. Disorder is left out, since
 * the boards of a network's choice look no tidier. */
static void
look_at_everything (Contrast *self, guint term)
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
        (ta_2048_is_corner (self->board, cell) || (rank == top && is_on_edge (self->board, cell))))
      consider_cell (self, cell, rank, rank);
  }
}

static void
look_at_term (Contrast *self, guint term)
{
  static const struct {
    const char *term;
    void (*look) (Contrast *self, guint term);
  } ways[] = {
    { "order", look_at_cells },        { "matrix", look_at_cells },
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

/* Whether all of the candidate's risk lies in the very next tile. */
static gboolean
risks_only_next_tile (const TaExplanation *explanation, const TaCandidate *candidate)
{
  const TaGame *game = explanation->question.game;
  TaBranch outcomes[TA_MAX_BRANCHES];
  guint count = game->outcomes (&candidate->line[0].position, outcomes);
  double risk = 0;

  for (guint i = 0; i < count; i++) {
    TaPosition next = candidate->line[0].position;

    game->apply (&next, outcomes[i].move);
    risk += ta_game_is_over (game, &next) ? outcomes[i].probability : 0;
  }
  return ta_value_lead (risk, ta_candidate_risk (explanation, candidate)) == 0;
}

/* A game is found to be lost only when the next move is wanted. That is one move before the leaves.
 */
static int
count_risky_moves (const TaExplanation *explanation, const TaCandidate *rival)
{
  return !explanation->assumes_worst &&
                 risks_only_next_tile (explanation, explanation->candidates) &&
                 risks_only_next_tile (explanation, rival)
             ? 1
             : explanation->depth - 1;
}

static Ta2048Fact
find_drawback (Contrast *self, const TaCandidate *rival)
{
  const TaExplanation *explanation = self->explanation;
  const TaCandidate *choice = &explanation->candidates[0];
  double gains[TA_MAX_TERMS] = { 0 };
  guint passes = ta_explanation_margin (explanation, rival) == TA_MARGIN_FAR_WORSE ? 1 : 2;

  if (ta_explanation_risk_decides (explanation, rival) ||
      ta_candidate_risk (explanation, rival) - ta_candidate_risk (explanation, choice) >= ALARMING)
    return (Ta2048Fact){ TA_2048_FACT_RISK, count_risky_moves (explanation, rival),
                         .ours = ta_candidate_risk (explanation, choice),
                         .theirs = ta_candidate_risk (explanation, rival) };
  self->best = (Ta2048Fact){ TA_2048_FACT_NONE };
  self->weight = 0;
  self->passed_over = FALSE;
  /* A slight difference explains neither a wide gap nor one that had a telling difference. */
  for (guint pass = 0; pass < passes && !self->passed_over; pass++) {
    for (guint term = 0; term < explanation->n_terms; term++)
      gains[term] =
          ta_value_lead (choice->shares[term].contribution, rival->shares[term].contribution);
    self->least = pass == 0 ? TELLING : SLIGHT;
    look_by_gain (self, gains, explanation->n_terms, look_at_term);
  }
  return self->best;
}

/* Whether the line is full, and all of it slides. */
static gboolean
slides_whole (const Ta2048Board *board, Ta2048Direction direction, int number)
{
  Ta2048Line line = ta_2048_numbered_line (board, number);
  Ta2048Board after = *board;
  int destinations[TA_2048_MAX_CELLS];

  ta_2048_slide (&after, direction, destinations);
  for (int i = 0, cell = line.first; i < line.length; i++, cell += line.step)
    if (board->ranks[cell] == 0 || destinations[cell] == cell)
      return FALSE;
  return TRUE;
}

static gboolean
ends_with_two_apart (const Contrast *self, const TaCandidate *rival, int rank)
{
  const Ta2048Board *end = ta_2048_board (&rival->line[rival->n_steps - 1].position);
  int count = 0;

  for (int cell = 0; cell < ta_2048_count_cells (end); cell++)
    count += end->ranks[cell] == rank;
  return count == 2 && rival->n_steps == 2 * (guint) self->moves - 1 &&
         ta_2048_tally_chance (self->theirs.then, TA_2048_TOUCHES, rank, rank) == 0;
}

static void
add_detail (const Contrast *self, const TaCandidate *rival, Ta2048Fact *fact)
{
  const Ta2048Board *board = self->board;
  gboolean at_worst = self->explanation->assumes_worst;

  if (fact->kind == TA_2048_FACT_MERGE && fact->moves > 1 && at_worst &&
      ends_with_two_apart (self, rival, fact->rank - 1))
    fact->detail = TA_2048_DETAIL_APART;
  if (fact->kind != TA_2048_FACT_STAY || fact->moves > 1)
    return;
  fact->line = rival->move <= TA_2048_DOWN ? fact->cell / board->columns
                                           : board->rows + fact->cell % board->columns;
  if (slides_whole (board, rival->move, fact->line))
    fact->detail = TA_2048_DETAIL_WHOLE_LINE;
  else if (at_worst && rival->n_steps > 1 &&
           ta_2048_new_tile_cell (rival->line[1].move) == fact->cell)
    fact->detail = TA_2048_DETAIL_TAKEN;
}

/* It must be the plan's second move too, so that the words and the pictures agree. */
static Ta2048FollowUp
find_follow_up (const Contrast *self)
{
  const TaCandidate *choice = &self->explanation->candidates[0];

  for (int rank = 2; rank < self->n_ranks && choice->n_steps > 2; rank++) {
    Ta2048Direction direction = choice->line[2].move;
    double chance = ta_2048_tally_chance (self->ours.then, TA_2048_SETS_UP, (int) direction, rank);

    if (chance >= LIKELY)
      return (Ta2048FollowUp){ direction, rank, chance };
  }
  return (Ta2048FollowUp){ 0 };
}

/* Gaps are measured against luck: what one new tile typically does to the rating of the board. */
static TaGaps
measure_gaps (const TaSearch *search, const TaPosition *after)
{
  const TaEvaluator *evaluator = search->evaluator;
  TaBranch outcomes[TA_MAX_BRANCHES];
  double changes[TA_MAX_BRANCHES];
  guint count = search->game->outcomes (after, outcomes);
  double rating = evaluator->value (evaluator, after), luck;

  for (guint i = 0; i < count; i++) {
    TaPosition next = *after;

    search->game->apply (&next, outcomes[i].move);
    changes[i] = fabs (evaluator->value (evaluator, &next) - rating);
  }
  qsort (changes, count, sizeof *changes, ta_compare_numbers);
  luck = changes[count / 2];
  return (TaGaps){ .toss_up = luck / 2, .close = 4 * luck, .worse = 32 * luck };
}

/* Points have a natural zero, so there a gap is a share of those that are still to come. */
static TaGaps
share_points (double points)
{
  return (TaGaps){ .toss_up = 0.001 * points, .close = 0.01 * points, .worse = 0.1 * points };
}

static Outlook
look_ahead (const Contrast *self, const TaCandidate *candidate)
{
  return (Outlook){ ta_2048_tally_new (self->search, self->explanation, candidate, 1),
                    ta_2048_tally_new (self->search, self->explanation, candidate, self->moves) };
}

static void
outlook_clear (Outlook *outlook)
{
  ta_2048_tally_free (outlook->now);
  ta_2048_tally_free (outlook->then);
}

static void
illustrate (Contrast *self, TaCandidate *rival, const Ta2048Fact *fact)
{
  TaExplanation *explanation = self->explanation;
  TaReasonMarks marks;

  if (fact->moves > 1) {
    if (!self->plan_is_fixed)
      ta_2048_fact_show (fact, self->search, explanation, explanation->candidates);
    ta_2048_fact_show (fact, self->search, explanation, rival);
    self->plan_is_fixed = TRUE;
  }
  marks = ta_2048_fact_mark (fact, explanation, rival);
  rival->marks = ta_explanation_keep (explanation, &marks, sizeof marks);
  rival->aim = ta_2048_find_aim (explanation, &explanation->terms[self->term], fact);
}

static void
study_rival (Contrast *self, TaCandidate *rival)
{
  TaExplanation *explanation = self->explanation;
  Ta2048Fact fact;

  self->theirs = look_ahead (self, rival);
  fact = find_drawback (self, rival);
  add_detail (self, rival, &fact);
  rival->facts = ta_explanation_keep (explanation, &fact, sizeof fact);
  if (fact.kind == TA_2048_FACT_RISK)
    ta_2048_show_loss (self->search, explanation, rival, MIN (fact.moves + 1, self->moves));
  else if (fact.kind != TA_2048_FACT_NONE)
    illustrate (self, rival, &fact);
  else if (explanation->question.agent->network != NULL)
    rival->aim = ta_2048_find_aim (explanation, explanation->terms, &fact);
  outlook_clear (&self->theirs);
}

static int
find_horizon (const TaSearch *search, const Ta2048Board *board, int depth)
{
  int empty = 0;

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++)
    empty += board->ranks[cell] == 0;
  return search->fears_chance ? depth : MIN (depth, HORIZON - (empty > WIDE_OPEN));
}

void
ta_2048_study (TaSearch *search, TaExplanation *explanation)
{
  const Ta2048Board *board = ta_2048_board (&explanation->question.position);
  Contrast self = { search, explanation, board, find_horizon (search, board, explanation->depth) };
  TaCandidate *choice = &explanation->candidates[0];
  const TaCandidate *usual;
  Ta2048FollowUp follow_up;

  explanation->gaps = explanation->question.agent->scale.unit == TA_UNIT_POINTS
                          ? share_points (choice->value)
                          : measure_gaps (search, &choice->line[0].position);
  self.ours = look_ahead (&self, choice);
  self.n_ranks = ta_2048_tally_count_ranks (self.ours.then);
  /* The rival that the summary names has first say on the choice's line. */
  usual = ta_explanation_usual_rival (explanation);
  for (int is_usual = 1; is_usual >= 0; is_usual--)
    for (guint i = 1; i < explanation->n_candidates; i++)
      if ((&explanation->candidates[i] == usual) == is_usual)
        study_rival (&self, &explanation->candidates[i]);
  follow_up = find_follow_up (&self);
  choice->facts = ta_explanation_keep (explanation, &follow_up, sizeof follow_up);
  outlook_clear (&self.ours);
}
