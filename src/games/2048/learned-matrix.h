/* The knowledge of the `gradient` agent: a score for every cell. After each of its moves, the
 * scores shift towards where it foresaw the tiles. */
#pragma once

#include "core/knowledge.h"

#define TA_2048_MAX_CELL_SCORE 1e9

typedef struct {
  int rows;
  int columns;
  guint64 updates;
  double values[]; /* The score of each cell, and then what the last update added to each. */
} Ta2048Matrix;

extern const TaKnowledgeType ta_2048_matrix_knowledge;
extern const TaSettingGroup ta_2048_learning_settings;

/* The score that a cell starts with. */
double ta_2048_matrix_head_start (const Ta2048Matrix *matrix, int cell);

const Ta2048Matrix *ta_2048_matrix_get (GBytes *knowledge);
double ta_2048_matrix_last_change (const Ta2048Matrix *matrix, int cell);

/* The same knowledge with one score changed. */
GBytes *ta_2048_matrix_edit (GBytes *knowledge, int cell, double score);
