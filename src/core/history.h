/* The steps of a match, in about 20 bytes a move. They lie on pages of 256. A page holds its first
 * step as a checkpoint, and of the others only what cannot be worked out: the plays, and knowledge
 * that was given from outside. Copies of a history share their pages.
 *
 * The eight pages that were used last are open, which means that they have all their steps at
 * hand. Opening another plays its moves again. So a step lasts until eight other pages have been
 * asked for, and a match of under 2,048 moves is never replayed. */
#pragma once

#include "core/step.h"

typedef struct TaHistory TaHistory;

/* Makes the step that `play` leads to from `before`, which follows `number` moves. */
typedef TaStep *(*TaStepMaker) (gconstpointer match, guint number, const TaStep *before,
                                const TaPlay *play);

TaHistory *ta_history_new (const TaStep *first);
TaHistory *ta_history_copy (TaHistory *self);
void ta_history_free (TaHistory *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaHistory, ta_history_free)

/* In moves, so the last step has this number. */
guint ta_history_get_length (const TaHistory *self);

/* Forgets the steps from this number on, and adds this one, whose move was made from `seat`. */
void ta_history_put (TaHistory *self, guint number, const TaStep *step, int seat);

const TaStep *ta_history_get_step (TaHistory *self, guint number, TaStepMaker make,
                                   gconstpointer match);

/* These replay nothing. They tell of the move that led to a step. */
TaPlay ta_history_get_play (const TaHistory *self, guint number);
int ta_history_get_seat (const TaHistory *self, guint number);
/* A later number, before which all moves from this one on have one seat, player and settings. */
guint ta_history_skip_same_mover (const TaHistory *self, guint number);

/* Puts the knowledge that was given at this number into a step that is being made. */
void ta_history_give_again (const TaHistory *self, guint number, TaStep *step);
