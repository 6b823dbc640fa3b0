/* The practice set: the person's costliest mistakes of recent games, until each is put right at the
 * first try. docs/files.md describes its file. */
#pragma once

#include "review/review.h"

#define TA_MAX_PRACTICE 6

typedef struct {
  GPtrArray
      *mistakes;     /* Of TaMatch, the newest game first. The last move of each is the mistake. */
  GPtrArray *solved; /* A fingerprint of each recent one that was put right, so it stays out. */
} TaPractice;

TaPractice *ta_practice_new (void);
void ta_practice_free (TaPractice *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaPractice, ta_practice_free)

/* Takes in a person's mistakes that are worth another try, and drops the oldest to make room.
 * FALSE if there was none that is new. */
gboolean ta_practice_add (TaPractice *self, const TaReview *review);

/* Removes the mistake that was made in the same position as this one. */
void ta_practice_solve (TaPractice *self, const TaMatch *mistake);

char *ta_practice_to_text (const TaPractice *self);
TaPractice *ta_practice_from_bytes (GBytes *bytes, GError **error);
