#include "games/memory/lapses.h"

#include "games/memory/board.h"

static int
count_unseen (const TaMemoryBoard *board)
{
  int count = 0;

  for (int card = 0; card < ta_memory_count_cards (board); card++)
    count += board->states[card] == TA_CARD_UNSEEN;
  return count;
}

static guint
count_pairs (const guint8 *seen)
{
  guint count = 0;

  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++)
    count += seen[card] != 0 && ta_memory_find_mate (seen, card) > card;
  return count;
}

/* A turn that risked a guess although a pair was known, and that found a pair all the same. */
static void
judge_lucky_turn (GArray *lapses, const TaMemoryBoard *board, guint turn, guint began)
{
  TaLapse lapse = { TA_LAPSE_MISSED_PAIR, board->turn, turn, began, .was_lucky = TRUE };
  guint8 seen[TA_MEMORY_MAX_CARDS];

  ta_memory_list_seen (board, seen);
  seen[board->up] = 0;
  lapse.card = ta_memory_find_pair (seen);
  if (lapse.card == TA_MEMORY_NO_CARD)
    return;
  lapse.mate = ta_memory_find_mate (seen, lapse.card);
  lapse.other_pairs = count_pairs (seen) - 1;
  g_array_append_val (lapses, lapse);
}

/* The second card was turned after `played` moves. A lucky guess does not excuse the first. */
static void
judge_turn (GArray *lapses, const TaMemoryBoard *board, int second, guint turn, guint played)
{
  int first = (int) board->up;
  guint began = played > 0 ? played - 1 : 0;
  TaLapse lapse = { TA_LAPSE_MISSED_PAIR, board->turn, turn, played, first };
  gboolean missed = board->faces[first] != board->faces[second];
  guint8 seen[TA_MEMORY_MAX_CARDS];

  ta_memory_list_seen (board, seen);
  if (ta_memory_find_mate (seen, first) == TA_MEMORY_NO_CARD) {
    lapse.card = ta_memory_find_pair (seen);
    lapse.played = began;
  }
  if (missed && lapse.card != TA_MEMORY_NO_CARD) {
    lapse.mate = ta_memory_find_mate (seen, lapse.card);
    lapse.other_pairs = count_pairs (seen) - 1;
    g_array_append_val (lapses, lapse);
  }
  if (!missed && (!board->up_was_seen || ta_memory_find_mate (seen, first) == TA_MEMORY_NO_CARD))
    judge_lucky_turn (lapses, board, turn, began);

  lapse =
      (TaLapse){ TA_LAPSE_WASTED_FLIP,  board->turn,         turn, began, first, TA_MEMORY_NO_CARD,
                 .is_first_card = TRUE, .was_lucky = !missed };
  /* Half of a known pair is the right start, and so is the mate of the only unseen card. */
  if (board->up_was_seen && (missed || count_unseen (board) > 1) &&
      ta_memory_find_mate (seen, first) == TA_MEMORY_NO_CARD)
    g_array_append_val (lapses, lapse);
  lapse.played = played;
  lapse.card = second;
  lapse.is_first_card = FALSE;
  if (missed && seen[second] != 0)
    g_array_append_val (lapses, lapse);
}

static const TaAgent *
find_optimal (const TaMatch *match)
{
  return ta_game_find_agent (ta_match_get_game (match), "optimal", NULL);
}

static gboolean
is_a_guess_worse (const TaExplanation *advice, const TaThinking *thinking)
{
  const TaQuestion *question = &advice->question;
  const TaMemoryBoard *board = ta_memory_board (&question->position);

  for (int card = 0; card < ta_memory_count_cards (board); card++)
    if (board->states[card] == TA_CARD_UNSEEN)
      return ta_value_leads (advice->candidates[0].value,
                             question->agent->rate (question, thinking, (TaMove) card));
  return FALSE;
}

/* Asks Optimal what the lapse cost, and returns whether that excuses it. If it was advising, it is
 * asked with the settings that it had then. */
static gboolean
weigh_lapse (const TaMatch *match, TaLapse *lapse, TaWorkspace *workspace)
{
  const TaAgent *optimal = find_optimal (match);
  const TaPlay *play = &ta_match_get_step (match, lapse->played + 1)->play;
  const TaThinking thinking = { .workspace = workspace };
  g_autoptr (TaSettings) defaults = ta_settings_new (optimal->settings, TA_DEFAULTS_REPEATABLE);
  g_auto (TaQuestion) question = ta_match_ask_at (
      match, lapse->played, optimal, play->judge == optimal ? play->settings : defaults);
  g_autoptr (TaExplanation) advice = optimal->decide (&question, &thinking, NULL);
  const TaCandidate *turned = ta_explanation_find (advice, play->move);
  const TaMemoryBoard *board = ta_memory_board (&question.position);
  gboolean cost_nothing;

  lapse->was_decided = 2 * MAX (board->won[0], board->won[1]) > board->pairs;
  lapse->beat_a_guess = is_a_guess_worse (advice, &thinking);
  lapse->best_rule = ta_memory_thought (advice)->rule;
  cost_nothing = !ta_value_leads (
      advice->candidates[0].value,
      turned != NULL ? turned->value : optimal->rate (&question, &thinking, play->move));
  /* A pair that was simply missed is a slip even where it cost nothing. */
  return cost_nothing &&
         (turned != NULL || lapse->was_lucky || lapse->kind == TA_LAPSE_WASTED_FLIP);
}

GArray *
ta_memory_find_lapses (const TaMatch *match)
{
  GArray *lapses = g_array_new (FALSE, FALSE, sizeof (TaLapse));
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();
  guint turn = 1;

  for (guint played = 0; played < ta_match_get_length (match); played++) {
    const TaMemoryBoard *board = ta_memory_board (&ta_match_get_step (match, played)->position);
    const TaStep *next = ta_match_get_step (match, played + 1);

    if (board->up == TA_MEMORY_NO_CARD)
      continue;
    judge_turn (lapses, board, ta_memory_card_of (next->play.move), turn, played);
    turn++;
  }
  /* It can be right to miss on purpose, so as to show the other player nothing new. */
  for (guint i = lapses->len; i-- > 0;) {
    TaLapse *lapse = &g_array_index (lapses, TaLapse, i);

    if (!weigh_lapse (match, lapse, workspace))
      continue;
    lapse->was_on_purpose =
        ta_match_get_play (match, lapse->played + 1).agent == find_optimal (match);
    if (lapse->kind == TA_LAPSE_WASTED_FLIP && !lapse->was_lucky)
      lapse->kind = TA_LAPSE_HARMLESS_FLIP;
    else
      g_array_remove_index (lapses, i);
  }
  /* Of two seen cards in one turn, the wasted one says most. Of a pass that nobody planned, it is
   * the second that kept a card back. */
  for (guint i = lapses->len; i-- > 1;) {
    const TaLapse *lapse = &g_array_index (lapses, TaLapse, i);
    gboolean second_says_more = lapse[-1].kind == TA_LAPSE_HARMLESS_FLIP &&
                                (lapse->kind == TA_LAPSE_WASTED_FLIP || !lapse[-1].was_on_purpose);

    if (lapse->turn == lapse[-1].turn && lapse[-1].kind != TA_LAPSE_MISSED_PAIR)
      g_array_remove_index (lapses, second_says_more ? i - 1 : i);
  }
  return lapses;
}
