/* The kinds of figure that a lesson can quote, each read off a result of the engine's. */
#pragma once

#include "lessons/exhibit.h"
#include "search/tree.h"

typedef enum {
  TA_UNIT_PLAIN,
  TA_UNIT_PERCENT, /* 25 is 25%. */
  TA_UNIT_TIMES,
} TaUnit;

typedef struct {
  double number;
  TaUnit unit;
} TaAmount;

char *ta_amount_format (TaAmount amount);

/* What a measure is taken of. Only the part for its kind of exhibit is filled in. */
typedef struct {
  const TaExplanation *decision;
  const TaCandidate *candidate; /* The choice, unless the figure names another move. */
  const TaTree *tree;           /* Searched with alpha-beta. */
  const TaExperiment *experiment;
  guint place;
} TaEvidence;

typedef struct {
  const char *name;
  TaExhibitKind exhibit;
  TaAmount (*count) (const TaEvidence *evidence); /* One of these two. */
  char *(*tell) (const TaEvidence *evidence);
} TaMeasure;

const TaMeasure *ta_measure_find (const char *typed, TaExhibitKind exhibit, GError **error);
