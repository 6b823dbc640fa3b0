/* A network teaching itself: its curve, a game that it plays, and one update spelled out. */
#pragma once

#include "app/widgets/template.h"
#include "core/game.h"

#define TA_TYPE_LEARNING_VIEW (ta_learning_view_get_type ())
G_DECLARE_FINAL_TYPE (TaLearningView, ta_learning_view, TA, LEARNING_VIEW, AdwBin)

/* `contexts` has one for each game. */
void ta_learning_view_set_contexts (TaLearningView *self, GPtrArray *contexts);

/* Stops the training, if any is under way. */
void ta_learning_view_stop (TaLearningView *self);

/* Shows this game's network, with these weights in place of the ones that it has. */
gboolean ta_learning_view_open (TaLearningView *self, const TaGame *game, GBytes *bytes,
                                GError **error);
