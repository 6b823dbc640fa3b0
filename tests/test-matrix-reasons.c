/* Reads what the agents of Matrix say, and holds it to a naive second Matrix. */
#include "claims.h"
#include "core/reasons.h"
#include "games/matrix/drawbacks.h"
#include "games/matrix/game.h"
#include "games/matrix/reasons.h"
#include "games/matrix/tuples.h"
#include "search/montecarlo.h"
#include "search/tipping.h"
#include "support.h"

#define GAME (&ta_matrix_game)
#define SLOT "([a-i][1-3])"
#define WINDOW                                                                                     \
  "a (row|column|diagonal) of (\\d+)s that needs one more (?:at|in) the (\\w+) of " SLOT

/* The twin. */

typedef struct {
  int cells[9][9];
} Grid;

static const int directions[4][2] = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { -1, 1 } };
static const char *const direction_names[] = { "row", "column", "diagonal", "diagonal" };

static int
at (const Grid *grid, int row, int column)
{
  return row >= 0 && row < 9 && column >= 0 && column < 9 ? grid->cells[row][column] : -1;
}

static Grid
put (Grid grid, guint slot, TaPiece piece)
{
  for (guint place = 0; place < 3; place++)
    grid.cells[slot / 9 * 3 + place][slot % 9] = ta_piece_number (piece, (int) place);
  return grid;
}

static gboolean
is_free (const Grid *grid, guint slot)
{
  return grid->cells[slot / 9 * 3 + 1][slot % 9] == 0;
}

static Grid
read_grid (const TaPosition *position)
{
  Grid grid = { 0 };

  for (guint slot = 0; slot < 27; slot++)
    if (ta_matrix (position)->boards[0].slots[slot] != 0)
      grid = put (grid, slot, ta_matrix (position)->boards[0].slots[slot]);
  return grid;
}

/* The length of the run that starts in this cell, or 0. */
static int
run_from (const Grid *grid, int row, int column, const int *way)
{
  int number = at (grid, row, column), length = 1;

  if (number == 0 || at (grid, row - way[0], column - way[1]) == number)
    return 0;
  while (at (grid, row + length * way[0], column + length * way[1]) == number)
    length++;
  return length >= 3 ? length : 0;
}

/* The number that the three cells from this one have twice, beside a gap; or 0. */
static int
window_from (const Grid *grid, int row, int column, const int *way)
{
  int a = at (grid, row, column), b = at (grid, row + way[0], column + way[1]);
  int c = at (grid, row + 2 * way[0], column + 2 * way[1]);
  int most = MAX (a, MAX (b, c));

  return MIN (a, MIN (b, c)) == 0 && a + b + c == 2 * most &&
                 (a == most) + (b == most) + (c == most) == 2
             ? most
             : 0;
}

typedef struct {
  int points;
  double potential;
  int runs; /* These two count only the lines through one slot. */
  int windows;
  double own_potential; /* Of the windows through the slot. */
} Count;

static gboolean
passes (int row, int column, const int *way, int length, guint slot)
{
  for (int i = 0; i < length; i++)
    if ((row + i * way[0]) / 3 * 9 + column + i * way[1] == (int) slot)
      return TRUE;
  return FALSE;
}

static Count
count (const Grid *grid, guint slot)
{
  Count count = { 0 };

  for (int i = 0; i < 81 * 4; i++) {
    int row = i / 36, column = i / 4 % 9;
    const int *way = directions[i % 4];
    int length = run_from (grid, row, column, way), number = window_from (grid, row, column, way);

    count.points += length * grid->cells[row][column];
    count.potential += number == 10 ? 10 : number / 2.0;
    count.runs += passes (row, column, way, length, slot);
    count.windows += number > 0 && passes (row, column, way, 3, slot);
    count.own_potential += passes (row, column, way, 3, slot) * (number == 10 ? 10 : number / 2.0);
  }
  return count;
}

static int
score (const Grid *grid)
{
  return count (grid, 0).points;
}

static double
rate (const Grid *grid, const double *weights)
{
  Count all = count (grid, 0);

  return weights[0] * all.points + weights[1] * all.potential;
}

static const double even_weights[] = { 1, 1 };

/* The value after a move, with every piece, and with the slots that add something if any does. */
static double
minimax (const Grid *grid, int depth, const double *weights)
{
  double now = rate (grid, weights), worst = depth > 1 ? INFINITY : now;

  for (TaPiece piece = 1; piece <= 64 && depth > 1; piece++) {
    double best[2] = { -INFINITY, -INFINITY };

    for (guint slot = 0; slot < 27; slot++) {
      if (is_free (grid, slot)) {
        Grid next = put (*grid, slot, piece);
        double *kept = &best[depth == 2 || rate (&next, weights) > now];

        *kept = fmax (*kept, minimax (&next, depth - 1, weights));
      }
    }
    worst = fmin (worst, isfinite (best[1]) ? best[1] : best[0]);
  }
  return worst;
}

/* Finishes a game greedily, and adds what each slot scored to `points`. */
static Grid
play_out (Grid grid, TaRng rng, int *points)
{
  while (TRUE) {
    TaPiece piece = (TaPiece) (1 + ta_rng_next (&rng) % 64);
    double most = -INFINITY;
    Grid best = grid;
    guint taken = 0;

    for (guint i = 0; i < 27; i++) {
      Grid next = put (grid, ta_slots_outwards[i], piece);

      if (is_free (&grid, ta_slots_outwards[i]) && rate (&next, even_weights) > most) {
        most = rate (&next, even_weights);
        best = next;
        taken = ta_slots_outwards[i];
      }
    }
    if (!isfinite (most))
      return grid;
    points[taken] += score (&best) - score (&grid);
    grid = best;
  }
}

/* The claims. */

/* The playouts after one slot, played by the twin. */
typedef struct {
  int count;
  int points[27];
  int cells[9][9][11];
  double mean;
} Playouts;

typedef struct {
  const TaExplanation *decision;
  const TaCandidate *subject; /* The choice in a sentence, and the rival in a clause. */
  Grid now;
  Grid after;  /* The subject. */
  Grid chosen; /* After the choice. */
  Playouts of_subject;
  Playouts of_choice;
} Context;

static guint
read_slot (const char *name)
{
  return (guint) (name[0] - 'a' + 9 * (name[1] - '1'));
}

static Grid
end_of (const TaCandidate *candidate)
{
  return read_grid (&candidate->line[candidate->n_steps - 1].position);
}

static void
check_placing (gconstpointer data, char **words)
{
  const Context *self = data;
  TaPiece piece = ta_matrix (&self->decision->question.position)->in_hand;

  for (int place = 0; place < 3; place++)
    g_assert_cmpint (read_number (words[place + 1]), ==, ta_piece_number (piece, place));
  g_assert_cmpuint (read_slot (words[4]), ==, self->decision->move);
}

static void
check_run (gconstpointer data, char **words)
{
  static const char *const lengths[] = { "three", "four", "five", "six", "seven", "eight", "nine" };
  const Context *self = data;
  guint first = read_slot (words[4]), last = read_slot (words[words[5] != NULL ? 5 : 4]);
  gboolean found = FALSE;

  for (int i = 0; i < 3 * 4; i++) {
    int row = (int) first / 9 * 3 + i / 4, column = (int) first % 9;
    const int *way = directions[i % 4];
    int length = run_from (&self->after, row, column, way);

    found |= length > 0 && g_str_equal (words[1], direction_names[i % 4]) &&
             g_str_equal (words[2], lengths[length - 3]) &&
             at (&self->after, row, column) == read_number (words[3]) &&
             passes (row + (length - 1) * way[0], column + (length - 1) * way[1], way, 1, last) &&
             passes (row, column, way, length, self->subject->move);
  }
  g_assert_true (found);
}

static void
check_points (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpint (score (&self->after) - score (&self->now), ==,
                   words[1] != NULL ? read_number (words[1]) : 0);
}

/* The shorter run had scored already, and had at least three numbers. */
static void
check_extension (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpstr (words[1], !=, "three");
  g_assert_cmpint (score (&self->now) / 3, >=, read_number (words[2]));
  g_assert_cmpint (read_number (words[3]) % read_number (words[2]), ==, 0);
}

static void
check_run_count (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpint (count (&self->after, self->subject->move).runs, ==, read_number (words[1]));
}

static void
check_window_count (gconstpointer data, char **words)
{
  const Context *self = data;
  int windows = count (&self->after, self->subject->move).windows;

  if (g_str_equal (words[1], "no"))
    g_assert_cmpint (windows, ==, 0);
  else if (g_str_equal (words[1], "fewer"))
    g_assert_cmpint (windows, <, count (&self->chosen, self->decision->move).windows);
  else
    g_assert_cmpint (windows, >, 1);
}

static void
check_window_worth (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpfloat (count (&self->after, self->subject->move).own_potential, <,
                     count (&self->chosen, self->decision->move).own_potential);
}

/* These take the groups of WINDOW, from 0. */

static int
gap_row (char **window)
{
  return (window[3][1] - '1') * 3 + (window[2][0] == 't' ? 0 : window[2][0] == 'm' ? 1 : 2);
}

/* `slot` is one that it must pass through, or NULL. */
static gboolean
has_window (const Grid *grid, char **window, const TaMove *slot)
{
  int row = gap_row (window), column = window[3][0] - 'a';

  for (int i = 0; i < 3 * 4 && at (grid, row, column) == 0; i++) {
    const int *way = directions[i % 4];
    int top = row - i / 4 * way[0], left = column - i / 4 * way[1];

    if (g_str_equal (window[0], direction_names[i % 4]) &&
        window_from (grid, top, left, way) == read_number (window[1]) &&
        (slot == NULL || passes (top, left, way, 3, *slot)))
      return TRUE;
  }
  return FALSE;
}

static void
check_set_up (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_true (has_window (&self->after, words + 1, &self->subject->move));
}

static void
check_kept (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_true (has_window (&self->now, words + 1, NULL));
  g_assert_true (has_window (&self->after, words + 1, NULL));
}

static void
check_missed (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_true (has_window (&self->chosen, words + 1, &self->decision->move));
  g_assert_true (is_free (&self->after, self->decision->move));
  g_assert_cmpuint (read_slot (words[4]), !=, self->subject->move);
}

static void
check_filled (gconstpointer data, char **words)
{
  static const char *const places[] = { "top", "middle", "bottom" };
  const Context *self = data;
  g_autofree char *slot = ta_explanation_name_move (self->decision, self->subject->move);
  gboolean found = FALSE;

  g_assert_cmpuint (read_slot (words[1]), ==, self->decision->move);
  for (int i = 0; i < 3 * 3; i++) {
    char *window[] = { (char *) direction_names[i / 3], words[2], (char *) places[i % 3], slot };

    found |= has_window (&self->chosen, window, &self->decision->move);
  }
  g_assert_true (found);
}

static void
check_run_can_grow (gconstpointer data, char **words)
{
  const Context *self = data;
  gboolean found = FALSE;

  for (int i = 0; i < 81 * 8; i++) {
    int row = i / 72, column = i / 8 % 9, sign = i % 8 < 4 ? 1 : -1, alike = 0;
    const int *way = directions[i % 4];

    while (at (&self->chosen, row + sign * (alike + 1) * way[0],
               column + sign * (alike + 1) * way[1]) == read_number (words[1]))
      alike++;
    found |= alike >= 3 && at (&self->chosen, row, column) == 0 &&
             passes (row + sign * way[0], column + sign * way[1],
                     (const int[]){ sign * way[0], sign * way[1] }, alike, self->decision->move);
  }
  g_assert_true (found);
  g_assert_cmpuint (read_slot (words[2]), ==, self->decision->move);
}

/* Some run of that number ends at a cell which the slot fills with another. */
static void
check_run_blocked (gconstpointer data, char **words)
{
  const Context *self = data;
  int number = read_number (words[1]);
  gboolean found = FALSE;

  for (int i = 0; i < 81 * 8; i++) {
    int row = i / 72, column = i / 8 % 9, sign = i % 8 < 4 ? 1 : -1, alike = 0;
    const int *way = directions[i % 4];

    while (at (&self->now, row + sign * (alike + 1) * way[0],
               column + sign * (alike + 1) * way[1]) == number)
      alike++;
    found |= alike >= 3 && at (&self->now, row, column) == 0 &&
             at (&self->after, row, column) != 0 && at (&self->after, row, column) != number;
  }
  g_assert_true (found);
}

static void
check_spoiled (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_true (has_window (&self->now, words + 1, NULL));
  g_assert_true (has_window (&self->chosen, words + 1, NULL));
  g_assert_cmpuint (read_slot (words[4]), ==, self->subject->move);
  g_assert_cmpint (at (&self->after, gap_row (words + 1), words[4][0] - 'a'), !=,
                   read_number (words[2]));
}

static void
check_spoiled_count (gconstpointer data, char **words)
{
  const Context *self = data;
  int spoiled = 0;

  for (int i = 0; i < 81 * 4; i++) {
    int row = i / 36, column = i / 4 % 9, same = 0;
    const int *way = directions[i % 4];
    int number = window_from (&self->now, row, column, way);

    for (int cell = 0; cell < 3; cell++)
      same += at (&self->after, row + cell * way[0], column + cell * way[1]) == number;
    spoiled += number > 0 && same < 3 && window_from (&self->after, row, column, way) == 0;
  }
  g_assert_cmpint (spoiled, ==, read_number (words[1]));
}

/* What becomes of a window is told of the choice, unless it is the rival's own. */
static gboolean
is_rivals_window (char **words)
{
  return g_str_has_prefix (words[0], "the best");
}

static void
check_finished_in_plan (gconstpointer data, char **words)
{
  const Context *self = data;
  Grid end = end_of (is_rivals_window (words) ? self->subject : self->decision->candidates);

  g_assert_cmpint (at (&end, gap_row (words + 1), words[4][0] - 'a'), ==, read_number (words[2]));
}

static void
check_odds (gconstpointer data, char **words)
{
  const Context *self = data;
  const Playouts *playouts = is_rivals_window (words) ? &self->of_subject : &self->of_choice;

  g_assert_cmpint (playouts->cells[gap_row (words + 1)][words[4][0] - 'a'][read_number (words[2])],
                   ==, read_number (words[5]));
  g_assert_cmpint (playouts->count, ==, read_number (words[6]));
}

static void
assert_scores_later (const Context *self, guint slot, const char *points)
{
  g_assert_cmpint (lround ((double) self->of_choice.points[slot] / self->of_choice.count), ==,
                   read_number (points));
}

static void
check_best_later_slot (gconstpointer data, char **words)
{
  const int *points = ((const Context *) data)->of_choice.points;

  for (guint slot = 0; slot < 27; slot++)
    g_assert_cmpint (points[slot], <=, points[read_slot (words[1])]);
  assert_scores_later (data, read_slot (words[1]), words[2]);
}

static void
check_good_slot (gconstpointer data, char **words)
{
  assert_scores_later (data, ((const Context *) data)->subject->move, words[1]);
}

static void
assert_rounds_to (double number, const char *text)
{
  g_assert_cmpfloat_with_epsilon (number, g_ascii_strtod (text, NULL),
                                  strchr (text, '.') != NULL ? 0.0501 : 0.501);
}

static void
check_potential_left (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpfloat (count (&self->after, 0).potential, <, count (&self->chosen, 0).potential);
}

/* After the choice, the same piece would still finish a window in the rival's slot. */
static void
check_can_wait (gconstpointer data, char **words)
{
  const Context *self = data;
  Grid later = put (self->chosen, self->subject->move,
                    ta_matrix (&self->decision->question.position)->in_hand);
  gboolean has_open_window = FALSE;

  for (int i = 0; i < 81 * 4; i++)
    has_open_window |= window_from (&self->chosen, i / 36, i / 4 % 9, directions[i % 4]) > 0 &&
                       window_from (&later, i / 36, i / 4 % 9, directions[i % 4]) == 0;
  g_assert_true (has_open_window);
  g_assert_cmpint (score (&later), >, score (&self->chosen));
}

static void
check_more_left (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpint (score (&self->after), <, score (&self->chosen));
  g_assert_cmpfloat (count (&self->after, 0).potential, >, count (&self->chosen, 0).potential);
}

static void
check_same_points (gconstpointer data, char **words)
{
  const Context *self = data;

  check_points (data, words);
  g_assert_cmpint (score (&self->after), ==, score (&self->chosen));
}

static void
check_extra_points (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpint (score (&self->after) - score (&self->chosen), ==, read_number (words[1]));
}

static void
check_lower_mean (gconstpointer data, char **words)
{
  const Context *self = data;

  assert_rounds_to (self->of_choice.mean - self->of_subject.mean, words[1]);
}

static void
check_worst_deal (gconstpointer data, char **words)
{
  const Context *self = data;
  const TaLineStep *line = self->subject->line;
  g_autofree char *piece = GAME->print_move (&line[0].position, line[1].move);
  Grid ours = end_of (self->decision->candidates), theirs = end_of (self->subject);

  g_assert_cmpstr (words[1], ==, piece);
  if (strstr (words[0], "possible runs") != NULL) {
    assert_rounds_to (count (&theirs, 0).potential, words[2]);
    assert_rounds_to (count (&ours, 0).potential, words[3]);
    g_assert_cmpfloat (count (&theirs, 0).potential, <, count (&ours, 0).potential);
  } else {
    g_assert_cmpint (score (&theirs) - score (&self->now), ==, read_number (words[2]));
    g_assert_cmpint (score (&ours) - score (&self->now), ==, read_number (words[4]));
    g_assert_cmpint (read_number (words[3]), ==, (int) (self->subject->n_steps + 1) / 2);
    g_assert_cmpint (score (&theirs), <, score (&ours));
  }
}

static Claim claims[] = {
  { "^(\\d+)-(\\d+)-(\\d+) in " SLOT, check_placing },
  { "a (row|column|diagonal) of ([a-z]+) (\\d+)s (?:in|from) " SLOT "(?: to " SLOT ")?",
    check_run },
  { "(?:adds|adds? only) (\\d+) points", check_points },
  { "makes no run|scores nothing now", check_points },
  { "extends a run into a \\w+ of ([a-z]+) (\\d+)s [^,]*, which adds (\\d+)", check_extension },
  { "(?:with|extending) (\\d+) runs", check_run_count },
  { "(?:sets up|now, and) (no|fewer|several|its) (?:possible |new )?runs?", check_window_count },
  { "(?:\\d sets up|possible runs, one of them|it sets up is) " WINDOW, check_set_up },
  { "have lower numbers", check_window_worth },
  { "leaves for later are worth less", check_potential_left },
  { "also leaves worse chances for later runs", check_potential_left },
  { "runs could wait for a later piece", check_can_wait },
  { "although it leaves better chances", check_more_left },
  { "more than the (\\d+) extra point", check_extra_points },
  { "Both slots score (\\d+) points", check_same_points },
  { "blocks one end of a run of (\\d+)s", check_run_blocked },
  { "keeps open " WINDOW, check_kept },
  { "does not set up " WINDOW, check_missed },
  { "the run of (\\d+)s from " SLOT ", which can still grow", check_run_can_grow },
  { SLOT " (?:sets up|leaves) a run of (\\d+)s that a later piece in", check_filled },
  { "spoils (?:another possible run, |\\d+ possible runs, such as )?" WINDOW, check_spoiled },
  { "spoils (\\d+) possible runs", check_spoiled_count },
  { "^.*" WINDOW ", which the plan finishes", check_finished_in_plan },
  { "^.*" WINDOW " \\(finished in (\\d+) of (\\d+)", check_odds },
  { "its playouts score most in " SLOT ": (\\d+) points", check_best_later_slot },
  { "left free, that slot scores (\\d+)", check_good_slot },
  { "its playouts end ([\\d.]+) points lower", check_lower_mean },
  { "with (\\S+) next, leaves it possible runs worth (\\S+) instead of ([\\d.]*\\d)",
    check_worst_deal },
  { "with (\\S+) next, holds it to (\\d+) points in (\\d+) moves instead of (\\d+)",
    check_worst_deal },
  { 0 },
};

static Playouts
play_all (const TaExplanation *decision, const Grid *after)
{
  TaSettings *settings = decision->question.settings;
  Playouts playouts = { 0 };

  if (ta_settings_has (settings, "playouts"))
    playouts.count = ta_settings_get_int (settings, "playouts");
  for (int i = 0; i < playouts.count; i++) {
    Grid end = play_out (*after, ta_playout_rng (&decision->question, (guint) i), playouts.points);

    playouts.mean += (double) score (&end) / playouts.count;
    for (int cell = 0; cell < 81; cell++)
      playouts.cells[cell / 9][cell % 9][end.cells[cell / 9][cell % 9]]++;
  }
  return playouts;
}

/* The board rings a window for the rival only if the words against the rival speak of it. */
static void
check_ringed_window (const TaExplanation *decision, const TaCandidate *rival, const char *text)
{
  gboolean is_named = text != NULL && (strstr (text, "does not set up") != NULL ||
                                       strstr (text, "that a later piece in") != NULL ||
                                       strstr (text, "can still grow") != NULL);
  gboolean is_spoiled =
      text != NULL && (strstr (text, "spoils") != NULL || strstr (text, "blocks one end") != NULL);
  TaStreak window;

  g_assert_cmpint (ta_matrix_find_spoiled_window (decision, rival, &window), ==,
                   is_spoiled && ta_explanation_margin (decision, rival) > TA_MARGIN_TOSS_UP);
  g_assert_cmpint (ta_matrix_find_missed_window (decision, rival, &window), ==,
                   is_named && ta_explanation_margin (decision, rival) > TA_MARGIN_TOSS_UP);
}

/* What it says for the choice, and against the next `rivals` slots. */
static void
check_words (const TaExplanation *decision, guint rivals)
{
  TaPiece piece = ta_matrix (&decision->question.position)->in_hand;
  Context context = { decision, .now = read_grid (&decision->question.position) };

  context.chosen = put (context.now, decision->move, piece);
  context.of_choice = context.of_subject = play_all (decision, &context.chosen);
  for (guint i = 0; i < MIN (decision->n_candidates, rivals + 1); i++) {
    g_autofree char *text = i == 0
                                ? decision->narrator->tell_choice (decision)
                                : ta_explanation_tell_drawback (decision, &decision->candidates[i]);

    context.subject = &decision->candidates[i];
    context.after = put (context.now, context.subject->move, piece);
    if (i > 0)
      context.of_subject = play_all (decision, &context.after);
    else
      g_assert_nonnull (strstr (decision->summary, text));
    if (i > 0)
      check_ringed_window (decision, context.subject, text);
    if (text != NULL)
      check_claims (claims, text, &context);
    else
      assert_close (context.subject->value, decision->candidates[0].value);
  }
}

static TaMatch *
start_after (guint64 seed, guint moves)
{
  TaMatch *match = start_match (GAME, "", seed, NULL);
  TaPlayer *greedy = make_contestant (GAME, "greedy", "");

  play_moves (match, greedy->agent, greedy->settings, moves);
  return match;
}

static void
test_every_claim_holds (void)
{
  static const struct {
    const char *agent;
    const char *settings;
    guint positions;
    guint fewest_moves;
    guint rivals;
  } players[] = {
    { "greedy", "", 150, 1, 26 },
    { "greedy", "points=0.3 potential=2", 30, 1, 26 },
    { "alphabeta", "depth=3 slots=3 pieces=2", 80, 1, 26 },
    { "montecarlo", "playouts=6", 24, 17, 5 },
    { "montecarlo", "playouts=2 slots=1", 1, 0, 0 },
    { "montecarlo", "playouts=2 slots=3", 6, 1, 2 },
  };
  /* Slots whose drawback has no main cause, and whose runs can wait. */
  static const char *const rare[] = {
    ".,.,.,.,.,.,.,.,9-9-9/9-8-8,10-7-8,.,.,.,.,9-9-8,9-10-9,./"
    ".,.,10-10-9,7-9-7,9-7-8,7-7-7,8-7-8,.,8-10-7;8-7-9",
    "7-8-9,.,9-8-10,.,10-9-10,.,10-10-10,.,./.,.,8-8-8,10-9-8,7-10-10,10-9-10,7-8-9,.,./"
    ".,.,.,.,.,9-10-8,.,9-7-7,.;10-9-9",
  };

  for (guint i = 0; i < G_N_ELEMENTS (players); i++) {
    for (guint seed = 0; seed < players[i].positions; seed++) {
      g_autoptr (TaMatch) match =
          start_after (seed, players[i].fewest_moves + seed % (27 - players[i].fewest_moves));
      g_autoptr (TaExplanation) decision = ask (match, players[i].agent, players[i].settings);

      check_words (decision, players[i].rivals);
    }
  }
  for (guint i = 0; i < G_N_ELEMENTS (rare); i++) {
    g_autoptr (TaMatch) match = start_match (GAME, "", 1, rare[i]);
    g_autoptr (TaExplanation) decision = ask (match, "greedy", "");

    check_words (decision, 26);
  }
  assert_all_claims_seen (claims);
}

static double
value_of (const TaExplanation *decision, TaMove slot, int depth, const double *weights)
{
  const TaPosition *position = &decision->question.position;
  Grid after = put (read_grid (position), slot, ta_matrix (position)->in_hand);

  return minimax (&after, depth, weights);
}

static gboolean
is_best (const TaExplanation *decision, TaMove slot, int depth, const double *weights)
{
  double value = value_of (decision, slot, depth, weights);

  for (guint i = 0; i < decision->n_candidates; i++)
    if (value_of (decision, decision->candidates[i].move, depth, weights) > value + 1e-9)
      return FALSE;
  return TRUE;
}

/* Each of its moves keeps the value that the twin gives, and it ends on a board of that value. */
static void
test_lines_and_depths_are_the_twins (void)
{
  for (guint seed = 0; seed < 6; seed++) {
    g_autoptr (TaMatch) match = start_after (seed, seed < 2 ? 24 : 14 + 2 * seed);
    g_autoptr (TaExplanation) decision =
        ask (match, "alphabeta", seed < 2 ? "depth=3 slots=27 pieces=64" : "depth=2");

    for (guint i = 0; i < decision->n_candidates; i++) {
      const TaCandidate *candidate = &decision->candidates[i];

      g_assert_cmpint (candidate->n_steps, ==, 2 * decision->depth - 1);
      for (guint step = 0; step < candidate->n_steps; step += 2) {
        Grid grid = read_grid (&candidate->line[step].position);

        assert_close (minimax (&grid, decision->depth - (int) step / 2, even_weights),
                      candidate->value);
      }
    }
    for (int depth = 1; depth <= decision->depth; depth++)
      g_assert_true (is_best (decision, decision->by_depth[depth - 1], depth, even_weights));
  }
}

static void
test_tipping_points_are_the_nearest_changes (void)
{
  guint found = 0;

  for (guint seed = 0; seed < 44; seed++) {
    g_autoptr (TaMatch) match = start_after (seed, seed < 4 ? 23 : 1 + seed % 24);
    g_autoptr (TaExplanation) decision =
        seed < 4 ? ask (match, "alphabeta", "depth=2") : ask (match, "greedy", "");
    g_autoptr (GArray) points = ta_tipping_points_find (decision, plain_thinking ());
    int depth = MAX (decision->depth, 1);

    for (guint i = 0; i < points->len; i++, found++) {
      const TaTippingPoint *point = &g_array_index (points, TaTippingPoint, i);
      double weights[] = { 1, 1 };
      double *weight = &weights[g_str_equal (point->setting->name, "potential")];

      *weight = point->value;
      g_assert_cmpuint (point->move, !=, decision->move);
      g_assert_true (is_best (decision, point->move, depth, weights));
      *weight =
          point->value > 1 ? fmax (point->value / 1.02, 1) : fmin (point->value * 1.02 + 1e-3, 1);
      g_assert_true (is_best (decision, decision->move, depth, weights));
    }
  }
  g_assert_cmpuint (found, >, 30);
}

static void
test_a_playout_plan_is_greedy_on_shared_pieces (void)
{
  g_autoptr (TaMatch) match = start_after (5, 12);
  g_autoptr (TaExplanation) decision = ask (match, "montecarlo", "playouts=20");

  for (guint i = 0; i < decision->n_candidates; i++) {
    const TaLineStep *line = decision->candidates[i].line;

    g_assert_cmpuint (decision->candidates[i].n_steps, ==, 5);
    for (guint step = 1; step < 5; step += 2) {
      Grid before = read_grid (&line[step].position), after = read_grid (&line[step + 1].position);

      g_assert_cmpuint (line[step].move, ==, decision->candidates[0].line[step].move);
      for (guint slot = 0; slot < 27; slot++) {
        Grid other = put (before, slot, ta_matrix_dealt_piece (line[step].move));

        g_assert_true (!is_free (&before, slot) ||
                       rate (&other, even_weights) <= rate (&after, even_weights));
      }
    }
  }
}

static void
test_the_opening_rule_is_told_as_it_is (void)
{
  for (TaPiece piece = 1; piece <= 64; piece++) {
    g_autofree char *numbers = GAME->print_move (NULL, ta_matrix_deal_move (piece));
    g_autofree char *text =
        g_strconcat (".,.,.,.,.,.,.,.,./.,.,.,.,.,.,.,.,./.,.,.,.,.,.,.,.,.;", numbers, NULL);
    g_autoptr (TaMatch) match = start_match (GAME, "", 1, text);
    g_autoptr (TaExplanation) decision = ask (match, "greedy", "opening=true");
    g_autofree char *equal = NULL;
    guint ties = 0, columns = 0;

    for (; decision->candidates[ties].value == decision->candidates[0].value; ties++)
      columns |= 1U << decision->candidates[ties].move % 9;
    equal = g_strdup_printf ("one of %u equally good slots", ties);
    g_assert_nonnull (strstr (decision->summary, numbers));
    g_assert_true (ties == 1 || strstr (decision->summary, equal) != NULL);
    g_assert_cmpuint (columns, ==,
                      strstr (decision->summary, "columns b to h") != NULL ? 0376
                      : strstr (decision->summary, "further out") != NULL  ? 0707
                                                                           : 0020);
    g_assert_cmpint (strstr (decision->summary, "high pair") != NULL, ==, decision->move / 9 != 1);
  }
}

/* The sum of the weights that the network looks up after a candidate. */
static double
look_up (const TaExplanation *decision, const TaCandidate *candidate)
{
  g_autoptr (GBytes) network = ta_network_get (&decision->question);
  guint32 features[TA_MAX_PATTERNS];
  double sum = 0;

  ta_matrix_network.list_features (&candidate->line[0].position, features);
  for (guint i = 0; i < ta_matrix_network.n_patterns; i++)
    sum += ((const float *) g_bytes_get_data (network, NULL))[features[i]];
  return sum;
}

static void
check_forecast (gconstpointer data, char **words)
{
  const Context *self = data;

  assert_rounds_to (score (&self->chosen) + look_up (self->decision, self->decision->candidates) -
                        score (&self->after) - look_up (self->decision, self->subject),
                    words[1]);
}

static void
check_playouts_gap (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpint (ta_settings_get_int (self->decision->question.settings, "playouts"), >, 0);
  assert_rounds_to (self->decision->candidates[0].value - self->subject->value, words[1]);
}

static void
check_win_back (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpint (score (&self->chosen) - score (&self->after), ==, read_number (words[1]));
  g_assert_cmpfloat (look_up (self->decision, self->subject) -
                         look_up (self->decision, self->decision->candidates),
                     <, read_number (words[1]));
}

static void
check_overruled (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpfloat (score (&self->after) + look_up (self->decision, self->subject), >=,
                     score (&self->chosen) + look_up (self->decision, self->decision->candidates));
  assert_rounds_to (self->decision->candidates[0].value - self->subject->value, words[1]);
}

/* The lines of three cells that hold two different numbers. */
static int
count_mixed_lines (const Grid *grid)
{
  int count = 0;

  for (int i = 0; i < 81 * 4; i++) {
    const int *way = directions[i % 4];
    int least = 11, most = 0;

    for (int step = 0; step < 3; step++) {
      int number = at (grid, i / 36 + step * way[0], i / 4 % 9 + step * way[1]);

      least = number != 0 ? MIN (least, number) : least;
      most = MAX (most, number);
    }
    count += least > 0 && least < most;
  }
  return count;
}

static void
check_blocked (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpint (count_mixed_lines (&self->after), >, count_mixed_lines (&self->chosen) + 1);
}

/* Slot f1 adds 21 points against 28, which is too little to be the reason. */
/* Three 7s make a column in any slot. In f3, the last free one of its column, they end a diagonal.
 */
static void
test_a_reason_tells_slots_apart (void)
{
  g_autoptr (TaMatch) match =
      start_match (GAME, "", 1,
                   ".,.,.,.,.,8-9-10,.,.,9-8-10/.,8-9-8,.,.,.,9-10-9,10-8-7,8-7-9,./"
                   ".,8-10-9,.,.,.,.,.,.,9-8-10;7-7-7");
  g_autoptr (TaExplanation) decision = ask (match, "greedy", "");
  g_autofree char *hint = ta_explanation_hint_at_choice (decision);
  g_autofree char *plain =
      ta_explanation_tell_drawback (decision, ta_explanation_find (decision, read_slot ("a1")));
  g_autofree char *blocking =
      ta_explanation_tell_drawback (decision, ta_explanation_find (decision, read_slot ("e1")));

  g_assert_nonnull (
      strstr (decision->summary, "7-7-7 in f3 adds 42 points with 2 runs, one of them a diagonal"));
  g_assert_cmpstr (hint, ==, "Hint: the best slot is in columns d to f.");
  g_assert_true (g_str_has_suffix (plain, "which adds 21 points"));
  g_assert_true (g_str_has_suffix (
      blocking, "which adds 21 points, and it also leaves worse chances for later runs"));
}

static char *
tell_greedys_drawback (const char *middle_row, const char *piece, const char *slot)
{
  g_autofree char *position =
      g_strdup_printf (".,.,.,.,.,.,.,.,./%s/.,.,.,.,.,.,.,.,.;%s", middle_row, piece);
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, position);
  g_autoptr (TaExplanation) decision = ask (match, "greedy", "");

  return ta_explanation_tell_drawback (decision, ta_explanation_find (decision, read_slot (slot)));
}

static void
test_the_plainer_drawback_comes_first (void)
{
  g_autofree char *fewer_points = tell_greedys_drawback (
      "9-9-10,8-10-7,10-9-8,10-7-7,7-10-8,8-9-7,10-10-7,.,.", "7-10-9", "d3");
  g_autofree char *like_window = tell_greedys_drawback (
      "7-8-7,10-8-7,8-7-9,9-7-9,10-8-9,9-7-10,10-9-7,10-9-8,10-9-7", "8-10-10", "h1");

  g_assert_true (g_str_has_prefix (fewer_points, "it only makes a column of three 7s"));
  g_assert_true (g_str_has_prefix (like_window, "it sets up fewer possible runs"));
}

static void
test_a_few_points_do_not_explain_a_wide_gap (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1,
                                           ".,.,.,.,.,.,8-7-7,.,./9-7-9,.,10-10-7,.,.,.,.,9-9-7,./"
                                           "10-7-8,7-7-7,10-8-9,9-8-9,.,.,8-7-7,.,.;7-7-7");
  g_autoptr (TaExplanation) decision = ask (match, "learned", "playouts=0");
  g_autofree char *text =
      ta_explanation_tell_drawback (decision, ta_explanation_find (decision, read_slot ("f1")));
  g_autofree char *choice = ta_explanation_name_move (decision, decision->move);
  g_autofree char *hint = ta_explanation_hint_at_choice (decision);

  g_assert_true (g_str_has_prefix (text, "from its many games, Learned expects"));
  g_assert_true (hint[strlen ("Hint: the best slot is in column ")] == choice[0]);
}

static void
check_middle (gconstpointer data, char **words)
{
  const Context *self = data;
  g_autofree char *rival = ta_explanation_name_move (self->decision, self->subject->move);
  g_autofree char *choice = ta_explanation_name_move (self->decision, self->decision->move);

  g_assert_nonnull (strstr ("c2 d2 e2 f2 g2", rival));
  g_assert_null (strstr ("c2 d2 e2 f2 g2", choice));
}

static void
check_side (gconstpointer data, char **words)
{
  const Context *self = data;
  g_autofree char *rival = ta_explanation_name_move (self->decision, self->subject->move);
  g_autofree char *choice = ta_explanation_name_move (self->decision, self->decision->move);

  g_assert_nonnull (strchr ("ai", rival[0]));
  g_assert_null (strchr ("ai", choice[0]));
}

static void
test_learned_says_what_it_learned (void)
{
  static Claim learned[] = {
    { "Learned expects to end (\\S+) points lower", check_forecast },
    { "its playouts end (\\S+) points lower on average$", check_playouts_gap },
    { "(?:adds|adds? only) (\\d+) points", check_points },
    { "makes no run|scores nothing now", check_points },
    { "(?:sets up|now, and) (no|fewer|several|its) (?:possible |new )?runs?", check_window_count },
    { "spoils (?:another possible run, |\\d+ possible runs, such as )?" WINDOW, check_spoiled },
    { "Both slots score (\\d+) points", check_same_points },
    { "blocks one end of a run of (\\d+)s", check_run_blocked },
    { "does not set up " WINDOW, check_missed },
    { "the run of (\\d+)s from " SLOT ", which can still grow", check_run_can_grow },
    { SLOT " (?:sets up|leaves) a run of (\\d+)s that a later piece in", check_filled },
    { "blocks more future runs", check_blocked },
    { "uses up a middle slot", check_middle },
    { "lies at the side", check_side },
    { "scores (\\d+) points? less than \\w+, and is likely to win back only part of that later",
      check_win_back },
    { "its playouts end (\\S+) points lower on average, against", check_overruled },
    { 0 },
  };

  for (guint seed = 0; seed < 120; seed++) {
    g_autoptr (TaMatch) match = start_after (seed, seed < 8 ? 0 : 2 + seed % 24);
    g_autoptr (TaExplanation) decision =
        ask (match, "learned", seed % 2 == 0 ? "playouts=0" : "playouts=12");
    Context context = { decision, .now = read_grid (&decision->question.position),
                        .chosen = read_grid (&decision->candidates[0].line[0].position) };

    for (guint i = 1; i < decision->n_candidates; i++) {
      g_autofree char *text = ta_explanation_tell_drawback (decision, &decision->candidates[i]);

      context.subject = &decision->candidates[i];
      context.after = read_grid (&context.subject->line[0].position);
      check_claims (learned, text, &context);
    }
  }
  assert_all_claims_seen (learned);
}

static void
test_greedy_tells_its_trade (void)
{
  guint trades = 0;

  for (guint seed = 0; seed < 200; seed++) {
    g_autoptr (TaMatch) match = start_after (seed, 2 + seed % 24);
    g_autoptr (TaExplanation) decision = ask (match, "greedy", "");
    const TaCandidate *best = decision->candidates;

    for (const TaCandidate *rival = best + 1; rival < best + decision->n_candidates; rival++) {
      TaPosition ours = decision->question.position, theirs = ours;
      double now =
          ta_matrix_game.apply (&theirs, rival->move) - ta_matrix_game.apply (&ours, best->move);

      g_autofree char *drawback = ta_explanation_tell_drawback (decision, rival);

      g_assert_cmpint (rival->aim != NULL && strstr (rival->aim, "can be worth more") != NULL, ==,
                       now > 0 && rival->value < best->value);
      if (drawback != NULL && strstr (drawback, "although it leaves") != NULL)
        g_assert_nonnull (strstr (rival->aim, "less than points now"));
      trades += rival->aim != NULL;
    }
  }
  g_assert_cmpuint (trades, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/matrix-reasons/every-claim-holds", test_every_claim_holds);
  g_test_add_func ("/matrix-reasons/lines-and-depths-are-the-twins",
                   test_lines_and_depths_are_the_twins);
  g_test_add_func ("/matrix-reasons/tipping-points-are-the-nearest-changes",
                   test_tipping_points_are_the_nearest_changes);
  g_test_add_func ("/matrix-reasons/a-playout-plan-is-greedy-on-shared-pieces",
                   test_a_playout_plan_is_greedy_on_shared_pieces);
  g_test_add_func ("/matrix-reasons/the-opening-rule-is-told-as-it-is",
                   test_the_opening_rule_is_told_as_it_is);
  g_test_add_func ("/matrix-reasons/learned-says-what-it-learned",
                   test_learned_says_what_it_learned);
  g_test_add_func ("/matrix-reasons/a-reason-tells-slots-apart", test_a_reason_tells_slots_apart);
  g_test_add_func ("/matrix-reasons/a-few-points-do-not-explain-a-wide-gap",
                   test_a_few_points_do_not_explain_a_wide_gap);
  g_test_add_func ("/matrix-reasons/the-plainer-drawback-comes-first",
                   test_the_plainer_drawback_comes_first);
  g_test_add_func ("/matrix-reasons/greedy-tells-its-trade", test_greedy_tells_its_trade);
  return g_test_run ();
}
