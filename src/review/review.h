/* Grades every move of a match against a judge, and keeps what chance did apart from that. */
#pragma once

#include "lab/batch.h"

#define TA_REVIEW_EXPLAINED 3
/* The least share of a distant forecast that is worth a figure. */
#define TA_REVIEW_NOTICEABLE 0.01

typedef enum {
  TA_GRADE_UNRATED, /* The judge cannot take this seat, or did not weigh this move. */
  TA_GRADE_FORCED,
  TA_GRADE_BEST,
  TA_GRADE_GOOD,
  TA_GRADE_MISTAKE,
} TaGrade;

/* What the game's familiar agent makes of a mistake. */
typedef enum {
  TA_OPINION_NONE,
  TA_OPINION_LIKES_IT, /* It finds nothing better. */
  TA_OPINION_DIFFERS,  /* On the best move or on why, so the judge gives the reason. */
  TA_OPINION_AGREES,   /* It calls the move worse too, and would do as the judge does. */
} TaOpinion;

typedef struct {
  int player;
  TaMove move;
  TaMove best;
  double value;
  double best_value;
  double spread; /* From the best move to the worst. */
  double loss;
  double luck; /* What chance did before this player's next move, against its average. */
  TaGrade grade;
  TaOpinion opinion;
  gboolean shows_at_once;     /* It or the judge has a reason that needs no looking ahead. */
  gboolean is_plain;          /* It or the judge has a reason that is no matter of style. */
  gboolean is_clear_cut;      /* And every other move is nearly best, or plainly at fault too. */
  gboolean is_hidden;         /* The judge itself says that nobody could see the fault. */
  TaExplanation *second;      /* That agent's decision, if it agrees and rates moves. */
  TaExplanation *explanation; /* Of a loss. Among many, only of the listed mistakes. */
} TaGradedMove;

typedef struct {
  guint moves; /* That were graded. */
  guint best;  /* Forced moves count too. */
  guint mistakes;
  double loss;
  double luck; /* Like the loss, a sum over the moves that were graded. */
  guint n_costliest;
  guint costliest[TA_REVIEW_EXPLAINED]; /* Places among the marks, the worst first. */
  guint n_to_retry;
  guint to_retry[TA_REVIEW_EXPLAINED]; /* Likewise: those that are worth another try. */
} TaReviewTotals;

typedef struct {
  TaMatch *match;
  TaPlayer *judge;
  const TaAgent *familiar; /* Who gave the second opinions, or NULL. */
  guint n_marks;
  TaGradedMove *marks; /* One for each move, those that were undone included. */
  gboolean has_chance;
  /* What the judge expects of a whole game, if that is so far above the score that its points would
   * mean nothing to the player. Otherwise 0. */
  double distant_forecast;
  TaReviewTotals totals[TA_MAX_PLAYERS];
} TaReview;

/* The strongest of the game's judges that can play by these rules. Unref its settings. */
TaPlayer *ta_review_find_judge (const TaMatch *match);

/* Says why this agent cannot judge the match. */
gboolean ta_review_check_judge (const TaMatch *match, const TaPlayer *judge, GError **error);

/* Blocks. NULL if the judge fails or is cancelled. `progress` is optional, and counts the moves
 * atomically. */
TaReview *ta_review_new (const TaMatch *match, const TaPlayer *judge, int *progress,
                         GCancellable *cancellable, GError **error);
void ta_review_free (TaReview *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaReview, ta_review_free)

/* Puts a mistake into a list of up to TA_REVIEW_EXPLAINED places, the costliest first. Returns the
 * list's new length. */
guint ta_review_rank_mistake (const TaReview *self, guint played, guint *places, guint count);

gboolean ta_review_is_among_costliest (const TaReview *self, guint played);

/* The two kinds of mistake under a judge that knows results. */
gboolean ta_review_threw_win_away (const TaReview *self, guint played);
gboolean ta_review_hastened_loss (const TaReview *self, guint played);

/* Whether no chance of winning was left to lose, so that the move's grade means little. */
gboolean ta_review_was_hopeless (const TaReview *self, guint played);

/* The luck between a move and the same player's next. Where two players share one chance of
 * winning, that includes the other's turn, but is never more than there was to win or lose. */
double ta_review_find_luck (const TaReview *self, guint played);

/* The same player's graded move, or mistake, before (−1) or after (1) this one; else this one. */
guint ta_review_find_neighbour (const TaReview *self, guint played, int direction,
                                gboolean only_mistakes);

JsonObject *ta_review_to_json (const TaReview *review);
