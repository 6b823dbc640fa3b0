/* An explanation in words: how far apart two moves are, and why. The game says what a move does on
 * its board, and this file puts that into the same frames for every game. A text is in the user's
 * language, and all of it comes from the explanation: nothing here searches. */
#pragma once

#include "core/explanation.h"

/* How far a candidate is behind the best, which is the choice unless the agent slipped. It does not
 * depend on the other candidates. */
typedef enum {
  TA_MARGIN_NONE, /* The agent does not judge moves. */
  TA_MARGIN_BEST,
  TA_MARGIN_TOSS_UP,
  TA_MARGIN_CLOSE,
  TA_MARGIN_WORSE,
  TA_MARGIN_FAR_WORSE,
} TaMargin;

/* A game's words. Each function is optional, and returns NULL where it has nothing to say. A
 * `rival` is one of the explanation's candidates, and never the choice. */
struct TaNarrator {
  /* What the choice does on this board, as a sentence: "Left joins the two 16s in the top row." */
  char *(*tell_choice) (const TaExplanation *explanation);
  /* What speaks against the rival, as a main clause to follow a colon, with no full stop: "it pulls
   * the 512 out of its corner". */
  char *(*tell_drawback) (const TaExplanation *explanation, const TaCandidate *rival);
  /* The whole reason for the choice, for when the standard sentences do not fit. `rival` is NULL
   * for the summary. */
  char *(*tell_reason) (const TaExplanation *explanation, const TaCandidate *rival);
  /* In place of the explanation's `gaps`. TA_MARGIN_NONE leaves it to them. */
  TaMargin (*measure_margin) (const TaExplanation *explanation, const TaCandidate *rival);
  /* A sentence on what was overlooked by playing a move that is no candidate. */
  char *(*tell_oversight) (const TaExplanation *explanation, TaMove played);
  /* A sentence on what is wrong with any move, with no figures and without naming the choice. */
  char *(*hint_at_fault) (const TaExplanation *explanation, TaMove played);
  /* The same in a few words, for a list. */
  const char *(*label_fault) (const TaExplanation *explanation, TaMove played);
  /* A sentence that narrows the search for the choice, without naming it. */
  char *(*hint_at_choice) (const TaExplanation *explanation);
  /* Whether the rival is worse for a reason that nobody could see on the board. */
  gboolean (*hides_fault) (const TaExplanation *explanation, const TaCandidate *rival);
  /* Whether only someone who plays as the agent does would take the rival's fault for one. */
  gboolean (*is_matter_of_style) (const TaExplanation *explanation, const TaCandidate *rival);
  /* A rival that looks better than the choice at first sight, and so needs its reason most. */
  const TaCandidate *(*find_tempting) (const TaExplanation *explanation);
  /* Words around a rival's name at the start of its sentence, such as "Putting it in {move}". */
  const char *(*name_rival) (const TaExplanation *explanation, const TaCandidate *rival);
};

TaMargin ta_explanation_margin (const TaExplanation *self, const TaCandidate *candidate);
/* For JSON: "best", "toss-up", "close", "worse" or "far-worse". */
const char *ta_margin_name (TaMargin margin);
/* The same in the user's language, or "" for none. */
const char *ta_margin_describe (TaMargin margin);

/* The candidate that the summary holds against the choice: a tempting one, else the runner-up or,
 * if that is a toss-up, the move to avoid. NULL if there is no other move. */
const TaCandidate *ta_explanation_usual_rival (const TaExplanation *self);

/* The text for `summary`, from the narrator. NULL if there is none, or it has nothing to say. */
char *ta_explanation_narrate (const TaExplanation *self);

/* Whether the narrator says that nobody could see what is wrong with this move. */
gboolean ta_explanation_hides_fault (const TaExplanation *self, TaMove move);
/* Whether it says that the fault is a matter of the agent's style. */
gboolean ta_explanation_faults_style (const TaExplanation *self, TaMove move);

/* Why it makes its choice and not this move. For the choice itself that is the summary. */
char *ta_explanation_tell_against (const TaExplanation *self, TaMove move);

/* One line on what playing this move gave up, or that it was as good. NULL if it is the choice, or
 * the agent has nothing to say of it. */
char *ta_explanation_tell_regret (const TaExplanation *self, TaMove played);

/* The clause on what speaks against a rival: the narrator's, or else one from the terms. NULL if
 * there is nothing to say. */
char *ta_explanation_tell_drawback (const TaExplanation *self, const TaCandidate *rival);

/* Whether that only shows some moves into the plans. A risk of losing needs no picture. */
gboolean ta_explanation_fault_lies_ahead (const TaExplanation *self, TaMove move);

/* Whether the narrator has a clause against the rival, so that more than a term can be told. */
gboolean ta_explanation_names_fault (const TaExplanation *self, const TaCandidate *rival);

/* The drawback without naming the choice, for a student who has yet to find it. It is also NULL if
 * the move is not clearly worse. */
char *ta_explanation_hint_at_drawback (const TaExplanation *self, TaMove move);

/* The same as a sentence of its own, from a narrator that has one. The move need be no candidate.
 */
char *ta_explanation_hint_at_fault (const TaExplanation *self, TaMove move);
/* And in a few words, or NULL. */
const char *ta_explanation_label_fault (const TaExplanation *self, TaMove move);

/* Where to look for the choice, or NULL. */
char *ta_explanation_hint_at_choice (const TaExplanation *self);

/* The depth at which the agent last changed its mind, and came to this choice. 0 if it never
 * did. */
int ta_explanation_switch_depth (const TaExplanation *self);
/* What it would play if it looked less far. NULL unless it looked at least two moves ahead. */
char *ta_explanation_tell_earlier_choice (const TaExplanation *self);
/* What it saw at the depth at which it switched. NULL if it never did. */
char *ta_explanation_tell_switch (const TaExplanation *self);
/* Both, or NULL. */
char *ta_explanation_tell_foresight (const TaExplanation *self);

/* The term on which the choice gains most over the rival. Needs terms. */
guint ta_explanation_deciding_term (const TaExplanation *self, const TaCandidate *rival);
/* The chance of losing within the search, or 0 if that is not among the terms. */
double ta_candidate_risk (const TaExplanation *self, const TaCandidate *candidate);
/* What the move scores at once. */
double ta_explanation_count_points (const TaExplanation *self, TaMove move);
/* Whether the rival is more likely to lose than the choice. */
gboolean ta_explanation_is_riskier (const TaExplanation *self, const TaCandidate *rival);
/* Whether most of the rival's gap comes from losing more often. A lost leaf earns nothing on any
 * term, so the terms alone do not show that. */
gboolean ta_explanation_risk_decides (const TaExplanation *self, const TaCandidate *rival);
/* Whether that is so of the played move, and the other is as safe as the choice. */
gboolean ta_explanation_escapes_risk (const TaExplanation *self, const TaCandidate *played,
                                      const TaCandidate *other);
/* Whether the played move scored less than the choice, and the other as much, with no more risk. */
gboolean ta_explanation_makes_missed_points (const TaExplanation *self, TaMove played,
                                             const TaCandidate *other);
/* Whether every move is sure to lose. */
gboolean ta_explanation_is_doomed (const TaExplanation *self);

/* A share as its raw value with its unit, times its weight: "10.9 cells × 1.5". */
char *ta_share_describe (const TaTerm *term, const TaShare *share);
