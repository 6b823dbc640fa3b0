#include "core/scale.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/reasons.h"
#include "util/format.h"

/* A hasty loss could have been put off by so many moves. */
#define HASTY_BY 5

/* Two digits are all that a large gap between two forecasts is good for. A scale with grades of its
 * own prints the gap there, and must not be contradicted. */
double
ta_scale_round_gap (const TaScale *scale, double gap)
{
  double unit;

  /* Such a grade gives the gap in tenths, and the terms that make it up must agree with it. */
  if (scale->unit == TA_UNIT_POINTS && scale->grade != NULL && scale->has_terms &&
      fabs (gap) >= 0.05)
    return round (gap * 10) / 10;
  if (scale->unit != TA_UNIT_POINTS || scale->grade != NULL || fabs (gap) < 10 || !isfinite (gap))
    return gap;
  unit = pow (10, floor (log10 (fabs (gap))) - 1);
  return round (gap / unit) * unit;
}

char *
ta_scale_format_amount (const TaScale *scale, double amount)
{
  g_autofree char *number =
      ta_format_number (scale->unit == TA_UNIT_WINNING ? round (amount * 1000) / 10
                                                       : ta_scale_round_gap (scale, amount));

  if (scale->unit == TA_UNIT_WINNING)
    return g_strdup_printf (_ ("%s percentage points"), number);
  return g_strdup_printf (scale->unit == TA_UNIT_POINTS ? _ ("%s points") : _ ("%s in rating"),
                          number);
}

gboolean
ta_explanation_counts_shortfall (const TaExplanation *self)
{
  return self->question.agent->network != NULL && self->question.game->n_players == 1;
}

char *
ta_explanation_format_shortfall (const TaExplanation *self, const TaCandidate *candidate)
{
  double best = self->candidates[0].value;
  double share = best > 0 ? CLAMP (1 - candidate->value / best, 0, 1) : 0;
  double steps = share < 0.03 ? 1000 : 100;

  if (share < 1 / steps)
    return g_strdup (_ ("less than 0.1%"));
  return ta_format_percent (round (steps * share) / steps);
}

char *
ta_explanation_describe_gap (const TaExplanation *self, const TaCandidate *candidate)
{
  const TaScale *scale = &self->question.agent->scale;
  double gap = ta_value_lead (candidate->value, self->candidates[0].value);

  if (scale->grade != NULL)
    return scale->grade (self, candidate);
  if (ta_scale_is_chance (scale))
    return ta_format_percent (candidate->value);
  if (candidate == &self->candidates[0])
    return g_strdup (_ ("best"));
  return gap == 0 ? g_strdup (_ ("tie")) : ta_format_signed (ta_scale_round_gap (scale, gap));
}

/* Each margin has a stretch of the bar to itself. */
static const struct {
  double longest, shortest;
} stretches[] = {
  [TA_MARGIN_NONE] = { 1, 0 },       [TA_MARGIN_BEST] = { 1, 1 },
  [TA_MARGIN_TOSS_UP] = { 1, 0.96 }, [TA_MARGIN_CLOSE] = { 0.88, 0.72 },
  [TA_MARGIN_WORSE] = { 0.6, 0.36 }, [TA_MARGIN_FAR_WORSE] = { 0.24, 0.06 },
};

/* `part` runs from 0 at the stretch's long end to 1 at its short end. */
static double
along_stretch (TaMargin margin, double part)
{
  return stretches[margin].longest -
         part * (stretches[margin].longest - stretches[margin].shortest);
}

static double
bar_for_gap (const TaGaps *gaps, double gap)
{
  if (gap <= gaps->toss_up)
    return along_stretch (TA_MARGIN_TOSS_UP, gap > 0 ? gap / gaps->toss_up : 0);
  if (gap <= gaps->close)
    return along_stretch (TA_MARGIN_CLOSE, (gap - gaps->toss_up) / (gaps->close - gaps->toss_up));
  if (gap <= gaps->worse)
    return along_stretch (TA_MARGIN_WORSE, (gap - gaps->close) / (gaps->worse - gaps->close));
  return along_stretch (TA_MARGIN_FAR_WORSE, 1 - gaps->worse / gap);
}

double
ta_explanation_bar (const TaExplanation *self, const TaCandidate *candidate)
{
  const TaScale *scale = &self->question.agent->scale;
  double best = self->candidates[0].value;
  double spread = ta_value_lead (best, self->candidates[self->n_candidates - 1].value);

  if (scale->bar != NULL)
    return scale->bar (self, candidate);
  if (ta_scale_is_chance (scale))
    return candidate->value;
  /* A sure loss, however slow, must not look like half a chance. */
  if (ta_scale_knows_results (scale) && candidate->value < 0)
    return 0.25 * (1 + candidate->value / scale->limit) + 0.02;
  if (scale->limit > 0)
    return 0.5 + candidate->value / scale->limit / 2;
  /* There the gap is printed as a share, which the bar must not contradict. */
  if (ta_explanation_counts_shortfall (self))
    return best > 0 ? CLAMP (candidate->value / best, 0, 1) : 1;
  /* A gap in points is printed too, so its bar is to scale. */
  if (self->gaps.worse > 0 && scale->unit == TA_UNIT_POINTS)
    return MAX (1 - ta_value_lead (best, candidate->value) / (4 * self->gaps.worse), 0.06);
  /* A move can be rated nearly best, and yet be called worse for its risk. The bar follows the
   * word. */
  if (self->gaps.worse > 0)
    return MIN (bar_for_gap (&self->gaps, ta_value_lead (best, candidate->value)),
                stretches[ta_explanation_margin (self, candidate)].longest);
  return spread == 0 ? 1 : 1 - 0.85 * ta_value_lead (best, candidate->value) / spread;
}

gboolean
ta_scale_is_hasty_loss (const TaScale *scale, double best_value, double value)
{
  return ta_scale_knows_results (scale) && best_value < 0 && best_value - value >= HASTY_BY &&
         scale->limit + value <= TA_PLAIN_SIGHT;
}
