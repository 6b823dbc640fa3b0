/* Only states whose branches the script has asked for are stored. The branches of the one in place
 * n have the numbers from n × TA_MAX_BRANCHES on. Place 0 has a single branch, the root. */
#include "scripts/states.h"

typedef struct {
  TaPosition position;
  guint32 state;
  guint n_branches;
} Opened;

/* As thinkaloud.py unpacks it. */
typedef struct __attribute__ ((packed)) {
  double probability;
  double gained;
  guint8 turn;   /* Me, the opponent, or chance. */
  guint8 ending; /* 0 while the game goes on, and then 1 more than its TaResult. */
} Facts;

struct TaStates {
  const TaGame *game;
  int player;
  GArray *opened;
  GHashTable *places; /* In `opened`, by state. */
};

guint
ta_states_list_branches (const TaGame *game, const TaPosition *position, TaBranch *branches)
{
  return (game->turn (position) == TA_CHANCE ? game->outcomes : game->moves) (position, branches);
}

static const Opened *
find_parent (const TaStates *self, guint32 state)
{
  guint place = state / TA_MAX_BRANCHES;
  const Opened *parent =
      place < self->opened->len ? &g_array_index (self->opened, Opened, place) : NULL;

  return parent != NULL && state % TA_MAX_BRANCHES < parent->n_branches ? parent : NULL;
}

gboolean
ta_states_find_origin (const TaStates *self, guint32 state, TaStateOrigin *origin)
{
  const Opened *parent = find_parent (self, state);

  if (parent == NULL || state == TA_ROOT_STATE)
    return FALSE;
  *origin = (TaStateOrigin){ parent->state, state % TA_MAX_BRANCHES, parent->n_branches };
  return TRUE;
}

static gboolean
find_position (const TaStates *self, guint32 state, TaPosition *position)
{
  const Opened *parent = find_parent (self, state);
  TaBranch branches[TA_MAX_BRANCHES];

  if (parent == NULL)
    return FALSE;
  *position = parent->position;
  if (state != TA_ROOT_STATE) {
    ta_states_list_branches (self->game, position, branches);
    self->game->apply (position, branches[state % TA_MAX_BRANCHES].move);
  }
  return TRUE;
}

static void
append_facts (const TaStates *self, const TaPosition *position, Facts facts, GByteArray *message)
{
  int turn = self->game->turn (position);

  facts.turn = turn == TA_CHANCE ? 2 : turn != self->player;
  if (ta_game_is_over (self->game, position))
    facts.ending = (guint8) (1 + self->game->result (position, self->player));
  g_byte_array_append (message, (const guint8 *) &facts, sizeof facts);
}

/* The number of the first state, how many there are, the size of a board; their facts; their
 * boards; and the names of the moves. */
static void
write_states (const TaStates *self, guint32 first, const TaPosition *positions, const Facts *facts,
              guint count, GByteArray *message)
{
  guint8 board[TA_MAX_ENCODED];
  guint32 size = self->game->scripting->encode (positions, self->player, board);
  guint32 counts[] = { first, count, size };

  g_byte_array_append (message, (const guint8 *) counts, sizeof counts);
  for (guint i = 0; i < count; i++)
    append_facts (self, &positions[i], facts[i], message);
  for (guint i = 0; i < count; i++)
    g_byte_array_append (message, board,
                         self->game->scripting->encode (&positions[i], self->player, board));
}

void
ta_states_write_root (const TaStates *self, GByteArray *message)
{
  write_states (self, TA_ROOT_STATE, &g_array_index (self->opened, Opened, 0).position,
                &(Facts){ 0 }, 1, message);
}

static void
write_branches (TaStates *self, guint32 state, const TaPosition *position, GByteArray *message)
{
  const TaGame *game = self->game;
  TaBranch branches[TA_MAX_BRANCHES];
  TaPosition positions[TA_MAX_BRANCHES];
  Facts facts[TA_MAX_BRANCHES];
  Opened opened = { *position, state, ta_states_list_branches (game, position, branches) };
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, GUINT_TO_POINTER (state)));

  if (place == 0) {
    place = self->opened->len;
    g_array_append_val (self->opened, opened);
    g_hash_table_insert (self->places, GUINT_TO_POINTER (state), GUINT_TO_POINTER (place));
  }
  positions[0] = *position;
  for (guint i = 0; i < opened.n_branches; i++) {
    positions[i] = *position;
    facts[i] = (Facts){ branches[i].probability, game->apply (&positions[i], branches[i].move) };
  }
  write_states (self, place * TA_MAX_BRANCHES, positions, facts, opened.n_branches, message);
  for (guint i = 0; i < opened.n_branches && game->turn (position) != TA_CHANCE; i++) {
    g_autofree char *name = game->print_move (position, branches[i].move);

    g_byte_array_append (message, (const guint8 *) name, (guint) strlen (name) + 1);
  }
}

gboolean
ta_states_answer (TaStates *self, TaMessageKind *kind, GBytes *question, GByteArray *answer,
                  GError **error)
{
  TaPosition position;
  guint32 state;

  if ((*kind != TA_MESSAGE_BRANCHES && *kind != TA_MESSAGE_POSITION) ||
      g_bytes_get_size (question) != sizeof state)
    return ta_message_fail_garbled (error);
  memcpy (&state, g_bytes_get_data (question, NULL), sizeof state);
  if (!find_position (self, state, &position))
    return ta_message_fail_garbled (error);

  if (*kind == TA_MESSAGE_POSITION) {
    g_autofree char *text = self->game->print (&position);

    g_byte_array_append (answer, (const guint8 *) text, (guint) strlen (text));
  } else if (self->opened->len > TA_SCRIPT_MAX_OPENED) {
    *kind = TA_MESSAGE_TOO_MANY;
  } else {
    write_branches (self, state, &position, answer);
  }
  return TRUE;
}

TaStates *
ta_states_new (const TaGame *game, const TaPosition *root)
{
  TaStates *self = g_new (TaStates, 1);
  Opened above_root = { *root, TA_ROOT_STATE, 1 };

  *self = (TaStates){ game, game->turn (root), g_array_new (FALSE, FALSE, sizeof (Opened)),
                      g_hash_table_new (NULL, NULL) };
  g_array_append_val (self->opened, above_root);
  return self;
}

void
ta_states_free (TaStates *self)
{
  g_array_unref (self->opened);
  g_hash_table_unref (self->places);
  g_free (self);
}
