#include "review/review-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/reasons.h"
#include "util/format.h"

/* The least luck that is worth a word. */
#define SMALLEST_LUCK 0.001
/* Past this share, a loss would be rounded to the whole forecast. */
#define NEARLY_ALL 0.95
#define FAR_ABOVE 5

/* Luck and choices that differ by less than the first factor count as equal. Past the second, the
 * smaller is not worth a figure. */
#define ABOUT_EQUAL 1.5
#define OUT_OF_PROPORTION 20

char *
ta_review_tell_judge (const TaPlayer *judge)
{
  if (judge->agent->scale.unit == TA_UNIT_POINTS)
    return g_strdup_printf (_ ("The judge, %s, forecasts the points that it would make if it took "
                               "over. That is an estimate, and it can be wrong."),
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

/* In the unit that ta_name_moment () counts. */
static char *
tell_length (const TaReview *review, const TaReviewTotals *totals)
{
  gboolean in_turns = ta_match_get_game (review->match)->turn_part != NULL;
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

/* The sums themselves would tell a reader nothing: each forecast is made afresh, so the same points
 * can be lost again and again. How the two compare does. */
char *
ta_review_weigh_luck (const TaReview *review, int player)
{
  const TaReviewTotals *totals = &review->totals[player];
  double luck = fabs (totals->luck), loss = totals->loss;
  double larger = MAX (luck, loss), smaller = MIN (luck, loss);
  gboolean lucky = totals->luck > 0;
  g_autofree char *times = NULL;

  if (totals->moves == 0)
    return NULL;
  if (!review->has_chance)
    return g_strdup (_ ("Nothing is dealt in this game, so only the two players’ moves count."));
  if (larger == 0)
    return g_strdup (_ ("Neither choices nor luck cost anything."));
  if (larger < ABOUT_EQUAL * smaller)
    return g_strdup (lucky ? _ ("Good luck gave about as much as weak moves lost.")
                           : _ ("Bad luck cost about as much as weak moves did."));
  if (loss > OUT_OF_PROPORTION * luck)
    return g_strdup (_ ("Choices decided this game. Beside them, luck hardly mattered."));
  if (luck > OUT_OF_PROPORTION * loss)
    return g_strdup (lucky ? _ ("The moves left little or nothing to improve, and luck was good.")
                           : _ ("The moves left little or nothing to improve, but luck was bad."));
  times = ta_format_number (round (larger / smaller));
  if (loss > luck)
    return g_strdup_printf (
        lucky
            ? _ ("Choices mattered most. Weak moves lost about %s times as much as good luck gave.")
            : _ ("Choices mattered most. Weak moves cost about %s times as much as bad luck."),
        times);
  return g_strdup_printf (
      lucky ? _ ("Luck mattered most. Good luck gave about %s times as much as weak moves lost.")
            : _ ("Luck mattered most. Bad luck cost about %s times as much as weak moves."),
      times);
}

const char *
ta_grade_title (TaGrade grade)
{
  static const char *const titles[] = { N_ ("Not graded"), N_ ("Forced"), N_ ("Best"),
                                        N_ ("Small loss"), N_ ("Mistake") };

  return _ (titles[grade]);
}

const char *
ta_review_name_grade (const TaReview *review, guint played)
{
  return ta_review_was_hopeless (review, played) ? _ ("Already lost")
                                                 : ta_grade_title (review->marks[played].grade);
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

static char *
compare_move (const TaReview *review, guint played)
{
  const TaAgent *judge = review->judge->agent;
  const TaGradedMove *mark = &review->marks[played];
  g_autofree char *best = name (review, played, mark->best);
  g_autofree char *loss = ta_scale_format_amount (&judge->scale, mark->loss);
  g_autofree char *chance = ta_format_percent (mark->value);
  g_autofree char *best_chance = ta_format_percent (mark->best_value);

  if (mark->grade == TA_GRADE_UNRATED)
    return g_strdup (_ ("The judge did not rate this move."));
  if (mark->grade == TA_GRADE_FORCED)
    return g_strdup (_ ("It was the only legal move."));
  if (ta_review_was_hopeless (review, played))
    return g_strdup (_ ("The chance of winning was already 0%, so no move could lose anything."));
  if (mark->grade == TA_GRADE_BEST && ta_scale_knows_results (&judge->scale) &&
      mark->best_value < 0)
    return g_strdup (_ ("Every move loses, and none holds out longer."));
  if (mark->grade == TA_GRADE_BEST)
    return g_strdup (_ ("The judge finds nothing better."));
  if (ta_scale_knows_results (&judge->scale))
    return g_strdup_printf (
        mark->grade == TA_GRADE_MISTAKE
            ? _ ("Against a perfect opponent, this throws the win away. %s would have kept it.")
        : mark->value > 0 ? _ ("This still wins, but %s wins sooner.")
                          : _ ("Every move loses, but %s holds out longer."),
        best);
  if (judge->scale.unit == TA_UNIT_WINNING)
    return g_strdup_printf (_ ("This left a %s chance of winning. %s would have left %s."), chance,
                            best, best_chance);
  if (judge->scale.unit == TA_UNIT_POINTS)
    return g_strdup_printf (_ ("%s was worth about %s more."), best, loss);
  return g_strdup_printf (_ ("%s was better by %s."), best, loss);
}

/* What the judge expects of a whole game, if that is so far above the score that its points would
 * mean nothing to the player. Otherwise 0. */
static double
find_distant_forecast (const TaReview *review)
{
  double most = 0;

  if (review->judge->agent->scale.unit != TA_UNIT_POINTS ||
      ta_match_get_game (review->match)->n_players > 1)
    return 0;
  for (guint played = 0; played < review->n_marks; played++)
    most = MAX (most, review->marks[played].best_value);
  return most > FAR_ABOVE * (double) ta_match_get_step (review->match, review->n_marks)->scores[0]
             ? most
             : 0;
}

/* Of a distant forecast. NULL if there is none. */
static char *
tell_share (const TaReview *review, double points)
{
  double whole = find_distant_forecast (review);

  if (whole == 0)
    return NULL;
  return points < 0.005 * whole ? g_strdup (_ ("less than 1%"))
                                : ta_format_percent (MIN (round (100 * points / whole) / 100, 1));
}

static char *
tell_loss_in_points (const TaReview *review, const TaGradedMove *mark)
{
  const TaScale *scale = &review->judge->agent->scale;
  g_autofree char *share = tell_share (review, mark->loss);
  g_autofree char *loss = ta_scale_format_amount (scale, mark->loss);
  g_autofree char *forecast = ta_scale_format_amount (
      scale, round (share != NULL ? find_distant_forecast (review) : mark->best_value));

  if (share != NULL)
    return g_strdup_printf (_ ("The judge is a very strong player, and makes about %s in a game. "
                               "Even it would lose %s of them by this move."),
                            forecast, share);
  if (mark->loss > NEARLY_ALL * mark->best_value)
    return g_strdup_printf (_ ("If the judge took over here, it would forecast about %s. This move "
                               "loses nearly all of them."),
                            forecast);
  return g_strdup_printf (_ ("If the judge took over here, it would forecast about %s. This move "
                             "lowers that by about %s."),
                          forecast, loss);
}

char *
ta_review_tell_loss (const TaReview *review, guint played)
{
  const TaScale *scale = &review->judge->agent->scale;
  const TaGradedMove *mark = &review->marks[played];
  g_autofree char *loss = ta_scale_format_amount (scale, mark->loss);
  g_autofree char *chance = ta_format_percent (mark->value);
  g_autofree char *best_chance = ta_format_percent (mark->best_value);

  if (mark->grade != TA_GRADE_GOOD && mark->grade != TA_GRADE_MISTAKE)
    return compare_move (review, played);
  if (ta_scale_knows_results (scale))
    return g_strdup (mark->grade == TA_GRADE_MISTAKE
                         ? _ ("Against a perfect opponent, this throws the win away.")
                     : mark->value > 0 ? _ ("This still wins, but another move wins sooner.")
                                       : _ ("Every move loses, but another holds out longer."));
  if (scale->unit == TA_UNIT_WINNING)
    return g_strdup_printf (_ ("This cut the chance of winning from %s to %s."), best_chance,
                            chance);
  if (scale->unit == TA_UNIT_POINTS)
    return tell_loss_in_points (review, mark);
  return g_strdup_printf (_ ("Another move was better by %s."), loss);
}

char *
ta_review_sum_up_mistake (const TaReview *review, guint played)
{
  const TaScale *scale = &review->judge->agent->scale;
  const TaGradedMove *mark = &review->marks[played];
  g_autofree char *loss = ta_scale_format_amount (scale, mark->loss);
  g_autofree char *chance = ta_format_percent (mark->value);
  g_autofree char *best_chance = ta_format_percent (mark->best_value);
  g_autofree char *share = tell_share (review, mark->loss);

  if (share != NULL)
    return g_strdup_printf (_ ("Would cost even the judge %s of its score"), share);
  if (ta_scale_knows_results (scale))
    return g_strdup (_ ("Gave up a sure win"));
  if (scale->unit == TA_UNIT_WINNING)
    return g_strdup_printf (_ ("Chance of winning down from %s to %s"), best_chance, chance);
  return g_strdup_printf (
      scale->unit == TA_UNIT_POINTS ? _ ("Judge’s forecast down by %s") : _ ("Worse by %s"), loss);
}

/* The judge's own words on what speaks against the move, or NULL if it has none. */
static char *
tell_drawback (const TaReview *review, guint played)
{
  const TaGradedMove *mark = &review->marks[played];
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

char *
ta_review_tell_move (const TaReview *review, guint played)
{
  const TaGradedMove *mark = &review->marks[played];
  g_autofree char *comparison = compare_move (review, played);
  g_autofree char *reason = tell_drawback (review, played);
  g_autofree char *best = name (review, played, mark->best);
  g_autofree char *loss = ta_scale_format_amount (&review->judge->agent->scale, mark->loss);
  g_autofree char *whole_loss = g_strconcat (" ", loss, NULL); /* 4 is not the end of 24. */

  /* A judge that counts points may give the loss as its reason, and once is enough. */
  if (reason != NULL && strstr (reason, whole_loss) != NULL)
    return g_strdup_printf (_ ("%s was better. %s"), best, reason);
  if (reason == NULL && mark->explanation != NULL)
    reason = g_strdup_printf (_ ("The judge says: “%s”"), mark->explanation->summary);
  return g_strjoin (" ", comparison, reason, NULL);
}

static gboolean
was_given_back (const TaReview *review, guint played)
{
  return ta_scale_knows_results (&review->judge->agent->scale) && played + 1 < review->n_marks &&
         review->marks[played].grade == TA_GRADE_MISTAKE &&
         review->marks[played + 1].grade == TA_GRADE_MISTAKE;
}

char *
ta_review_tell_luck (const TaReview *review, guint played)
{
  const TaScale *scale = &review->judge->agent->scale;
  const TaGradedMove *mark = &review->marks[played];
  g_autofree char *amount = ta_scale_format_amount (scale, fabs (mark->luck));
  g_autofree char *chance = ta_format_percent (CLAMP (mark->value + mark->luck, 0, 1));
  g_autofree char *share = tell_share (review, fabs (mark->luck));

  if (was_given_back (review, played))
    return g_strdup (_ ("Then the opponent slipped too, and gave the win back."));
  if (fabs (mark->luck) < SMALLEST_LUCK)
    return NULL;
  if (share != NULL)
    return g_strdup_printf (mark->luck > 0 ? _ ("Then good luck was worth %s of the judge’s score.")
                                           : _ ("Then bad luck cost %s of the judge’s score."),
                            share);
  if (scale->unit == TA_UNIT_WINNING)
    return g_strdup_printf (mark->luck > 0
                                ? _ ("What came up then raised the chance of winning to %s.")
                                : _ ("What came up then cut the chance of winning to %s."),
                            chance);
  return g_strdup_printf (mark->luck > 0 ? _ ("Then good luck raised the judge’s forecast by %s.")
                                         : _ ("Then bad luck cut the judge’s forecast by %s."),
                          amount);
}
