/* The agent that samples, and how it finishes a game. */
#include "games/matrix/playout.h"

#include <glib/gi18n.h>

#include "games/matrix/agents.h"
#include "games/matrix/reasons.h"
#include "games/matrix/tuples.h"
#include "search/playouts.h"
#include "util/format.h"

/* The moves of a playout that make a candidate's line, its own included. */
#define PLANNED_MOVES 3

typedef struct {
  TaMatrixBoard board;
  TaLines lines;
  guint8 free_slots[TA_MATRIX_SLOTS];
  gboolean at_random;
  TaPiece in_hand;               /* The first piece, if it has been dealt. */
  TaSight *sight;                /* If a network plays. */
  TaMatrixTally *tally;          /* If someone will read it. */
  guint8 order[TA_MATRIX_SLOTS]; /* The slot that was filled while this many were free. */
} Playout;

/* Points plus potential, in halves: what `greedy` goes by with its default weights. */
static inline int
rate (TaGain gain)
{
  TaWorth worth = ta_gain_worth (gain);

  return 2 * worth.points + worth.halves;
}

static void
take_board (Playout *self, const TaMatrixBoard *board)
{
  *self = (Playout){ .board = *board };
  ta_lines_init (&self->lines, board);
  for (guint i = 0, count = 0; i < TA_MATRIX_SLOTS; i++)
    if (board->slots[ta_slots_outwards[i]] == 0)
      self->free_slots[count++] = ta_slots_outwards[i];
}

static void
begin (Playout *self, const TaQuestion *question, TaMove move)
{
  const TaMatrix *matrix = ta_matrix (&question->position);
  TaMatrixBoard board = matrix->boards[0];

  ta_matrix_place (&board, (int) move, matrix->in_hand);
  take_board (self, &board);
  self->at_random =
      question->agent->network == NULL && ta_settings_get_int (question->settings, "playout") == 1;
}

static guint
pick_greedily (const Playout *self, guint n_free, TaPiece piece)
{
  int best = G_MININT;

  /* The low bits hold the slot's index, so finding the best needs no branch that the processor
   * could mispredict. */
  for (guint i = 0; i < n_free; i++) {
    int rated = rate (ta_lines_gain (&self->lines, self->free_slots[i], piece)) * 32 + 31 - (int) i;

    best = MAX (best, rated);
  }
  return (guint) (31 - (best & 31));
}

static void
add_to_tally (TaMatrixTally *tally, int slot, TaPiece piece, TaGain gain)
{
  tally->points[slot] += (guint32) ta_gain_worth (gain).points;
  for (int place = 0; place < 3; place++)
    tally->cells[ta_slot_cell (slot, place)][ta_piece_number (piece, place) - TA_MATRIX_LOWEST]++;
}

static void
finish (Playout *self, TaRng rng)
{
  TaGain total = 0;

  for (guint n_free = TA_MATRIX_SLOTS - self->board.filled; n_free > 0; n_free--) {
    TaPiece piece =
        self->in_hand != 0 ? self->in_hand : (TaPiece) (1 + ta_rng_next (&rng) % TA_MATRIX_PIECES);
    guint place = self->sight != NULL
                      ? ta_sight_pick (self->sight, &self->lines, self->free_slots, n_free, piece)
                  : self->at_random ? ta_rng_below (&rng, n_free)
                                    : pick_greedily (self, n_free, piece);
    int slot = self->free_slots[place];
    TaGain gain = ta_lines_gain (&self->lines, slot, piece);

    total += gain;
    self->in_hand = 0;
    self->order[n_free] = (guint8) slot;
    if (self->tally != NULL)
      add_to_tally (self->tally, slot, piece, gain);
    ta_lines_place (&self->lines, slot, piece);
    if (self->sight != NULL)
      ta_sight_place (self->sight, slot, piece);
    self->board.slots[slot] = piece;
    memmove (self->free_slots + place, self->free_slots + place + 1, n_free - place - 1);
  }
  self->board.filled = TA_MATRIX_SLOTS;
  self->board.worth =
      (TaWorth){ (gint16) (self->board.worth.points + ta_gain_worth (total).points), 0 };
}

double
ta_matrix_finish_greedily (const TaPosition *position, TaRng *luck, GArray *moves)
{
  const TaMatrix *matrix = ta_matrix (position);
  int first = TA_MATRIX_SLOTS - matrix->boards[0].filled;
  Playout playout;

  take_board (&playout, matrix->boards);
  playout.in_hand = matrix->in_hand;
  finish (&playout, *luck);
  for (int n_free = first; moves != NULL && n_free > 0; n_free--) {
    TaMove slot = playout.order[n_free];
    TaMove deal = ta_matrix_deal_move (playout.board.slots[slot]);

    if (n_free < first || matrix->in_hand == 0)
      g_array_append_val (moves, deal);
    g_array_append_val (moves, slot);
  }
  return playout.board.worth.points - matrix->boards[0].worth.points;
}

guint
ta_matrix_rank_slots (const TaPosition *position, guint most, TaBranch *slots)
{
  const TaMatrix *matrix = ta_matrix (position);
  guint n_free = TA_MATRIX_SLOTS - matrix->boards[0].filled, count = 0;
  Playout playout;

  take_board (&playout, matrix->boards);
  for (; count < most && n_free > 0; n_free--) {
    guint place = pick_greedily (&playout, n_free, matrix->in_hand);

    slots[count++] = (TaBranch){ playout.free_slots[place], 0 };
    memmove (playout.free_slots + place, playout.free_slots + place + 1, n_free - place - 1);
  }
  return count;
}

/* Returns the last of them. */
static Playout
play_some (const TaQuestion *question, TaMove move, guint first, guint count, float *scores,
           TaMatrixTally *tally)
{
  g_autoptr (GBytes) network = question->agent->network != NULL ? ta_network_get (question) : NULL;
  TaSight first_sight, sight;
  Playout start, playout;

  begin (&start, question, move);
  start.tally = tally;
  if (tally != NULL)
    tally->playouts += count;
  if (network != NULL) {
    ta_sight_init (&first_sight, g_bytes_get_data (network, NULL), &start.board);
    start.sight = &sight;
  }
  playout = start;
  for (guint i = 0; i < count; i++) {
    playout = start;
    if (network != NULL)
      sight = first_sight;
    finish (&playout, ta_playout_rng (question, first + i));
    scores[i] = playout.board.worth.points;
  }
  playout.sight = NULL;
  return playout;
}

void
ta_matrix_play_out (const TaQuestion *question, TaMove move, guint first, guint count,
                    float *scores, gpointer facts)
{
  play_some (question, move, first, count, scores, facts);
}

/* One piece can finish two runs of tens. Nothing is left to luck after the last piece. */
float
ta_matrix_find_swing (const TaQuestion *question)
{
  return ta_matrix (&question->position)->boards[0].filled + 1 < TA_MATRIX_SLOTS ? 60 : 0;
}

TaMatrixBoard
ta_matrix_replay_playout (const TaQuestion *question, TaMove move, guint number)
{
  float score;

  return play_some (question, move, number, 1, &score, NULL).board;
}

static void
plan_from_playout (TaExplanation *explanation, TaCandidate *candidate, guint number)
{
  const TaQuestion *question = &explanation->question;
  TaLineStep steps[2 * PLANNED_MOVES - 1] = { { .move = candidate->move } };
  int n_free = TA_MATRIX_SLOTS - 1 - ta_matrix (&question->position)->boards[0].filled;
  float score;
  Playout playout = play_some (question, candidate->move, number, 1, &score, NULL);
  TaPosition position = question->position;
  guint count = 1;

  for (; n_free > 0 && count < G_N_ELEMENTS (steps); n_free--) {
    guint8 slot = playout.order[n_free];

    steps[count++] = (TaLineStep){ TA_CHANCE, ta_matrix_deal_move (playout.board.slots[slot]),
                                   1.0 / TA_MATRIX_PIECES };
    steps[count++] = (TaLineStep){ .move = slot };
  }
  for (guint i = 0; i < count; i++) {
    question->game->apply (&position, steps[i].move);
    steps[i].position = position;
  }
  candidate->n_steps = count;
  candidate->line = ta_explanation_keep (explanation, steps, count * sizeof *steps);
}

void
ta_matrix_plan_from_playouts (TaExplanation *explanation)
{
  const float *scores = ta_playouts_get_scores (explanation, 0);
  double mean = explanation->candidates[0].value;
  guint typical = 0;

  for (guint i = 1; i < ta_playouts_count (explanation); i++)
    if (fabs (scores[i] - mean) < fabs (scores[typical] - mean))
      typical = i;
  for (guint i = 0; i < explanation->n_candidates; i++)
    plan_from_playout (explanation, &explanation->candidates[i], typical);
}

static void
give_reasons (TaExplanation *explanation)
{
  const TaCandidate *rival;

  ta_matrix_plan_from_playouts (explanation);
  explanation->narrator = &ta_matrix_narrator;
  explanation->gaps = TA_MATRIX_SCORE_GAPS;
  g_free (explanation->summary);
  explanation->summary = ta_explanation_narrate (explanation);
  rival = ta_explanation_usual_rival (explanation);
  /* With no slot to avoid, there is room to say how little the playouts prove. */
  if (rival != NULL && ta_explanation_margin (explanation, rival) == TA_MARGIN_TOSS_UP)
    explanation->summary =
        ta_join_sentences (explanation->summary, ta_playouts_tell_lead (explanation));
}

/* The slots that `greedy` rates highest, in notation order. */
static guint
list_promising (const TaQuestion *question, TaBranch *slots)
{
  const TaMatrix *matrix = ta_matrix (&question->position);
  guint most = (guint) ta_settings_get_int (question->settings, "slots");
  guint count = question->game->moves (&question->position, slots);
  int ratings[TA_MATRIX_SLOTS];
  guint kept = 0;
  TaLines lines;

  ta_lines_init (&lines, matrix->boards);
  for (guint i = 0; i < count; i++)
    ratings[i] = rate (ta_lines_gain (&lines, (int) slots[i].move, matrix->in_hand));
  for (guint i = 0; i < count; i++) {
    guint better = 0;

    for (guint other = 0; other < count; other++)
      better += ratings[other] > ratings[i] || (ratings[other] == ratings[i] && other < i);
    if (better < most)
      slots[kept++] = slots[i];
  }
  return kept;
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  static const TaPlayoutPolicy policy = { ta_matrix_play_out, ta_matrix_find_swing,
                                          sizeof (TaMatrixTally), give_reasons };
  TaBranch slots[TA_MAX_BRANCHES];

  return ta_montecarlo_decide (question, thinking, &policy, slots,
                               list_promising (question, slots));
}

static const TaSettingGroup sampling_settings = {
  .title = N_ ("Sampling"),
  .settings =
      (const TaSetting[]){
          { "playouts", TA_SETTING_INTEGER, 300, 1, TA_MAX_PLAYOUTS, N_ ("Playouts"),
            N_ ("How many times it finishes the game for each slot.") },
          { "slots", TA_SETTING_INTEGER, TA_MATRIX_SLOTS, 1, TA_MATRIX_SLOTS, N_ ("Slots"),
            N_ ("How many slots it tries: those that add most now.") },
          { "playout", TA_SETTING_CHOICE, 0, 0, 0, N_ ("Plays out"),
            N_ ("How it places the pieces of a playout."),
            .choices = (const TaChoice[]){ { "greedy", N_ ("Greedily") },
                                           { "random", N_ ("At Random") },
                                           { 0 } } },
          { 0 },
      },
};

const TaAgent ta_matrix_montecarlo = {
  .id = "montecarlo",
  .title = N_ ("Monte Carlo"),
  .help =
      N_ ("Finishes the game many times on random pieces, and takes the slot with the best mean."),
  .settings = (const TaSettingGroup *const[]){ &sampling_settings, NULL },
  .presets =
      (const TaPlayerRecipe[]){
          { N_ ("Hasty"), "playouts=10", "hasty" },
          { N_ ("Thorough"), "playouts=10000", "thorough" },
          { 0 },
      },
  .advises = TRUE,
  .scale = { TA_UNIT_POINTS, .grade = ta_playouts_grade },
  .decide = decide,
  .details = &ta_playouts_details,
};
