#include "review/move-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/reasons.h"
#include "review/clear-mistakes.h"
#include "review/review-words.h"
#include "util/format.h"

/* The least luck that is worth a word. */
#define SMALLEST_LUCK 0.001
/* The same for a chance of winning, where each word brings another figure. */
#define TELLING_CHANCE 0.1
/* And for luck that is only told because the graph shows it. */
#define VISIBLE_LUCK 0.02
/* A share of a distant forecast. */
#define SOUNDS_SMALL 0.15
/* In moves. */
#define SOON 3

const char *
ta_grade_title (TaGrade grade)
{
  static const char *const titles[] = { N_ ("Not graded"), N_ ("Forced"), N_ ("Best"),
                                        N_ ("Small loss"), N_ ("Mistake") };

  return _ (titles[grade]);
}

/* In a game of chance that is won anyway, even a blunder is graded best. */
static gboolean
keeps_sure_win (const TaReview *review, guint played)
{
  const TaScale *scale = &review->judge->agent->scale;

  return scale->unit == TA_UNIT_WINNING && scale->is_exact &&
         review->marks[played].grade == TA_GRADE_BEST &&
         !ta_value_leads (1, review->marks[played].value);
}

const char *
ta_review_name_grade (const TaReview *review, guint played)
{
  if (keeps_sure_win (review, played))
    return _ ("Keeps the win");
  return ta_review_was_hopeless (review, played) ? _ ("Losing position")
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

static const char *
defend_move (const TaReview *review, guint played)
{
  const TaGame *game = ta_match_get_game (review->match);

  if (game->defend_move == NULL || !review->judge->agent->scale.is_exact)
    return NULL;
  return game->defend_move (&ta_match_get_step (review->match, played)->position,
                            review->marks[played].move);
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
  if (mark->grade == TA_GRADE_BEST && ta_review_was_hopeless (review, played))
    return g_strdup (
        ta_scale_knows_results (&judge->scale)
            ? _ ("Against a perfect opponent every move loses, and none holds out longer.")
            : _ ("The chance of winning was already 0%, so no move could lose anything."));
  if (keeps_sure_win (review, played))
    return g_strdup (_ ("A player who never forgets was sure to win before this move, and is still "
                        "sure to win after it. So it cost nothing."));
  if (mark->grade == TA_GRADE_BEST)
    return g_strjoin (" ", _ ("The judge finds nothing better."), defend_move (review, played),
                      NULL);
  if (ta_scale_knows_results (&judge->scale))
    return g_strdup_printf (
        ta_review_threw_win_away (review, played)
            ? _ ("Against a perfect opponent, this throws the win away. %s would have kept it.")
        : mark->value > 0
            ? _ ("This still wins, but %s wins sooner.")
            : _ ("Against a perfect opponent every move loses, but %s holds out longer."),
        best);
  if (judge->scale.unit == TA_UNIT_WINNING)
    return g_strdup_printf (_ ("This left a %s chance of winning. %s would have left %s."), chance,
                            best, best_chance);
  if (review->distant_forecast > 0)
    return g_strdup_printf (_ ("%s was better."), best);
  if (judge->scale.unit == TA_UNIT_POINTS)
    return g_strdup_printf (_ ("%s was worth about %s more."), best, loss);
  return g_strdup_printf (_ ("%s was better by %s."), best, loss);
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
  return drawback != NULL ? g_strdup_printf (_ ("The trouble with %s: %s."), move, drawback) : NULL;
}

static char *
format_lost_share (const TaGradedMove *mark)
{
  return ta_format_percent (MIN (round (100 * mark->loss / mark->best_value) / 100, 1));
}

static gboolean
risked_losing (const TaGradedMove *mark)
{
  const TaExplanation *critic =
      mark->second == NULL && mark->is_plain ? mark->explanation : mark->second;

  return critic != NULL &&
         ta_explanation_risk_decides (critic, ta_explanation_find (critic, mark->move));
}

/* The fault in this explanation's words, without the better move. NULL if it has none. */
static char *
hint_at_fault (const TaReview *review, guint played, const TaExplanation *source)
{
  g_autofree char *move = name (review, played, review->marks[played].move);
  g_autofree char *drawback =
      source != NULL ? ta_explanation_hint_at_drawback (source, review->marks[played].move) : NULL;

  return drawback != NULL ? g_strdup_printf (_ ("The trouble with %s: %s."), move, drawback) : NULL;
}

static char *
tell_loss_in_points (const TaReview *review, const TaGradedMove *mark)
{
  const TaScale *scale = &review->judge->agent->scale;
  g_autofree char *forecast = ta_scale_format_amount (scale, round (mark->best_value));
  g_autofree char *loss = ta_scale_format_amount (scale, mark->loss);
  g_autofree char *share = NULL;

  if (review->distant_forecast == 0)
    return g_strdup_printf (ta_match_get_game (review->match)->n_players > 1
                                ? _ ("If the judge took over here, it would expect to end with "
                                     "about %s. This move lowers that by %s.")
                                : _ ("If the judge took over here, it would expect about %s more. "
                                     "This move lowers that by %s."),
                            forecast, loss);
  if (mark->loss < TA_REVIEW_NOTICEABLE * mark->best_value)
    return g_strdup (_ ("Another move was a little better."));
  if (mark->loss >= (1 - TA_REVIEW_NOTICEABLE) * mark->best_value)
    return g_strdup (
        ta_review_ended_game (review, (guint) (mark - review->marks))
            ? _ ("The game ended after this move. Another had a chance to keep it going.")
            : _ ("After this move, hardly any more points could be made."));
  share = format_lost_share (mark);
  return ta_join_sentences (
      g_strdup_printf (_ ("This gave up about %s of the points that a very strong player could "
                          "still have made from here."),
                       share),
      mark->grade == TA_GRADE_MISTAKE && mark->loss < SOUNDS_SMALL * mark->best_value
          ? g_strdup (_ ("Over a whole game, such losses add up fast."))
          : NULL);
}

/* A plain fault is told at once, and so is one that is too hard to find. The judge's own words have
 * the loss in them, and a risk of losing says more than the loss does. */
static char *
tell_fault_in_points (const TaReview *review, guint played)
{
  const TaGradedMove *mark = &review->marks[played];
  gboolean is_judges =
      mark->opinion == TA_OPINION_LIKES_IT || (mark->is_plain && mark->second == NULL);
  char *fault = hint_at_fault (review, played,
                               is_judges        ? mark->explanation
                               : mark->is_plain ? mark->second
                                                : NULL);

  return fault != NULL && (is_judges || risked_losing (mark))
             ? fault
             : ta_join_sentences (tell_loss_in_points (review, mark), fault);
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
  /* Here the reason does not name the better move, and there is no figure to give instead. */
  if (ta_review_threw_win_away (review, played))
    return ta_join_sentences (
        g_strdup (_ ("Against a perfect opponent, this throws the win away.")),
        tell_drawback (review, played));
  if (ta_review_hastened_loss (review, played))
    return ta_join_sentences (
        g_strdup (_ ("There was no sure win, but this gives the game up at once. Hold "
                     "out, and the opponent may slip.")),
        tell_drawback (review, played));
  if (ta_scale_knows_results (scale))
    return g_strdup (
        mark->value > 0
            ? _ ("This still wins, but another move wins sooner.")
            : _ ("Against a perfect opponent every move loses, but another holds out longer."));
  if (scale->unit == TA_UNIT_WINNING)
    return ta_join_sentences (
        g_strdup_printf (scale->is_exact ? _ ("Against an opponent who never forgets, this cut "
                                              "the chance of winning from %s to %s.")
                                         : _ ("This cut the chance of winning from %s to %s."),
                         best_chance, chance),
        mark->explanation != NULL ? ta_explanation_hint_at_fault (mark->explanation, mark->move)
                                  : NULL);
  if (scale->unit == TA_UNIT_POINTS)
    return tell_fault_in_points (review, played);
  return g_strdup_printf (_ ("Another move was better by %s."), loss);
}

/* Whether the player was lost after this move, and had a sure win later. */
static gboolean
was_given_back (const TaReview *review, guint played)
{
  if (review->marks[played].value >= 0)
    return FALSE;
  for (guint later = played + 1; later < review->n_marks; later++)
    if (ta_review_threw_win_away (review, later))
      return TRUE;
  return FALSE;
}

static char *
sum_up_share (const TaGradedMove *mark)
{
  g_autofree char *share = format_lost_share (mark);

  return g_strdup_printf (_ ("Gave up about %s of the possible points"), share);
}

char *
ta_review_sum_up_mistake (const TaReview *review, guint played)
{
  const TaScale *scale = &review->judge->agent->scale;
  const TaGradedMove *mark = &review->marks[played];
  g_autofree char *loss = ta_scale_format_amount (scale, mark->loss);
  g_autofree char *chance = ta_format_percent (mark->value);
  g_autofree char *best_chance = ta_format_percent (mark->best_value);
  const char *fault =
      mark->explanation != NULL ? ta_explanation_label_fault (mark->explanation, mark->move) : NULL;

  /* The chances are against perfect play, and the list has no room to say so. */
  if (fault != NULL)
    return g_strdup (fault);
  if (review->distant_forecast > 0)
    return ta_review_ended_game (review, played) ? g_strdup (_ ("Ended the game"))
           : risked_losing (mark)                ? g_strdup (_ ("Risked losing the game"))
                                                 : sum_up_share (mark);
  if (ta_review_hastened_loss (review, played))
    return g_strdup (was_given_back (review, played)
                         ? _ ("Allowed a quick loss, but the opponent slipped")
                         : _ ("Already losing, but could have held out much longer"));
  if (ta_scale_knows_results (scale) && was_given_back (review, played))
    return g_strdup (_ ("Gave up a sure win, but the opponent slipped too"));
  if (ta_scale_knows_results (scale))
    return g_strdup (mark->is_hidden ? _ ("Gave up a sure win, in a way that is very hard to see")
                                     : _ ("Gave up a sure win"));
  if (scale->unit == TA_UNIT_WINNING)
    return g_strdup_printf (_ ("Cut the chance of winning from %s to %s"), best_chance, chance);
  return g_strdup_printf (
      scale->unit == TA_UNIT_POINTS ? _ ("Judge’s forecast fell by %s") : _ ("Worse by %s"), loss);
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

char *
ta_review_tell_plainly (const TaReview *review, guint played)
{
  const TaGradedMove *mark = &review->marks[played];
  const TaCandidate *rival =
      mark->second != NULL ? ta_explanation_find (mark->second, mark->move) : NULL;
  g_autofree char *move = name (review, played, mark->move);
  g_autofree char *comparison = NULL;
  g_autofree char *drawback = NULL;
  g_autofree char *reason = NULL;

  if (rival == NULL)
    return ta_review_tell_move (review, played);
  comparison = compare_move (review, played);
  drawback = ta_explanation_tell_drawback (mark->second, rival);
  /* Translators: a move, an agent, and what speaks against the move */
  reason = g_strdup_printf (_ ("The trouble with %s, as the AI “%s” sees it: %s."), move,
                            _ (review->familiar->title), drawback);
  return g_strjoin (" ", comparison, reason, rival->aim, NULL);
}

char *
ta_review_tell_second_opinion (const TaReview *review, guint played)
{
  const TaGradedMove *mark = &review->marks[played];
  const TaCandidate *candidate =
      mark->explanation != NULL ? ta_explanation_find (mark->explanation, mark->move) : NULL;

  /* A judge that knows every result says itself when a fault is hard to see. */
  if (ta_scale_knows_results (&review->judge->agent->scale) && candidate != NULL &&
      candidate->aim != NULL)
    return g_strdup (candidate->aim);
  /* A judge that speaks for itself may have other habits than the agent whose hints one knows. */
  if (mark->is_plain && mark->opinion == TA_OPINION_DIFFERS && candidate != NULL)
    return g_strdup (candidate->aim);
  if (mark->opinion != TA_OPINION_LIKES_IT || mark->grade != TA_GRADE_MISTAKE)
    return NULL;
  return g_strdup_printf (_ ("This mistake is hard to see. The AI “%s” likes the move, but the "
                             "judge is a stronger AI."),
                          _ (review->familiar->title));
}

/* Where two players share a chance of winning, what had become of it by this player's next move. */
static char *
tell_next_chance (const TaReview *review, guint played)
{
  const TaGradedMove *mark = &review->marks[played], *next = mark + 1;
  g_autofree char *chance = NULL;
  /* A judge that only estimates may have changed its mind, with no luck at work. */
  gboolean knows_luck = review->judge->agent->scale.is_exact;
  gboolean is_unlucky;
  double slips = 0, change;

  for (; next < review->marks + review->n_marks && next->player != mark->player; next++)
    slips += next->grade == TA_GRADE_MISTAKE ? next->loss : 0;
  if (next == review->marks + review->n_marks || next->grade == TA_GRADE_UNRATED)
    return NULL;
  chance = ta_format_percent (next->best_value);
  change = next->best_value - mark->value;
  if (fabs (change) < TELLING_CHANCE)
    return NULL;
  is_unlucky = knows_luck && ta_review_find_luck (review, played) < -SMALLEST_LUCK;
  if (change < 0 && is_unlucky && mark->luck > -SMALLEST_LUCK)
    return g_strdup_printf (_ ("Then the other player was lucky, which cut the chance to %s."),
                            chance);
  if (change < 0)
    return g_strdup_printf (is_unlucky
                                ? _ ("By the next choice, bad luck had cut the chance to %s.")
                                : _ ("By the next choice, the judge’s estimate had fallen to %s."),
                            chance);
  if (knows_luck && ta_review_find_luck (review, played) <= -TELLING_CHANCE && slips > change)
    return g_strdup_printf (
        _ ("Then came bad luck, but a mistake by the other player raised the chance to %s."),
        chance);
  if (2 * slips > change)
    return g_strdup_printf (
        _ ("Then the other player made a mistake, which raised the chance to %s."), chance);
  if (knows_luck && slips > 0 && ta_review_find_luck (review, played) > 0)
    return g_strdup_printf (
        _ ("Then good luck and a mistake by the other player raised the chance to %s."), chance);
  return g_strdup_printf (knows_luck && 2 * ta_review_find_luck (review, played) > change
                              ? _ ("By the next choice, good luck had raised the chance to %s.")
                              : _ ("By the next choice, the chance had risen to %s."),
                          chance);
}

static gboolean
has_scored (const TaReview *review, guint played)
{
  int player = review->marks[played].player;

  return ta_match_get_step (review->match, played + 1)->scores[player] >
         ta_match_get_step (review->match, played)->scores[player];
}

/* Whether a guess ended the turn, and yet all the good luck that the graph shows there is its own.
 */
static gboolean
was_lucky_miss (const TaReview *review, guint played)
{
  const TaGradedMove *mark = &review->marks[played];

  return review->judge->agent->scale.is_exact && played + 1 < review->n_marks &&
         mark[1].player != mark->player && mark->luck > VISIBLE_LUCK &&
         fabs (ta_review_find_luck (review, played) - mark->luck) < SMALLEST_LUCK;
}

char *
ta_review_tell_luck (const TaReview *review, guint played)
{
  const TaScale *scale = &review->judge->agent->scale;
  const TaGradedMove *mark = &review->marks[played];
  g_autofree char *amount = ta_scale_format_amount (scale, fabs (mark->luck));
  double distant = review->distant_forecast;

  if (was_given_back (review, played))
    return g_strdup (ta_review_threw_win_away (review, played)
                         ? _ ("Later the opponent slipped too, and gave the win back.")
                         : _ ("Later the opponent slipped, which turned the game round."));
  if (scale->unit == TA_UNIT_WINNING && mark->loss > 0 && mark->luck > SMALLEST_LUCK &&
      has_scored (review, played))
    return g_strdup (
        _ ("It did score, but by luck. A move is judged by what could be known before it."));
  if (scale->unit == TA_UNIT_WINNING && was_lucky_miss (review, played))
    return ta_join_sentences (
        g_strdup (_ ("The guess missed, but was still lucky: another card would have cost more.")),
        tell_next_chance (review, played));
  if (scale->unit == TA_UNIT_WINNING)
    return tell_next_chance (review, played);
  /* A risk that comes true as expected is the move's doing. */
  if (fabs (mark->luck) < MAX (SMALLEST_LUCK, TA_REVIEW_NOTICEABLE * distant) ||
      fabs (mark->luck) < mark->loss / 3)
    return NULL;
  if (distant > 0 && mark->luck < 0 && ta_review_ended_game (review, played))
    return g_strdup (_ ("The risk came true, and the game ended."));
  /* A tile that only put the end off does not feel like luck. */
  if (distant > 0 && mark->luck > 0 &&
      ta_review_ended_game (review, MIN (played + SOON, review->n_marks - 1)))
    return NULL;
  if (distant > 0)
    return g_strdup (mark->luck > 0 ? _ ("The new tile that came next was a lucky one.")
                                    : _ ("The new tile that came next was an unlucky one."));
  return g_strdup_printf (mark->luck > 0 ? _ ("Then good luck raised the judge’s forecast by %s.")
                                         : _ ("Then bad luck cut the judge’s forecast by %s."),
                          amount);
}
