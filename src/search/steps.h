/* A whole recorded tree as the steps of the textbook algorithm, to go through in either
 * direction, with a line of narration and of pseudocode for each. */
#pragma once

#include "search/tree.h"

typedef enum {
  TA_ACTION_ENTER,
  TA_ACTION_READ,   /* A leaf. */
  TA_ACTION_UPDATE, /* A child's value comes back. */
  TA_ACTION_PRUNE,
  TA_ACTION_RETURN,
} TaAction;

typedef struct {
  TaAction action;
  const TaTreeNode *node;
  const TaTreeNode *child; /* For an update. */
  TaSearchWindow window;   /* The node's, after this step. */
  double so_far;           /* Its highest, lowest or weighted sum; NAN before any child. */
  gboolean improved;       /* The update changed that. */
} TaSearchStep;

typedef struct {
  const char *text; /* Untranslated. */
  int indent;
  TaNodeKind kind; /* The line is only for nodes of this kind, unless that is a leaf. */
  guint actions;   /* A bit for each action that lights it. */
} TaCodeLine;

/* An array of TaSearchStep, for a tree with every level kept. Numbers the tree's nodes. */
GArray *ta_steps_new (TaTree *tree);

/* The node's own latest step, up to step `now`; NULL if it has not been entered by then. */
const TaSearchStep *ta_steps_latest (GArray *steps, const TaTreeNode *node, guint now);

/* The TaCodeLines of the algorithm that took these steps, for the kinds of node that it met. */
GArray *ta_steps_list_code (const TaTree *tree, GArray *steps);

/* Where "step over" leads: past one whole branch, to the step that takes in its value. */
guint ta_steps_over (GArray *steps, guint now);
/* 0 if no cut is left. */
guint ta_steps_next_cut (GArray *steps, guint now);

char *ta_step_narrate (const TaTree *tree, const TaSearchStep *step);
gboolean ta_step_lights (const TaSearchStep *step, const TaCodeLine *line);
const char *ta_action_name (TaAction action);
