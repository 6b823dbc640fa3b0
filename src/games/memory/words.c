#include "games/memory/words.h"

#include <glib/gi18n.h>

#include "games/memory/themes.h"
#include "util/format.h"

static char *
tell_explore (const TaExplanation *explanation, int card)
{
  const TaMemoryThought *thought = ta_memory_thought (explanation);

  if (explanation->question.knowledge == NULL)
    return g_strdup_printf (_ ("I remember nothing, so I turn any of the %d cards: card %d."),
                            thought->unknown, card);
  if (thought->singles == 0)
    return g_strdup_printf (_ ("I know none of the cards, so I turn any of the %d: card %d."),
                            thought->unknown, card);
  if (thought->singles == thought->unknown)
    return g_strdup_printf (
        _ ("I try card %d, which is new to me. Whatever it is, I know its mate."), card);
  return g_strdup_printf (_ ("I know no pair, so I try card %d, which is new to me. The odds that "
                             "I know its mate are %d in %d."),
                          card, thought->singles, thought->unknown);
}

static char *
tell_guess (const TaExplanation *explanation, int card, const char *face)
{
  const TaMemoryTable *table = ta_memory_table (&explanation->question.position);
  int unknown = ta_memory_thought (explanation)->unknown;
  guint8 seen[TA_MEMORY_MAX_CARDS];

  ta_memory_list_seen (table, seen);
  if (unknown == 1)
    return g_strdup_printf (_ ("Card %d is the only one that I do not know: it is the other %s."),
                            card, face);
  if (explanation->question.knowledge == NULL)
    return g_strdup_printf (_ ("I remember nothing, so I guess card %d for the other %s: 1 in %d."),
                            card, face, unknown);
  if (ta_memory_find_mate (seen, (int) table->up) != TA_MEMORY_NO_CARD)
    return g_strdup_printf (
        _ ("I have forgotten where the other %s is, so I guess card %d: 1 in %d."), face, card,
        unknown);
  return g_strdup_printf (_ ("I have not seen the other %s, so I guess card %d: 1 in %d."), face,
                          card, unknown);
}

static char *
tell_rule (const TaExplanation *explanation)
{
  const TaMemoryTable *table = ta_memory_table (&explanation->question.position);
  const TaMemoryThought *thought = ta_memory_thought (explanation);
  const guint8 *faces = thought->recollection.faces;
  int card = ta_memory_card_of (explanation->move);
  const char *face =
      table->up != TA_MEMORY_NO_CARD ? ta_memory_name_face (table, faces[table->up]) : "";

  switch (thought->rule) {
  case TA_MEMORY_TAKE_PAIR:
    return g_strdup_printf (_ ("I remember the %s on cards %d and %d, so I take that pair."),
                            ta_memory_name_face (table, faces[card]),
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
    return g_strdup_printf (_ ("I pass with card %d, which I know. A new card now would help my "
                               "opponent more than me."),
                            card + 1);
  }
}

static char *
tell_chance (const TaMemoryThought *thought)
{
  g_autofree char *best = ta_format_percent (thought->plans[0].chance);
  g_autofree char *second = NULL;

  if (thought->rule != TA_MEMORY_SHOW_NOTHING && thought->rule != TA_MEMORY_PASS)
    return g_strdup_printf (_ ("My chance of winning is %s."), best);
  second = ta_format_percent (thought->plans[1].chance);
  return g_strdup_printf (_ ("So I win %s of games, against %s with a new card."), best, second);
}

char *
ta_memory_tell (const TaExplanation *explanation)
{
  const TaMemoryThought *thought = ta_memory_thought (explanation);
  g_autofree char *rule = tell_rule (explanation);
  g_autofree char *chance = thought->n_plans > 0 ? tell_chance (thought) : NULL;

  return g_strjoin (" ", rule, chance, NULL);
}
