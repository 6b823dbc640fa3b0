#include "review/review-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "util/format.h"

/* Luck and choices that differ by less than the first factor count as equal. Past the second,
 * luck's bars look flat, and past the third the choices hardly count. */
#define ABOUT_EQUAL 1.5
#define FAR_MORE 4
#define OUT_OF_PROPORTION 20
/* In chance of winning. */
#define TELLING_OPENING 0.02

char *
ta_review_tell_judge (const TaPlayer *judge)
{
  if (judge->agent->scale.unit == TA_UNIT_POINTS)
    return g_strdup_printf (_ ("The judge is the AI “%s”, which forecasts the points. That is an "
                               "estimate, and it can be wrong."),
                            judge->name);
  if (!judge->agent->scale.is_exact)
    return g_strdup_printf (_ ("%s rates each move. That is an estimate, and it can be wrong."),
                            judge->name);
  if (judge->agent->scale.unit == TA_UNIT_WINNING)
    return g_strdup_printf (
        _ ("%s works out the chance of winning. It is exact, for players who never forget."),
        judge->name);
  return g_strdup_printf (_ ("%s is exact: it knows how every position ends."), judge->name);
}

/* The turns of both players that were over before this move, where a turn is several moves. */
static guint
count_turns (const TaMatch *match, guint played)
{
  const TaGame *game = ta_match_get_game (match);
  const char *name;
  guint turns = 0;

  for (guint step = 1; step <= played; step++)
    turns += game->turn_part (&ta_match_get_step (match, step)->position, &name) == 0;
  return turns;
}

/* Those that the same player made before this one. */
static guint
count_own_moves (const TaMatch *match, guint played)
{
  guint moves = 0;

  /* The loop would replay all of a long game. */
  if (ta_match_count_players (match) == 1 && ta_match_get_game (match)->ask_for_entry == NULL)
    return played;
  for (guint before = 0; before < played; before++)
    moves += ta_match_get_turn_at (match, before) == ta_match_get_turn_at (match, played) &&
             ta_match_has_choice_at (match, before);
  return moves;
}

char *
ta_name_moment (const TaMatch *match, guint played)
{
  const TaGame *game = ta_match_get_game (match);
  g_autofree char *number = ta_format_number (
      1 + (game->turn_part != NULL ? count_turns : count_own_moves) (match, played));
  const char *part;

  if (game->turn_part == NULL)
    return g_strdup_printf (_ ("Move %s"), number);
  game->turn_part (&ta_match_get_step (match, played)->position, &part);
  /* Translators: a number, and a part of the turn such as "first card" */
  return g_strdup_printf (_ ("Turn %s, %s"), number, part);
}

/* Where a turn is several moves, a “move” would be taken for a turn. */
static char *
tell_length (const TaReview *review, const TaReviewTotals *totals)
{
  g_autofree char *number = ta_format_number (totals->moves);

  return g_strdup_printf (ta_match_get_game (review->match)->turn_part != NULL
                              ? ngettext ("%s choice", "%s choices", totals->moves)
                              : ngettext ("%s move", "%s moves", totals->moves),
                          number);
}

char *
ta_review_count_mistakes (const TaReview *review, int player)
{
  const TaReviewTotals *totals = &review->totals[player];
  g_autofree char *mistakes = ta_format_number (totals->mistakes);
  g_autofree char *graded = totals->moves > 0 ? tell_length (review, totals) : NULL;

  if (totals->moves == 0)
    return g_strdup (_ ("No move to grade"));
  if (totals->mistakes == 0)
    /* Translators: %s is a count such as "12 moves" */
    return g_strdup_printf (_ ("No mistakes in %s"), graded);
  /* Translators: a number, and then a count such as "12 moves" */
  return g_strdup_printf (ngettext ("%s mistake in %s", "%s mistakes in %s", totals->mistakes),
                          mistakes, graded);
}

/* Where two players share one chance of winning: the opponent's, before this player's first move.
 */
static double
find_opening_luck (const TaReview *review, int player)
{
  double sum = 0;

  for (guint played = 0; played < review->n_marks && review->marks[played].player != player;
       played++)
    sum -= review->marks[played].luck;
  return review->judge->agent->scale.unit == TA_UNIT_WINNING ? sum : 0;
}

/* From the graph's bars, which leave out luck that came when nothing was at stake. */
static double
add_up_luck (const TaReview *review, int player)
{
  double sum = find_opening_luck (review, player);

  for (guint played = 0; played < review->n_marks; played++)
    if (review->marks[played].player == player)
      sum += ta_review_find_luck (review, played);
  return sum;
}

/* The sums themselves would tell a reader nothing: each forecast is made afresh, so the same points
 * can be lost again and again. How the two compare does. */
static char *
compare_luck (const TaReview *review, int player)
{
  const TaReviewTotals *totals = &review->totals[player];
  double net_luck = add_up_luck (review, player);
  double luck = fabs (net_luck), loss = totals->loss;
  double larger = MAX (luck, loss), smaller = MIN (luck, loss);
  gboolean lucky = net_luck > 0;
  const TaStep *end = ta_match_get_step (review->match, review->n_marks);

  if (totals->moves == 0 || !review->has_chance)
    return NULL;
  /* Otherwise a winner would be told only of what went wrong. */
  if (review->judge->agent->scale.unit == TA_UNIT_WINNING &&
      review->totals[!player].loss > larger && end->scores[player] >= end->scores[!player])
    return g_strdup (_ ("The other player’s weak moves mattered most in this game."));
  if (larger == 0)
    return g_strdup (_ ("Neither choices nor luck cost anything."));
  if (larger < ABOUT_EQUAL * smaller)
    return g_strdup (lucky ? _ ("Good luck gave about as much as weak moves lost.")
                           : _ ("Bad luck cost about as much as weak moves did."));
  if (loss > FAR_MORE * luck)
    return g_strdup (
        _ ("Choices decided this game. Good and bad luck, added up, mattered far less."));
  if (luck > OUT_OF_PROPORTION * loss)
    return g_strdup (lucky ? _ ("The moves left little or nothing to improve, and luck was good.")
                           : _ ("The moves left little or nothing to improve, but luck was bad."));
  if (loss > luck)
    return g_strdup (lucky ? _ ("Choices mattered more than luck in this game.")
                           : _ ("Choices mattered most. Luck was bad too, but cost less."));
  return g_strdup (
      lucky ? _ ("Luck mattered most. It was good, and more than made up for the weak moves.")
            : _ ("Luck mattered most. It was bad, and cost more than the weak moves did."));
}

/* NULL unless luck mattered, and one stroke of it is more than all the others in that direction. */
static char *
tell_lone_stroke (const TaReview *review, int player)
{
  const TaReviewTotals *totals = &review->totals[player];
  g_autofree char *moment = NULL;
  double sum = 0, largest = 0;
  guint stroke = 0;

  for (guint played = 0; played < review->n_marks; played++) {
    double luck = totals->luck < 0 ? -review->marks[played].luck : review->marks[played].luck;

    if (review->marks[played].player != player || luck <= 0)
      continue;
    sum += luck;
    stroke = luck > largest ? played : stroke;
    largest = MAX (largest, luck);
  }
  if (totals->loss > ABOUT_EQUAL * fabs (totals->luck) || 2 * largest <= sum)
    return NULL;
  moment = ta_name_moment (review->match, stroke);
  /* Translators: %s is such as "Move 12" */
  return g_strdup_printf (_ ("Most of that luck was a single stroke, after %s."), moment);
}

char *
ta_review_weigh_luck (const TaReview *review, int player)
{
  char *comparison = compare_luck (review, player);
  double opening = find_opening_luck (review, player);

  if (comparison == NULL)
    return comparison;
  if (review->judge->agent->scale.unit != TA_UNIT_WINNING)
    return ta_join_sentences (comparison, tell_lone_stroke (review, player));
  return ta_join_sentences (
      comparison,
      g_strdup (
          fabs (opening) > MAX (fabs (add_up_luck (review, player) - opening), TELLING_OPENING)
              ? _ ("Luck here includes the other player’s opening turn, before the graph begins.")
              : _ ("Luck here means the guesses of both players.")));
}
