#include "games/memory/sightings.h"

#include <glib/gi18n.h>

#include "games/memory/themes.h"
#include "util/error.h"
#include "util/json.h"

static void
note_shown (TaSightings *sightings, int card, TaSighting sighting)
{
  const TaSighting *old = &sightings->cards[card];
  int old_later = old->face != 0 ? old->later : G_MAXINT;

  for (TaSighting *other = sightings->cards; other < sightings->cards + TA_MEMORY_MAX_CARDS;
       other++) {
    if (other->face != 0 && other->later < old_later) {
      other->later++;
      other->crowd = MAX (other->crowd, other->later);
    }
  }
  sightings->cards[card] = sighting;
}

/* The pair is the two cards that were shown last. */
static void
note_taken (TaSightings *sightings, int face)
{
  for (TaSighting *other = sightings->cards; other < sightings->cards + TA_MEMORY_MAX_CARDS;
       other++) {
    if (other->face == face)
      *other = (TaSighting){ 0 };
    else if (other->face != 0)
      other->later -= 2;
  }
}

static GBytes *
initial (const TaPosition *position)
{
  const TaMemoryBoard *board = ta_memory_board (position);
  TaSightings sightings = { .turn = 1 };

  for (int card = 0; card < ta_memory_count_cards (board); card++)
    if (board->states[card] == TA_CARD_SEEN && card != board->up)
      note_shown (&sightings, card,
                  (TaSighting){ board->faces[card], TA_SHOWN_BEFORE_START, .turn = 1,
                                .luck = (guint32) ta_mix ((guint64) card + 1) });
  if (board->up != TA_MEMORY_NO_CARD)
    note_shown (&sightings, (int) board->up,
                (TaSighting){ board->faces[board->up], (gint8) board->turn, .turn = 1 });
  return g_bytes_new (&sightings, sizeof sightings);
}

static GBytes *
observe (GBytes *knowledge, const TaEvent *event)
{
  const TaMemoryBoard *after = ta_memory_board (&event->after);
  TaSightings *sightings = g_memdup2 (ta_memory_sightings (knowledge), sizeof *sightings);
  int card = ta_memory_card_of (event->move);
  TaRng rng = event->rng;

  note_shown (sightings, card,
              (TaSighting){ after->faces[card], (gint8) event->mover, .turn = sightings->turn,
                            .luck = (guint32) ta_rng_next (&rng) });
  if (after->states[card] == TA_CARD_TAKEN)
    note_taken (sightings, after->faces[card]);
  sightings->turn += after->up == TA_MEMORY_NO_CARD;
  return g_bytes_new_take (sightings, sizeof *sightings);
}

static JsonObject *
to_json (GBytes *knowledge)
{
  const TaSightings *sightings = ta_memory_sightings (knowledge);
  JsonObject *root = json_object_new ();
  JsonArray *cards;

  json_object_set_int_member (root, "turn", sightings->turn);
  cards = ta_json_add_array (root, "cards");
  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++) {
    const TaSighting *sighting = &sightings->cards[card];
    JsonObject *object;

    if (sighting->face == 0)
      continue;
    object = ta_json_append_object (cards);
    json_object_set_int_member (object, "card", card + 1);
    json_object_set_string_member (object, "face", ta_memory_letter (sighting->face));
    if (sighting->shown_by != TA_SHOWN_BEFORE_START)
      json_object_set_int_member (object, "shown_by", sighting->shown_by);
    json_object_set_int_member (object, "turn", sighting->turn);
    json_object_set_int_member (object, "later", sighting->later);
    json_object_set_int_member (object, "crowd", sighting->crowd);
    json_object_set_int_member (object, "luck", sighting->luck);
  }
  return root;
}

static gboolean
read_sighting (TaSightings *sightings, JsonObject *object, const TaMemoryBoard *board,
               GError **error)
{
  gboolean was_watched = json_object_has_member (object, "shown_by");
  guint64 card, shown_by = 0, turn, later, crowd, luck;

  if (!ta_json_get_count (object, "card", (guint64) ta_memory_count_cards (board), &card, error) ||
      (was_watched && !ta_json_get_count (object, "shown_by", 1, &shown_by, error)) ||
      !ta_json_get_count (object, "turn", sightings->turn, &turn, error) ||
      !ta_json_get_count (object, "crowd", TA_MEMORY_MAX_CARDS, &crowd, error) ||
      !ta_json_get_count (object, "later", crowd, &later, error) ||
      !ta_json_get_count (object, "luck", G_MAXUINT32, &luck, error))
    return FALSE;
  if (card-- == 0 || board->states[card] != TA_CARD_SEEN ||
      g_strcmp0 (ta_json_get_string (object, "face", NULL),
                 ta_memory_letter (board->faces[card])) != 0)
    return ta_fail (error, _ ("An agent remembers a card that was never shown"));
  sightings->cards[card] = (TaSighting){
    board->faces[card], (gint8) (was_watched ? (int) shown_by : TA_SHOWN_BEFORE_START),
    (guint8) later,     (guint8) crowd,
    (guint32) turn,     (guint32) luck,
  };
  return TRUE;
}

static GBytes *
from_json (JsonObject *root, const TaPosition *position, GError **error)
{
  JsonArray *cards = ta_json_get_array (root, "cards", error);
  TaSightings sightings = { 0 };

  if (cards == NULL || !ta_json_get_uint (root, "turn", 0, 1000000, &sightings.turn, error))
    return NULL;
  for (guint i = 0; i < json_array_get_length (cards); i++) {
    JsonObject *object = ta_json_get_element (cards, i, error);

    if (object == NULL || !read_sighting (&sightings, object, ta_memory_board (position), error))
      return NULL;
  }
  return g_bytes_new (&sightings, sizeof sightings);
}

const TaKnowledgeType ta_memory_knowledge = { initial, observe, to_json, from_json, TRUE };

/* By multiplying, since pow () does not round alike on every machine. */
static double
find_strength (double forget, guint age)
{
  double strength = 1;

  for (; age > 0 && forget > 0 && strength > 0x1p-33; age--)
    strength *= 1 - forget;
  return strength;
}

TaRecollection
ta_memory_recollect (const TaMemoryBoard *board, GBytes *knowledge, const TaSettings *settings)
{
  gboolean forgets = ta_settings_has (settings, "forget");
  double forget = forgets ? ta_settings_get (settings, "forget") : 0;
  int capacity = forgets ? ta_settings_get_int (settings, "capacity") : G_MAXINT;
  const TaSightings *sightings = knowledge != NULL ? ta_memory_sightings (knowledge) : NULL;
  TaRecollection recollection = { 0 };

  for (int card = 0; sightings != NULL && card < ta_memory_count_cards (board); card++) {
    const TaSighting *sighting = &sightings->cards[card];
    double strength;

    if (sighting->face == 0 || sighting->crowd >= capacity)
      continue;
    strength = find_strength (forget, sightings->turn - sighting->turn);
    if (strength * 0x1p32 > sighting->luck) {
      recollection.faces[card] = sighting->face;
      recollection.strengths[card] = (float) strength;
    }
  }
  if (board->up != TA_MEMORY_NO_CARD) {
    recollection.faces[board->up] = board->faces[board->up];
    recollection.strengths[board->up] = 1;
  }
  return recollection;
}
