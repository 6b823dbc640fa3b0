/* Experiments as a game writes them down. The titles and names are untranslated. */
#pragma once

#include "core/agent.h"

#define TA_MAX_RECIPE_PLAYERS 6

/* One of the Lab's examples. */
struct TaRecipe {
  const char *title;
  const TaGame *game;
  const char *opponent; /* Optional: words for the player in the second seat. */
  const char *swept;    /* Optional: the setting in which the entries differ. */
  guint games;
  guint runs;
  TaPlayerRecipe entries[TA_MAX_RECIPE_PLAYERS];
};
