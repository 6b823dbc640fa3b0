/* The engine's results for one exhibit, each made when it is first wanted. */
#pragma once

#include "lessons/exhibit.h"

/* When the work on a step should be done, by the search or the games under way. Read it atomically.
 */
typedef struct {
  int milliseconds; /* From its beginning; 0 while that is not known. */
  int is_at_least;
} TaStepTime;

typedef struct {
  const TaExhibit *exhibit;
  TaThinking thinking;
  GPtrArray *decisions;
  TaExperiment *played;
  TaStepTime *expected;
  gint64 began;
  guint64 draft_nodes; /* Of the search under way, at its last depth. */
} TaWorkings;

TaWorkings ta_workings_begin (const TaExhibit *exhibit, TaStepTime *expected,
                              GCancellable *cancellable);
void ta_workings_clear (TaWorkings *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TaWorkings, ta_workings_clear)

/* The workings own what these return. It is NULL, with an error, if an agent fails or is cancelled.
 */
TaExplanation *ta_workings_decide (TaWorkings *self, const TaPlayer *player, GError **error);
const TaExperiment *ta_workings_play (TaWorkings *self, GError **error);
