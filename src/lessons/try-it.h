/* The task at the end of a lesson: the page that it opens, what is set up there, and the goal. */
#pragma once

#include "lessons/exhibit.h"

typedef struct {
  const char *page;  /* A game's id, "lab", "playground" or "workshop". */
  const char *panel; /* The part of the page to show; may be NULL. */
  const char *goal;  /* The deed that completes the task; NULL if the student decides that. */
  guint amount;      /* How much of it. */

  /* At most one of these three. With none, the page opens as the student left it. */
  TaMatch *match;
  GBytes *tree;
  TaExperiment *experiment;
  TaPlayer *players[TA_MAX_PLAYERS]; /* For the match. A seat with no agent is the student's. */
} TaTryIt;

/* From the fields of one step, among which is Opens. The error names its line. */
TaTryIt *ta_try_it_new (const TaSheet *sheet, GError **error);
void ta_try_it_free (TaTryIt *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaTryIt, ta_try_it_free)
