/* All that an explanation of 2048 claims, against the brute-force twin. */
#include "core/reasons.h"
#include "games/2048/facts.h"
#include "games/2048/learned-matrix.h"
#include "search/network.h"
#include "search/tipping.h"
#include "twin.h"

static const char *const evaluations[] = { "snake", "lines", "gradient",
                                           "snake snake-order=0 snake-empty=9" };
static const char *const variants[] = {
  "rows=3 columns=3", "", "rows=3 columns=4 base=3", "rows=2 columns=3", "evil=true",
};

typedef struct {
  Twin twin;
  double loss_values[TA_MAX_DEPTH];
} Judge;

static void
judge_init (Judge *self, const TaQuestion *question, int moves)
{
  TaSearch search;

  ta_search_plan (&search, question, plain_thinking ()->workspace);
  for (int depth = 0; depth < TA_MAX_DEPTH; depth++)
    self->loss_values[depth] = ta_search_loss_value (&search, depth);
  self->twin = (Twin){ question->settings, search.fears_chance, self->loss_values };
  self->twin.root = *ta_2048_board (&question->position);
  self->twin.depth = moves;
  if (question->agent == find_agent ("gradient"))
    self->twin.scores = ta_2048_matrix_get (question->knowledge)->values;
  if (question->agent == find_agent ("learned")) {
    /* The built-in network is kept for good. */
    g_autoptr (GBytes) weights = ta_network_get (question);

    self->twin.network = g_bytes_get_data (weights, NULL);
  }
}

/* Agents that rate a board in the same way. */
typedef struct {
  const char *name;
  TaExplanation *(*explain) (int trial, int depth);
  guint rare_kinds;         /* A bit for each kind of fact that the trials need not meet. */
  Ta2048Detail last_detail; /* They must meet each one up to this. */
} Family;

/* Goes through the two agents, evaluations and variants in turn. */
static TaExplanation *
explain_by_rules (int trial, int depth)
{
  g_autofree char *settings =
      g_strdup_printf ("depth=%d evaluation=%s", depth, evaluations[trial / 2 % 4]);

  return explain (trial % 2 == 0 ? "expectimax" : "minimax", settings,
                  random_position (variants[trial % 5], 15, 6));
}

/* With scores such as it may have learned, of either sign. */
static TaExplanation *
explain_by_scores (int trial, int depth)
{
  g_autofree char *settings = g_strdup_printf ("depth=%d", depth);
  g_auto (TaQuestion) question =
      make_question ("gradient", settings, random_position (variants[trial % 5], 15, 6));

  for (int cell = 0; cell < ta_2048_count_cells (ta_2048_board (&question.position)); cell++) {
    g_autoptr (GBytes) before = question.knowledge;

    question.knowledge = ta_2048_matrix_edit (before, cell, g_test_rand_double_range (-4, 8));
  }
  return ta_decide (&question, plain_thinking (), NULL);
}

static TaExplanation *
explain_by_network (int trial, int depth)
{
  g_autofree char *settings = g_strdup_printf ("depth=%d", MIN (depth, 3));

  return explain ("learned", settings, random_position ("", 15, 6));
}

static const Ta2048Board *
root_of (const TaExplanation *explanation)
{
  return ta_2048_board (&explanation->question.position);
}

static gboolean
same_tiles (const Ta2048Board *a, const Ta2048Board *b)
{
  return memcmp (a->ranks, b->ranks, sizeof a->ranks) == 0;
}

static void
check_new_tile (const Twin *twin, const Ta2048Board *after, const TaLineStep *step, int depth,
                gboolean is_typical)
{
  TwinOutcome outcomes[2 * TA_2048_MAX_CELLS];
  int count = twin_list_outcomes (twin, after, depth, outcomes), taken = 0;
  double average = 0;

  while (taken < count && !same_tiles (&outcomes[taken].board, ta_2048_board (&step->position)))
    taken++;
  g_assert_cmpint (taken, <, count);
  assert_close (step->probability, twin->worst_case ? 0 : outcomes[taken].chance);
  for (int i = 0; i < count; i++)
    average += outcomes[i].chance * outcomes[i].value;
  for (int i = 0; i < count; i++) {
    if (twin->worst_case)
      g_assert_cmpfloat (outcomes[taken].value, <=, outcomes[i].value + 1e-4);
    else if (is_typical && outcomes[i].chance >= outcomes[taken].chance) {
      g_assert_cmpfloat (outcomes[i].chance, ==, outcomes[taken].chance);
      g_assert_cmpfloat (fabs (outcomes[taken].value - average), <=,
                         fabs (outcomes[i].value - average) + 1e-4);
    }
  }
}

static gboolean
was_picked (const TaCandidate *rival)
{
  return rival->marks != NULL && rival->marks->is_picked;
}

static gboolean
may_be_picked (const TaExplanation *explanation, const TaCandidate *candidate)
{
  for (guint i = 1; i < explanation->n_candidates && candidate == explanation->candidates; i++)
    if (was_picked (&explanation->candidates[i]))
      return TRUE;
  return was_picked (candidate);
}

static void
check_line (const Twin *twin, const TaExplanation *explanation, const TaCandidate *candidate)
{
  Ta2048Board board = *root_of (explanation);
  int depth = explanation->depth;

  for (guint i = 0; i < candidate->n_steps; i++) {
    const TaLineStep *step = &candidate->line[i];

    g_assert_cmpint (step->player, ==, i % 2 == 0 ? 0 : TA_CHANCE);
    if (step->player == TA_CHANCE) {
      check_new_tile (twin, &board, step, depth, !may_be_picked (explanation, candidate));
    } else {
      int move = i == 0 ? (int) candidate->move : twin_best_move (twin, &board, depth);

      g_assert_cmpint (step->move, ==, move);
      board = twin_slide (&board, move);
      g_assert_true (same_tiles (&board, ta_2048_board (&step->position)));
      depth--;
    }
    board = *ta_2048_board (&step->position);
  }
  g_assert_true (depth == 0 ||
                 (candidate->n_steps % 2 == 0 && twin_best_move (twin, &board, 1) < 0));
}

static void
test_lines_and_depths_are_the_twins (gconstpointer data)
{
  const Family *family = data;
  int switches = 0;

  for (int trial = 0; trial < 60; trial++) {
    g_autoptr (TaExplanation) explanation = family->explain (trial, 3);
    int changed = 0;
    Judge judge;

    judge_init (&judge, &explanation->question, 3);
    for (guint i = 0; i < explanation->n_candidates; i++)
      check_line (&judge.twin, explanation, &explanation->candidates[i]);
    g_assert_cmpuint (explanation->n_depths, ==, 3);
    for (int depth = 1; depth <= 3; depth++) {
      int move;

      judge.twin.depth = depth;
      move = twin_best_move (&judge.twin, root_of (explanation), depth);
      g_assert_cmpint (explanation->by_depth[depth - 1], ==, move);
      changed = move != (int) explanation->move ? depth + 1 : changed;
    }
    g_assert_cmpint (ta_explanation_switch_depth (explanation), ==, changed);
    switches += changed > 0;
  }
  g_assert_cmpint (switches, >, 5);
}

static gboolean
touch (const Ta2048Board *board, int one, int other)
{
  for (int a = 0; a < board->rows * board->columns; a++)
    for (int b = 0; b < board->rows * board->columns; b++)
      if (board->ranks[a] == one && board->ranks[b] == other &&
          abs (a / board->columns - b / board->columns) +
                  abs (a % board->columns - b % board->columns) ==
              1)
        return TRUE;
  return FALSE;
}

/* Whether a tile of at least this rank is next to one that is at least `step` below it. */
static gboolean
has_step (Ta2048Board board, int rank, int step)
{
  for (int large = rank; large <= ta_2048_top_rank (&board); large++)
    for (int small = 1; small <= large - step; small++)
      if (touch (&board, large, small))
        return TRUE;
  return FALSE;
}

static gboolean
is_in_line (const Ta2048Board *board, int cell, int line)
{
  return cell / board->columns == line || cell % board->columns == line - board->rows;
}

static gboolean
zigzags (const Ta2048Board *board, int line)
{
  gboolean goes[2] = { FALSE, FALSE };

  for (int a = 0; a < board->rows * board->columns; a++)
    for (int b = 0; b < a; b++)
      if (is_in_line (board, a, line) && is_in_line (board, b, line) && board->ranks[a] != 0 &&
          board->ranks[b] != 0 && board->ranks[a] != board->ranks[b])
        goes[board->ranks[a] > board->ranks[b]] = TRUE;
  return goes[0] && goes[1];
}

static double
measure_fact (const TwinWay *way, gconstpointer data)
{
  const Ta2048Fact *fact = data;
  const Ta2048Board *board = &way->board;
  guint64 made = 0;
  int empty = 0, in_region = 0;

  for (int cell = 0; cell <= fact->cell; cell++)
    in_region = MAX (in_region, board->ranks[cell]);
  for (int i = 0; i < way->n_moves; i++)
    made |= way->made[i];
  for (int cell = 0; cell < board->rows * board->columns; cell++)
    empty += board->ranks[cell] == 0;
  return (double[]){
    [TA_2048_FACT_RISK] = way->lost,
    [TA_2048_FACT_PLACE] = board->ranks[fact->cell] == fact->rank ||
                           (fact->or_more && board->ranks[fact->cell] > fact->rank),
    [TA_2048_FACT_REGION] = in_region == fact->rank || (fact->or_more && in_region > fact->rank),
    [TA_2048_FACT_CLUTTER] = board->ranks[fact->cell] == fact->rank ||
                             (fact->or_more && board->ranks[fact->cell] > fact->rank),
    [TA_2048_FACT_STAY] = board->ranks[fact->cell] < fact->rank,
    [TA_2048_FACT_MERGE] = (made >> fact->rank & 1) != 0,
    [TA_2048_FACT_PAIR] = touch (board, fact->rank, fact->rank),
    [TA_2048_FACT_CLASH] = touch (board, fact->rank, fact->small_rank),
    [TA_2048_FACT_ZIGZAG] = zigzags (board, fact->line),
    [TA_2048_FACT_ROOM] = empty,
  }[fact->kind];
}

static double
measure_follow_up (const TwinWay *way, gconstpointer data)
{
  const Ta2048FollowUp *follow_up = data;

  return !way->lost && way->moves[1] == (int) follow_up->direction &&
         way->made[1] >> follow_up->rank == 1;
}

static double
measure_two_apart (const TwinWay *way, gconstpointer data)
{
  const Ta2048Fact *fact = data;
  int count = 0;

  for (int cell = 0; cell < way->board.rows * way->board.columns; cell++)
    count += way->board.ranks[cell] == fact->rank - 1;
  return !way->lost && count == 2 && !touch (&way->board, fact->rank - 1, fact->rank - 1);
}

/* A tile slides if it comes to lie elsewhere, or joins the one ahead of it. Either way its cell is
 * left empty once the tiles behind it are taken away. */
static gboolean
slides (Ta2048Board board, int cell, int direction)
{
  int row = cell / board.columns, column = cell % board.columns;
  int rank = board.ranks[cell];

  for (int other = 0; other < board.rows * board.columns; other++) {
    int behind =
        direction <= TA_2048_DOWN ? other / board.columns - row : other % board.columns - column;

    board.ranks[other] *= (direction % 2 == 0 ? behind : -behind) <= 0;
  }
  return rank != 0 && twin_slide (&board, direction).ranks[cell] == 0;
}

static void
check_detail (const Twin *twin, const TaExplanation *explanation, const TaCandidate *rival)
{
  const Ta2048Fact *fact = rival->facts;
  const Ta2048Board *root = root_of (explanation);

  if (fact->detail == TA_2048_DETAIL_WHOLE_LINE) {
    g_assert_true (is_in_line (root, fact->cell, fact->line));
    for (int cell = 0; cell < root->rows * root->columns; cell++)
      g_assert_true (!is_in_line (root, cell, fact->line) ||
                     slides (*root, cell, (int) rival->move));
  } else if (fact->detail == TA_2048_DETAIL_TAKEN) {
    check_line (twin, explanation, rival);
    g_assert_cmpint (twin_slide (root, (int) rival->move).ranks[fact->cell], ==, 0);
    g_assert_cmpint (ta_2048_board (&rival->line[1].position)->ranks[fact->cell], >, 0);
  } else if (fact->detail == TA_2048_DETAIL_APART) {
    assert_close (twin_expect (twin, root, (int) rival->move, explanation->depth, fact->moves,
                               measure_two_apart, fact),
                  1);
  }
}

/* Of the tiles of at least this rank. Only a merge that makes this very rank raises it. */
static int
sum_from (const Ta2048Board *board, int rank)
{
  int sum = 0;

  for (int cell = 0; cell < board->rows * board->columns; cell++)
    sum += board->ranks[cell] >= rank ? 1 << board->ranks[cell] : 0;
  return sum;
}

/* The fact in the one future that the candidate's line shows. */
static double
measure_plan (const TaExplanation *explanation, const TaCandidate *candidate,
              const Ta2048Fact *fact)
{
  const Ta2048Board *before = root_of (explanation);
  gboolean merged = FALSE;
  guint steps = MIN (candidate->n_steps, 2 * (guint) fact->moves - 1);

  for (guint i = 0; i < steps; before = ta_2048_board (&candidate->line[i++].position))
    merged |= i % 2 == 0 && sum_from (ta_2048_board (&candidate->line[i].position), fact->rank) >
                                sum_from (before, fact->rank);
  return fact->kind == TA_2048_FACT_MERGE ? merged
                                          : measure_fact (&(TwinWay){ .board = *before }, fact);
}

static void
check_fact (const Twin *twin, const TaExplanation *explanation, const TaCandidate *rival)
{
  const Ta2048Fact *fact = rival->facts;
  /* A loss after some moves is found when the next is wanted. */
  int moves = fact->moves + (fact->kind == TA_2048_FACT_RISK);
  double ours = twin_expect (twin, root_of (explanation), (int) explanation->move,
                             explanation->depth, moves, measure_fact, fact);
  double theirs = twin_expect (twin, root_of (explanation), (int) rival->move, explanation->depth,
                               moves, measure_fact, fact);
  gboolean is_good = fact->kind == TA_2048_FACT_PLACE || fact->kind == TA_2048_FACT_REGION ||
                     fact->kind == TA_2048_FACT_MERGE || fact->kind == TA_2048_FACT_PAIR ||
                     fact->kind == TA_2048_FACT_ROOM;

  assert_close (fact->ours, ours);
  assert_close (fact->theirs, theirs);
  g_assert_cmpfloat (is_good ? ours - theirs : theirs - ours, >, 0);
  if (fact->kind == TA_2048_FACT_STAY)
    g_assert_cmpint (root_of (explanation)->ranks[fact->cell], ==, fact->rank);
  if (fact->kind == TA_2048_FACT_PLACE && fact->landmark >= 0)
    g_assert_cmpint (root_of (explanation)->ranks[fact->landmark], !=, fact->rank);
  if (fact->kind == TA_2048_FACT_CLASH && fact->moves == 1)
    g_assert_false (has_step (twin_slide (root_of (explanation), (int) explanation->move),
                              fact->rank, fact->rank - fact->small_rank));
  if (fact->kind != TA_2048_FACT_RISK)
    g_assert_cmpfloat ((is_good ? 1 : -1) *
                           (measure_plan (explanation, explanation->candidates, fact) -
                            measure_plan (explanation, rival, fact)),
                       >, 0);
  if (fact->kind == TA_2048_FACT_PLACE || fact->kind == TA_2048_FACT_STAY)
    for (int cell = 0; cell < TA_MAX_CELLS; cell++)
      g_assert_cmpint (rival->marks->on_choice[cell] + rival->marks->on_rival[cell], ==,
                       cell == fact->cell ? 2 : 0);
  if (fact->kind == TA_2048_FACT_MERGE) {
    const TaCandidate *choice = explanation->candidates;
    const guint8 *mark = memchr (rival->marks->on_choice, TRUE, TA_MAX_CELLS);
    guint last = MIN (2 * (guint) fact->moves - 2, choice->n_steps - 1);

    g_assert_nonnull (mark);
    g_assert_cmpint (
        ta_2048_board (&choice->line[last].position)->ranks[mark - rival->marks->on_choice], >=,
        fact->rank);
  }
  if (fact->kind == TA_2048_FACT_RISK && explanation->depth <= 3)
    g_assert_cmpint (
        twin_best_move (twin, ta_2048_board (&rival->line[rival->n_steps - 1].position), 1), <, 0);
  check_detail (twin, explanation, rival);
}

static gboolean
has_met_every_case (const Family *family, const int *kinds, const int *details, int plans)
{
  for (guint kind = TA_2048_FACT_RISK; kind <= TA_2048_FACT_ROOM; kind++)
    if (kinds[kind] == 0 && (family->rare_kinds >> kind & 1) == 0)
      return FALSE;
  for (guint detail = TA_2048_DETAIL_WHOLE_LINE; detail <= family->last_detail; detail++)
    if (details[detail] == 0)
      return FALSE;
  return plans > 10;
}

static void
test_facts_are_the_twins (gconstpointer data)
{
  const Family *family = data;
  int kinds[TA_2048_FACT_ROOM + 1] = { 0 }, details[TA_2048_DETAIL_APART + 1] = { 0 }, plans = 0;

  for (int trial = 0; trial < 210 || !has_met_every_case (family, kinds, details, plans); trial++) {
    /* At depth 4 the facts stop short of the leaves. Only the smaller boards are quick enough. */
    int depth = trial % 5 == 3 ? 4 : 1 + trial % 7 / 3 + (trial % 7 == 0);
    g_autoptr (TaExplanation) explanation = family->explain (trial, depth);
    const Ta2048FollowUp *follow_up = explanation->candidates[0].facts;
    Judge judge;

    g_assert_cmpint (trial, <, 3000); /* By then a case that has not come never will. */
    judge_init (&judge, &explanation->question, explanation->depth);
    for (guint i = 1; i < explanation->n_candidates; i++) {
      const Ta2048Fact *fact = explanation->candidates[i].facts;

      kinds[fact->kind]++;
      details[fact->detail]++;
      if (fact->kind != TA_2048_FACT_NONE)
        check_fact (&judge.twin, explanation, &explanation->candidates[i]);
    }
    if (follow_up->rank > 0) {
      double chance = twin_expect (&judge.twin, root_of (explanation), (int) explanation->move,
                                   explanation->depth, 2, measure_follow_up, follow_up);

      assert_close (follow_up->chance, chance);
      g_assert_cmpfloat (chance, >=, 0.75 - 1e-9);
      plans++;
    }
  }
}

static int
read_line_number (const Ta2048Board *board, const char *words)
{
  int number = atoi (strrchr (words, ' ')) - 1;

  if (strstr (words, "row") != NULL)
    return number >= 0 ? number : strstr (words, "top") != NULL ? 0 : board->rows - 1;
  return board->rows + (number >= 0                      ? number
                        : strstr (words, "left") != NULL ? 0
                                                         : board->columns - 1);
}

/* `verb`, `tile` and `where` are read from a sentence. */
static void
check_act (const TaExplanation *explanation, const char *verb, const char *tile, const char *where)
{
  Ta2048Board line = *root_of (explanation), after;
  int rank = (int) g_bit_storage ((gulong) atoi (tile)) - 1, left = 0, had = 0, has = 0;

  for (int cell = 0; cell < 16; cell++)
    line.ranks[cell] *= is_in_line (&line, cell, read_line_number (&line, where));
  after = twin_slide (&line, (int) explanation->move);
  for (int cell = 0; cell < 16; cell++) {
    had += line.ranks[cell] > rank ? 1 << line.ranks[cell] : 0;
    has += after.ranks[cell] > rank ? 1 << after.ranks[cell] : 0;
    left += line.ranks[cell] == rank && after.ranks[cell] != rank;
  }
  g_assert_cmpint (has > had, ==, g_str_equal (verb, "joins"));
  g_assert_true (has > had || left > 0);
}

/* Returns whether the sentence says that several tiles slide. */
static gboolean
check_count (const TaExplanation *explanation)
{
  static const char *const words[] = { "slides the ", "slides two tiles", "slides three tiles",
                                       "slides four tiles", "slides many tiles" };
  g_autofree char *first = g_strndup (explanation->summary, strcspn (explanation->summary, "."));
  int moved = 0;

  if (strstr (first, " slides ") == NULL)
    return FALSE;
  for (int cell = 0; cell < 16; cell++)
    moved += slides (*root_of (explanation), cell, (int) explanation->move);
  g_assert_nonnull (strstr (first, words[CLAMP (moved, 1, 5) - 1]));
  return moved > 1;
}

/* Returns whether the sentence says that two tiles come together, or that one stays. */
static gboolean
check_sequel (const TaExplanation *explanation)
{
  const char *pair = strstr (explanation->summary, "puts two ");
  const char *spared = strstr (explanation->summary, "lets the ");
  const Ta2048Board *root = root_of (explanation);
  Ta2048Board after = twin_slide (root, (int) explanation->move);

  if (pair != NULL) {
    int rank = (int) g_bit_storage ((gulong) atoi (pair + strlen ("puts two "))) - 1;

    g_assert_true (touch (&after, rank, rank) && !touch (root, rank, rank));
  }
  for (int cell = 0; spared != NULL && cell < 16; cell++)
    if (1 << root->ranks[cell] == atoi (spared + strlen ("lets the ")))
      g_assert_false (slides (*root, cell, (int) explanation->move));
  return pair != NULL || spared != NULL;
}

/* The first sentence is read back, and held against the twin's slide of the line that it names. */
static void
test_the_act_is_on_the_board (void)
{
  g_autoptr (GRegex) act = g_regex_new ("(joins|slides) (?:the|the two|two of the|two pairs of) "
                                        "(\\d+)s? in (the \\w+ (?:row|column)|(?:row|column) \\d)"
                                        "(?: and (?:the two|two of the|two pairs of) (\\d+)s "
                                        "in (the \\w+ (?:row|column)|(?:row|column) \\d))?",
                                        0, 0, NULL);
  int read = 0, doubles = 0, several = 0, sequels = 0;

  for (int trial = 0; trial < 300; trial++) {
    g_autoptr (TaExplanation) explanation =
        explain ("expectimax", "depth=2", random_position ("", 40, 5));
    g_auto (GStrv) parts = g_regex_split (act, explanation->summary, 0);

    several += check_count (explanation);
    sequels += check_sequel (explanation);
    if (g_strv_length (parts) < 4)
      continue;
    check_act (explanation, parts[1], parts[2], parts[3]);
    if (g_strv_length (parts) > 6) {
      check_act (explanation, parts[1], parts[4], parts[5]);
      doubles++;
    }
    read++;
  }
  g_assert_cmpint (read + several, >, 250);
  g_assert_cmpint (several, >, 10);
  g_assert_cmpint (sequels, >, 0);
  g_assert_cmpint (doubles, >, 10);
}

static void
test_the_act_counts_equal_tiles (void)
{
  /* No column can slide, so the move is Left or Right. */
  static const char *const cases[][3] = {
    { "2,2,4,8/16,32,64,128", "rows=2", "joins the two 2s in the top row" },
    { "2,2,2,8/16,32,64,128", "rows=2", "joins two of the 2s in the top row" },
    { "2,2,8,2/16,32,64,128", "rows=2", "joins two of the 2s in the top row" },
    { "2,2,2,2/16,32,64,128", "rows=2", "joins two pairs of 2s in the top row" },
    { "2,2,2,2/16,8,8,8", "rows=2",
      "joins two of the 8s in the bottom row and two pairs of 2s in the top row" },
    { "2,2,2,2,2,2/4,8,4,8,4,8", "rows=2 columns=6", "joins several pairs of 2s in the top row" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TaExplanation) explanation =
        explain ("expectimax", "depth=1", make_position (cases[i][0], cases[i][1]));

    g_assert_nonnull (strstr (explanation->summary, cases[i][2]));
  }
}

static int
twin_choice_with (const TaExplanation *explanation, const TaSetting *weight, double value)
{
  g_auto (TaQuestion) question = ta_question_copy (&explanation->question);
  Judge judge;

  ta_settings_set (&question.settings, weight->name, value);
  judge_init (&judge, &question, explanation->depth);
  return twin_best_move (&judge.twin, root_of (explanation), explanation->depth);
}

/* `point` is NULL if the weight is said to change nothing. */
static void
check_weight (const TaExplanation *explanation, const TaSetting *weight,
              const TaTippingPoint *point)
{
  double now = ta_settings_get (explanation->question.settings, weight->name),
         reach = weight->maximum;

  if (point != NULL) {
    double before = point->value > now ? point->value / 1.02 : point->value / 0.98 + 1e-3;

    g_assert_cmpint (point->move, !=, explanation->move);
    g_assert_cmpint (twin_choice_with (explanation, weight, point->value), ==, point->move);
    reach = MAX (point->value > now ? before - now : now - before, 0);
  }
  for (int i = -10; i <= 10; i++) {
    double value = CLAMP (now + reach * pow (i / 10.0, 3), weight->minimum, weight->maximum);

    g_assert_cmpint (twin_choice_with (explanation, weight, value), ==, explanation->move);
  }
}

static void
test_tipping_points_are_the_twins (gconstpointer data)
{
  const Family *family = data;
  guint found = 0, weights = 0;

  for (int trial = 0; trial < 12; trial++) {
    g_autoptr (TaExplanation) explanation = family->explain (trial, 2);
    g_autoptr (GArray) points = ta_tipping_points_find (explanation, plain_thinking ());

    for (guint term = 0; term < explanation->n_standings; term++, weights++) {
      const TaTippingPoint *point = NULL;

      for (guint i = 0; i < points->len; i++)
        if (g_array_index (points, TaTippingPoint, i).term == term)
          point = &g_array_index (points, TaTippingPoint, i);
      check_weight (
          explanation,
          ta_settings_find (explanation->question.settings, explanation->terms[term].setting),
          point);
    }
    found += points->len;
  }
  g_assert_cmpuint (found, >, 5);
  g_assert_cmpuint (found, <, weights);
}

static void
test_a_network_has_no_weight_to_tip (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("learned", "", make_position ("512,64,32,8/0,0,4,4/0,0,4,4/0,0,0,0", ""));
  g_autoptr (GArray) points = ta_tipping_points_find (explanation, plain_thinking ());

  g_assert_false (ta_tipping_has_weights (explanation));
  g_assert_cmpuint (points->len, ==, 0);
}

static void
test_a_cancelled_search_has_no_tipping_points (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("2,2/8,16", ""));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (ta_tipping_points_find (
      explanation, &(TaThinking){ plain_thinking ()->workspace, cancellable }));
}

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_a_margin_does_not_depend_on_the_worst_move (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("512,64,32,8/0,0,4,4/0,0,4,4/0,0,0,0", ""));
  g_autoptr (TaExplanation) without = ta_explanation_copy (explanation);
  static const TaMargin margins[] = { TA_MARGIN_BEST, TA_MARGIN_TOSS_UP, TA_MARGIN_CLOSE,
                                      TA_MARGIN_FAR_WORSE };

  without->n_candidates--;
  for (guint i = 0; i < 4; i++)
    g_assert_cmpint (ta_explanation_margin (explanation, &explanation->candidates[i]), ==,
                     margins[i]);
  for (guint i = 1; i < 3; i++) {
    double bar = ta_explanation_bar (explanation, &explanation->candidates[i]);

    g_assert_cmpint (ta_explanation_margin (without, &without->candidates[i]), ==, margins[i]);
    g_assert_cmpfloat (ta_explanation_bar (without, &without->candidates[i]), ==, bar);
    g_assert_cmpfloat (ta_explanation_bar (explanation, &explanation->candidates[i + 1]), <,
                       bar - 0.05);
  }
}

/* With only the rating to go by, a risky move could have a long bar beside the word "worse". */
static void
test_a_bar_follows_its_word (void)
{
  static const double longest[] = {
    [TA_MARGIN_BEST] = 1,    [TA_MARGIN_TOSS_UP] = 1,      [TA_MARGIN_CLOSE] = 0.88,
    [TA_MARGIN_WORSE] = 0.6, [TA_MARGIN_FAR_WORSE] = 0.24,
  };
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("512,64,32,8/0,0,4,4/0,0,4,4/0,0,0,0", ""));
  TaCandidate *rival = &explanation->candidates[1];
  static const double risks[] = { 0, 0.01, 0.05, 0.5 };

  for (guint i = 0; i < G_N_ELEMENTS (risks); i++) {
    rival->shares[explanation->n_terms - 1].raw = risks[i];
    g_assert_cmpint (ta_explanation_margin (explanation, rival), ==, TA_MARGIN_TOSS_UP + i);
    g_assert_cmpfloat_with_epsilon (ta_explanation_bar (explanation, rival),
                                    longest[TA_MARGIN_TOSS_UP + i], 0.04);
  }
}

/* "Plans Left next. Left is worse" would read as a contradiction. */
static void
test_a_plan_does_not_name_the_rival (void)
{
  guint unnamed = 0;

  for (int trial = 0; trial < 150; trial++) {
    g_autoptr (TaExplanation) explanation =
        explain ("expectimax", "depth=2", random_position ("", 40, 5));
    const TaCandidate *rival = ta_explanation_usual_rival (explanation);
    g_autofree char *name =
        rival != NULL ? ta_explanation_name_move (explanation, rival->move) : NULL;
    g_autofree char *plan = g_strconcat ("plans ", name, " next", NULL);

    g_assert_true (rival == NULL || strstr (explanation->summary, plan) == NULL);
    unnamed += strstr (explanation->summary, "with the next move") != NULL;
  }
  g_assert_cmpuint (unnamed, >, 0);
}

/* The 16 in the corner moves too, but nobody would believe that it matters more. */
static void
test_a_network_is_told_by_its_largest_tile (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("learned", "depth=2", make_position ("16,128,32,4/2,16,8,4/2,0,64,2/0,0,8,4", ""));
  g_autofree char *against = ta_explanation_tell_against (explanation, TA_2048_DOWN);

  g_assert_nonnull (strstr (against, "the 128"));
}

static void
test_a_tiny_shortfall_is_not_rounded_up (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("learned", "depth=1", make_position ("16,128,32,4/2,16,8,4/2,0,64,2/0,0,8,4", ""));
  TaCandidate rival = { .value = 0.9998 * explanation->candidates[0].value };

  assert_text (ta_explanation_format_shortfall (explanation, &rival), "less than 0.1%");
}

static void
test_any_move_can_be_the_rival (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("512,64,32,8/0,0,4,4/0,0,4,4/0,0,0,0", ""));

  g_assert_cmpstr (explanation->summary, ==,
                   "Right or Up is a toss-up; Right joins the two 4s in row 2, and plans Up next, "
                   "to make 16. Down is far worse: it drags all the tiles in the top row away, the "
                   "512 among them.");
  assert_text (ta_explanation_tell_against (explanation, TA_2048_LEFT),
               "Right joins the two 4s in row 2, and plans Up next, to make 16. Left is nearly "
               "as good overall, but it is less likely to make a new 16 and have it in the top "
               "right corner after 3 "
               "moves (70%, against 100% with Right).");
  assert_text (ta_explanation_tell_regret (explanation, TA_2048_UP),
               "Up was just as good as Right.");
  assert_text (ta_explanation_tell_regret (explanation, TA_2048_DOWN),
               "Down was far worse than Right: it drags all the tiles in the top row away, the 512 "
               "among them.");
  assert_text (ta_explanation_tell_regret (explanation, TA_2048_RIGHT), NULL);
  assert_text (ta_explanation_hint_at_drawback (explanation, TA_2048_UP), NULL);
  assert_text (ta_explanation_hint_at_drawback (explanation, TA_2048_DOWN),
               "it drags all the tiles in the top row away, the 512 among them");
  assert_text (ta_explanation_hint_at_drawback (explanation, TA_2048_LEFT),
               "it is less likely to make a new 16 and have it in the top right corner after 3 "
               "moves (70%, against "
               "100% with the best move)");
  assert_text (
      ta_explanation_tell_foresight (explanation),
      "Looking only 1 move ahead, it would play Up. At depth 2 it sees the trouble with Up: "
      "it is less likely to make a new 16 and have it in the top right corner after 2 moves (71%, "
      "against 100% with "
      "Right).");
  g_assert_cmpstr (
      ta_explanation_find (explanation, TA_2048_LEFT)->aim, ==,
      "The AI lines large tiles up along the top row, from the left. There they are out "
      "of the way, and can merge in a chain.");
  assert_text (ta_share_describe (&explanation->terms[0], &explanation->standings[0].share),
               "8 cells × 1.5");
}

static void
test_a_tile_that_is_not_there_yet_is_called_new (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("2,0,0,2/0,0,0,2/0,4,16,8/0,16,64,4", ""));

  assert_text (ta_explanation_hint_at_drawback (explanation, TA_2048_LEFT),
               "it is less likely to make a new 32 and have it in the top row after 3 moves (9%, "
               "against 31% with the best move)");
  g_assert_true (g_str_has_suffix (ta_explanation_find (explanation, TA_2048_LEFT)->aim,
                                   "in the top row, even if it is not the largest."));
}

static void
test_a_risk_that_no_move_avoids_is_told (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("2,2/8,16", ""));
  Judge judge;

  judge_init (&judge, &explanation->question, 3);
  assert_close (twin_expect (&judge.twin, root_of (explanation), TA_2048_LEFT, 3, 3, measure_fact,
                             &(Ta2048Fact){ TA_2048_FACT_RISK }),
                0.9);
  g_assert_true (g_str_has_suffix (explanation->summary,
                                   "It still risks losing the game within 2 moves (90%)."));
}

static void
test_every_move_is_close_in_the_opening (void)
{
  g_autoptr (TaExplanation) early =
      explain ("expectimax", "", make_position ("4,8,4,0/2,0,2,0/4,0,0,0/0,0,0,0", ""));
  g_autoptr (TaExplanation) last =
      explain ("expectimax", "", make_position ("16,0,0,0/16,16,0,0/16,4,0,8/2,0,16,0", ""));
  g_autoptr (TaExplanation) later =
      explain ("expectimax", "", make_position ("64,128,64,0/2,0,2,0/64,0,0,0/0,0,0,0", ""));

  g_assert_cmpint (ta_explanation_margin (early, ta_explanation_find (early, TA_2048_DOWN)), ==,
                   TA_MARGIN_CLOSE);
  g_assert_cmpfloat (ta_explanation_bar (early, &early->candidates[1]), >,
                     ta_explanation_bar (early, &early->candidates[2]));
  g_assert_cmpfloat (ta_explanation_bar (early, &early->candidates[2]), >, 0.35);
  g_assert_cmpint (ta_explanation_margin (last, &last->candidates[3]), ==, TA_MARGIN_CLOSE);
  g_assert_cmpint (ta_explanation_margin (later, ta_explanation_find (later, TA_2048_DOWN)), ==,
                   TA_MARGIN_FAR_WORSE);
}

static void
test_a_close_call_in_the_opening_has_no_odds (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("0,0,0,0/0,0,0,2/2,0,0,0/4,0,0,0", ""));
  g_autoptr (TaExplanation) crowded =
      explain ("expectimax", "", make_position ("16,8,4,16/8,2,8,4/16,8,4,0/4,2,8,8", ""));

  g_assert_true (
      g_str_has_suffix (explanation->summary, "Up is nearly as good, and would be fine too."));
  g_assert_true (
      g_str_has_prefix (ta_explanation_find (explanation, TA_2048_UP)->aim, "This early"));
  g_assert_null (ta_explanation_find (crowded, TA_2048_LEFT)->aim);
}

static void
test_a_riskier_move_is_not_called_fine (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("2,4,2,0/4,16,4,8/2,8,16,2/4,16,2,4", ""));

  g_assert_nonnull (strstr (explanation->summary, "Up is close behind."));
}

static void
test_a_rival_is_told_apart_from_the_next_move (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("0,0,0,0/0,0,4,0/0,0,0,0/4,2,0,0", ""));
  g_autofree char *text = ta_explanation_tell_against (explanation, TA_2048_UP);
  g_autoptr (TaExplanation) two_merges =
      explain ("expectimax", "", make_position ("4,32,32,2/16,4,64,128/16,4,4,32/2,2,32,0", ""));
  g_autofree char *no_plan = ta_explanation_tell_against (two_merges, TA_2048_RIGHT);

  g_assert_null (strstr (no_plan, "first"));
  g_assert_nonnull (strstr (text, "plans Up next, to make 8. Playing Up first is nearly"));
}

/* Its plan slides the two 8s apart again. */
static void
test_a_pair_that_the_plan_drops_is_not_told (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("2,0,8,0/8,4,64,8/16,256,16,2/2,32,8,4", ""));

  g_assert_cmpuint (explanation->move, ==, TA_2048_RIGHT);
  g_assert_null (strstr (explanation->summary, "next to each other"));
}

static void
test_only_the_tile_that_strays_is_boxed (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("8,64,0,0/4,2,4,2/16,128,8,0/32,2,64,4", ""));
  const TaCandidate *rival = ta_explanation_find (explanation, TA_2048_RIGHT);

  g_assert_true (g_str_has_prefix (rival->aim, "The AI always builds from the top left corner"));
  for (int cell = 0; cell < 16; cell++)
    g_assert_cmpint (rival->marks->on_rival[cell], ==, cell == 3);
}

static void
test_a_stray_large_tile_is_named (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("4,16,0,0/8,32,0,2/32,4,256,0/2,8,2,2", ""));
  const TaCandidate *rival = ta_explanation_find (explanation, TA_2048_RIGHT);

  assert_text (ta_explanation_tell_drawback (explanation, rival),
               "unlike Up, it does not put 256 in the top row");
  /* Each plan boxes the 256, wherever it is. */
  for (int cell = 0; cell < 16; cell++) {
    g_assert_cmpint (rival->marks->on_choice[cell], ==, cell == 2);
    g_assert_cmpint (rival->marks->on_rival[cell], ==, cell == 11);
  }
}

/* A beginner's boards: the four moves in turn, until the game is lost. */
static void
test_untidy_boards_have_reasons_too (void)
{
  guint boards = 0, without_fact = 0;

  for (guint64 seed = 1; seed <= 3; seed++) {
    g_autoptr (TaMatch) match = start_match (&ta_2048_game, "", seed, NULL);

    for (guint turn = 0; !ta_match_is_over (match); turn++) {
      g_autoptr (TaExplanation) explanation = ask (match, "expectimax", "");
      const TaCandidate *rival = ta_explanation_usual_rival (explanation);
      TaMove move = (TaMove[]){ TA_2048_LEFT, TA_2048_DOWN, TA_2048_RIGHT, TA_2048_UP }[turn % 4];
      g_autofree char *name = ta_explanation_name_move (explanation, move);

      if (ta_explanation_find (explanation, move) == NULL)
        continue;
      boards++;
      /* Nothing is said against a toss-up. */
      without_fact += rival != NULL &&
                      ta_explanation_margin (explanation, rival) > TA_MARGIN_TOSS_UP &&
                      ((const Ta2048Fact *) rival->facts)->kind == TA_2048_FACT_NONE;
      play_typed (match, name);
    }
  }
  g_assert_cmpuint (boards, >, 200);
  g_assert_cmpuint (without_fact, <, boards / 5);
}

/* The largest tile that this slide makes, as a rank, or 0. */
static int
find_largest_merge (const Ta2048Board *board, TaMove move)
{
  Ta2048Board after = *board;
  int destinations[TA_2048_MAX_CELLS], largest = 0;

  ta_2048_slide (&after, move, destinations);
  for (int cell = 0; cell < ta_2048_count_cells (board); cell++)
    if (board->ranks[cell] > 0 && after.ranks[destinations[cell]] > board->ranks[cell])
      largest = MAX (largest, after.ranks[destinations[cell]]);
  return largest;
}

static void
test_a_larger_merge_is_not_faulted_for_a_smaller (void)
{
  guint faulted = 0;

  for (guint64 seed = 1; seed <= 8; seed++) {
    g_autoptr (TaMatch) match = start_match (&ta_2048_game, "", seed, NULL);

    while (!ta_match_is_over (match)) {
      g_autoptr (TaExplanation) explanation = ask (match, "learned", "");
      g_autoptr (TaExplanation) blind = ask (match, "random", "");
      const Ta2048Board *board = ta_2048_board (&explanation->question.position);

      for (guint i = 1; i < explanation->n_candidates; i++) {
        const Ta2048Fact *fact = explanation->candidates[i].facts;

        if (fact->kind != TA_2048_FACT_MERGE)
          continue;
        g_assert_cmpint (find_largest_merge (board, explanation->candidates[i].move), <=,
                         MAX (fact->rank, find_largest_merge (board, explanation->move)));
        faulted++;
      }
      ta_match_play_as (match, NULL, blind);
    }
  }
  g_assert_cmpuint (faulted, >, 100);
}

/* Left's plan has the 256 in the top row, and Up's only the 64. */
static void
test_a_better_looking_rival_is_explained (void)
{
  g_autoptr (TaMatch) match =
      start_match (&ta_2048_game, "", 1, "2,0,0,8/0,64,32,256/4,16,4,16/2,4,2,2");
  g_autoptr (TaExplanation) explanation = ask (match, "expectimax", "");

  g_assert_nonnull (
      strstr (ta_explanation_find (explanation, TA_2048_LEFT)->aim, "than a larger one"));
}

static void
test_a_landmark_stays_behind (void)
{
  guint named = 0;

  for (guint64 seed = 1; seed <= 20; seed++) {
    g_autoptr (TaMatch) match = start_match (&ta_2048_game, "", seed, NULL);

    for (guint turn = 0; turn < 200 && !ta_match_is_over (match); turn++) {
      g_autoptr (TaExplanation) explanation = ask (match, "expectimax", "depth=2");
      g_autoptr (TaExplanation) blind = ask (match, "random", "");
      const Ta2048Board *board = ta_2048_board (&explanation->question.position);

      for (guint i = 1; i < explanation->n_candidates; i++) {
        const TaCandidate *rival = &explanation->candidates[i];
        const Ta2048Fact *fact = rival->facts;

        if (fact->kind != TA_2048_FACT_STAY || fact->landmark < 0)
          continue;
        g_assert_cmpint (ta_2048_board (&rival->line[0].position)->ranks[fact->landmark], ==,
                         board->ranks[fact->landmark]);
        named++;
      }
      ta_match_play_as (match, NULL, turn % 2 == 0 ? explanation : blind);
    }
  }
  g_assert_cmpuint (named, >, 0);
}

/* Numbers, directions and places are masked. */
static void
test_no_reason_covers_a_quarter_of_the_moves (gconstpointer agent)
{
  g_autoptr (GRegex) details = g_regex_new (
      "in (?:one of )?the top (row’s first two cells|two rows)|"
      "(to the \\w+ of|above|below) the \\d+|(in|at) the \\w+ (\\w+ corner|row|column|(end )?of "
      "\\w+ \\d)|"
      "the \\w+ \\w+ corner|in \\w+ \\d(, column \\d)?|Up|Down|Left|Right|\\d+([.,] ?\\d+)*",
      0, 0, NULL);
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (TaMatch) match = start_match (&ta_2048_game, "", 1, NULL);

  for (int move = 0; move < 200; move++) {
    g_autoptr (TaExplanation) decision = ask (match, agent, "");
    char *masked = g_regex_replace_literal (details, decision->summary, -1, 0, "_", 0, NULL);
    int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, masked)) + 1;

    g_assert_null (strpbrk (masked, "{}"));
    g_assert_null (strstr (masked, ": ."));
    g_assert_cmpint (count, <=, 50);
    g_hash_table_replace (counts, masked, GINT_TO_POINTER (count));
    ta_match_play_as (match, NULL, decision);
  }
}

static void
plan_too_many_terms (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search)
{
  static const TaEvaluator evaluator = { .n_terms = TA_MAX_OWN_TERMS + 1 };

  search->evaluator = &evaluator;
}

static void
test_too_many_terms_are_refused (void)
{
  if (g_test_subprocess ()) {
    g_auto (TaQuestion) question = make_question ("expectimax", "", make_position ("2,2/8,16", ""));
    TaSearch search;

    question.agent = &(TaAgent){ "wordy", .plan = plan_too_many_terms };
    ta_search_plan (&search, &question, plain_thinking ()->workspace);
    return;
  }
  g_test_trap_subprocess (NULL, 0, 0);
  g_test_trap_assert_stderr ("*wordy has 7 terms, and an evaluator may have 6*");
}

static void
test_plies_past_the_last_level_count_with_it (void)
{
  g_auto (TaQuestion) question = make_question ("minimax", "", make_position ("2,2/8,16", ""));
  TaSearch search;
  guint64 nodes[2];

  ta_search_plan (&search, &question, plain_thinking ()->workspace);
  for (int i = 0; i < 2; i++) {
    ta_search_begin (&search, plain_thinking ()->workspace, 3);
    search.ply = i == 0 ? 1 : TA_MAX_PLIES - 2;
    ta_search_value (&search, &question.position, 3, TA_FULL_WINDOW);
    nodes[i] = ta_search_total (&search).nodes;
  }
  g_assert_cmpuint (search.levels[TA_MAX_PLIES - 1].nodes, ==, nodes[0]);
  g_assert_cmpuint (nodes[1], ==, nodes[0]);
}

static void
add_for (const Family *family, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/reasons/%s/%s", name, family->name);

  g_test_add_data_func (path, family, test);
}

/* Its plan slides the 32 out of that corner again, to make way for the 128. */
static void
test_no_place_is_praised_that_the_plan_gives_up (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("32,4,4,16/0,128,64,4/0,16,16,2/0,0,2,0", ""));
  g_autofree char *drawback =
      ta_explanation_tell_drawback (explanation, ta_explanation_find (explanation, TA_2048_DOWN));

  g_assert_cmpuint (ta_2048_board (&explanation->candidates[0].line[2].position)->ranks[0], <, 5);
  g_assert_nonnull (strstr (drawback, "in the top left corner after 3 moves"));
}

/* The largest tile is in the bottom left corner already, or Down would make it there. */
static void
test_another_corner_is_a_matter_of_style (void)
{
  static const char *const boards[] = { "0,0,0,2/0,0,4,16/0,2,8,16/256,32,4,2",
                                        "0,2,4,2/128,8,16,4/128,4,2,8/0,2,8,2" };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++) {
    g_autoptr (TaExplanation) explanation =
        explain ("expectimax", "", make_position (boards[i], ""));

    g_assert_cmpuint (explanation->move, ==, TA_2048_UP);
    g_assert_true (ta_explanation_faults_style (explanation, TA_2048_DOWN));
    g_assert_nonnull (
        strstr (ta_explanation_find (explanation, TA_2048_DOWN)->aim, "Another corner"));
  }
}

/* Right is the runner-up, and merges too, but Left is what anyone would have played. */
static void
test_a_merge_that_is_passed_up_is_the_rival (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("8,0,0,0/16,0,0,0/2,0,0,2/0,0,0,0", ""));

  g_assert_cmpuint (explanation->move, ==, TA_2048_UP);
  g_assert_cmpuint (explanation->candidates[1].move, ==, TA_2048_RIGHT);
  g_assert_nonnull (strstr (explanation->summary, "Left, which merges at once, is nearly"));
}

/* The 64 gets back more than 85 times in 100, but the other times are what the gap is made of. */
static void
test_an_uprooted_tile_is_not_hard_to_see (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("64,0,0,0/2,8,2,0/4,0,0,0/0,0,0,0", ""));

  assert_text (
      ta_explanation_hint_at_drawback (explanation, TA_2048_DOWN),
      "it pulls the 64 out of the top left corner, where a new tile could block its way back");
}

/* Left merges the 8s, and is a toss-up. Right merges them too, and is close. */
static void
test_a_merge_that_is_as_good_ends_the_sentence (void)
{
  g_autoptr (TaMatch) match =
      start_match (&ta_2048_game, "", 1, "8,8,2,4/0,4,16,8/0,32,64,0/4,0,16,0");
  g_autoptr (TaExplanation) explanation = ask (match, "expectimax", "");

  g_assert_true (g_str_has_prefix (explanation->summary, "Down or Left is a toss-up"));
  g_assert_null (strstr (explanation->summary, "Right"));
}

static void
add_tests_of_wording (void)
{
  g_test_add_func ("/reasons/a-tile-that-is-not-there-yet-is-called-new",
                   test_a_tile_that_is_not_there_yet_is_called_new);
  g_test_add_func ("/reasons/only-the-tile-that-strays-is-boxed",
                   test_only_the_tile_that_strays_is_boxed);
  g_test_add_func ("/reasons/no-place-is-praised-that-the-plan-gives-up",
                   test_no_place_is_praised_that_the_plan_gives_up);
  g_test_add_func ("/reasons/another-corner-is-a-matter-of-style",
                   test_another_corner_is_a_matter_of_style);
  g_test_add_func ("/reasons/a-merge-that-is-passed-up-is-the-rival",
                   test_a_merge_that_is_passed_up_is_the_rival);
  g_test_add_func ("/reasons/an-uprooted-tile-is-not-hard-to-see",
                   test_an_uprooted_tile_is_not_hard_to_see);
  g_test_add_func ("/reasons/every-move-is-close-in-the-opening",
                   test_every_move_is_close_in_the_opening);
  g_test_add_func ("/reasons/a-close-call-in-the-opening-has-no-odds",
                   test_a_close_call_in_the_opening_has_no_odds);
  g_test_add_func ("/reasons/a-riskier-move-is-not-called-fine",
                   test_a_riskier_move_is_not_called_fine);
  g_test_add_func ("/reasons/a-rival-is-told-apart-from-the-next-move",
                   test_a_rival_is_told_apart_from_the_next_move);
  g_test_add_func ("/reasons/a-pair-that-the-plan-drops-is-not-told",
                   test_a_pair_that_the_plan_drops_is_not_told);
  g_test_add_func ("/reasons/a-merge-that-is-as-good-ends-the-sentence",
                   test_a_merge_that_is_as_good_ends_the_sentence);
}

int
main (int argc, char **argv)
{
  static const Family families[] = {
    { "expectimax-and-minimax", explain_by_rules, 0, TA_2048_DETAIL_APART },
    { "gradient", explain_by_scores,
      1 << TA_2048_FACT_REGION | 1 << TA_2048_FACT_PAIR | 1 << TA_2048_FACT_ROOM,
      TA_2048_DETAIL_TAKEN },
    { "learned", explain_by_network,
      1 << TA_2048_FACT_PLACE | 1 << TA_2048_FACT_REGION | 1 << TA_2048_FACT_CLUTTER |
          1 << TA_2048_FACT_CLASH | 1 << TA_2048_FACT_ZIGZAG,
      TA_2048_DETAIL_WHOLE_LINE },
  };
  static const char *const agents[] = { "expectimax", "minimax", "gradient", "learned" };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (families); i++) {
    add_for (&families[i], "lines-and-depths-are-the-twins", test_lines_and_depths_are_the_twins);
    add_for (&families[i], "facts-are-the-twins", test_facts_are_the_twins);
    if (families[i].explain != explain_by_network)
      add_for (&families[i], "tipping-points-are-the-twins", test_tipping_points_are_the_twins);
  }
  g_test_add_func ("/reasons/the-act-is-on-the-board", test_the_act_is_on_the_board);
  g_test_add_func ("/reasons/the-act-counts-equal-tiles", test_the_act_counts_equal_tiles);
  g_test_add_func ("/reasons/a-network-has-no-weight-to-tip", test_a_network_has_no_weight_to_tip);
  g_test_add_func ("/reasons/a-cancelled-search-has-no-tipping-points",
                   test_a_cancelled_search_has_no_tipping_points);
  g_test_add_func ("/reasons/a-margin-does-not-depend-on-the-worst-move",
                   test_a_margin_does_not_depend_on_the_worst_move);
  g_test_add_func ("/reasons/a-bar-follows-its-word", test_a_bar_follows_its_word);
  g_test_add_func ("/reasons/a-stray-large-tile-is-named", test_a_stray_large_tile_is_named);
  g_test_add_func ("/reasons/a-larger-merge-is-not-faulted-for-a-smaller",
                   test_a_larger_merge_is_not_faulted_for_a_smaller);
  g_test_add_func ("/reasons/a-better-looking-rival-is-explained",
                   test_a_better_looking_rival_is_explained);
  g_test_add_func ("/reasons/a-landmark-stays-behind", test_a_landmark_stays_behind);
  g_test_add_func ("/reasons/untidy-boards-have-reasons-too", test_untidy_boards_have_reasons_too);
  g_test_add_func ("/reasons/any-move-can-be-the-rival", test_any_move_can_be_the_rival);
  g_test_add_func ("/reasons/a-risk-that-no-move-avoids-is-told",
                   test_a_risk_that_no_move_avoids_is_told);
  g_test_add_func ("/reasons/a-network-is-told-by-its-largest-tile",
                   test_a_network_is_told_by_its_largest_tile);
  g_test_add_func ("/reasons/a-tiny-shortfall-is-not-rounded-up",
                   test_a_tiny_shortfall_is_not_rounded_up);
  g_test_add_func ("/reasons/a-plan-does-not-name-the-rival", test_a_plan_does_not_name_the_rival);
  g_test_add_func ("/reasons/too-many-terms-are-refused", test_too_many_terms_are_refused);
  g_test_add_func ("/reasons/plies-past-the-last-level-count-with-it",
                   test_plies_past_the_last_level_count_with_it);
  for (guint i = 0; i < G_N_ELEMENTS (agents); i++) {
    g_autofree char *path = g_strconcat ("/reasons/no-reason-covers-a-quarter/", agents[i], NULL);

    g_test_add_data_func (path, agents[i], test_no_reason_covers_a_quarter_of_the_moves);
  }
  add_tests_of_wording ();
  return g_test_run ();
}
