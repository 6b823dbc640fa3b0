#include "games/2048/words.h"

#include <glib/gi18n.h>

#include "games/2048/acts.h"
#include "games/2048/aims.h"
#include "games/2048/facts.h"
#include "games/2048/notation.h"
#include "games/2048/places.h"
#include "util/format.h"

#define NOTICEABLE_RISK 0.001
#define SERIOUS_RISK 0.1

/* The safest move, if the choice is noticeably riskier. */
static const TaCandidate *
find_safer (const TaExplanation *explanation)
{
  const TaCandidate *safer = NULL;
  double risk = ta_candidate_risk (explanation, &explanation->candidates[0]) - NOTICEABLE_RISK;

  for (guint i = 1; i < explanation->n_candidates; i++) {
    if (ta_candidate_risk (explanation, &explanation->candidates[i]) < risk) {
      safer = &explanation->candidates[i];
      risk = ta_candidate_risk (explanation, safer);
    }
  }
  return safer;
}

static char *
tell_gamble (const TaExplanation *explanation, const TaCandidate *safer)
{
  g_autofree char *choice = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *other = ta_explanation_name_move (explanation, safer->move);
  g_autofree char *ours =
      ta_format_chance (ta_candidate_risk (explanation, &explanation->candidates[0]));
  g_autofree char *theirs = ta_format_chance (ta_candidate_risk (explanation, safer));

  return g_strdup_printf (_ ("%s is a gamble: it risks losing the game (%s, against %s with %s), "
                             "but does better if it survives."),
                          choice, ours, theirs, other);
}

/* NULL if even the safest move's risk is small, or if the sentence on the rival will give it. */
static char *
tell_danger (const TaExplanation *explanation)
{
  const TaCandidate *rival = ta_explanation_usual_rival (explanation);
  double risk = ta_candidate_risk (explanation, &explanation->candidates[0]);
  int moves = explanation->depth - 1;
  g_autofree char *chance = NULL;

  if (ta_value_leads (SERIOUS_RISK, risk) ||
      (rival != NULL && ((const Ta2048Fact *) rival->facts)->kind == TA_2048_FACT_RISK &&
       ta_explanation_margin (explanation, rival) > TA_MARGIN_TOSS_UP))
    return NULL;
  chance = ta_format_chance (risk);
  return g_strdup_printf (ngettext ("It still risks losing the game within %d move (%s).",
                                    "It still risks losing the game within %d moves (%s).", moves),
                          moves, chance);
}

static char *
tell_choice (const TaExplanation *explanation)
{
  const TaCandidate *safer = find_safer (explanation);

  if (ta_explanation_is_doomed (explanation))
    return NULL;
  if (safer != NULL)
    return tell_gamble (explanation, safer);
  return ta_join_sentences (ta_2048_tell_act (explanation), tell_danger (explanation));
}

enum {
  AT_ONCE,
  BY_ODDS,
  AT_WORST,
};

static const char *const drawbacks[][3] = {
  /* Translators: each of these follows a colon, as in "Right is worse: ". {when} is like "after 3
   * moves", and {theirs} and {ours} are the figures for {rival} and for {choice}. */
  [TA_2048_FACT_RISK] = {
    N_ ("a new tile could end the game at once"),
    N_ ("it risks losing the game {within} ({theirs}, against {ours} with {choice})"),
    N_ ("with the worst new tiles, it loses the game {within}"),
  },
  [TA_2048_FACT_PLACE] = {
    N_ ("unlike {choice}, it does not leave {tile} {place}"),
    N_ ("it is less likely to have {tile} {place} {when} ({theirs}, against {ours} with {choice})"),
    N_ ("with the worst new tiles, {choice} has {tile} {place} {when}, and {rival} does not"),
  },
  [TA_2048_FACT_REGION] = {
    N_ ("unlike {choice}, it does not put {tile} {place}"),
    N_ ("it is less likely to have {tile} {place} {when} ({theirs}, against {ours} with {choice})"),
    N_ ("with the worst new tiles, {choice} has {tile} {place} {when}, and {rival} does not"),
  },
  [TA_2048_FACT_STAY] = {
    N_ ("it takes the {tile} from its place {place}"),
    N_ ("it risks the {tile} losing its place {place} {within} ({theirs}, against {ours} with {choice})"),
    N_ ("with the worst new tiles, the {tile} loses its place {place} {within}"),
  },
  [TA_2048_FACT_CLUTTER] = {
    N_ ("it has {tile} {place}, where the matrix wants no tile"),
    N_ ("it risks {tile} {place} {when}, where the matrix wants no tile ({theirs}, against {ours} with {choice})"),
    N_ ("with the worst new tiles, it has {tile} {place} {when}, where the matrix wants no tile"),
  },
  [TA_2048_FACT_MERGE] = {
    N_ ("unlike {choice}, it does not join two {half}s"),
    N_ ("it is less likely to join two {half}s {within} ({theirs}, against {ours} with {choice})"),
    N_ ("with the worst new tiles, {choice} joins two {half}s {within}, and {rival} does not"),
  },
  [TA_2048_FACT_PAIR] = {
    N_ ("unlike {choice}, it does not leave two {tile}s side by side"),
    N_ ("it is less likely to have two {tile}s side by side {when} ({theirs}, against {ours} with {choice})"),
    N_ ("with the worst new tiles, {choice} has two {tile}s side by side {when}, and {rival} does not"),
  },
  [TA_2048_FACT_CLASH] = {
    N_ ("it leaves a small {small} next to the {tile}"),
    N_ ("it risks a small {small} next to the {tile} {when} ({theirs}, against {ours} with {choice})"),
    N_ ("with the worst new tiles, it has a small {small} next to the {tile} {when}"),
  },
  [TA_2048_FACT_ZIGZAG] = {
    N_ ("it leaves the tiles {line} out of order ({tiles})"),
    N_ ("it risks having the tiles {line} out of order {when} ({theirs}, against {ours} with {choice})"),
    N_ ("with the worst new tiles, it has the tiles {line} out of order {when}"),
  },
  [TA_2048_FACT_ROOM] = {
    N_ ("it leaves fewer cells empty ({theirs}, against {ours} with {choice})"),
    N_ ("on average it has fewer empty cells {when} ({theirs}, against {ours} with {choice})"),
    N_ ("with the worst new tiles, it has fewer empty cells {when} ({theirs}, against {ours} with {choice})"),
  },
};

static const char *const corner_drawbacks[] = {
  N_ ("it pulls the {tile} out of {corner}, where a new tile could block its way back"),
  N_ ("it risks the {tile} leaving {corner} {within} ({theirs}, against {ours} with {choice})"),
  N_ ("with the worst new tiles, the {tile} leaves {corner} {within}"),
};

static char *
tell_figure (const Ta2048Fact *fact, double figure)
{
  return fact->kind == TA_2048_FACT_ROOM ? ta_format_number (round (100 * figure) / 100)
                                         : ta_format_chance (figure);
}

/* Whether the tile is too large to be dealt, and is on the board neither now nor after the rival.
 */
static gboolean
must_be_made (const Ta2048Board *board, const TaCandidate *rival)
{
  const Ta2048Fact *fact = rival->facts;
  int cells = ta_2048_count_cells (board);

  return !fact->or_more && fact->rank > 2 && !ta_2048_holds_rank (board, fact->rank, cells) &&
         !ta_2048_holds_rank (ta_2048_board (&rival->line[0].position), fact->rank, cells);
}

/* A cell with no landmark sounds like any other, so the sentence says what it is for. */
static const char *
pick_words_for_place (const Ta2048Board *board, const TaCandidate *rival)
{
  const Ta2048Fact *fact = rival->facts;

  if (fact->is_bare_snake_cell)
    return _ ("it does less to line up the largest tiles, with less chance of {tile} "
              "{place} {when} ({theirs}, against {ours} with {choice})");
  if (must_be_made (board, rival))
    return _ ("it is less likely to make a new {tile} and have it {place} {when} ({theirs}, "
              "against {ours} with {choice})");
  return _ (drawbacks[TA_2048_FACT_PLACE][BY_ODDS]);
}

static gboolean
is_in_region (const Ta2048Board *board, const Ta2048Fact *fact)
{
  return ta_2048_holds_rank (board, fact->rank, fact->cell + 1);
}

static const char *
pick_words (const TaExplanation *explanation, const TaCandidate *rival)
{
  const Ta2048Fact *fact = rival->facts;
  const Ta2048Board *board = ta_2048_board (&explanation->question.position);
  gboolean in_corner = ta_2048_is_corner (board, fact->cell);
  int form = explanation->assumes_worst ? AT_WORST : BY_ODDS;

  if (explanation->question.agent->network != NULL && fact->kind == TA_2048_FACT_STAY && !in_corner)
    return _ ("it pulls the {tile} from the edge into the middle, where it is in the way");
  if (fact->detail == TA_2048_DETAIL_WHOLE_LINE)
    return _ ("it drags all the tiles {line} away, the {tile} among them");
  if (fact->detail == TA_2048_DETAIL_TAKEN)
    return in_corner
               ? _ ("it pulls the {tile} out of {corner}, where the worst new tile would then land")
               : _ ("it takes the {tile} from its place {place}, where the worst new tile would "
                    "then land");
  if (fact->detail == TA_2048_DETAIL_APART)
    return _ (
        "with the worst new tiles, it has two {half}s apart {when}, while {choice} joins two");
  if (fact->moves == 1 && fact->kind == TA_2048_FACT_RISK && form == BY_ODDS &&
      !ta_value_leads (1, fact->theirs))
    return _ ("any new tile ends the game (with {choice}, the risk is {ours})");
  /* Even the first move's risk is a matter of odds. */
  if (fact->moves == 1 && fact->kind == TA_2048_FACT_RISK && form == BY_ODDS)
    return _ ("the next new tile could end the game ({theirs}, against {ours} with {choice})");
  if (fact->moves == 1 && (fact->kind == TA_2048_FACT_PLACE || fact->kind == TA_2048_FACT_REGION) &&
      (fact->rank > ta_2048_top_rank (board) || must_be_made (board, rival)))
    return _ ("unlike {choice}, it does not make {tile} {place}");
  if (fact->moves == 1)
    form = AT_ONCE;
  if (form == BY_ODDS && fact->kind == TA_2048_FACT_MERGE && fact->theirs == 0 &&
      !ta_value_leads (1, fact->ours))
    return _ ("unlike {choice}, it does not lead to joining two {half}s {within}");
  if (form == AT_ONCE && fact->kind == TA_2048_FACT_PLACE && board->ranks[fact->cell] != fact->rank)
    return _ (drawbacks[TA_2048_FACT_REGION][AT_ONCE]);
  if (form == AT_ONCE && fact->kind == TA_2048_FACT_REGION && is_in_region (board, fact))
    return _ (drawbacks[TA_2048_FACT_PLACE][AT_ONCE]);
  if (form == BY_ODDS && (fact->kind == TA_2048_FACT_PLACE || fact->kind == TA_2048_FACT_REGION))
    return pick_words_for_place (board, rival);
  return fact->kind == TA_2048_FACT_STAY && in_corner ? _ (corner_drawbacks[form])
                                                      : _ (drawbacks[fact->kind][form]);
}

static char *
tell_fact (const TaExplanation *explanation, const TaCandidate *rival)
{
  const Ta2048Board *board = ta_2048_board (&explanation->question.position);
  const Ta2048Fact *fact = rival->facts;
  g_autofree char *choice = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *name = ta_explanation_name_move (explanation, rival->move);
  g_autofree char *tile = ta_2048_print_tile (board->base, fact->rank);
  g_autofree char *at_least = g_strdup_printf (_ ("a tile of %s or more"), tile);
  g_autofree char *half = ta_2048_print_tile (board->base, fact->rank - 1);
  g_autofree char *small = ta_2048_print_tile (board->base, fact->small_rank);
  g_autofree char *place = fact->kind == TA_2048_FACT_REGION
                               ? ta_2048_tell_region (board, fact->cell)
                               : ta_2048_tell_cell (board, fact->cell, fact->landmark);
  g_autofree char *line = ta_2048_tell_line (board, fact->line);
  g_autofree char *tiles =
      ta_2048_list_tiles (ta_2048_board (&rival->line[0].position), fact->line);
  g_autofree char *ours = tell_figure (fact, fact->ours);
  g_autofree char *theirs = tell_figure (fact, fact->theirs);
  g_autofree char *when =
      g_strdup_printf (ngettext ("after %d move", "after %d moves", fact->moves), fact->moves);
  g_autofree char *within =
      g_strdup_printf (ngettext ("within %d move", "within %d moves", fact->moves), fact->moves);

  return ta_format_fill (
      pick_words (explanation, rival), "{choice}", choice, "{rival}", name, "{tile}",
      fact->or_more ? at_least : tile, "{half}", half, "{small}", small, "{place}", place,
      "{corner}", ta_2048_tell_corner (board, fact->cell), "{line}", line, "{tiles}", tiles,
      "{ours}", ours, "{theirs}", theirs, "{when}", when, "{within}", within, NULL);
}

/* A network's reason is the points that it expects. What differs on the board is only told beside
 * that. */
static char *
tell_drawback (const TaExplanation *explanation, const TaCandidate *rival)
{
  const Ta2048Fact *fact = rival->facts;
  g_autofree char *clause = fact->kind != TA_2048_FACT_NONE ? tell_fact (explanation, rival) : NULL;
  g_autofree char *choice = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *share = NULL;

  if (explanation->question.agent->scale.unit != TA_UNIT_POINTS || fact->kind == TA_2048_FACT_RISK)
    return g_steal_pointer (&clause);
  share = ta_explanation_format_shortfall (explanation, rival);
  /* Translators: {share} is such as "12%" */
  return ta_format_fill (clause != NULL
                             ? _ ("{drawback}, and overall it promises {share} fewer points")
                             : _ ("it promises {share} fewer points than {choice}"),
                         "{share}", share, "{choice}", choice, "{drawback}", clause, NULL);
}

static gboolean
has_largest_in_top_row (const TaPosition *position)
{
  const Ta2048Board *board = ta_2048_board (position);

  return ta_2048_holds_rank (board, ta_2048_top_rank (board), board->columns);
}

/* A student who has learned from the usual hints would never try to leave the top row. */
static char *
hint_at_choice (const TaExplanation *explanation)
{
  TaPosition after = explanation->question.position;

  explanation->question.game->apply (&after, explanation->move);
  if (explanation->question.agent->network == NULL ||
      !has_largest_in_top_row (&explanation->question.position) || has_largest_in_top_row (&after))
    return NULL;
  return g_strdup (_ ("Hint: this time, it pays to move the largest tile out of the top row."));
}

static gboolean
merges (const TaExplanation *explanation, TaMove move)
{
  return ta_explanation_count_points (explanation, move) > 0;
}

/* The opposite slide joins the same pairs. Unless that is said, the merge reads as the reason. A
 * merge that the choice passes up is granted too. */
static const char *
name_rival (const TaExplanation *explanation, const TaCandidate *rival)
{
  gboolean is_opposite = (rival->move <= TA_2048_DOWN) == (explanation->move <= TA_2048_DOWN);
  const Ta2048FollowUp *follow_up = explanation->candidates[0].facts;

  /* The sentence before may have named the same slide as the plan's next move. */
  if (follow_up->direction == (Ta2048Direction) rival->move &&
      ta_2048_act_names_next_move (explanation))
    return _ ("Playing {move} first");
  if (merges (explanation, rival->move) && !merges (explanation, explanation->move))
    return _ ("{move}, which merges at once,");
  return is_opposite && ta_explanation_margin (explanation, rival) >= TA_MARGIN_WORSE &&
                 merges (explanation, rival->move)
             ? _ ("{move}, which merges as much,")
             : NULL;
}

/* Anyone minds a risk, a lost merge, or the largest tile out of its corner. Where the other tiles
 * lie, or where any may lie later, matters only to one who builds as this agent does. */
static gboolean
is_matter_of_style (const TaExplanation *explanation, const TaCandidate *rival)
{
  const Ta2048Board *board = ta_2048_board (&explanation->question.position);
  const Ta2048Fact *fact = rival->facts;

  if (fact->kind == TA_2048_FACT_PLACE && ta_2048_builds_elsewhere (board, rival))
    return TRUE;
  if (fact->kind == TA_2048_FACT_PLACE || fact->kind == TA_2048_FACT_STAY)
    return fact->rank < ta_2048_top_rank (board) || !ta_2048_is_corner (board, fact->cell) ||
           fact->moves > 1;
  return fact->kind != TA_2048_FACT_RISK && fact->kind != TA_2048_FACT_MERGE &&
         fact->kind != TA_2048_FACT_ROOM;
}

/* Where the choice merges nothing, everyone asks about the merge. Of two opposite slides that make
 * it, they think of the one that keeps the top left tile in its place. */
static const TaCandidate *
find_tempting (const TaExplanation *explanation)
{
  const TaCandidate *tempting = NULL;
  gboolean has_corner = ta_2048_board (&explanation->question.position)->ranks[0] > 0;

  if (merges (explanation, explanation->move))
    return NULL;
  for (guint i = 1; i < explanation->n_candidates; i++) {
    const TaCandidate *rival = &explanation->candidates[i];

    if (!merges (explanation, rival->move))
      continue;
    /* That a merge is as good as the choice is then all that there is to say. */
    if (ta_explanation_margin (explanation, rival) == TA_MARGIN_TOSS_UP)
      return rival;
    if (tempting == NULL ||
        (has_corner && (rival->move == TA_2048_LEFT || rival->move == TA_2048_UP) &&
         tempting->move != TA_2048_LEFT && tempting->move != TA_2048_UP))
      tempting = rival;
  }
  return tempting;
}

const TaNarrator ta_2048_narrator = { tell_choice,
                                      tell_drawback,
                                      .hint_at_choice = hint_at_choice,
                                      .is_matter_of_style = is_matter_of_style,
                                      .find_tempting = find_tempting,
                                      .name_rival = name_rival };
