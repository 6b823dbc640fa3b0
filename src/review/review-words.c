#include "review/review-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/reasons.h"
#include "util/format.h"

/* The least luck that is worth a word. */
#define SMALLEST_LUCK 0.001

static char *
format_share (double part, double whole)
{
  double share = MIN (part / MAX (whole, 1), 1);

  if (share > 0 && share < 0.001)
    return g_strdup (_ ("less than 0.1%"));
  return ta_format_percent (round (share * 1000) / 1000);
}

char *
ta_review_tell_judge (const TaAgent *judge)
{
  if (judge->scale.unit == TA_UNIT_POINTS)
    return g_strdup_printf (
        _ ("%s forecasts the points that it would make if it took over. That is "
           "an estimate, and it can be wrong."),
        _ (judge->title));
  if (!judge->scale.is_exact)
    return g_strdup_printf (_ ("%s rates each move. That is an estimate, and it can be wrong."),
                            _ (judge->title));
  if (judge->scale.unit == TA_UNIT_WINNING)
    return g_strdup_printf (
        _ ("%s works out the chance of winning. It is exact, for players who never forget."),
        _ (judge->title));
  return g_strdup_printf (_ ("%s is exact: it knows how every position ends."), _ (judge->title));
}

/* The turns of both players that were over before this move, in a game with two moves to a turn. */
static guint
count_turns (const TaMatch *match, guint played)
{
  guint turns = 0;

  for (guint before = 0; before < played; before++)
    turns += ta_match_get_game (match)->is_mid_turn (&ta_match_get_step (match, before)->position);
  return turns;
}

/* Those that the same player made before this one. */
static guint
count_own_moves (const TaMatch *match, guint played)
{
  guint moves = 0;

  for (guint before = 0; before < played; before++)
    moves += ta_match_get_turn_at (match, before) == ta_match_get_turn_at (match, played) &&
             !ta_game_awaits_entry (ta_match_get_game (match),
                                    &ta_match_get_step (match, before)->position);
  return moves;
}

char *
ta_name_moment (const TaMatch *match, guint played)
{
  const TaGame *game = ta_match_get_game (match);
  g_autofree char *number = ta_format_number (
      1 + (game->is_mid_turn != NULL ? count_turns : count_own_moves) (match, played));

  if (game->is_mid_turn == NULL)
    return g_strdup_printf (_ ("Move %s"), number);
  /* Translators: a number, and a part of the turn such as "first card" */
  return g_strdup_printf (
      _ ("Turn %s, %s"), number,
      _ (game->turn_halves[game->is_mid_turn (&ta_match_get_step (match, played)->position)]));
}

/* In the unit that ta_name_moment () counts. */
static char *
tell_length (const TaReview *review, const TaReviewTotals *totals)
{
  gboolean in_turns = ta_match_get_game (review->match)->is_mid_turn != NULL;
  guint count = in_turns ? count_turns (review->match, review->n_marks - 1) + 1 : totals->moves;
  g_autofree char *number = ta_format_number (count);

  return g_strdup_printf (in_turns ? ngettext ("a game of %s turn", "a game of %s turns", count)
                                   : ngettext ("%s move", "%s moves", count),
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

/* Chances of winning add up over a game. Forecasts and ratings do not: each is made afresh, so the
 * same points can be lost again and again, and their sum dwarfs any score. They are averaged. */
static char *
tell_totals (const TaReview *review, const TaReviewTotals *totals)
{
  const TaAgent *judge = review->judge.agent;
  gboolean lucky = totals->luck >= 0;
  double moves = judge->scale.unit == TA_UNIT_WINNING ? 1 : totals->moves;
  g_autofree char *loss =
      judge->scale.unit == TA_UNIT_POINTS
          ? format_share (totals->loss, totals->best_value)
          : ta_scale_format_amount (&review->judge.agent->scale, totals->loss / moves);
  g_autofree char *luck =
      judge->scale.unit == TA_UNIT_POINTS
          ? format_share (fabs (totals->luck), totals->best_value)
          : ta_scale_format_amount (&review->judge.agent->scale, fabs (totals->luck) / moves);

  if (judge->scale.unit == TA_UNIT_POINTS)
    return g_strdup_printf (lucky ? _ ("On an average move, the choice cut the judge’s forecast by "
                                       "%s, and good luck raised it by %s.")
                                  : _ ("On an average move, the choice cut the judge’s forecast by "
                                       "%s, and bad luck cut it by %s."),
                            loss, luck);
  if (judge->scale.unit == TA_UNIT_WINNING && totals->loss == 0)
    return g_strdup_printf (
        lucky ? _ ("Choices cost nothing, and good luck raised the chance of winning by %s.")
              : _ ("Choices cost nothing, and bad luck cut the chance of winning by %s."),
        luck);
  if (judge->scale.unit == TA_UNIT_WINNING)
    return g_strdup_printf (
        lucky ? _ ("Choices cut the chance of winning by %s in all, and good luck raised it by %s.")
              : _ ("Choices cut the chance of winning by %s in all, and bad luck cut it by %s."),
        loss, luck);
  return g_strdup_printf (lucky
                              ? _ ("On an average move, the choice cost %s, and good luck gave %s.")
                              : _ ("On an average move, the choice cost %s, and bad luck cost %s."),
                          loss, luck);
}

/* Without these, the losses could add up to more than there was to lose. NULL if there are none. */
static char *
tell_gifts (const TaReview *review, int player)
{
  double loss = review->totals[!player].loss;
  g_autofree char *amount = ta_scale_format_amount (&review->judge.agent->scale, loss);

  if (review->judge.agent->scale.unit != TA_UNIT_WINNING || loss == 0)
    return NULL;
  return g_strdup_printf (_ ("The other player’s choices gave back %s."), amount);
}

char *
ta_review_weigh_luck (const TaReview *review, int player)
{
  const TaReviewTotals *totals = &review->totals[player];
  g_autofree char *figures = NULL;
  g_autofree char *gifts = NULL;

  if (totals->moves == 0)
    return NULL;
  if (!review->has_chance)
    return g_strdup (_ ("This game has no luck in it, so only the choices count."));
  if (totals->loss == 0 && totals->luck == 0)
    return g_strdup (_ ("Neither choices nor luck cost anything."));
  figures = tell_totals (review, totals);
  gifts = tell_gifts (review, player);
  return g_strjoin (" ",
                    totals->loss > fabs (totals->luck) ? _ ("Choices mattered more than luck.")
                                                       : _ ("Luck mattered more than choices."),
                    figures, gifts, NULL);
}

const char *
ta_grade_title (TaGrade grade)
{
  static const char *const titles[] = { N_ ("Not graded"), N_ ("Forced"), N_ ("Best"),
                                        N_ ("Small loss"), N_ ("Mistake") };

  return _ (titles[grade]);
}

static char *
name (const TaReview *review, guint played, TaMove move)
{
  return ta_match_get_game (review->match)
      ->name_move (&ta_match_get_step (review->match, played)->position, move);
}

char *
ta_review_name_move (const TaReview *review, guint played)
{
  g_autofree char *move = name (review, played, review->marks[played].move);
  g_autofree char *moment = ta_name_moment (review->match, played);

  return g_strdup_printf (_ ("%s: %s"), moment, move);
}

char *
ta_review_compare_move (const TaReview *review, guint played)
{
  const TaAgent *judge = review->judge.agent;
  const TaMark *mark = &review->marks[played];
  g_autofree char *move = name (review, played, mark->move);
  g_autofree char *best = name (review, played, mark->best);
  g_autofree char *loss = ta_scale_format_amount (&review->judge.agent->scale, mark->loss);
  g_autofree char *share = format_share (mark->loss, mark->best_value);
  g_autofree char *chance = ta_format_percent (mark->value);
  g_autofree char *best_chance = ta_format_percent (mark->best_value);

  if (mark->grade == TA_GRADE_UNRATED)
    return g_strdup (_ ("The judge did not rate this move."));
  if (mark->grade == TA_GRADE_FORCED)
    return g_strdup (_ ("It was the only legal move."));
  if (mark->grade == TA_GRADE_BEST)
    return g_strdup (_ ("The judge finds nothing better."));
  if (ta_scale_knows_results (&judge->scale))
    return g_strdup_printf (mark->grade == TA_GRADE_MISTAKE
                                ? _ ("This threw the win away. %s would have kept it.")
                            : mark->value > 0 ? _ ("This still wins, but %s wins sooner.")
                                              : _ ("Every move loses, but %s holds out longer."),
                            best);
  if (judge->scale.unit == TA_UNIT_WINNING)
    return g_strdup_printf (_ ("This left a %s chance of winning. %s would have left %s."), chance,
                            best, best_chance);
  if (judge->scale.unit == TA_UNIT_POINTS)
    return g_strdup_printf (_ ("Playing %s and not %s cut the forecast by %s, or %s."), move, best,
                            loss, share);
  return g_strdup_printf (_ ("%s was better by %s."), best, loss);
}

/* The judge's own words on what speaks against the move, or NULL if it has none. */
static char *
tell_drawback (const TaReview *review, guint played)
{
  const TaMark *mark = &review->marks[played];
  const TaCandidate *candidate =
      mark->explanation != NULL && mark->loss > 0 && mark->move != mark->explanation->move
          ? ta_explanation_find (mark->explanation, mark->move)
          : NULL;
  g_autofree char *drawback =
      candidate != NULL ? ta_explanation_tell_drawback (mark->explanation, candidate) : NULL;
  g_autofree char *move = name (review, played, mark->move);

  /* Translators: a move, and what speaks against it */
  return drawback != NULL ? g_strdup_printf (_ ("The catch with %s: %s."), move, drawback) : NULL;
}

/* A lost position is worth a little less than nothing, which is no score. */
static char *
compare_forecasts (const TaReview *review, guint played)
{
  const TaMark *mark = &review->marks[played];
  g_autofree char *move = name (review, played, mark->move);
  g_autofree char *best = name (review, played, mark->best);
  g_autofree char *value = ta_format_number (MAX (mark->value, 0));
  g_autofree char *best_value = ta_format_number (MAX (mark->best_value, 0));

  return g_strdup_printf (
      _ ("Taking over after %s, the judge would expect to make %s points; after %s, %s."), best,
      best_value, move, value);
}

char *
ta_review_tell_move (const TaReview *review, guint played)
{
  const TaMark *mark = &review->marks[played];
  g_autofree char *comparison = ta_review_compare_move (review, played);
  g_autofree char *reason = tell_drawback (review, played);

  if (review->judge.agent->scale.unit == TA_UNIT_POINTS && mark->loss > 0) {
    g_autofree char *forecasts = compare_forecasts (review, played);

    /* With a reason to read, the loss is not spelled out twice before it. */
    return reason != NULL ? g_strjoin (" ", reason, forecasts, NULL)
                          : g_strjoin (" ", comparison, forecasts, NULL);
  }
  if (reason == NULL && mark->explanation != NULL)
    reason = g_strdup_printf (_ ("The judge says: “%s”"), mark->explanation->summary);
  return g_strjoin (" ", comparison, reason, NULL);
}

char *
ta_review_tell_luck (const TaReview *review, guint played)
{
  double luck = review->marks[played].luck;
  g_autofree char *amount = ta_scale_format_amount (&review->judge.agent->scale, fabs (luck));

  if (fabs (luck) < SMALLEST_LUCK)
    return NULL;
  if (review->judge.agent->scale.unit == TA_UNIT_POINTS)
    return g_strdup_printf (luck > 0 ? _ ("Then good luck raised the forecast by %s.")
                                     : _ ("Then bad luck cut the forecast by %s."),
                            amount);
  return g_strdup_printf (luck > 0 ? _ ("Then good luck gave %s.") : _ ("Then bad luck cost %s."),
                          amount);
}
