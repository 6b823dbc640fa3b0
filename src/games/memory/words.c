#include "games/memory/words.h"

#include <glib/gi18n.h>

#include "core/reasons.h"
#include "games/memory/themes.h"
#include "util/format.h"

/* Between chances of winning. */
static const TaGaps gaps = { .toss_up = 0.005, .close = 0.02, .worse = 0.1 };

static gboolean
has_forgotten (const TaExplanation *explanation, int card)
{
  GBytes *knowledge = explanation->question.knowledge;

  return knowledge != NULL && ta_memory_sightings (knowledge)->cards[card].face != 0 &&
         ta_memory_thought (explanation)->recollection.faces[card] == 0;
}

static gboolean
has_forgotten_any (const TaExplanation *explanation)
{
  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++)
    if (has_forgotten (explanation, card))
      return TRUE;
  return FALSE;
}

static char *
tell_explore (const TaExplanation *explanation, int card)
{
  const TaMemoryThought *thought = ta_memory_thought (explanation);

  if (explanation->question.knowledge == NULL)
    return g_strdup_printf (_ ("I remember nothing, so I turn any of the %d cards: card %d."),
                            thought->unknown, card);
  if (has_forgotten (explanation, card - 1))
    return g_strdup_printf (_ ("I know no pair, so I try card %d, which I had forgotten."), card);
  if (thought->singles == 0)
    return g_strdup_printf (_ ("I know none of the cards, so I turn any of the %d: card %d."),
                            thought->unknown, card);
  if (thought->singles == thought->unknown)
    return g_strdup_printf (
        _ ("I try card %d, which is new to me. Whatever it is, I know its mate."), card);
  return g_strdup_printf (_ ("I know no pair, so I try card %d, which is new to me."), card);
}

static char *
tell_guess (const TaExplanation *explanation, int card, const char *face)
{
  int unknown = ta_memory_thought (explanation)->unknown;

  if (unknown == 1)
    return g_strdup_printf (_ ("Card %d is the only one that I do not know: it is the other %s."),
                            card, face);
  if (explanation->question.knowledge == NULL)
    return g_strdup_printf (_ ("I remember nothing, so I guess card %d for the other %s. My chance "
                               "of a pair is 1 in %d."),
                            card, face, unknown);
  /* Once the card is up, the panel shows it as known again. */
  if (has_forgotten (explanation, card - 1))
    return g_strdup_printf (_ ("I do not know where the other %s is, so I guess card %d, which I "
                               "had forgotten. My chance of a pair is 1 in %d."),
                            face, card, unknown);
  /* The agent cannot know whether the mate is among the cards that it has forgotten. */
  if (has_forgotten_any (explanation))
    return g_strdup_printf (_ ("I do not know where the other %s is, so I guess card %d. My chance "
                               "of a pair is 1 in %d."),
                            face, card, unknown);
  return g_strdup_printf (
      _ ("I have not seen the other %s, so I guess card %d. My chance of a pair is 1 in %d."), face,
      card, unknown);
}

char *
ta_memory_tell_rule (const TaExplanation *explanation)
{
  const TaMemoryBoard *board = ta_memory_board (&explanation->question.position);
  const TaMemoryThought *thought = ta_memory_thought (explanation);
  const guint8 *faces = thought->recollection.faces;
  int card = ta_memory_card_of (explanation->move);
  const char *face =
      board->up != TA_MEMORY_NO_CARD ? ta_memory_name_face (board, faces[board->up]) : "";

  switch (thought->rule) {
  case TA_MEMORY_TAKE_PAIR:
    return g_strdup_printf (_ ("I remember the %s on cards %d and %d, so I take that pair."),
                            ta_memory_name_face (board, faces[card]),
                            MIN (card, ta_memory_find_mate (faces, card)) + 1,
                            MAX (card, ta_memory_find_mate (faces, card)) + 1);
  case TA_MEMORY_EXPLORE:
    return tell_explore (explanation, card + 1);
  case TA_MEMORY_TAKE_MATE:
    return g_strdup_printf (_ ("I remember the other %s: it is card %d."), face, card + 1);
  case TA_MEMORY_GUESS:
    return tell_guess (explanation, card + 1, face);
  case TA_MEMORY_SHOW_NOTHING:
    return g_strdup_printf (_ ("I miss on purpose with card %d, which I know. A guess would find "
                               "the other %s 1 time in %d, and otherwise give a new card away."),
                            card + 1, face, thought->unknown);
  case TA_MEMORY_PASS:
  case TA_MEMORY_N_RULES:
  default:
    return g_strdup_printf (_ ("I turn card %d, which I know, to show nothing new. A new card now "
                               "would help my opponent more than me."),
                            card + 1);
  }
}

/* The best plan that would turn another kind of card now, or NULL. */
static const TaMemoryPlan *
find_other_plan (const TaMemoryThought *thought)
{
  for (guint i = 1; i < thought->n_plans; i++)
    if (thought->rule != TA_MEMORY_EXPLORE || thought->plans[i].rule == TA_MEMORY_PASS)
      return &thought->plans[i];
  return NULL;
}

/* Whether this turn is sure to find a pair, and every unknown card has a known mate. */
static gboolean
can_clear_table (const TaMemoryThought *thought)
{
  return thought->unknown > 0 && thought->singles == thought->unknown &&
         (thought->rule == TA_MEMORY_TAKE_PAIR || thought->rule == TA_MEMORY_TAKE_MATE);
}

static char *
tell_chance (const TaMemoryThought *thought)
{
  const TaMemoryPlan *other = find_other_plan (thought);
  g_autofree char *best = ta_format_percent (thought->plans[0].chance);
  g_autofree char *second = other != NULL ? ta_format_percent (other->chance) : NULL;
  gboolean turns_known = thought->rule == TA_MEMORY_SHOW_NOTHING || thought->rule == TA_MEMORY_PASS;

  if (can_clear_table (thought) && !ta_value_leads (1, thought->plans[0].chance))
    return g_strdup (
        _ ("Every picture has been shown, so I can take all the other pairs too, and win."));
  if (other == NULL)
    return g_strdup_printf (_ ("My chance of winning is %s."), best);
  if (thought->rule == TA_MEMORY_EXPLORE && thought->plans[0].chance - other->chance > gaps.toss_up)
    return g_strdup_printf (_ ("From here I win %s of games, against %s if I show nothing new."),
                            best, second);
  if (!ta_value_leads (thought->plans[0].chance, other->chance))
    return g_strdup_printf (_ ("My chance of winning is %s, with a new card or a known one."),
                            best);
  if (thought->plans[0].chance - other->chance <= gaps.toss_up)
    return g_strdup_printf (
        turns_known ? _ ("My chance of winning is %s. A new card would be about as good.")
                    : _ ("My chance of winning is %s. A known card would be about as good."),
        best);
  return g_strdup_printf (turns_known
                              ? _ ("From here I win %s of games, against %s with a new card.")
                              : _ ("From here I win %s of games, against %s with a known card."),
                          best, second);
}

/* The solver weighs only two kinds of card: new ones, and known ones that make no pair. */
static char *
tell_drawback (const TaExplanation *explanation, const TaCandidate *rival)
{
  const TaMemoryThought *thought = ta_memory_thought (explanation);
  gboolean is_new = thought->recollection.faces[ta_memory_card_of (rival->move)] == 0;
  g_autofree char *chance = ta_format_percent (rival->value);
  g_autofree char *best = ta_format_percent (explanation->candidates[0].value);

  if (is_new && thought->rule == TA_MEMORY_SHOW_NOTHING && explanation->hides_choice)
    return g_strdup (_ ("it is a guess, and a miss shows the other player a new card"));
  /* The board may be showing that this very guess was a pair. */
  if (is_new && thought->rule == TA_MEMORY_SHOW_NOTHING)
    /* Translators: follows "Card 5 is worse:" */
    return g_strdup_printf (
        _ ("a pair would be pure luck, and a miss shows the other player a new "
           "card, so guessing wins %s of games, against %s for a miss on purpose"),
        chance, best);
  if (is_new && thought->rule == TA_MEMORY_PASS && !explanation->hides_choice)
    return g_strdup (
        _ ("it shows the other player a new card, where turning two seen cards would pass "
           "the turn and give nothing away"));
  if (is_new)
    /* Translators: follows "Card 5 is worse:" */
    return g_strdup_printf (
        _ ("it shows the other player a new card, and wins %s of games instead of %s"), chance,
        best);
  /* Or the one face-down card that is named would seem to be known. */
  if (!explanation->hides_choice && thought->rule == TA_MEMORY_EXPLORE &&
      thought->singles == thought->unknown)
    return g_strdup (_ ("its mate could only be guessed. Any new card is sure to make a pair, as "
                        "every picture has been shown"));
  if (!explanation->hides_choice && thought->rule == TA_MEMORY_EXPLORE)
    return g_strdup_printf (
        _ ("its mate could only be guessed, so it wins %s of games, against %s with any new card"),
        chance, best);
  if (!explanation->hides_choice && thought->rule == TA_MEMORY_GUESS)
    return g_strdup_printf (
        _ ("it has no chance of a pair, and wins %s of games, against %s with any new card"),
        chance, best);
  if (ta_memory_board (&explanation->question.position)->up == TA_MEMORY_NO_CARD)
    return g_strdup_printf (
        _ ("its mate could only be guessed, so it wins %s of games instead of %s"), chance, best);
  return g_strdup_printf (_ ("it has no chance of a pair, and wins %s of games instead of %s"),
                          chance, best);
}

/* Beginning with another known pair overlooks nothing. */
static gboolean
passes_over_pair (const TaMemoryThought *thought, int card)
{
  const guint8 *faces = thought->recollection.faces;

  return thought->rule == TA_MEMORY_TAKE_PAIR &&
         (faces[card] == 0 || ta_memory_find_mate (faces, card) == TA_MEMORY_NO_CARD);
}

static char *
tell_oversight (const TaExplanation *explanation, TaMove played)
{
  const TaMemoryBoard *board = ta_memory_board (&explanation->question.position);
  const TaMemoryThought *thought = ta_memory_thought (explanation);
  const guint8 *faces = thought->recollection.faces;
  int card = ta_memory_card_of (played);
  int choice = ta_memory_card_of (explanation->move);

  if (thought->rule == TA_MEMORY_TAKE_MATE)
    return g_strdup_printf (
        _ ("Card %d missed a sure pair: the other %s had been shown on card %d."), card + 1,
        ta_memory_name_face (board, faces[choice]), choice + 1);
  if (!passes_over_pair (thought, card))
    return NULL;
  return g_strdup_printf (_ ("Card %d passed over a known pair: the %s on cards %d and %d."),
                          card + 1, ta_memory_name_face (board, faces[choice]),
                          MIN (choice, ta_memory_find_mate (faces, choice)) + 1,
                          MAX (choice, ta_memory_find_mate (faces, choice)) + 1);
}

typedef struct {
  const char *name;
  const char *hint;
} Fault;

/* NULL if the move's fault is none of the usual ones. */
static const Fault *
find_fault (const TaExplanation *explanation, TaMove played)
{
  enum {
    MISSED_MATE,
    PASSED_PAIR,
    GUESSED,
    MISSED_ALL,
    BEGAN_KNOWN,
    DID_NOT_GUESS
  };
  static const Fault faults[] = {
    [MISSED_MATE] = { N_ ("Missed a sure pair"), N_ ("This move missed a sure pair.") },
    [PASSED_PAIR] = { N_ ("Passed over a known pair"), N_ ("This move passed over a known pair.") },
    [GUESSED] = { N_ ("Risked a guess"),
                  N_ ("This move was a guess, and a miss shows the other player a new card.") },
    [MISSED_ALL] = { N_ ("Missed the chance to take all the pairs"),
                     N_ ("Every picture had been shown, so all the pairs could have been taken "
                         "with no guessing.") },
    [BEGAN_KNOWN] = { N_ ("Began with a seen card"),
                      N_ ("The card had been seen, and its mate could only be guessed.") },
    [DID_NOT_GUESS] = { N_ ("Turned a seen card that could not match"),
                        N_ ("This seen card could not match. Such a miss can pay, but here a "
                            "chance at the pair was worth more.") },
  };
  const TaMemoryThought *thought = ta_memory_thought (explanation);
  int card = ta_memory_card_of (played);
  gboolean is_new = thought->recollection.faces[card] == 0;

  if (played == explanation->move)
    return NULL;
  if (thought->rule == TA_MEMORY_TAKE_MATE)
    return &faults[MISSED_MATE];
  if (passes_over_pair (thought, card))
    return &faults[PASSED_PAIR];
  if (thought->rule == TA_MEMORY_SHOW_NOTHING && is_new)
    return &faults[GUESSED];
  if (thought->rule == TA_MEMORY_EXPLORE && !is_new)
    return &faults[thought->singles == thought->unknown ? MISSED_ALL : BEGAN_KNOWN];
  return thought->rule == TA_MEMORY_GUESS && !is_new ? &faults[DID_NOT_GUESS] : NULL;
}

static char *
hint_at_fault (const TaExplanation *explanation, TaMove played)
{
  const Fault *fault = find_fault (explanation, played);

  return fault != NULL ? g_strdup (_ (fault->hint)) : NULL;
}

static const char *
label_fault (const TaExplanation *explanation, TaMove played)
{
  const Fault *fault = find_fault (explanation, played);

  return fault != NULL ? _ (fault->name) : NULL;
}

/* A student who has only learned to guess would never think of it. */
static char *
hint_at_choice (const TaExplanation *explanation)
{
  TaMemoryRule rule = ta_memory_thought (explanation)->rule;

  return rule == TA_MEMORY_SHOW_NOTHING || rule == TA_MEMORY_PASS
             ? g_strdup (_ ("Hint: it can pay to show nothing new."))
             : NULL;
}

void
ta_memory_put_into_words (TaExplanation *explanation)
{
  static const TaNarrator narrator = { .tell_choice = ta_memory_tell_rule,
                                       .tell_drawback = tell_drawback,
                                       .tell_oversight = tell_oversight,
                                       .hint_at_fault = hint_at_fault,
                                       .label_fault = label_fault,
                                       .hint_at_choice = hint_at_choice };

  explanation->summary = ta_memory_tell_rule (explanation);
  if (ta_memory_thought (explanation)->n_plans == 0)
    return;
  explanation->summary =
      ta_join_sentences (explanation->summary, tell_chance (ta_memory_thought (explanation)));
  explanation->narrator = &narrator;
  explanation->gaps = gaps;
}
