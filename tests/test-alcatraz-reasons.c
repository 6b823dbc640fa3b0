/* Reads what the agents of Alcatraz say, and holds it to a naive second Alcatraz. */
#include "claims.h"
#include "core/reasons.h"
#include "games/alcatraz/game.h"
#include "games/alcatraz/prison.h"
#include "search/tipping.h"
#include "support.h"

#define GAME (&ta_alcatraz_game)
#define MOVE "(\\d+→\\d+)"
#define ROOMS "(\\d+(?:(?:,| or| and) \\d+)*)"
#define WIN 1e6
#define TO_THE_END 99

/* The twin. It borrows only the struct of a position. */

static const int corridors[][2] = {
  { 0, 1 }, { 0, 4 }, { 0, 7 }, { 1, 2 },  { 2, 3 },  { 4, 5 },  { 5, 6 }, { 7, 8 },
  { 8, 9 }, { 1, 4 }, { 4, 7 }, { 2, 5 },  { 5, 8 },  { 3, 6 },  { 6, 9 }, { 1, 5 },
  { 7, 5 }, { 3, 5 }, { 9, 5 }, { 3, 10 }, { 6, 10 }, { 9, 10 },
};
static const int columns[] = { 0, 1, 2, 3, 1, 2, 3, 1, 2, 3, 4 };

static guint
exits (TaPrison prison, int room)
{
  guint rooms = 0;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (corridors); i++) {
    int to = corridors[i / 2][1 - i % 2];

    if (corridors[i / 2][i % 2] == room && to != prison.prisoner && !(prison.guards >> to & 1) &&
        (room == prison.prisoner || room == 10 || columns[to] >= columns[room]))
      rooms |= 1U << to;
  }
  return rooms;
}

static guint
left_of (int room)
{
  guint rooms = 0;

  for (int other = 0; other < 11; other++)
    rooms |= (guint) (columns[other] < columns[room]) << other;
  return rooms;
}

static int
count_blockers (TaPrison prison)
{
  return __builtin_popcount (prison.guards & left_of (prison.prisoner));
}

static int
count_exits (TaPrison prison)
{
  return __builtin_popcount (exits (prison, prison.prisoner));
}

static TaPrison
step (TaPrison prison, int from, int to)
{
  if (prison.turn == TA_GUARDS)
    return (TaPrison){ (guint16) (prison.guards ^ 1 << from ^ 1 << to), prison.prisoner,
                       TA_PRISONER, prison.clock };
  return (TaPrison){ prison.guards, (guint8) to, TA_GUARDS, (guint16) (prison.clock + 1) };
}

static guint
list_next (TaPrison prison, TaPrison *next)
{
  guint count = 0;

  for (int from = 0; from < 11 && count_blockers (prison) > 0 && prison.clock < 30; from++) {
    gboolean moves = prison.turn == TA_GUARDS ? prison.guards >> from & 1 : from == prison.prisoner;

    for (guint rooms = moves ? exits (prison, from) : 0; rooms != 0; rooms &= rooms - 1)
      next[count++] = step (prison, from, __builtin_ctz (rooms));
  }
  return count;
}

static gboolean
is_over (TaPrison prison)
{
  TaPrison next[TA_PRISON_MAX_MOVES];

  return list_next (prison, next) == 0;
}

static gboolean
is_caught (TaPrison prison)
{
  return prison.turn == TA_PRISONER && count_exits (prison) == 0 && count_blockers (prison) > 0 &&
         prison.clock < 30;
}

/* For the prisoner, with this many plies to go. An end is worth ±(WIN − the clock there). */
static double
minimax (TaPrison prison, int plies, const double *weights)
{
  static float solved[31][2][11][2048];
  float *known = &solved[prison.clock][prison.turn][prison.prisoner][prison.guards];
  TaPrison next[TA_PRISON_MAX_MOVES];
  double sign = prison.turn == TA_PRISONER ? 1 : -1, best = -INFINITY;
  guint count;

  if (plies == TO_THE_END && *known != 0)
    return *known;
  count = list_next (prison, next);
  if (count == 0)
    return (WIN - prison.clock) * (is_caught (prison) ? -1 : 1);
  if (plies == 0)
    return weights[0] * count_exits (prison) - weights[1] * columns[prison.prisoner] -
           weights[2] * count_blockers (prison);
  for (guint i = 0; i < count; i++)
    best = fmax (best, sign * minimax (next[i], plies - (plies != TO_THE_END), weights));
  if (plies == TO_THE_END)
    *known = (float) (sign * best);
  return sign * best;
}

static const double usual_weights[] = { 1, 2, 3 };

/* The claims. */

typedef struct {
  const TaExplanation *decision;
  const TaCandidate *subject; /* The choice in a sentence, and the rival in a clause. */
  TaPrison now;
  TaPrison after;
  int plies; /* That the agent looks ahead from `after`. */
  double value;
} Context;

static int
plies_at (int depth)
{
  return depth > 0 ? 2 * depth - 2 : TO_THE_END;
}

static TaPrison
play (TaPrison prison, TaMove move)
{
  g_assert_true (exits (prison, ta_move_from (move)) >> ta_move_to (move) & 1);
  return step (prison, ta_move_from (move), ta_move_to (move));
}

static TaMove
read_move (const char *text)
{
  return ta_prison_move (read_number (text), read_number (strstr (text, "→") + strlen ("→")));
}

static guint
read_rooms (const char *text)
{
  g_auto (GStrv) words = g_regex_split_simple ("\\D+", text, 0, 0);
  guint rooms = 0;

  for (char **word = words; *word != NULL; word++)
    rooms |= 1U << read_number (*word);
  return rooms;
}

static TaPrison
end_of (const TaCandidate *candidate)
{
  return *ta_prison (&candidate->line[candidate->n_steps - 1].position);
}

/* Plays the move, which must be the best that there is, `ply` plies after the subject. */
static TaPrison
play_best (const Context *self, TaPrison prison, int ply, TaMove move)
{
  TaPrison next = play (prison, move);

  g_assert_cmpfloat (
      minimax (next, self->plies == TO_THE_END ? TO_THE_END : self->plies - ply, usual_weights), ==,
      self->value);
  return next;
}

static void
check_move (gconstpointer data, char **words)
{
  g_assert_cmpuint (read_move (words[1]), ==, ((const Context *) data)->decision->move);
}

static void
check_exits (gconstpointer data, char **words)
{
  const Context *self = data;
  int room = self->after.prisoner;
  guint all = exits (self->after, room), forward = all & left_of (room);

  g_assert_cmpint (read_number (words[1]), ==, room);
  g_assert_cmpuint (read_rooms (words[2]), ==, strstr (words[0], "option") != NULL ? forward : all);
  if (strstr (words[0], "from getting nearer") != NULL)
    g_assert_cmpuint (forward, ==, 0);
}

static void
check_room (gconstpointer data, char **words)
{
  g_assert_cmpint (read_number (words[1]), ==, ((const Context *) data)->after.prisoner);
}

static void
check_next_rooms (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpuint (read_rooms (words[1]), ==, exits (self->after, self->after.prisoner));
}

static void
check_caught_now (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_true (is_caught (self->after));
  g_assert_cmpint (read_number (words[1]), ==, self->after.prisoner);
}

static void
check_past (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpint (count_blockers (self->after), ==, 0);
  if (words[1] != NULL)
    g_assert_cmpuint (read_rooms (words[1]), ==, self->after.guards);
}

static void
check_let_go (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_true (is_over (self->after) && !is_caught (self->after));
  g_assert_cmpint (strstr (words[0], "30th") != NULL, ==, self->after.clock == 30);
  g_assert_cmpuint (read_rooms (words[1]), ==, self->after.guards);
}

static void
check_capture (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpfloat (self->value, ==,
                     -(WIN - self->now.clock - (words[1] != NULL ? read_number (words[1]) : 1)));
}

static void
check_escape (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpfloat (self->value, ==,
                     WIN - self->now.clock - (words[1] != NULL ? read_number (words[1]) : 1));
}

static void
check_beats_all (gconstpointer data, char **words)
{
  const Context *self = data;
  TaPrison next[TA_PRISON_MAX_MOVES];
  guint count = list_next (self->now, next), as_good = 0;
  double sign = self->now.turn == TA_PRISONER ? 1 : -1;

  for (guint i = 0; i < count; i++)
    as_good += sign * minimax (next[i], self->plies, usual_weights) >= sign * self->value;
  g_assert_cmpuint (count, >, 1);
  g_assert_cmpuint (as_good, ==, 1);
}

static void
check_clock (gconstpointer data, char **words)
{
  g_assert_cmpfloat (((const Context *) data)->value, ==, WIN - 30);
}

/* If the guards could pass, no move of his would end the game. As it is, he is out with his second.
 */
static void
check_gap (gconstpointer data, char **words)
{
  const Context *self = data;
  TaPrison waiting = step (self->after, self->after.prisoner, read_number (words[1]));
  TaPrison next[TA_PRISON_MAX_MOVES];

  waiting.turn = TA_PRISONER;
  for (guint i = list_next (waiting, next); i-- > 0;)
    g_assert_false (is_over (next[i]));
  g_assert_cmpfloat (self->value, ==, WIN - self->now.clock - 2);
}

static void
check_centre (gconstpointer data, char **words)
{
  const Context *self = data;

  play_best (self, self->after, 1, ta_prison_move (self->after.prisoner, 5));
  g_assert_cmpuint (read_rooms (words[1]), ==, self->after.guards & ~left_of (5));
  check_clock (data, words);
}

static void
check_slips_past (gconstpointer data, char **words)
{
  const Context *self = data;

  g_assert_cmpint (
      count_blockers (step (self->after, self->after.prisoner, read_number (words[1]))), ==, 0);
}

static void
check_gate (gconstpointer data, char **words)
{
  g_assert_true (((const Context *) data)->after.guards & 1);
}

static void
check_no_end (gconstpointer data, char **words)
{
  g_assert_cmpfloat (fabs (((const Context *) data)->value), <, WIN / 2);
}

static void
check_goes_on (gconstpointer data, char **words)
{
  g_assert_false (is_over (((const Context *) data)->after));
}

static void
check_his_answer (gconstpointer data, char **words)
{
  const Context *self = data;

  play_best (self, self->after, 1, ta_prison_move (self->after.prisoner, read_number (words[1])));
}

static void
check_their_answer (gconstpointer data, char **words)
{
  const Context *self = data;
  TaPrison next = play_best (self, self->after, 1, read_move (words[1]));

  if (strstr (words[0], "leave him") != NULL)
    g_assert_cmpuint (read_rooms (words[2]), ==, exits (next, next.prisoner));
  else if (words[2] != NULL)
    play_best (self, next, 2, ta_prison_move (next.prisoner, read_number (words[2])));
}

/* The line is checked apart. */
static void
check_route (gconstpointer data, char **words)
{
  const Context *self = data;
  g_auto (GStrv) rooms = g_strsplit (words[1], "→", -1);
  guint later = (guint) (end_of (self->subject).clock - self->after.clock);

  g_assert_cmpuint (g_strv_length (rooms), ==, later + 1);
  for (guint i = 0; i < self->subject->n_steps; i++) {
    TaPrison prison = *ta_prison (&self->subject->line[i].position);

    g_assert_cmpint (read_number (rooms[prison.clock - self->after.clock]), ==, prison.prisoner);
  }
}

static void
check_distance (gconstpointer data, char **words)
{
  const Context *self = data;
  int ours = end_of (self->decision->candidates).prisoner, theirs = end_of (self->subject).prisoner;

  g_assert_cmpint (read_number (words[1]), ==, theirs);
  g_assert_cmpint (read_number (words[3]), ==, ours);
  g_assert_true (*words[2] == 'n' ? columns[theirs] < columns[ours]
                                  : columns[theirs] > columns[ours]);
}

static void
check_standing (gconstpointer data, char **words)
{
  const Context *self = data;
  int (*count) (TaPrison) = *words[3] == 'w' ? count_exits : count_blockers;

  g_assert_cmpint (read_number (words[1]), ==, end_of (self->subject).prisoner);
  g_assert_cmpint (read_number (words[2]), ==, count (end_of (self->subject)));
  g_assert_cmpint (read_number (words[4]), ==, count (end_of (self->decision->candidates)));
  g_assert_cmpstr (words[2], !=, words[4]);
}

static Claim claims[] = {
  { "^" MOVE, check_move },
  { "forces the prisoner from room (\\d+) into room " ROOMS, check_exits },
  { "whether he goes from room (\\d+) to " ROOMS, check_exits },
  { "option of nearing the gate, from room (\\d+) to " ROOMS, check_exits },
  { "room (\\d+) from getting nearer the gate \\(he can only go to room " ROOMS, check_exits },
  { "from room (\\d+) he can", check_room },
  { "leaves him room " ROOMS " to go to next", check_next_rooms },
  { "catches him now: room (\\d+)", check_caught_now },
  { "no guard between", check_past },
  { "past the guards in rooms " ROOMS, check_past },
  { "30th move, so the guards in rooms " ROOMS, check_let_go },
  { "(?:catch(?:es)? him within|capture within|longest, by|holds? out for) (\\d+) (?:of his )?move",
    check_capture },
  { "holds him longest", check_beats_all },
  { "capture longest", check_beats_all },
  { "and catch him(?: there|\\.)", check_capture },
  { "(?:free in|free within|frees him within|he needs) (\\d+) move", check_escape },
  { "and (?:is|be) free(?:$|,)|lets him go", check_escape },
  { "(?:until|before) his 30 moves are up", check_clock },
  { "room (\\d+), and then a guard must move", check_gap },
  { "move to the centre\\. The guards? in rooms? " ROOMS, check_centre },
  { "room (\\d+) and be free, as no guard", check_slips_past },
  { "keeps a guard at the gate", check_gate },
  { "is in sight", check_no_end },
  { "he can still move|does not get him out yet", check_goes_on },
  { "he can go to room (\\d+)", check_his_answer },
  { "answer,? " MOVE "(?:(?: and leave him|, he goes on to) room " ROOMS ")?", check_their_answer },
  { "(?:him to go|to go on) ([\\d→]+)", check_route },
  { "gets to room (\\d+), (nearer|further from) the gate than room (\\d+)", check_distance },
  { "ends up in room (\\d+), with (\\d+) (way|guard).* instead of (\\d+)", check_standing },
  { 0 },
};

/* Every step is best play, and it goes on as far as the agent looks. */
static void
check_line (const Context *self)
{
  TaPrison prison = self->after;

  for (guint i = 0; i < self->subject->n_steps; i++) {
    if (i > 0)
      prison = play_best (self, prison, (int) i, self->subject->line[i].move);
    g_assert_cmpmem (&prison, sizeof prison, self->subject->line[i].position.bytes, sizeof prison);
  }
  g_assert_true (is_over (prison) || (int) self->subject->n_steps == self->plies + 1);
}

static void
check_decision (const TaExplanation *decision)
{
  Context context = { decision, .now = *ta_prison (&decision->question.position),
                      .plies = plies_at (decision->depth) };
  double best = 0;

  for (guint i = 0; i < decision->n_candidates; i++) {
    g_autofree char *text = i == 0
                                ? decision->narrator->tell_choice (decision)
                                : ta_explanation_tell_drawback (decision, &decision->candidates[i]);

    context.subject = &decision->candidates[i];
    context.after = play (context.now, context.subject->move);
    context.value = minimax (context.after, context.plies, usual_weights);
    best = i == 0 ? context.value : best;
    check_line (&context);
    if (text != NULL)
      check_claims (claims, text, &context);
    if (ta_explanation_margin (decision, context.subject) <= TA_MARGIN_TOSS_UP)
      g_assert_cmpfloat (context.value, ==, best);
    else
      g_assert_nonnull (text);
  }
}

static TaMatch *
start_anywhere (void)
{
  TaPrison prison;
  TaPosition position;
  g_autoptr (TaSettings) rules = settings_with (GAME->rules, "");

  do {
    prison = (TaPrison){
      (guint16) g_test_rand_int_range (0, 2048), (guint8) g_test_rand_int_range (1, 11),
      g_test_rand_bit (),
      (guint16) (g_test_rand_int_range (0, 5) == 0 ? 29 : g_test_rand_int_range (0, 30))
    };
  } while (__builtin_popcount (prison.guards) != 3 || prison.guards >> prison.prisoner & 1 ||
           is_over (prison));
  position = ta_prison_to_position (prison);
  return ta_match_new (GAME, rules, 1, &position);
}

static void
test_every_claim_and_line_holds (void)
{
  for (int trial = 0; trial < 2400; trial++) {
    g_autoptr (TaMatch) match = start_anywhere ();
    g_autofree char *depth = g_strdup_printf ("depth=%d", trial % 4);
    g_autoptr (TaExplanation) decision =
        trial % 4 == 0 ? ask (match, "solver", "") : ask (match, "alphabeta", depth);

    check_decision (decision);
  }
  assert_all_claims_seen (claims);
}

static gboolean
is_best (const TaExplanation *decision, TaMove move, int depth, const double *weights)
{
  TaPrison now = *ta_prison (&decision->question.position);

  return fabs (minimax (play (now, move), plies_at (depth), weights) -
               minimax (now, plies_at (depth) + 1, weights)) < 1e-9;
}

static void
test_depths_and_tipping_points_are_the_twins (void)
{
  guint found = 0;

  for (int trial = 0; trial < 120; trial++) {
    g_autoptr (TaMatch) match = start_anywhere ();
    g_autoptr (TaExplanation) decision = ask (match, "alphabeta", "");
    g_autoptr (GArray) points = ta_tipping_points_find (decision, plain_thinking ());

    for (int depth = 1; depth <= decision->depth; depth++)
      g_assert_true (is_best (decision, decision->by_depth[depth - 1], depth, usual_weights));
    for (guint i = 0; i < points->len; i++, found++) {
      const TaTippingPoint *point = &g_array_index (points, TaTippingPoint, i);
      double weights[] = { 1, 2, 3 }, usual = weights[point->term];

      weights[point->term] = point->value;
      g_assert_cmpuint (point->move, !=, decision->move);
      g_assert_true (is_best (decision, point->move, decision->depth, weights));
      weights[point->term] = point->value > usual ? fmax (point->value / 1.02, usual)
                                                  : fmin (point->value * 1.02 + 1e-3, usual);
      g_assert_true (is_best (decision, decision->move, decision->depth, weights));
    }
  }
  g_assert_cmpuint (found, >, 10);
}

/* Guards of habit have the solver's words where they do not slip, and own up where they do. */
static void
test_a_habit_is_told_as_one (void)
{
  guint mistakes = 0;

  for (int trial = 0; trial < 600; trial++) {
    g_autoptr (TaMatch) match = start_anywhere ();
    TaPrison now = *ta_prison (&ta_match_now (match)->position);
    g_autoptr (TaExplanation) careful = NULL;
    g_autoptr (TaExplanation) careless = NULL;
    gboolean is_mistake;

    if (now.turn != TA_GUARDS)
      continue;
    careful = ask (match, "habitual", "slips=0");
    careless = ask (match, "habitual", "slips=1");
    if (now.clock == 0)
      check_decision (careful);
    if (strstr (careful->summary, "catches him") != NULL)
      g_assert_cmpfloat (minimax (play (now, careful->move), TO_THE_END, NULL), <, 0);
    now.clock = 0;
    is_mistake =
        minimax (play (now, careless->move), TO_THE_END, NULL) > minimax (now, TO_THE_END, NULL);
    g_assert_nonnull (strstr (careless->summary, is_mistake ? "It is worse" : "no move is better"));
    mistakes += is_mistake;
  }
  g_assert_cmpuint (mistakes, >, 20);
}

static void
test_no_escape_is_told_as_later_than_the_clock (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_alcatraz_game, "", 1, "1,5,7;6;guards;27");
  g_autoptr (TaExplanation) decision = ask (match, "habitual", "slips=0");
  int latest = 0;

  for (guint i = 0; i < decision->n_candidates; i++) {
    g_autofree char *grade = ta_explanation_describe_gap (decision, &decision->candidates[i]);

    if (g_str_has_prefix (grade, "free in "))
      latest = MAX (latest, read_number (grade + strlen ("free in ")));
  }
  g_assert_cmpint (latest, ==, 3);
}

static void
test_a_distant_escape_is_put_down_to_the_clock (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_alcatraz_game, "", 1, "2,4,5;6;guards;4");
  g_autoptr (TaExplanation) decision = ask (match, "solver", "");
  g_autofree char *best = ta_explanation_describe_gap (decision, &decision->candidates[0]);
  g_autofree char *worst =
      ta_explanation_describe_gap (decision, &decision->candidates[decision->n_candidates - 1]);

  g_assert_cmpstr (best, ==, "he gets out at move 30");
  g_assert_cmpstr (worst, ==, "free in 2 moves");
}

/* Every position with the clock at 0, the prisoner to move, and a guard still to his left. */
static GArray *
list_positions (void)
{
  GArray *positions = g_array_new (FALSE, FALSE, sizeof (TaPrison));

  for (guint16 guards = 0; guards < 2048; guards++)
    for (guint8 room = 0; room < 11 && __builtin_popcount (guards) == 3; room++) {
      TaPrison prison = { guards, room, TA_PRISONER, 0 };

      if (!(guards >> room & 1) && count_blockers (prison) > 0)
        g_array_append_val (positions, prison);
    }
  return positions;
}

static void
test_only_three_guards_clear_the_centre (void)
{
  g_autoptr (GArray) positions = list_positions ();
  guint held = 0;

  for (guint i = 0; i < positions->len; i++) {
    TaPrison prison = g_array_index (positions, TaPrison, i);

    prison.turn = TA_GUARDS;
    g_assert_cmpint (ta_prison_find_passed_guards (prison) != 0, ==,
                     prison.prisoner == 5 && count_blockers (prison) < 3);
    if (ta_prison_find_passed_guards (prison) != 0) {
      g_assert_cmpfloat (minimax (prison, TO_THE_END, NULL), >, 0);
      held++;
    }
  }
  g_assert_cmpuint (held, >, 50);
}

static int
count_trace (TaPrison prison)
{
  static const int counts[] = { 0, 0, 2, 0, 2, 1, 2, 0, 2, 0, 1 };
  int sum = counts[prison.prisoner];

  for (int room = 0; room < 11; room++)
    sum += (prison.guards >> room & 1) * counts[room];
  return sum;
}

/* The figures are those in docs/alcatraz.md. */
static void
test_the_trace_is_a_good_rule_of_thumb (void)
{
  g_autoptr (GArray) positions = list_positions ();
  guint stand_offs[2] = { 0 }, wins[2] = { 0 };

  for (guint i = 0; i < positions->len; i++) {
    TaPrison prison = g_array_index (positions, TaPrison, i);
    gboolean breaks = count_trace (prison) != 3;
    double value = minimax (prison, TO_THE_END, NULL);

    if (prison.guards & 1)
      continue;
    g_assert_false (is_caught (prison) && breaks);
    stand_offs[breaks] += value == WIN - 30;
    wins[breaks] += value < 0;
  }
  g_assert_cmpuint (wins[FALSE], ==, 45);
  g_assert_cmpuint (wins[TRUE], ==, 10);
  g_assert_cmpuint (stand_offs[FALSE], ==, 2);
  g_assert_cmpuint (stand_offs[TRUE], ==, 79);
}

static void
test_a_breakout_on_his_last_move_is_no_stand_off (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, "5,7,9;10;guards;27");
  g_autoptr (TaExplanation) decision = ask (match, "solver", "");
  const TaCandidate *rival = ta_explanation_find (decision, read_move ("5→6"));
  g_autofree char *drawback = ta_explanation_tell_drawback (decision, rival);

  g_assert_true (g_str_has_suffix (drawback, "be free within 3 moves"));
  g_assert_false (ta_explanation_hides_fault (decision, rival->move));
}

static void
test_a_stand_off_gets_the_rule_that_fits (void)
{
  static const char *const cases[][3] = {
    { "0,1,7;6;guards", "1→2", "two alone cannot push him out" },
    { "1,4,8;10;guards", "1→2", "Nothing on the board gives this away" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TaMatch) match = start_match (GAME, "", 1, cases[i][0]);
    g_autoptr (TaExplanation) decision = ask (match, "solver", "");
    const char *aim = ta_explanation_find (decision, read_move (cases[i][1]))->aim;

    g_assert_nonnull (strstr (aim, cases[i][2]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/alcatraz-reasons/every-claim-and-line-holds", test_every_claim_and_line_holds);
  g_test_add_func ("/alcatraz-reasons/depths-and-tipping-points-are-the-twins",
                   test_depths_and_tipping_points_are_the_twins);
  g_test_add_func ("/alcatraz-reasons/a-habit-is-told-as-one", test_a_habit_is_told_as_one);
  g_test_add_func ("/alcatraz-reasons/no-escape-is-told-as-later-than-the-clock",
                   test_no_escape_is_told_as_later_than_the_clock);
  g_test_add_func ("/alcatraz-reasons/only-three-guards-clear-the-centre",
                   test_only_three_guards_clear_the_centre);
  g_test_add_func ("/alcatraz-reasons/the-trace-is-a-good-rule-of-thumb",
                   test_the_trace_is_a_good_rule_of_thumb);
  g_test_add_func ("/alcatraz-reasons/a-stand-off-gets-the-rule-that-fits",
                   test_a_stand_off_gets_the_rule_that_fits);
  g_test_add_func ("/alcatraz-reasons/a-breakout-on-his-last-move-is-no-stand-off",
                   test_a_breakout_on_his_last_move_is_no_stand_off);
  g_test_add_func ("/alcatraz-reasons/a-distant-escape-is-put-down-to-the-clock",
                   test_a_distant_escape_is_put_down_to_the_clock);
  return g_test_run ();
}
