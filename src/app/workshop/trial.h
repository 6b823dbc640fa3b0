/* Finds out whether a new version of a script works, away from the board, where the last working
 * version plays on. It works if it loads and chooses a move. */
#pragma once

#include "core/match.h"

typedef struct {
  TaPlayer *woken;   /* The last working version, if that was dormant and could be run. */
  TaPlayer *version; /* One of these two. */
  GError *error;
  char *choice; /* The name of the move that the version chose. */
} TaTrial;

void ta_trial_free (TaTrial *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaTrial, ta_trial_free)

/* Asks about the position on the board of the match, which must have a legal move. `before` is the
 * last working version, or NULL. It is run too if it is dormant. */
void ta_trial_async (const char *source, const TaPlayer *before, const TaMatch *match,
                     GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
/* NULL if cancelled. */
TaTrial *ta_trial_finish (GAsyncResult *result);

/* Gives a new version the slider values of the one before. Where the code now gives a setting
 * another value than it did, the code wins. */
void ta_carry_sliders (TaPlayer *version, const TaPlayer *before);
