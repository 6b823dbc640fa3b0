/* What would change an agent's mind: for each weight, the nearest value at which it chooses another
 * move. Every answer is a decision that was really made with that value. */
#pragma once

#include "core/explanation.h"

typedef struct {
  const TaSetting *setting;
  guint term;   /* Among those of the explanation. */
  double value; /* Within 2% past the change, with as few digits as that allows. */
  TaMove move;  /* What it then chooses, at the depth of the explanation. */
} TaTippingPoint;

/* Whether there is anything to look for: a weight, and another move. */
gboolean ta_tipping_has_weights (const TaExplanation *explanation);

/* An array of TaTippingPoint, the smallest relative change first, without the weights that change
 * nothing within their range. It decides some hundreds of times, so call it on a thread, with a
 * workspace of its own. NULL only if cancelled. */
GArray *ta_tipping_points_find (const TaExplanation *explanation, const TaThinking *thinking);

/* "It would switch to Right if Smoothness were 1.3 instead of 0.5." */
char *ta_tipping_point_tell (const TaTippingPoint *point, const TaExplanation *explanation);

JsonArray *ta_tipping_points_to_json (GArray *points, const TaExplanation *explanation);
