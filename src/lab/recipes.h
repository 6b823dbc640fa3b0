/* Ready-made experiments. */
#pragma once

#include "lab/experiment.h"

/* The texts are untranslated. */
typedef struct {
  const char *title;
  const char *game;
  const char *opponent; /* Optional, like `swept`. */
  const char *swept;
  guint games;
  guint runs;
  struct {
    const char *name;
    const char *words; /* For ta_player_new_from_words (). */
  } entries[TA_MAX_ENTRIES];
} TaRecipe;

/* Ends with an empty one. */
extern const TaRecipe ta_recipes[];

TaExperiment *ta_recipe_make (const TaRecipe *recipe);
