/* The state of a match after some moves. Only the match makes steps. */
#pragma once

#include "core/agent.h"

/* One move, and how it came to be played. */
typedef struct {
  TaMove move;
  const TaAgent *agent; /* Who played it; NULL for a person. */
  /* Who gave the value: that agent, the one advising the person, or NULL. */
  const TaAgent *judge;
  TaSettings *settings; /* The judge's. */
  int depth;
  double value;
  TaLine best_line;
  const char *name; /* Of the player who played it, if a person chose that name. */
} TaPlay;

/* An agent in a seat, and what it knows. */
typedef struct {
  const TaAgent *agent;
  int player;
  GBytes *knowledge;
  gboolean given; /* Set from outside at this step, rather than learned from the move. */
} TaMind;

/* A finished step never changes, so copies of a match share it. */
typedef struct {
  TaPlay play; /* The move that led here; empty in step 0. */
  TaPosition position;
  double scores[TA_MAX_PLAYERS];
  GArray *minds; /* Of TaMind; may be NULL. */
} TaStep;

/* With the position and scores of `model`, and no minds yet. */
TaStep *ta_step_new (const TaStep *model, const TaPlay *play);
TaStep *ta_step_ref (const TaStep *self);
void ta_step_unref (TaStep *self);

guint ta_step_count_minds (const TaStep *self);
const TaMind *ta_step_get_mind (const TaStep *self, guint index);
/* NULL if the agent knows nothing in that seat. */
const TaMind *ta_step_find_mind (const TaStep *self, const TaAgent *agent, int player);
/* Adds the mind, or replaces that of its agent and seat. Only for a step that is being made. */
void ta_step_put_mind (TaStep *self, TaMind mind);
