/* The engine's results for one exhibit, each made when it is first wanted. */
#pragma once

#include "lessons/exhibit.h"

typedef struct {
  const TaExhibit *exhibit;
  TaThinking thinking;
  GPtrArray *decisions;
  TaExperiment *played;
} TaWorkings;

TaWorkings ta_workings_begin (const TaExhibit *exhibit, GCancellable *cancellable);
void ta_workings_clear (TaWorkings *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TaWorkings, ta_workings_clear)

/* The workings own what these return. It is NULL, with an error, if an agent fails or is cancelled.
 */
TaExplanation *ta_workings_decide (TaWorkings *self, const TaContestant *player, GError **error);
const TaExperiment *ta_workings_play (TaWorkings *self, GError **error);
