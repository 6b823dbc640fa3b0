#include "core/reasons.h"

#include <glib/gi18n.h>

#include "util/format.h"

/* For chances of winning, and for a greater chance of losing. */
static const TaGaps gaps_in_chance = { .toss_up = 0.002, .close = 0.02, .worse = 0.1 };

double
ta_candidate_risk (const TaExplanation *self, const TaCandidate *candidate)
{
  return self->n_terms > 0 && self->terms[self->n_terms - 1].is_chance
             ? candidate->shares[self->n_terms - 1].raw
             : 0;
}

double
ta_explanation_count_points (const TaExplanation *self, TaMove move)
{
  TaPosition after = self->question.position;

  return self->question.game->apply (&after, move);
}

gboolean
ta_explanation_is_riskier (const TaExplanation *self, const TaCandidate *rival)
{
  return ta_value_leads (ta_candidate_risk (self, rival),
                         ta_candidate_risk (self, self->candidates));
}

gboolean
ta_explanation_risk_decides (const TaExplanation *self, const TaCandidate *rival)
{
  const TaCandidate *best = &self->candidates[0];
  double extra_risk =
      ta_value_lead (ta_candidate_risk (self, rival), ta_candidate_risk (self, best));
  const TaShare *loss;

  if (extra_risk <= 0)
    return FALSE;
  loss = &best->shares[self->n_terms - 1];
  return extra_risk * ((best->value - loss->contribution) / (1 - loss->raw) - loss->weight) >
         (best->value - rival->value) / 2;
}

gboolean
ta_explanation_escapes_risk (const TaExplanation *self, const TaCandidate *played,
                             const TaCandidate *other)
{
  return ta_explanation_risk_decides (self, played) && !ta_explanation_is_riskier (self, other);
}

gboolean
ta_explanation_makes_missed_points (const TaExplanation *self, TaMove played,
                                    const TaCandidate *other)
{
  double best = ta_explanation_count_points (self, self->move);

  return ta_explanation_count_points (self, played) < best &&
         ta_explanation_count_points (self, other->move) == best &&
         !ta_explanation_is_riskier (self, other);
}

gboolean
ta_explanation_is_doomed (const TaExplanation *self)
{
  for (guint i = 0; i < self->n_candidates; i++)
    if (ta_value_lead (ta_candidate_risk (self, &self->candidates[i]), 1) != 0)
      return FALSE;
  return TRUE;
}

static TaMargin
grade_gap (const TaGaps *gaps, double gap)
{
  if (gap <= gaps->toss_up)
    return TA_MARGIN_TOSS_UP;
  if (gap <= gaps->close)
    return TA_MARGIN_CLOSE;
  return gap <= gaps->worse || gaps->worse == 0 ? TA_MARGIN_WORSE : TA_MARGIN_FAR_WORSE;
}

static TaMargin
grade_values (const TaExplanation *self, const TaCandidate *rival)
{
  const TaAgent *agent = self->question.agent;
  const TaCandidate *best = &self->candidates[0];
  gboolean in_chance = agent->scale.unit == TA_UNIT_WINNING && self->gaps.worse == 0;
  TaMargin by_value = grade_gap (in_chance ? &gaps_in_chance : &self->gaps,
                                 ta_value_lead (best->value, rival->value));
  TaMargin by_risk =
      grade_gap (&gaps_in_chance, ta_candidate_risk (self, rival) - ta_candidate_risk (self, best));

  if (ta_scale_knows_results (&agent->scale) && best->value > 0 && rival->value < 0)
    return TA_MARGIN_FAR_WORSE;
  return MAX (by_value, by_risk);
}

TaMargin
ta_explanation_margin (const TaExplanation *self, const TaCandidate *candidate)
{
  TaMargin own = TA_MARGIN_NONE;

  if (self->question.agent->scale.unit == TA_UNIT_ODDS)
    return TA_MARGIN_NONE;
  if (candidate->move == self->candidates[0].move)
    return TA_MARGIN_BEST;
  if (self->narrator != NULL && self->narrator->measure_margin != NULL)
    own = self->narrator->measure_margin (self, candidate);
  return own != TA_MARGIN_NONE ? own : grade_values (self, candidate);
}

const char *
ta_margin_name (TaMargin margin)
{
  static const char *const names[] = { "", "best", "toss-up", "close", "worse", "far-worse" };

  return names[margin];
}

const char *
ta_margin_describe (TaMargin margin)
{
  static const char *const titles[] = {
    NULL, N_ ("best"), N_ ("toss-up"), N_ ("close"), N_ ("worse"), N_ ("far worse"),
  };

  return margin == TA_MARGIN_NONE ? "" : _ (titles[margin]);
}

const TaCandidate *
ta_explanation_usual_rival (const TaExplanation *self)
{
  const TaCandidate *rival = self->n_candidates > 1 ? &self->candidates[1] : NULL;
  const TaCandidate *tempting = self->narrator != NULL && self->narrator->find_tempting != NULL
                                    ? self->narrator->find_tempting (self)
                                    : NULL;

  if (tempting != NULL)
    return tempting;
  if (rival == NULL || ta_explanation_margin (self, rival) != TA_MARGIN_TOSS_UP)
    return rival;
  for (guint i = 2; i < self->n_candidates; i++)
    if (ta_explanation_margin (self, &self->candidates[i]) > ta_explanation_margin (self, rival))
      rival = &self->candidates[i];
  return rival;
}

guint
ta_explanation_deciding_term (const TaExplanation *self, const TaCandidate *rival)
{
  const TaShare *best = self->candidates[0].shares;
  guint deciding = 0;

  for (guint term = 1; term < self->n_terms; term++)
    if (best[term].contribution - rival->shares[term].contribution >
        best[deciding].contribution - rival->shares[deciding].contribution)
      deciding = term;
  return deciding;
}

/* A share's raw value with its unit: "10.9 cells". */
static char *
describe_count (const TaTerm *term, const TaShare *share)
{
  g_autofree char *count =
      term->is_chance ? ta_format_percent (share->raw) : ta_format_value (share->raw);

  return term->unit != NULL ? ta_format_fill (_ (term->unit), "{count}", count, NULL)
                            : g_steal_pointer (&count);
}

/* What the term's weight is for, untranslated, or NULL. */
static const char *
find_aim (const TaExplanation *self, const TaTerm *term)
{
  const TaSetting *weight =
      term->setting != NULL ? ta_settings_find (self->question.settings, term->setting) : NULL;

  return weight != NULL ? weight->aim : NULL;
}

static char *
tell_drawback_by_terms (const TaExplanation *self, const TaCandidate *rival)
{
  const TaCandidate *best = &self->candidates[0];
  g_autofree char *ours = NULL;
  g_autofree char *theirs = NULL;
  const char *aim;
  guint term;

  if (self->n_terms == 0 || !ta_value_leads (best->value, rival->value))
    return NULL;
  term = ta_explanation_deciding_term (self, rival);
  aim = find_aim (self, &self->terms[term]);
  if (aim != NULL)
    /* Translators: follows "Right is worse:". %s is such as "having empty cells" */
    return g_strdup_printf (
        ngettext ("%d move ahead it is weaker at %s, though that is hard to see",
                  "%d moves ahead it is weaker at %s, though that is hard to see", self->depth),
        self->depth, _ (aim));
  ours = describe_count (&self->terms[term], &best->shares[term]);
  theirs = describe_count (&self->terms[term], &rival->shares[term]);
  /* Translators: follows "Right is worse:". The first %s is a term, such as Empty cells */
  return g_strdup_printf (_ ("it falls behind most on “%s”, with %s against %s"),
                          _ (self->terms[term].title), theirs, ours);
}

static char *
tell_own_drawback (const TaExplanation *self, const TaCandidate *rival)
{
  return self->narrator != NULL && self->narrator->tell_drawback != NULL
             ? self->narrator->tell_drawback (self, rival)
             : NULL;
}

char *
ta_explanation_tell_drawback (const TaExplanation *self, const TaCandidate *rival)
{
  char *clause = tell_own_drawback (self, rival);

  return clause != NULL ? clause : tell_drawback_by_terms (self, rival);
}

gboolean
ta_explanation_names_fault (const TaExplanation *self, const TaCandidate *rival)
{
  g_autofree char *clause = tell_own_drawback (self, rival);

  return clause != NULL;
}

/* Whether all that can be said against the rival is what the deciding term is for. */
static gboolean
is_only_weaker (const TaExplanation *self, const TaCandidate *rival)
{
  return !ta_explanation_names_fault (self, rival) && self->n_terms > 0 &&
         find_aim (self, &self->terms[ta_explanation_deciding_term (self, rival)]) != NULL;
}

/* For a rival that is more than a toss-up behind. */
static char *
tell_rival (const TaExplanation *self, const TaCandidate *rival)
{
  static const char *const frames[][2] = {
    [TA_MARGIN_CLOSE] = { N_ ("{rival} is close behind."),
                          N_ ("{rival} is nearly as good overall, but {drawback}.") },
    [TA_MARGIN_WORSE] = { N_ ("{rival} is worse."), N_ ("{rival} is worse: {drawback}.") },
    [TA_MARGIN_FAR_WORSE] = { N_ ("{rival} is far worse."),
                              N_ ("{rival} is far worse: {drawback}.") },
  };
  const char *words = self->narrator != NULL && self->narrator->name_rival != NULL
                          ? self->narrator->name_rival (self, rival)
                          : NULL;
  g_autofree char *move = ta_explanation_name_move (self, rival->move);
  g_autofree char *name = ta_format_fill (words != NULL ? words : "{move}", "{move}", move, NULL);
  TaMargin margin = ta_explanation_margin (self, rival);
  g_autofree char *drawback = NULL;

  if (margin == TA_MARGIN_CLOSE && is_only_weaker (self, rival))
    return ta_format_fill (ta_explanation_is_riskier (self, rival)
                               ? _ (frames[margin][0])
                               : _ ("{rival} is nearly as good, and would be fine too."),
                           "{rival}", name, NULL);
  drawback = ta_explanation_tell_drawback (self, rival);
  return ta_format_fill (_ (frames[margin][drawback != NULL]), "{rival}", name, "{drawback}",
                         drawback, NULL);
}

/* `choice` is the sentence on what the choice does, or NULL. */
static char *
tell_toss_up (const TaExplanation *self, const TaCandidate *equal, const char *choice)
{
  g_autofree char *best = ta_explanation_name_move (self, self->move);
  g_autofree char *other = ta_explanation_name_move (self, equal->move);

  if (choice == NULL)
    return g_strdup_printf (_ ("%s or %s is a toss-up."), best, other);
  /* Translators: two moves, and a sentence on what the first one does */
  return g_strdup_printf (_ ("%s or %s is a toss-up; %s"), best, other, choice);
}

static char *
tell_choice (const TaExplanation *self)
{
  return self->narrator != NULL && self->narrator->tell_choice != NULL
             ? self->narrator->tell_choice (self)
             : NULL;
}

static char *
tell_own_reason (const TaExplanation *self, const TaCandidate *rival)
{
  return self->narrator != NULL && self->narrator->tell_reason != NULL
             ? self->narrator->tell_reason (self, rival)
             : NULL;
}

char *
ta_explanation_narrate (const TaExplanation *self)
{
  const TaCandidate *rival = ta_explanation_usual_rival (self);
  char *own = tell_own_reason (self, NULL);
  g_autofree char *choice = own == NULL ? tell_choice (self) : NULL;
  g_autofree char *toss_up = NULL;
  g_autofree char *against = NULL;

  if (choice == NULL)
    return own;
  if (rival == NULL)
    return g_strjoin (" ", choice, _ ("It is the only legal move."), NULL);
  if (self->n_candidates > 2 &&
      ta_explanation_margin (self, &self->candidates[1]) == TA_MARGIN_TOSS_UP &&
      ta_explanation_margin (self, &self->candidates[2]) == TA_MARGIN_TOSS_UP)
    /* Translators: %s is a sentence on what the first of them does */
    toss_up = g_strdup_printf (_ ("Several moves are a toss-up; %s"), choice);
  else if (ta_explanation_margin (self, &self->candidates[1]) == TA_MARGIN_TOSS_UP)
    toss_up = tell_toss_up (self, &self->candidates[1], choice);
  if (ta_explanation_margin (self, rival) > TA_MARGIN_TOSS_UP)
    against = tell_rival (self, rival);
  return g_strjoin (" ", toss_up != NULL ? toss_up : choice, against, NULL);
}

/* NULL unless the agent weighed this move and chose another. */
static const TaCandidate *
find_rival (const TaExplanation *self, TaMove move)
{
  const TaCandidate *rival = ta_explanation_find (self, move);

  return rival != NULL && move != self->move && ta_explanation_margin (self, rival) > TA_MARGIN_BEST
             ? rival
             : NULL;
}

char *
ta_explanation_tell_against (const TaExplanation *self, TaMove move)
{
  const TaCandidate *rival = find_rival (self, move);
  char *own = rival != NULL ? tell_own_reason (self, rival) : g_strdup (self->summary);
  g_autofree char *choice = NULL;

  if (own != NULL || rival == NULL)
    return own;
  choice = tell_choice (self);
  if (ta_explanation_margin (self, rival) == TA_MARGIN_TOSS_UP)
    return tell_toss_up (self, rival, choice);
  return ta_join_sentences (g_steal_pointer (&choice), tell_rival (self, rival));
}

gboolean
ta_explanation_hides_fault (const TaExplanation *self, TaMove move)
{
  const TaCandidate *rival = find_rival (self, move);

  return rival != NULL && self->narrator != NULL && self->narrator->hides_fault != NULL &&
         self->narrator->hides_fault (self, rival);
}

gboolean
ta_explanation_faults_style (const TaExplanation *self, TaMove move)
{
  const TaCandidate *rival = find_rival (self, move);

  return rival != NULL && self->narrator != NULL && self->narrator->is_matter_of_style != NULL &&
         self->narrator->is_matter_of_style (self, rival);
}

gboolean
ta_explanation_fault_lies_ahead (const TaExplanation *self, TaMove move)
{
  const TaCandidate *rival = find_rival (self, move);

  if (rival == NULL || ta_explanation_risk_decides (self, rival))
    return FALSE;
  return rival->marks != NULL ? rival->marks->moves > 1
                              : self->depth > 1 && is_only_weaker (self, rival);
}

char *
ta_explanation_hint_at_drawback (const TaExplanation *self, TaMove move)
{
  const TaCandidate *rival = find_rival (self, move);
  TaExplanation covered = *self;

  if (rival == NULL || ta_explanation_margin (self, rival) == TA_MARGIN_TOSS_UP)
    return NULL;
  covered.hides_choice = TRUE;
  return ta_explanation_tell_drawback (&covered, rival);
}

char *
ta_explanation_hint_at_fault (const TaExplanation *self, TaMove move)
{
  return self->narrator != NULL && self->narrator->hint_at_fault != NULL
             ? self->narrator->hint_at_fault (self, move)
             : NULL;
}

const char *
ta_explanation_label_fault (const TaExplanation *self, TaMove move)
{
  return self->narrator != NULL && self->narrator->label_fault != NULL
             ? self->narrator->label_fault (self, move)
             : NULL;
}

char *
ta_explanation_hint_at_choice (const TaExplanation *self)
{
  return self->narrator != NULL && self->narrator->hint_at_choice != NULL
             ? self->narrator->hint_at_choice (self)
             : NULL;
}

static char *
tell_oversight (const TaExplanation *self, TaMove played)
{
  return self->narrator != NULL && self->narrator->tell_oversight != NULL &&
                 ta_explanation_find (self, played) == NULL
             ? self->narrator->tell_oversight (self, played)
             : NULL;
}

char *
ta_explanation_tell_regret (const TaExplanation *self, TaMove played)
{
  static const char *const frames[][2] = {
    [TA_MARGIN_TOSS_UP] = { N_ ("{rival} was just as good as {choice}.") },
    [TA_MARGIN_CLOSE] = { N_ ("{rival} was nearly as good as {choice}.") },
    [TA_MARGIN_WORSE] = { N_ ("{rival} was worse than {choice}."),
                          N_ ("{rival} was worse than {choice}: {drawback}.") },
    [TA_MARGIN_FAR_WORSE] = { N_ ("{rival} was far worse than {choice}."),
                              N_ ("{rival} was far worse than {choice}: {drawback}.") },
  };
  const TaCandidate *rival = find_rival (self, played);
  g_autofree char *name = NULL;
  g_autofree char *best = NULL;
  g_autofree char *drawback = NULL;
  gboolean needs_plans;
  TaMargin margin;

  if (rival == NULL)
    return tell_oversight (self, played);
  margin = ta_explanation_margin (self, rival);
  name = ta_explanation_name_move (self, played);
  best = ta_explanation_name_move (self, self->move);
  /* Such a fault means little without the plans, and those have moved on. */
  needs_plans = ta_explanation_fault_lies_ahead (self, played);
  drawback =
      margin > TA_MARGIN_CLOSE && !needs_plans ? ta_explanation_tell_drawback (self, rival) : NULL;
  return ta_format_fill (_ (frames[margin][drawback != NULL]), "{rival}", name, "{choice}", best,
                         "{drawback}", drawback, NULL);
}

int
ta_explanation_switch_depth (const TaExplanation *self)
{
  for (guint depth = self->n_depths; depth > 1; depth--)
    if (self->by_depth[depth - 2] != self->move)
      return (int) depth;
  return 0;
}

char *
ta_explanation_tell_earlier_choice (const TaExplanation *self)
{
  int depth = ta_explanation_switch_depth (self);
  g_autofree char *move = NULL;

  if (self->n_depths < 2 || self->n_candidates < 2)
    return NULL;
  move = ta_explanation_name_move (self, depth == 0 ? self->move : self->by_depth[depth - 2]);
  if (depth == 0)
    return g_strdup_printf (_ ("Looking ahead changed nothing: %s was best from the first look."),
                            move);
  return g_strdup_printf (ngettext ("Looking only %d move ahead, it would play %s.",
                                    "Looking only %d moves ahead, it would play %s.", depth - 1),
                          depth - 1, move);
}

char *
ta_explanation_tell_switch (const TaExplanation *self)
{
  int depth = ta_explanation_switch_depth (self);
  g_autofree char *best = NULL;
  g_autofree char *before = NULL;

  if (depth == 0)
    return NULL;
  best = ta_explanation_name_move (self, self->move);
  before = ta_explanation_name_move (self, self->by_depth[depth - 2]);
  if (self->seen_at_switch == NULL)
    return g_strdup_printf (_ ("At depth %d, %s edges ahead."), depth, best);
  if (depth == self->depth && strstr (self->summary, self->seen_at_switch) != NULL)
    return g_strdup_printf (_ ("At depth %d it sees the trouble with %s."), depth, before);
  /* Translators: a depth, a move, and what speaks against that move */
  return g_strdup_printf (_ ("At depth %d it sees the trouble with %s: %s."), depth, before,
                          self->seen_at_switch);
}

char *
ta_explanation_tell_foresight (const TaExplanation *self)
{
  char *earlier = ta_explanation_tell_earlier_choice (self);

  return earlier != NULL ? ta_join_sentences (earlier, ta_explanation_tell_switch (self)) : NULL;
}

char *
ta_share_describe (const TaTerm *term, const TaShare *share)
{
  g_autofree char *count = describe_count (term, share);
  g_autofree char *weight = ta_format_number (share->weight);

  return g_strdup_printf ("%s × %s", count, weight);
}
