#include "search/trainer-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "util/format.h"
#include "util/worked-sum.h"

#define RATE_DECIMALS 4

static char *
tell_goal (const TaTrainingRecord *record, const char *goal)
{
  double share = ta_training_recent_share (record);
  g_autofree char *first = ta_format_number ((double) record->first_reached);
  g_autofree char *percent = ta_format_percent (round (100 * share) / 100);

  if (share == TA_SHARE_UNKNOWN)
    return NULL;
  if (record->first_reached > 0)
    return g_strdup_printf (_ ("It first reached %s in game %s, and now does in %s of its games."),
                            goal, first, percent);
  if (record->shares[0] == TA_SHARE_UNKNOWN)
    return g_strdup_printf (_ ("It reaches %s in %s of its games."), goal, percent);
  return g_strdup_printf (_ ("It has not reached %s yet."), goal);
}

char *
ta_training_record_tell (const TaTrainingRecord *record, const TaNetworkShape *shape)
{
  g_autofree char *games = ta_format_number ((double) record->games);
  g_autofree char *mean = ta_format_fixed (ta_training_recent_mean (record), 0);
  char *score;

  if (record->games == 0)
    return g_strdup (_ ("This network knows nothing yet. Press Train, and it plays game after game "
                        "and learns from its wrong guesses."));
  score = g_strdup_printf (ngettext ("After %s game it scores about %s.",
                                     "After %s games it scores about %s.", record->games),
                           games, mean);
  return ta_join_sentences (score, shape->goal != NULL ? tell_goal (record, shape->goal) : NULL);
}

/* A half on paper can be a hair less in binary, and is still rounded away from 0. */
static double
round_to (double number, int decimals)
{
  return round (number * pow (10, decimals) + copysign (1e-7, number)) / pow (10, decimals);
}

char *
ta_update_write_out (const TaUpdate *update, const TaNetworkShape *shape)
{
  int decimals = shape->step >= 1 ? 0 : 2;
  double value = round_to (update->value, decimals), rate = round_to (update->rate, RATE_DECIMALS);
  double next_value = round_to (update->next_value, decimals);
  double next_target = round_to (update->next_target, decimals);
  double exact_target = update->next_points + (next_value + next_target) / 2;
  double target = round_to (exact_target, decimals);
  double exact_value = value + rate * (target - value);
  const TaWorkedSum sums[] = {
    { _ ("target = next move’s points + (next board’s value + its target) ÷ 2"),
      "# + (# + #) ÷ 2",
      { update->next_points, next_value, next_target },
      exact_target,
      target },
    { _ ("new value = old value + rate × (target − old value)"),
      "# + # × (# − #)",
      { value, rate, target, value },
      exact_value,
      round_to (exact_value, decimals) },
  };

  return ta_worked_sums_to_markup (sums, G_N_ELEMENTS (sums));
}
