#include "lab/review-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/json.h"
#include "core/text.h"

char *
ta_review_format (const TaReview *review, double amount)
{
  const TaAgent *judge = review->judge.agent;
  g_autofree char *number =
      ta_format_number (judge->scale == TA_SCALE_WINNING ? round (amount * 1000) / 10 : amount);

  if (judge->scale == TA_SCALE_WINNING)
    return g_strdup_printf (_ ("%s percentage points"), number);
  return g_strdup_printf (judge->counts_points ? _ ("%s points") : _ ("%s in rating"), number);
}

char *
ta_review_tell_judge (const TaReview *review)
{
  const TaAgent *judge = review->judge.agent;

  if (!judge->is_exact)
    return g_strdup_printf (_ ("The judge is %s. Its grades are estimates, and it can be wrong."),
                            _ (judge->title));
  if (judge->scale == TA_SCALE_WINNING)
    return g_strdup_printf (_ ("The judge is %s. Its chances of winning are exact, for players who "
                               "remember every card."),
                            _ (judge->title));
  return g_strdup_printf (_ ("The judge is %s. It is exact: it knows how every position ends."),
                          _ (judge->title));
}

static char *
weigh_luck (const TaReview *review, const TaReviewTotals *totals)
{
  g_autofree char *loss = ta_review_format (review, totals->loss);
  g_autofree char *luck = ta_review_format (review, fabs (totals->luck));

  if (!review->has_chance)
    return g_strdup (_ ("This game has no luck in it."));
  if (totals->luck == 0)
    return g_strdup_printf (_ ("In all, the choices cost %s."), loss);
  return g_strdup_printf (totals->luck > 0 ? _ ("In all, choices cost %s, and good luck gave %s.")
                                           : _ ("In all, choices cost %s, and bad luck cost %s."),
                          loss, luck);
}

char *
ta_review_tell_player (const TaReview *review, int player)
{
  const TaReviewTotals *totals = &review->totals[player];
  g_autofree char *moves = ta_format_number (totals->moves);
  g_autofree char *mistakes = ta_format_number (totals->mistakes);
  g_autofree char *luck = weigh_luck (review, totals);
  g_autofree char *graded =
      g_strdup_printf (ngettext ("%s move", "%s moves", totals->moves), moves);
  g_autofree char *count =
      totals->mistakes == 0
          ? g_strdup_printf (_ ("No mistakes in %s."), graded)
          : g_strdup_printf (ngettext ("%s mistake in %s.", "%s mistakes in %s.", totals->mistakes),
                             mistakes, graded);

  if (totals->moves == 0)
    return g_strdup (_ ("There is no move to grade."));
  return g_strjoin (" ", count, luck, NULL);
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

  return g_strdup_printf (_ ("Move %u: %s"), played + 1, move);
}

static char *
compare (const TaReview *review, guint played)
{
  const TaMark *mark = &review->marks[played];
  g_autofree char *best = name (review, played, mark->best);
  g_autofree char *loss = ta_review_format (review, mark->loss);
  g_autofree char *chance = ta_format_percent (mark->value);
  g_autofree char *best_chance = ta_format_percent (mark->best_value);

  if (mark->grade == TA_GRADE_UNRATED)
    return g_strdup (_ ("The judge did not rate this move."));
  if (mark->grade == TA_GRADE_FORCED)
    return g_strdup (_ ("It was the only legal move."));
  if (mark->grade == TA_GRADE_BEST)
    return g_strdup (_ ("The judge finds nothing better."));
  if (ta_agent_knows_results (review->judge.agent))
    return g_strdup_printf (mark->grade == TA_GRADE_MISTAKE
                                ? _ ("This threw the win away. %s would have kept it.")
                            : mark->value > 0 ? _ ("This still wins, but %s wins sooner.")
                                              : _ ("Every move loses, but %s holds out longer."),
                            best);
  if (review->judge.agent->scale == TA_SCALE_WINNING)
    return g_strdup_printf (_ ("This left a %s chance of winning. %s would have left %s."), chance,
                            best, best_chance);
  return g_strdup_printf (_ ("%s was better by %s."), best, loss);
}

/* NULL unless the judge has terms, and one of them is against the move. */
static char *
name_costliest_term (const TaReview *review, const TaMark *mark)
{
  const TaExplanation *explanation = mark->explanation;
  const TaCandidate *played = ta_explanation_find (explanation, mark->move);
  g_autofree char *amount = NULL;
  double most = 0;
  guint found = 0;

  for (guint term = 0; played != NULL && term < explanation->n_terms; term++) {
    double cost =
        explanation->candidates[0].shares[term].contribution - played->shares[term].contribution;

    found = cost > most ? term : found;
    most = MAX (most, cost);
  }
  /* A network's patterns are ranked for the judge's own choice, and have no names to give. */
  if (most == 0 || explanation->question.agent->network != NULL)
    return NULL;
  amount = ta_review_format (review, most);
  return g_strdup_printf (_ ("It gives up most on “%s”: %s."), _ (explanation->terms[found].title),
                          amount);
}

static char *
compare_predictions (const TaReview *review, const TaMark *mark)
{
  g_autofree char *value = ta_format_fixed (mark->value, 0);
  g_autofree char *best = ta_format_fixed (mark->best_value, 0);

  return g_strdup_printf (_ ("From such a board the judge expects to score %s, and from the better "
                             "one %s."),
                          value, best);
}

char *
ta_review_tell_move (const TaReview *review, guint played)
{
  const TaMark *mark = &review->marks[played];
  g_autofree char *comparison = compare (review, played);
  g_autofree char *reason = NULL;

  if (mark->explanation == NULL)
    return g_steal_pointer (&comparison);
  reason = name_costliest_term (review, mark);
  if (reason == NULL && review->judge.agent->counts_points)
    reason = compare_predictions (review, mark);
  if (reason == NULL)
    reason = g_strdup_printf (_ ("The judge says: “%s”"), mark->explanation->summary);
  return g_strjoin (" ", comparison, reason, NULL);
}

char *
ta_review_tell_luck (const TaReview *review, guint played)
{
  double luck = review->marks[played].luck;
  g_autofree char *amount = ta_review_format (review, fabs (luck));

  if (fabs (luck) < 0.001)
    return NULL;
  return g_strdup_printf (luck > 0 ? _ ("Then good luck gave %s.") : _ ("Then bad luck cost %s."),
                          amount);
}

static void
append_mark (JsonArray *moves, const TaReview *review, guint played)
{
  static const char *const grades[] = { "unrated", "forced", "best", "good", "mistake" };
  const TaGame *game = ta_match_get_game (review->match);
  const TaPosition *position = &ta_match_get_step (review->match, played)->position;
  const TaMark *mark = &review->marks[played];
  JsonObject *object = ta_json_append_object (moves);

  ta_json_take_string (object, "move", game->print_move (position, mark->move));
  ta_json_take_string (object, "best", game->print_move (position, mark->best));
  ta_json_set_number (object, "loss", mark->loss);
  json_object_set_string_member (object, "grade", grades[mark->grade]);
  json_object_set_int_member (object, "player", mark->player);
  ta_json_set_number (object, "luck", mark->luck);
  if (mark->explanation != NULL)
    ta_json_take_string (object, "summary", ta_review_tell_move (review, played));
}

JsonObject *
ta_review_to_json (const TaReview *review)
{
  JsonObject *root = json_object_new ();
  JsonArray *list;

  json_object_set_string_member (root, "game", ta_match_get_game (review->match)->id);
  json_object_set_string_member (root, "agent", review->judge.agent->id);
  json_object_set_member (root, "settings", ta_settings_to_json (review->judge.settings, NULL));
  json_object_set_boolean_member (root, "exact", review->judge.agent->is_exact);
  json_object_set_int_member (root, "mistakes",
                              review->totals[0].mistakes + review->totals[1].mistakes);
  list = ta_json_add_array (root, "players");
  for (int player = 0; player < ta_match_count_players (review->match); player++) {
    JsonObject *object = ta_json_append_object (list);

    json_object_set_int_member (object, "mistakes", review->totals[player].mistakes);
    ta_json_set_number (object, "loss", review->totals[player].loss);
    ta_json_set_number (object, "luck", review->totals[player].luck);
  }
  list = ta_json_add_array (root, "moves");
  for (guint played = 0; played < review->n_marks; played++)
    append_mark (list, review, played);
  return root;
}
