#include "games/memory/agents.h"

#include <glib/gi18n.h>

#include "games/memory/solver.h"

/* Three agents follow the same rules, and differ only in what they remember. */
static TaExplanation *
decide_by_rote (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  TaMemoryThought thought = ta_memory_begin_thought (question);
  TaBranch cards[TA_MEMORY_MAX_CARDS];
  guint count =
      ta_memory_list_cards (ta_memory_board (&question->position), &thought, thought.rule, cards);
  TaExplanation *explanation = ta_explanation_new_lottery (question, thinking, cards, count);

  if (!thinking->choice_only)
    ta_memory_finish_thought (explanation, &thought);
  return explanation;
}

static double rate_showing (const TaQuestion *question, const TaThinking *thinking, TaMove move);

/* Every card that one of the plans would turn now, with the chance of the best way to go on. */
static TaExplanation *
weigh_cards (const TaQuestion *question, const TaThinking *thinking, const TaMemoryThought *thought)
{
  const TaMemoryBoard *board = ta_memory_board (&question->position);
  TaBranch cards[2 * TA_MEMORY_MAX_CARDS];
  double chances[2 * TA_MEMORY_MAX_CARDS] = { 0 };
  gboolean listed[TA_MEMORY_N_RULES] = { FALSE };
  TaExplanation *explanation;
  guint count = 0;

  for (const TaMemoryPlan *plan = thought->plans; plan < thought->plans + thought->n_plans;
       plan++) {
    gboolean explores = board->up == TA_MEMORY_NO_CARD &&
                        (plan->rule == TA_MEMORY_GUESS || plan->rule == TA_MEMORY_SHOW_NOTHING);
    TaMemoryRule rule = explores ? TA_MEMORY_EXPLORE : plan->rule;
    double chance = plan->chance;
    guint added;

    if (listed[rule])
      continue;
    listed[rule] = TRUE;
    added = ta_memory_list_cards (board, thought, rule, cards + count);
    /* A known first card need not begin a pass: its mate can still be guessed. */
    if (rule == TA_MEMORY_PASS && board->up == TA_MEMORY_NO_CARD && plan != thought->plans)
      chance = rate_showing (question, thinking, cards[count].move);
    for (; added > 0; added--)
      chances[count++] = chance;
  }
  explanation = ta_explanation_new_for (question, cards, count);
  for (guint i = 0; i < count; i++)
    explanation->candidates[i].value = chances[i];
  return explanation;
}

static TaExplanation *
decide_exactly (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  const TaMemoryBoard *board = ta_memory_board (&question->position);
  TaMemoryModel model = { ta_settings_get_int (question->settings, "assume") == 1,
                          ta_settings_is_on (question->settings, "passing") };
  TaMemoryThought thought = ta_memory_begin_thought (question);
  TaBranch cards[TA_MEMORY_MAX_CARDS];
  TaRng rng = question->rng;
  TaExplanation *explanation;
  const TaBranch *drawn;

  ta_memory_solve (board, model, thinking->workspace, &thought);
  drawn = &cards[ta_rng_below (&rng, ta_memory_list_cards (board, &thought, thought.rule, cards))];
  if (thinking->choice_only) {
    explanation = ta_explanation_new_for (question, drawn, 1);
    explanation->candidates[0].value = thought.plans[0].chance;
    return explanation;
  }
  explanation = weigh_cards (question, thinking, &thought);
  ta_explanation_choose (explanation, drawn->move);
  ta_memory_finish_thought (explanation, &thought);
  return explanation;
}

/* The mover's chance once this card has shown this face. */
static double
rate_showing (const TaQuestion *question, const TaThinking *thinking, TaMove move)
{
  int mover = ta_memory_board (&question->position)->turn;
  TaQuestion next = *question;
  TaMemoryBoard *board = ta_memory_board (&next.position);
  TaThinking briefly = { .workspace = thinking->workspace, .choice_only = TRUE };
  g_autoptr (GBytes) knowledge = NULL;
  g_autoptr (TaExplanation) reply = NULL;

  ta_memory_turn (board, move);
  if (board->won[0] + board->won[1] == board->pairs)
    return board->won[mover] > board->won[!mover];
  next.knowledge = knowledge = ta_memory_knowledge.initial (&next.position);
  reply = decide_exactly (&next, &briefly, NULL);
  return board->turn == mover ? reply->candidates[0].value : 1 - reply->candidates[0].value;
}

/* An unseen card is the mate of each single card once, and otherwise new. */
static double
rate (const TaQuestion *question, const TaThinking *thinking, TaMove move)
{
  const TaMemoryBoard *board = ta_memory_board (&question->position);
  int card = ta_memory_card_of (move);
  int copies[TA_MEMORY_LETTERS + 1] = { 0 };
  int fresh, unused = 0;
  double sum = 0;

  if (board->faces[card] != 0)
    return rate_showing (question, thinking, move);
  for (int other = 0; other < ta_memory_count_cards (board); other++)
    copies[board->faces[other]] +=
        board->faces[other] != 0 || board->states[other] == TA_CARD_UNSEEN;
  fresh = copies[0];
  for (int face = 1; face <= TA_MEMORY_LETTERS; face++) {
    unused = copies[face] == 0 ? face : unused;
    fresh -= copies[face] == 1;
    if (copies[face] == 1)
      sum += rate_showing (question, thinking, ta_memory_move_showing (card, face));
  }
  if (fresh > 0)
    sum += fresh * rate_showing (question, thinking, ta_memory_move_showing (card, unused));
  return sum / copies[0];
}

static const TaSettingGroup forgetful_settings = {
  .title = N_ ("Forgetting"),
  .settings =
      (const TaSetting[]){
          { "capacity", TA_SETTING_INTEGER, 6, 0, TA_MEMORY_MAX_CARDS, N_ ("Capacity"),
            N_ ("How many cards it can hold in mind. A new one pushes out the oldest.") },
          { "forget", TA_SETTING_NUMBER, 0.1, 0, 1, N_ ("Chance to forget"),
            N_ ("The chance that a memory is lost in each turn, from 0 to 1.") },
          { 0 },
      },
};

static const TaSettingGroup optimal_settings = {
  .title = N_ ("Solver"),
  .settings =
      (const TaSetting[]){
          { "assume", TA_SETTING_CHOICE, 0, 0, 0, N_ ("Expects to face"),
            N_ ("Its model of the opponent. Its chances are exact if the model is right."),
            .choices = (const TaChoice[]){ { "perfect", N_ ("Perfect Play") },
                                           { "recall", N_ ("Recall") },
                                           { 0 } } },
          { "passing", TA_SETTING_SWITCH, TRUE, 0, 1, N_ ("Passing"),
            N_ ("It may turn two cards that it knows, but never right after such a turn.") },
          { 0 },
      },
};

static const TaAgent recall = {
  .id = "recall",
  .title = N_ ("Recall"),
  .help = N_ ("Remembers every card that is shown, and follows a few simple rules."),
  .knowledge = &ta_memory_knowledge,
  .scale = { TA_UNIT_ODDS },
  .decide = decide_by_rote,
  .details = &ta_memory_details,
};

static const TaAgent forgetful = {
  .id = "forgetful",
  .title = N_ ("Forgetful"),
  .help = N_ ("Follows Recall’s rules with a memory that is small and fades, like a person’s."),
  .settings = (const TaSettingGroup *const[]){ &forgetful_settings, NULL },
  .presets =
      (const TaPlayerRecipe[]){
          { N_ ("Easy"), "capacity=3 forget=0.3", "easy" },
          { N_ ("Hard"), "capacity=14 forget=0.02", "hard" },
          { 0 },
      },
  .knowledge = &ta_memory_knowledge,
  .scale = { TA_UNIT_ODDS },
  .decide = decide_by_rote,
  .details = &ta_memory_details,
};

static const TaAgent optimal = {
  .id = "optimal",
  .title = N_ ("Optimal"),
  .help =
      N_ ("Remembers every card, and works out the exact chance of winning for each kind of turn."),
  .settings = (const TaSettingGroup *const[]){ &optimal_settings, NULL },
  .knowledge = &ta_memory_knowledge,
  .advises = TRUE,
  .scale = { TA_UNIT_WINNING, .is_exact = TRUE },
  .decide = decide_exactly,
  .rate = rate,
  .details = &ta_memory_details,
};

static const TaAgent oblivious = {
  .id = "random",
  .title = N_ ("Random"),
  .help = N_ ("Remembers nothing, and turns any card."),
  .scale = { TA_UNIT_ODDS },
  .decide = decide_by_rote,
  .details = &ta_memory_details,
};

const TaAgent *const ta_memory_agents[] = { &recall, &forgetful, &optimal, &oblivious, NULL };
