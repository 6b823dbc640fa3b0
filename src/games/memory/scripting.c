/* Memory for scripts. A script is never given a hidden face, so when it looks past turning an
 * unseen card, chance says what that card shows. */
#include "games/memory/game.h"

#include <glib/gi18n.h>

#include "games/memory/board.h"
#include "games/memory/themes.h"
#include "search/scripting.h"

#define TAKEN 255

typedef struct {
  TaMemoryBoard board;
  guint8 turning; /* From 1: the unseen card whose face chance has yet to decide. */
} Guess;

G_STATIC_ASSERT (sizeof (Guess) <= sizeof (TaPosition));

static Guess *
get_guess (const TaPosition *position)
{
  return (Guess *) position->bytes;
}

/* The card that is face up, the pairs won by the player and by the other, and each card's face. */
static guint
encode (const TaPosition *position, int player, guint8 *bytes)
{
  const TaMemoryBoard *board = ta_memory_board (position);
  guint size = 0;

  bytes[size++] = (guint8) (board->up + 1);
  bytes[size++] = board->won[player];
  bytes[size++] = board->won[!player];
  for (int card = 0; card < ta_memory_count_cards (board); card++)
    bytes[size++] = board->states[card] == TA_CARD_TAKEN  ? TAKEN
                    : board->states[card] == TA_CARD_SEEN ? board->faces[card]
                                                          : 0;
  return size;
}

static int
turn (const TaPosition *position)
{
  return get_guess (position)->turning != 0 ? TA_CHANCE : ta_memory_game.turn (position);
}

/* The mate of each card that has been seen alone, or a new face. All new faces are alike, so the
 * first free letter stands for them. */
static guint
list_faces (const TaPosition *position, TaBranch *outcomes)
{
  const TaMemoryBoard *board = ta_memory_board (position);
  int turning = get_guess (position)->turning - 1;
  guint copies[TA_MEMORY_LETTERS + 1] = { 0 };
  guint unseen = 0, count = 0;
  int new_face = 0;

  for (int card = 0; card < ta_memory_count_cards (board); card++) {
    copies[board->faces[card]]++;
    unseen += board->states[card] == TA_CARD_UNSEEN;
  }
  for (int face = 1; face <= TA_MEMORY_LETTERS; face++) {
    if (copies[face] == 1)
      outcomes[count++] = (TaBranch){ ta_memory_move_showing (turning, face), 1.0 / unseen };
    else if (copies[face] == 0 && new_face == 0)
      new_face = face;
  }
  if (count == unseen)
    return count;
  outcomes[count] =
      (TaBranch){ ta_memory_move_showing (turning, new_face), (double) (unseen - count) / unseen };
  return count + 1;
}

static double
apply (TaPosition *position, TaMove move)
{
  Guess *guess = get_guess (position);
  int card = ta_memory_card_of (move);
  gboolean is_hidden = guess->turning == 0 && guess->board.states[card] == TA_CARD_UNSEEN;

  guess->turning = (guint8) (is_hidden ? card + 1 : 0);
  return is_hidden ? 0 : ta_memory_game.apply (position, move);
}

static const char *
letter_shown_by (TaMove outcome)
{
  return ta_memory_letter ((int) (outcome >> 8));
}

static char *
print_move (const TaPosition *position, TaMove move)
{
  if (turn (position) != TA_CHANCE)
    return ta_memory_game.print_move (position, move);
  return g_strdup_printf ("%d:%s", ta_memory_card_of (move) + 1, letter_shown_by (move));
}

static char *
name_move (const TaPosition *position, TaMove move)
{
  const TaMemoryBoard *board = ta_memory_board (position);
  const guint8 *mate = memchr (board->faces, (int) (move >> 8), TA_MEMORY_MAX_CARDS);

  if (turn (position) != TA_CHANCE)
    return ta_memory_game.name_move (position, move);
  if (mate == NULL)
    return g_strdup (_ ("A new face"));
  return g_strdup_printf (_ ("Mate of card %d"), (int) (mate - board->faces) + 1);
}

static void
leave_hidden_to_chance (TaGame *game)
{
  game->turn = turn;
  game->outcomes = list_faces;
  game->apply = apply;
  game->print_move = print_move;
  game->name_move = name_move;
}

const TaScripting ta_memory_scripting = {
  .encode = encode,
  .leave_hidden_to_chance = leave_hidden_to_chance,
};
