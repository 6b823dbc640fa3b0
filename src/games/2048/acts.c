#include "games/2048/acts.h"

#include <glib/gi18n.h>

#include "core/reasons.h"
#include "games/2048/facts.h"
#include "games/2048/notation.h"
#include "games/2048/places.h"
#include "util/format.h"

/* Smaller tiles come and go, and nobody minds where. */
#define LARGE_RANK 5
#define NOTABLE_RANK 3

/* From the least striking to the most. */
typedef enum {
  ACT_SLIDES,
  ACT_SLIDES_SEVERAL, /* No tile is joined, and more than one moves. */
  ACT_JOINS,
  ACT_UPROOTS, /* The largest tile leaves its corner. */
} ActKind;

/* What else there is to say of it. */
typedef enum {
  SEQUEL_NONE,
  SEQUEL_ALSO,  /* The same move joins a smaller pair in another line. */
  SEQUEL_PLAN,  /* The next move makes a larger tile. */
  SEQUEL_PLACE, /* Where the tile comes to rest. */
  SEQUEL_KEEPS, /* The line of the largest tile stays as it is. */
  SEQUEL_LATER, /* A plan whose next move has the same name as the rival, and so goes unnamed. */
  SEQUEL_PAIRS, /* Two equal tiles come to lie side by side. */
  SEQUEL_STAYS, /* The largest tile does not move. */
  N_SEQUELS,
} Sequel;

typedef struct {
  ActKind kind;
  int from;
  int to;
  Ta2048Board after;
  int also;     /* A cell of the largest smaller pair that is joined in another line, or −1. */
  int moved;    /* How many tiles leave their cells. */
  int new_pair; /* The rank of two equal tiles that it brings together, or 0. */
} Act;

static const char *const sentences[][N_SEQUELS] = {
  /* Translators: {move} and {next} are Up, Down, Left or Right. {tile}, {sum}, {gain}, {twin} and {top} are
   * numbers, {line}, {other_line} and {kept} are like "in the top row", and {place} like "below the 128". */
  [ACT_SLIDES] = {
      N_ ("{move} slides the {tile} {line}, with no merge yet."),
      NULL,
      N_ ("{move} slides the {tile} {line}, and plans {next} next, to make {gain}."),
      N_ ("{move} slides the {tile} {line} until it is {place}."),
      N_ ("{move} slides the {tile} {line}, and keeps {tiles} {kept}."),
      N_ ("{move} slides the {tile} {line}; the plan is to make {gain} with the next move."),
      N_ ("{move} slides the {tile} {line}, and puts two {twin}s next to each other."),
      N_ ("{move} slides the {tile} {line}, and lets the {top} stay where it is."),
  },
  /* Translators: {several} is such as "two tiles". */
  [ACT_SLIDES_SEVERAL] = {
      N_ ("{move} slides {several}, with no merge yet."),
      NULL,
      N_ ("{move} slides {several}, and plans {next} next, to make {gain}."),
      N_ ("{move} slides {several}, so that the {tile} ends up {place}."),
      N_ ("{move} slides {several}, and keeps {tiles} {kept}."),
      N_ ("{move} slides {several}; the plan is to make {gain} with the next move."),
      N_ ("{move} slides {several}, and puts two {twin}s next to each other."),
      N_ ("{move} slides {several}, and lets the {top} stay where it is."),
  },
  /* Translators: {pair} and {other_pair} are such as "the two 8s". */
  [ACT_JOINS] = {
      N_ ("{move} joins {pair} {line}."),
      N_ ("{move} joins {pair} {line} and {other_pair} {other_line}."),
      N_ ("{move} joins {pair} {line}, and plans {next} next, to make {gain}."),
      N_ ("{move} joins {pair} {line}, making {sum} {place}."),
      N_ ("{move} joins {pair} {line}, and keeps {tiles} {kept}."),
      N_ ("{move} joins {pair} {line}; the plan is to make {gain} with the next move."),
  },
  [ACT_UPROOTS] = { N_ ("{move} pulls the {tile} out of {corner}.") },
};

static ActKind
classify (const Ta2048Board *board, const Ta2048Board *after, int from, int to)
{
  int rank = board->ranks[from];

  if (after->ranks[to] > rank)
    return ACT_JOINS;
  return rank >= LARGE_RANK && rank == ta_2048_top_rank (after) && ta_2048_is_corner (board, from)
             ? ACT_UPROOTS
             : ACT_SLIDES;
}

/* The row or column along which the move takes this cell's tile. */
static int
find_track (const Ta2048Board *board, Ta2048Direction direction, int cell)
{
  return direction <= TA_2048_DOWN ? board->rows + cell % board->columns : cell / board->columns;
}

static int
find_smaller_merge (const Ta2048Board *board, Ta2048Direction direction, const Act *act,
                    const int *destinations)
{
  int found = -1, most = 0;

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++) {
    int rank = board->ranks[cell];

    if (rank > most && rank < board->ranks[act->from] &&
        act->after.ranks[destinations[cell]] > rank &&
        find_track (board, direction, cell) != find_track (board, direction, act->from)) {
      found = cell;
      most = rank;
    }
  }
  return found;
}

/* The largest rank of which two tiles touch after the move, and none did before; or 0. */
static int
find_new_pair (const Ta2048Board *board, const Ta2048Board *after)
{
  for (int rank = ta_2048_top_rank (after); rank > 0; rank--)
    if (ta_2048_ranks_touch (after, rank, rank) && !ta_2048_ranks_touch (board, rank, rank))
      return rank;
  return 0;
}

static double
sum_above (const Ta2048Board *board, int rank)
{
  double sum = 0;

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++)
    sum += board->ranks[cell] > rank ? ldexp (1, board->ranks[cell]) : 0;
  return sum;
}

/* Whether the plan joins two tiles of the new pair's rank, or ends with two side by side. */
static gboolean
plan_uses_pair (const Act *act, const Ta2048Board *end)
{
  return act->new_pair > 0 &&
         (ta_2048_ranks_touch (end, act->new_pair, act->new_pair) ||
          sum_above (end, act->new_pair) > sum_above (&act->after, act->new_pair));
}

/* Within a kind, a tile that the next move joins is the most striking, and then the largest. */
static Act
find_act (const Ta2048Board *board, Ta2048Direction direction, const Ta2048FollowUp *follow_up)
{
  Act act = { .after = *board };
  int destinations[TA_2048_MAX_CELLS];
  int most = 0, moved = 0;

  ta_2048_slide (&act.after, direction, destinations);
  for (int cell = 0; cell < ta_2048_count_cells (board); cell++) {
    int rank = board->ranks[cell], size;
    ActKind kind;

    if (rank == 0 || destinations[cell] == cell)
      continue;
    moved++;
    kind = classify (board, &act.after, cell, destinations[cell]);
    size = (2 * (int) kind + (kind == ACT_SLIDES && rank + 1 == follow_up->rank)) * TA_2048_RANKS +
           rank;
    if (size > most) {
      most = size;
      act = (Act){ kind, cell, destinations[cell], act.after };
    }
  }
  if (act.kind == ACT_SLIDES && moved > 1)
    act.kind = ACT_SLIDES_SEVERAL;
  act.moved = moved;
  act.new_pair = find_new_pair (board, &act.after);
  act.also = find_smaller_merge (board, direction, &act, destinations);
  return act;
}

/* The row or column with the largest tile and the most besides, if it lies on an edge, is in order,
 * and the move leaves it alone; or −1. */
static int
find_kept_line (const Ta2048Board *board, const Ta2048Board *after)
{
  int heaviest = -1, top = ta_2048_top_rank (board);
  gboolean is_kept = FALSE;
  double most = ldexp (1, top);

  for (int number = 0; number < board->rows + board->columns && top >= NOTABLE_RANK; number++) {
    Ta2048Line line = ta_2048_numbered_line (board, number);
    gboolean same = TRUE;
    double mass = 0;

    for (int i = 0, cell = line.first; i < line.length; i++, cell += line.step) {
      mass += board->ranks[cell] != 0 ? ldexp (1, board->ranks[cell]) : 0;
      same = same && board->ranks[cell] == after->ranks[cell];
    }
    if (mass > most) {
      most = mass;
      heaviest = number;
      is_kept = same && ta_2048_is_corner (board, line.first) && ta_2048_is_in_order (board, line);
    }
  }
  return is_kept ? heaviest : -1;
}

/* Whether the plan ends with the largest tile, or a larger one, still in this line. */
static gboolean
is_kept_to_the_end (const Ta2048Board *after, const Ta2048Board *end, int number)
{
  Ta2048Line line = ta_2048_numbered_line (end, number);

  for (int i = 0; i < line.length; i++)
    if (end->ranks[line.first + i * line.step] >= ta_2048_top_rank (after))
      return TRUE;
  return FALSE;
}

/* Whether there is one largest tile, large enough to mind, and the move leaves it in its cell. */
static gboolean
spares_largest (const Ta2048Board *board, const Ta2048Board *after)
{
  int top = ta_2048_top_rank (board), found = 0, stayed = 0;

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++) {
    found += board->ranks[cell] == top;
    stayed += board->ranks[cell] == top && after->ranks[cell] == top;
  }
  return top >= LARGE_RANK && found == 1 && stayed == 1;
}

/* That a move joins nothing sounds like a fault, so that is said only if nothing else applies. */
static Sequel
pick_sequel_of_slide (const Ta2048Board *board, const Act *act, const Ta2048Board *end,
                      const TaCandidate *rival)
{
  gboolean uses_pair = plan_uses_pair (act, end);

  if (act->new_pair >= NOTABLE_RANK && uses_pair)
    return SEQUEL_PAIRS;
  /* If the rival spares it too, or it lies badly, that would pass for a reason and be none. */
  if (ta_2048_holds_rank (board, ta_2048_top_rank (board), board->columns) &&
      spares_largest (board, &act->after) &&
      (rival == NULL || !spares_largest (board, ta_2048_board (&rival->line[0].position))))
    return SEQUEL_STAYS;
  return uses_pair ? SEQUEL_PAIRS : SEQUEL_NONE;
}

static Sequel
pick_sequel (const TaExplanation *explanation, const Act *act, int landmark, int kept)
{
  const TaCandidate *choice = explanation->candidates;
  const TaCandidate *rival = ta_explanation_usual_rival (explanation);
  const Ta2048FollowUp *follow_up = choice->facts;
  const Ta2048Board *end = choice->n_steps > 0
                               ? ta_2048_board (&choice->line[choice->n_steps - 1].position)
                               : &act->after;
  int rank = act->after.ranks[act->to];
  gboolean in_corner = ta_2048_is_corner (&act->after, act->to);
  gboolean has_place = act->kind == ACT_JOINS
                           ? in_corner || landmark >= 0
                           : in_corner && rank + 1 >= ta_2048_top_rank (&act->after);

  if (act->kind == ACT_UPROOTS)
    return SEQUEL_NONE;
  if (act->also >= 0)
    return SEQUEL_ALSO;
  if (follow_up->rank > (act->kind == ACT_JOINS ? MAX (rank, NOTABLE_RANK) : 2))
    return rival != NULL && rival->move == follow_up->direction ? SEQUEL_LATER : SEQUEL_PLAN;
  /* A place would be taken for the aim, so it is told only if the plan keeps a tile there. */
  if (has_place && (rank >= NOTABLE_RANK || kept < 0) && end->ranks[act->to] >= rank)
    return SEQUEL_PLACE;
  if (kept >= 0 && is_kept_to_the_end (&act->after, end, kept))
    return SEQUEL_KEEPS;
  return act->kind == ACT_JOINS
             ? SEQUEL_NONE
             : pick_sequel_of_slide (ta_2048_board (&explanation->question.position), act, end,
                                     rival);
}

/* In words, since "2 tiles" could be tiles with a 2. */
static const char *
name_several (int count)
{
  return count == 2   ? _ ("two tiles")
         : count == 3 ? _ ("three tiles")
         : count == 4 ? _ ("four tiles")
                      : _ ("many tiles");
}

/* The tiles like this cell's that the move joins in its row or column. */
static char *
name_joined (const Ta2048Board *board, Ta2048Direction direction, int cell)
{
  Ta2048Board after = *board;
  Ta2048Line line = ta_2048_numbered_line (board, find_track (board, direction, cell));
  int destinations[TA_2048_MAX_CELLS];
  int rank = board->ranks[cell], alike = 0, joined = 0;
  g_autofree char *tile = ta_2048_print_tile (board->base, rank);

  ta_2048_slide (&after, direction, destinations);
  for (int i = 0, other = line.first; i < line.length; i++, other += line.step) {
    if (board->ranks[other] == rank) {
      alike++;
      joined += after.ranks[destinations[other]] > rank;
    }
  }
  /* Translators: what a move joins. {tile} is a number. */
  return ta_format_fill (joined > 4    ? _ ("several pairs of {tile}s")
                         : joined == 4 ? _ ("two pairs of {tile}s")
                         : alike > 2   ? _ ("two of the {tile}s")
                                       : _ ("the two {tile}s"),
                         "{tile}", tile, NULL);
}

char *
ta_2048_tell_act (const TaExplanation *explanation)
{
  const Ta2048Board *board = ta_2048_board (&explanation->question.position);
  const Ta2048FollowUp *follow_up = explanation->candidates[0].facts;
  Act act = find_act (board, explanation->move, follow_up);
  int landmark = ta_2048_find_landmark (&act.after, act.to);
  int kept = find_kept_line (board, &act.after);
  g_autofree char *move = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *next = ta_explanation_name_move (explanation, follow_up->direction);
  g_autofree char *tile = ta_2048_print_tile (board->base, board->ranks[act.from]);
  g_autofree char *sum = ta_2048_print_tile (board->base, act.after.ranks[act.to]);
  g_autofree char *gain = ta_2048_print_tile (board->base, follow_up->rank);
  g_autofree char *twin = ta_2048_print_tile (board->base, act.new_pair);
  g_autofree char *top = ta_2048_print_tile (board->base, ta_2048_top_rank (board));
  g_autofree char *line =
      ta_2048_tell_line (board, find_track (board, explanation->move, act.from));
  g_autofree char *pair = name_joined (board, explanation->move, act.from);
  g_autofree char *other_pair =
      act.also >= 0 ? name_joined (board, explanation->move, act.also) : NULL;
  g_autofree char *other_line =
      act.also >= 0 ? ta_2048_tell_line (board, find_track (board, explanation->move, act.also))
                    : NULL;
  g_autofree char *place = ta_2048_tell_cell (&act.after, act.to, landmark);
  g_autofree char *kept_line = kept >= 0 ? ta_2048_tell_line (board, kept) : NULL;
  g_autofree char *tiles = kept >= 0 ? ta_2048_list_tiles (board, kept) : NULL;

  return ta_format_fill (_ (sentences[act.kind][pick_sequel (explanation, &act, landmark, kept)]),
                         "{move}", move, "{tile}", tile, "{line}", line, "{sum}", sum, "{place}",
                         place, "{corner}", ta_2048_tell_corner (board, act.from), "{next}", next,
                         "{gain}", gain, "{kept}", kept_line, "{tiles}", tiles, "{pair}", pair,
                         "{other_pair}", other_pair, "{other_line}", other_line, "{several}",
                         name_several (act.moved), "{twin}", twin, "{top}", top, NULL);
}

gboolean
ta_2048_act_names_next_move (const TaExplanation *explanation)
{
  const Ta2048Board *board = ta_2048_board (&explanation->question.position);
  Act act = find_act (board, explanation->move, explanation->candidates[0].facts);

  return pick_sequel (explanation, &act, -1, -1) == SEQUEL_PLAN;
}
