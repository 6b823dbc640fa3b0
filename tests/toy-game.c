#include "toy-game.h"

#include "search/random-agent.h"
#include "util/error.h"
#include "util/json.h"

#define CARDS 5

typedef struct {
  guint8 faces[CARDS];
  guint8 owners[CARDS]; /* A player plus one, or 0. */
} Table;

static Table *
table_of (const TaPosition *position)
{
  return (Table *) position->bytes;
}

static void
start (TaPosition *position, const TaSettings *rules, TaRng *setup)
{
  for (guint card = 0; card < CARDS; card++) {
    guint other = ta_rng_below (setup, card + 1);

    table_of (position)->faces[card] = table_of (position)->faces[other];
    table_of (position)->faces[other] = (guint8) (card + 1);
  }
}

static guint
list_moves (const TaPosition *position, TaBranch *moves)
{
  guint count = 0;

  for (guint card = 0; card < CARDS; card++)
    if (table_of (position)->owners[card] == 0)
      moves[count++] = (TaBranch){ card, 0 };
  return count;
}

static int
turn (const TaPosition *position)
{
  TaBranch moves[CARDS];

  return (int) (CARDS - list_moves (position, moves)) % 2;
}

static double
apply (TaPosition *position, TaMove card)
{
  table_of (position)->owners[card] = (guint8) (turn (position) + 1);
  return table_of (position)->faces[card];
}

static TaResult
result (const TaPosition *finished, int player)
{
  int lead = 0;

  for (guint card = 0; card < CARDS; card++)
    lead += table_of (finished)->faces[card] *
            (table_of (finished)->owners[card] == player + 1 ? 1 : -1);
  return lead > 0 ? TA_RESULT_WIN : TA_RESULT_LOSS;
}

static void
conceal (TaPosition *position, int player)
{
  for (guint card = 0; card < CARDS; card++)
    if (table_of (position)->owners[card] == 0)
      table_of (position)->faces[card] = 0;
}

static char *
print (const TaPosition *position)
{
  char *text = g_malloc0 (sizeof (Table) + 1);

  for (guint i = 0; i < sizeof (Table); i++)
    text[i] = (char) ('0' + position->bytes[i]);
  return text;
}

static gboolean
parse (TaPosition *position, const char *text, const TaSettings *rules, GError **error)
{
  if (strlen (text) != sizeof (Table))
    return ta_fail (error, "Ten digits are needed");
  for (guint i = 0; i < sizeof (Table); i++)
    position->bytes[i] = (guint8) (text[i] - '0');
  return TRUE;
}

static char *
print_move (const TaPosition *position, TaMove card)
{
  return g_strdup_printf ("%u", card + 1);
}

static GBytes *
initial (const TaPosition *position)
{
  return g_bytes_new (&(ToyMemory){ 0 }, sizeof (ToyMemory));
}

static GBytes *
observe (GBytes *knowledge, const TaEvent *event)
{
  ToyMemory memory = *(const ToyMemory *) g_bytes_get_data (knowledge, NULL);

  memory.points_seen += table_of (&event->after)->faces[event->move];
  memory.games_seen += ta_game_is_over (event->game, &event->after) != FALSE;
  memory.hidden_cards_seen += table_of (&event->before)->faces[event->move] != 0;
  return g_bytes_new (&memory, sizeof memory);
}

static JsonObject *
to_json (GBytes *knowledge)
{
  const ToyMemory *memory = g_bytes_get_data (knowledge, NULL);
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "points", memory->points_seen);
  json_object_set_int_member (object, "games", memory->games_seen);
  return object;
}

static GBytes *
from_json (JsonObject *object, const TaPosition *position, GError **error)
{
  ToyMemory memory = { (guint) json_object_get_int_member (object, "points"),
                       (guint) json_object_get_int_member (object, "games") };

  return g_bytes_new (&memory, sizeof memory);
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  return ta_random_agent.decide (question, thinking, error);
}

const TaAgent toy_counter = {
  .id = "counter",
  .knowledge = &(const TaKnowledgeType){ initial, observe, to_json, from_json },
  .decide = decide,
};

const TaGame toy_game = {
  .id = "toy",
  .n_players = 2,
  .agents = (const TaAgent *const[]){ &toy_counter, &ta_random_agent, NULL },
  .start = start,
  .turn = turn,
  .moves = list_moves,
  .apply = apply,
  .result = result,
  .conceal = conceal,
  .parse = parse,
  .print = print,
  .sketch = print,
  .print_move = print_move,
  .name_move = print_move,
};
