/* What a step of a lesson shows: a position with an agent to move, a tree, or an experiment. */
#pragma once

#include "lab/experiment.h"
#include "lessons/fields.h"

#define TA_MAX_EXHIBIT_GAMES 20000

typedef enum {
  TA_EXHIBIT_BOARD = 1 << 0,
  TA_EXHIBIT_TREE = 1 << 1,
  TA_EXHIBIT_EXPERIMENT = 1 << 2,
} TaExhibitKind;

typedef struct {
  TaExhibitKind kind;
  TaMatch *match;
  TaPlayer *player;
  GBytes *tree;
  char *doubt;              /* If the tree could be read in another way, what to tell its author. */
  TaExperiment *experiment; /* With no results, and untranslated names. */
} TaExhibit;

/* The fields in force for a step. */
typedef struct {
  const TaField *fields[TA_FIELD_HEADING];
  const TaField *contestants[TA_MAX_ENTRIES];
  guint n_contestants;
  gboolean is_format_1;
} TaSheet;

/* `self` comes zeroed, and is to be cleared even after an error. That names its line, which is
 * `line` if a field is missing. */
gboolean ta_exhibit_build (TaExhibit *self, const TaSheet *sheet, guint line, GError **error);
void ta_exhibit_clear (TaExhibit *self);

/* A match to be played, with Agent and Opponent in its seats. They have their usual time limits.
 * `players` comes zeroed, and is to be cleared even after an error. */
TaMatch *ta_sheet_deal (const TaSheet *sheet, const TaGame *game, TaPlayer **players,
                        GError **error);

/* Applies a word such as "depth=2". A lesson may not name a file, or set a time limit. */
gboolean ta_exhibit_assign (TaSettings **settings, const char *word, GError **error);
/* Makes the player this agent with these defaults, if it can take the seat. */
gboolean ta_exhibit_seat (TaPlayer **player, const TaGame *game, int seat, const char *agent,
                          TaDefaults defaults, GError **error);
