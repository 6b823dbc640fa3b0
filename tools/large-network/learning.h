/* Rating boards, and correcting the weights after a leg. */
#pragma once

#include "training.h"

#define PATTERNS TA_2048_STAGE_PATTERNS
#define LONGEST_LEG 1024 /* One that puts its merges off for so long is lost. */

/* A board right after a move. */
typedef struct {
  guint32 features[PATTERNS];
  Ta2048Packed board;
  guint group;
  guint phase;
  float earned; /* The price of its tiles, and their prizes. */
} Step;

typedef struct {
  Step steps[LONGEST_LEG];
  guint length;
  float outcome; /* What it had earned in the end, and what was still to come. */
  gboolean lost;
} Leg;

/* Call it before any of the others. */
void fill_tables (void);

/* The points that it takes to build its tiles from 2s. */
float price_of (Ta2048Packed board);
guint level_of (Ta2048Packed board);

/* Also starts to fetch the step's weights. */
void read_board (const Training *self, Ta2048Packed board, Step *step);

/* What it has earned, plus what the network expects is still to come. */
float rate (const Training *self, const Step *step);

void learn (Training *self, const Leg *leg);

/* From the stage before, at half their size. */
void inherit_weights (Training *self, guint stage);
