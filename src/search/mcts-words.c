#include "search/mcts-words.h"

#include <glib/gi18n.h>

#include "util/format.h"

/* The standard deviation of a win or a loss is at most this. */
#define DEVIATION_OF_WINS 0.5
#define STANDARD_ERRORS 2
/* Gaps between two means, in standard deviations of a result. */
#define CLOSE_GAP 0.3
#define WORSE_GAP 1.0
/* A share of wins that makes a move look won, if it has had this many visits. */
#define LOOKS_WON 0.9
#define ENOUGH_VISITS 20

static const TaMcts *
search_of (const TaExplanation *explanation)
{
  return g_bytes_get_data (explanation->details, NULL);
}

char *
ta_mcts_format (const TaMcts *search, double value)
{
  return search->game->scoreless ? ta_format_percent (value) : ta_format_value (value);
}

/* In standard deviations of a result. */
typedef struct {
  double lead; /* Of the choice over a rival. */
  double luck; /* How much of a lead luck could explain. */
} Gap;

static Gap
measure_gap (const TaExplanation *explanation, const TaCandidate *rival)
{
  const TaMcts *search = search_of (explanation);
  double deviation = search->game->scoreless ? DEVIATION_OF_WINS : ta_mcts_spread (search);
  guint ours = ta_mcts_count_visits (search, explanation->move);
  guint theirs = ta_mcts_count_visits (search, rival->move);

  return (Gap){ (explanation->candidates[0].value - rival->value) / deviation,
                theirs > 0 ? STANDARD_ERRORS * sqrt (1.0 / ours + 1.0 / theirs) : INFINITY };
}

/* A lead that luck could explain is a toss-up, however large. */
static TaMargin
measure_margin (const TaExplanation *explanation, const TaCandidate *rival)
{
  Gap gap = measure_gap (explanation, rival);

  if (gap.lead <= gap.luck)
    return TA_MARGIN_TOSS_UP;
  if (gap.lead <= CLOSE_GAP)
    return TA_MARGIN_CLOSE;
  return gap.lead <= WORSE_GAP ? TA_MARGIN_WORSE : TA_MARGIN_FAR_WORSE;
}

/* Fills in a sentence on the choice and a rival. */
static char *
fill (const char *sentence, const TaExplanation *explanation, const TaCandidate *rival,
      const char *drawback)
{
  const TaMcts *search = search_of (explanation);
  g_autofree char *all = ta_format_number (search->iterations);
  g_autofree char *move = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *visits = ta_format_number (ta_mcts_count_visits (search, explanation->move));
  g_autofree char *mean = ta_mcts_format (search, explanation->candidates[0].value);
  g_autofree char *name = ta_explanation_name_move (explanation, rival->move);
  g_autofree char *rival_visits = ta_format_number (ta_mcts_count_visits (search, rival->move));
  g_autofree char *rival_mean = ta_mcts_format (search, rival->value);
  g_autofree char *reply =
      rival->n_steps > 1 ? search->game->name_move (&rival->line[0].position, rival->line[1].move)
                         : NULL;

  return ta_format_fill (sentence, "{all}", all, "{move}", move, "{visits}", visits, "{mean}", mean,
                         "{rival}", name, "{rival_visits}", rival_visits, "{rival_mean}",
                         rival_mean, "{reply}", reply, "{drawback}", drawback, NULL);
}

static char *
tell_drawback (const TaExplanation *explanation, const TaCandidate *rival)
{
  const TaMcts *search = search_of (explanation);

  if (ta_mcts_count_visits (search, rival->move) == 0 ||
      !ta_value_leads (explanation->candidates[0].value, rival->value))
    return NULL;
  return fill (
      !search->game->scoreless ? _ ("its playouts averaged {rival_mean} points, against {mean}")
      : rival->n_steps > 1
          ? _ ("it allows the answer {reply}, and won {rival_mean} of its playouts, against {mean}")
          : _ ("it won {rival_mean} of its playouts, against {mean}"),
      explanation, rival, NULL);
}

static const char *
word_doubt (const TaExplanation *explanation, const TaCandidate *rival)
{
  const TaMcts *search = search_of (explanation);
  guint visits = ta_mcts_count_visits (search, rival->move);
  Gap gap = measure_gap (explanation, rival);

  if (visits == 0)
    return _ ("It is unsure: no iteration was left to try {rival}.");
  /* Whichever of the two is better, it is not by much. */
  if (!search->game->scoreless && fabs (gap.lead) + gap.luck <= CLOSE_GAP)
    return _ ("{rival} is about as good, with {rival_mean} points a playout against {mean}, so "
              "they shared the effort: {move} got {visits} of the {all} visits, and {rival} got "
              "{rival_visits}.");
  if (!search->game->scoreless)
    return _ ("It is unsure between {move} and {rival}: their playouts averaged {mean} and "
              "{rival_mean} points, so they got {visits} and {rival_visits} of the {all} visits.");
  if (visits >= ENOUGH_VISITS && MIN (explanation->candidates[0].value, rival->value) >= LOOKS_WON)
    return _ ("{move} and {rival} both win nearly every playout, so they got {visits} and "
              "{rival_visits} of the {all} visits.");
  if (visits >= ENOUGH_VISITS && explanation->candidates[0].value <= 1 - LOOKS_WON)
    return _ ("It is unsure, as no move looks good: {move} got {visits} of the {all} visits, and "
              "won only {mean} of its playouts.");
  return _ ("It is unsure between {move} and {rival}: they won {mean} and {rival_mean} of their "
            "playouts, so they got {visits} and {rival_visits} of the {all} visits.");
}

static char *
tell_reason (const TaExplanation *explanation, const TaCandidate *asked)
{
  const TaCandidate *rival = asked != NULL ? asked : ta_explanation_usual_rival (explanation);
  const TaCandidate *nearest = asked != NULL ? asked : &explanation->candidates[1];
  char *choice = search_of (explanation)->rules->tell_choice (explanation);
  char *effort, *against = NULL;

  if (rival == NULL)
    return ta_join_sentences (choice, g_strdup (_ ("It is the only legal move.")));
  effort = fill (measure_margin (explanation, nearest) == TA_MARGIN_TOSS_UP
                     ? word_doubt (explanation, nearest)
                     : _ ("{move} got {visits} of the {all} visits."),
                 explanation, nearest, NULL);
  if (measure_margin (explanation, rival) > TA_MARGIN_TOSS_UP) {
    g_autofree char *drawback = tell_drawback (explanation, rival);

    /* Translators: {rival_visits} is a number of visits, and {drawback} a main clause */
    against = fill (_ ("{rival} got {rival_visits}: {drawback}."), explanation, rival, drawback);
  }
  return ta_join_sentences (choice, ta_join_sentences (effort, against));
}

const TaNarrator ta_mcts_narrator = {
  .tell_drawback = tell_drawback,
  .tell_reason = tell_reason,
  .measure_margin = measure_margin,
};

char *
ta_mcts_tell_truth (const TaExplanation *explanation)
{
  const TaMcts *search = search_of (explanation);
  const TaCandidate *choice = explanation->candidates;
  const char *sentence =
      _ ("With perfect play every move loses here, so there is no right answer. {move} wins {mean} "
         "of its playouts, where the other side can go wrong.");

  for (const TaCandidate *winner = choice; winner < choice + explanation->n_candidates; winner++)
    if (search->rules->wins (&search->position, winner->move))
      return fill (winner == choice
                       ? _ ("The solver agrees: {move} wins with perfect play. The playouts put it "
                            "at {mean}.")
                       : _ ("It is fooled. With perfect play {move} loses and {rival} wins, but "
                            "the playouts put them at {mean} and {rival_mean}."),
                   explanation, winner, NULL);
  return fill (sentence, explanation, choice, NULL);
}
