#include "games/memory/thought.h"

#include "games/memory/words.h"
#include "util/json.h"

TaMemoryThought
ta_memory_begin_thought (const TaQuestion *question)
{
  const TaMemoryBoard *board = ta_memory_board (&question->position);
  TaMemoryThought thought = {
    .recollection = ta_memory_recollect (board, question->knowledge, question->settings),
  };
  const guint8 *faces = thought.recollection.faces;
  guint8 copies[TA_MEMORY_LETTERS + 1] = { 0 };

  for (int card = 0; card < ta_memory_count_cards (board); card++)
    copies[faces[card]] += board->states[card] != TA_CARD_TAKEN;
  thought.unknown = copies[0];
  for (int card = 0; card < ta_memory_count_cards (board); card++)
    thought.singles += faces[card] != 0 && copies[faces[card]] == 1 && card != board->up;

  if (board->up != TA_MEMORY_NO_CARD)
    thought.rule = copies[faces[board->up]] == 2 ? TA_MEMORY_TAKE_MATE : TA_MEMORY_GUESS;
  else if (ta_memory_find_pair (faces) != TA_MEMORY_NO_CARD)
    thought.rule = TA_MEMORY_TAKE_PAIR;
  else
    thought.rule = TA_MEMORY_EXPLORE;
  return thought;
}

guint
ta_memory_list_cards (const TaMemoryBoard *board, const TaMemoryThought *thought, TaMemoryRule rule,
                      TaBranch *cards)
{
  const guint8 *faces = thought->recollection.faces;
  gboolean wants_known = rule == TA_MEMORY_SHOW_NOTHING || rule == TA_MEMORY_PASS;
  guint count = 0;

  if (rule == TA_MEMORY_TAKE_PAIR || rule == TA_MEMORY_TAKE_MATE) {
    int card = rule == TA_MEMORY_TAKE_PAIR ? ta_memory_find_pair (faces)
                                           : ta_memory_find_mate (faces, (int) board->up);

    cards[count++] = (TaBranch){ (TaMove) card, 0 };
    if (rule == TA_MEMORY_TAKE_PAIR)
      cards[count++] = (TaBranch){ (TaMove) ta_memory_find_mate (faces, card), 0 };
    return count;
  }
  for (int card = 0; card < ta_memory_count_cards (board); card++)
    if (ta_memory_can_turn (board, card) && (faces[card] != 0) == wants_known)
      cards[count++] = (TaBranch){ (TaMove) card, 0 };
  return count;
}

void
ta_memory_finish_thought (TaExplanation *explanation, const TaMemoryThought *thought)
{
  explanation->details = g_bytes_new (thought, sizeof *thought);
  ta_memory_put_into_words (explanation);
}

static void
write_json (const TaExplanation *explanation, JsonObject *root)
{
  static const char *const names[] = { "take-pair", "explore",      "take-mate",
                                       "guess",     "show-nothing", "pass" };
  const TaMemoryThought *thought = ta_memory_thought (explanation);
  GBytes *knowledge = explanation->question.knowledge;
  JsonArray *list = ta_json_add_array (root, "remembered");

  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++)
    if (thought->recollection.faces[card] != 0)
      json_array_add_int_element (list, card + 1);
  list = ta_json_add_array (root, "forgotten");
  for (int card = 0; knowledge != NULL && card < TA_MEMORY_MAX_CARDS; card++)
    if (ta_memory_sightings (knowledge)->cards[card].face != 0 &&
        thought->recollection.faces[card] == 0)
      json_array_add_int_element (list, card + 1);
  json_object_set_string_member (root, "rule", names[thought->rule]);
  if (thought->n_plans == 0)
    return;
  ta_json_set_number (root, "value", thought->plans[0].chance);
  list = ta_json_add_array (root, "plans");
  for (guint i = 0; i < thought->n_plans; i++) {
    JsonObject *plan = ta_json_append_object (list);

    json_object_set_string_member (plan, "rule", names[thought->plans[i].rule]);
    ta_json_set_number (plan, "value", thought->plans[i].chance);
  }
}

const TaDetailsType ta_memory_details = { write_json };
