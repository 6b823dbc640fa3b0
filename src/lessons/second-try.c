#include "lessons/second-try.h"

#include <glib/gi18n.h>

#include "core/reasons.h"

/* The share of the first move's loss that a good second try may still lose. */
#define GOOD_ENOUGH 0.25

void
ta_lesson_add_second_try (TaLesson *lesson, const TaMatch *match, guint played,
                          const TaPlayer *judge, gboolean is_agreed, const char *note)
{
  const TaGame *game = ta_match_get_game (match);
  TaLessonStep step = { TA_TASK_MOVE, .is_agreed = is_agreed, .is_second_try = TRUE,
                        .first_try = ta_match_get_step (match, played + 1)->play.move };
  g_autofree char *move =
      game->name_move (&ta_match_get_step (match, played)->position, step.first_try);
  g_autofree char *task =
      g_strdup_printf (_ ("In the game, the move here was *%s*. Find a good move instead."), move);

  step.exhibit.kind = TA_EXHIBIT_BOARD;
  step.exhibit.match = ta_match_copy (match);
  step.exhibit.player = ta_player_copy (judge);
  if (judge->agent->knowledge != NULL && !ta_agent_learns (judge->agent))
    ta_match_let_watch (step.exhibit.match, judge->agent);
  ta_match_seek (step.exhibit.match, played);
  step.sayings[TA_SAYING_TEXT] = g_strjoin (" ", task, note, NULL);
  g_array_append_val (lesson->steps, step);
}

TaExplanation *
ta_second_try_weigh (TaExplanation *decision, const TaThinking *thinking)
{
  const TaQuestion *question = &decision->question;
  TaExplanation *weighed;

  if (question->agent->rate == NULL)
    return ta_explanation_ref (decision);
  weighed = ta_explanation_new (question);
  for (guint i = 0; i < weighed->n_candidates; i++) {
    TaMove move = weighed->candidates[i].move;
    const TaCandidate *known = ta_explanation_find (decision, move);

    weighed->candidates[i].value =
        known != NULL ? known->value : question->agent->rate (question, thinking, move);
  }
  ta_explanation_choose (weighed, decision->move);
  return weighed;
}

/* A judge that cannot rate a single move may have left it out. It is then taken to be as bad as the
 * worst that was weighed. */
static double
find_value (const TaExplanation *decision, TaMove move)
{
  const TaCandidate *candidate = ta_explanation_find (decision, move);

  return (candidate != NULL ? candidate : &decision->candidates[decision->n_candidates - 1])->value;
}

static gboolean
throws_win_away (const TaExplanation *decision, TaMove move)
{
  return ta_scale_knows_results (&decision->question.agent->scale) &&
         find_value (decision, decision->move) > 0 && find_value (decision, move) < 0;
}

static gboolean
is_clearly_worse (const TaExplanation *decision, TaMove move)
{
  const TaCandidate *candidate = ta_explanation_find (decision, move);

  return candidate != NULL && ta_explanation_margin (decision, candidate) >= TA_MARGIN_WORSE;
}

static gboolean
wins_most_back (const TaExplanation *decision, TaMove first, TaMove second)
{
  double best = find_value (decision, decision->move);

  return best - find_value (decision, second) <=
         GOOD_ENOUGH * (best - find_value (decision, first));
}

/* Whether the first move's fault was a risk of losing, and the second is as safe as the best. */
static gboolean
escapes_risk (const TaExplanation *decision, TaMove first, TaMove second)
{
  const TaCandidate *played = ta_explanation_find (decision, first);
  const TaCandidate *tried = ta_explanation_find (decision, second);

  return played != NULL && tried != NULL && ta_explanation_escapes_risk (decision, played, tried);
}

/* In 2048, two opposite moves make the same merges, and nobody can be asked to tell them apart. */
static gboolean
makes_missed_merge (const TaExplanation *decision, TaMove first, TaMove second)
{
  return decision->question.game->has_plain_judge &&
         ta_explanation_makes_missed_points (decision, first,
                                             ta_explanation_find (decision, second));
}

TaTryGrade
ta_second_try_grade (const TaExplanation *decision, TaMove first, TaMove second)
{
  double best = find_value (decision, decision->move);
  double before = find_value (decision, first), now = find_value (decision, second);
  const TaCandidate *tried = ta_explanation_find (decision, second);
  TaMargin margin;

  if (second == decision->move || (!ta_value_leads (best, now) && tried != NULL))
    return TA_TRY_BEST;
  if (second == first)
    return TA_TRY_SAME;
  if (throws_win_away (decision, first))
    return now > 0 ? TA_TRY_GOOD : TA_TRY_SHORT;
  if (tried == NULL)
    return TA_TRY_SHORT;
  margin = ta_explanation_margin (decision, tried);
  /* A risky move can be rated above one that the panel calls better. */
  if (margin <= TA_MARGIN_CLOSE && margin != TA_MARGIN_NONE && is_clearly_worse (decision, first))
    return TA_TRY_GOOD;
  if (!ta_value_leads (now, before))
    return TA_TRY_SHORT;
  /* After a disaster, even a move that is far worse and not safe would win most of it back. */
  return margin == TA_MARGIN_TOSS_UP || escapes_risk (decision, first, second) ||
                 ((makes_missed_merge (decision, first, second) ||
                   wins_most_back (decision, first, second)) &&
                  margin < TA_MARGIN_FAR_WORSE)
             ? TA_TRY_GOOD
             : TA_TRY_SHORT;
}

char *
ta_second_try_tell (const TaExplanation *decision, TaMove first, TaMove second)
{
  g_autofree char *old = ta_explanation_name_move (decision, first);
  g_autofree char *move = ta_explanation_name_move (decision, second);
  g_autofree char *best = ta_explanation_name_move (decision, decision->move);
  const TaCandidate *tried = ta_explanation_find (decision, second);

  switch (ta_second_try_grade (decision, first, second)) {
  case TA_TRY_SAME:
    return g_strdup (_ ("That is the same move as in the game."));
  case TA_TRY_SHORT:
    if (tried == NULL)
      return g_strdup_printf (_ ("%s is not among the moves that the judge weighed."), move);
    /* It may well hold out longer than the first. */
    if (throws_win_away (decision, first))
      return g_strdup_printf (_ ("%s throws the win away too."), move);
    if (makes_missed_merge (decision, first, second) &&
        ta_value_leads (tried->value, find_value (decision, first)))
      return g_strdup_printf (_ ("%s does merge more than %s. But another move merges as "
                                 "much, and leaves the tiles far better placed."),
                              move, old);
    /* What follows is about its fault against the best move, and would not bear out a ranking
     * against the first. */
    return g_strdup_printf (_ ("%s falls short too: another move is better."), move);
  case TA_TRY_GOOD:
    if (ta_explanation_margin (decision, tried) == TA_MARGIN_TOSS_UP)
      return g_strdup_printf (_ ("%s is about as good as the AI’s choice, %s."), move, best);
    if (throws_win_away (decision, first))
      return g_strdup_printf (_ ("%s keeps the win. %s wins sooner, and is marked in blue."), move,
                              best);
    if (ta_explanation_margin (decision, tried) == TA_MARGIN_CLOSE)
      return g_strdup_printf (_ ("%s comes close to the AI’s choice, %s."), move, best);
    if (escapes_risk (decision, first, second))
      return g_strdup_printf (_ ("%s is safer than %s, and as safe as the AI’s choice, %s."), move,
                              old, best);
    if (makes_missed_merge (decision, first, second))
      return g_strdup_printf (
          _ ("%s is better than %s, and merges as much as the best move. That was the main thing. "
             "The AI still prefers %s, for where the tiles end up."),
          move, old, best);
    return g_strdup_printf (
        _ ("%s is clearly better than %s. The very best is %s, which the board marks."), move, old,
        best);
  default:
    /* The panel is about to explain the judge's move, and not the one that was given. */
    if (second != decision->move)
      return g_strdup_printf (_ ("%s is just as good as the AI’s choice, %s."), move, best);
    return g_strdup_printf (_ ("No move is better than %s."), move);
  }
}
