/* Some contestants, the games that they all play, and the results so far. */
#pragma once

#include "lab/batch.h"

#define TA_MAX_ENTRIES 6
#define TA_MAX_EXPERIMENT_GAMES 100000
#define TA_MAX_RUNS 100
#define TA_MAX_FOLLOW_UPS 4 /* With more, their verdicts would not fit on the report. */
#define TA_MAX_TITLE 200
#define TA_MAX_FIRST_SEED (TA_MAX_SEED - TA_MAX_GAMES)

/* Whether the results are known to be what playing gives. */
typedef enum {
  TA_TRUST_PLAYED, /* They were played here, or a sample of them was. */
  TA_TRUST_UNCHECKED,
  TA_TRUST_DIFFERS,
} TaTrust;

typedef struct {
  char *title;
  const TaGame *game;
  TaSettings *rules;
  TaPlayer *opponent; /* Only if the rules seat one. */
  guint64 seed;
  guint games; /* In a run. */
  guint runs;  /* They count only if a contestant learns: each starts it afresh. */
  guint n_entries;
  TaPlayer *players[TA_MAX_ENTRIES]; /* The contestants. */
  GArray *rows[TA_MAX_ENTRIES];      /* Of TaGameRow, by index. An unfinished game has no moves. */
  guint finished[TA_MAX_ENTRIES];
  const TaSetting *swept; /* Optional: the one setting that the contestants differ in. */
  /* Optional: the verdict that this experiment puts to the test again, and who led in it. */
  char *first_verdict;
  guint first_leader;
  char *follow_ups[TA_MAX_FOLLOW_UPS + 1]; /* The verdicts since that one, and then NULLs. */
  TaTrust trust;
} TaExperiment;

/* With the usual rules, no contestants, and the game's first opponent if it needs one. */
TaExperiment *ta_experiment_new (const TaGame *game);
/* With the results, or without. */
TaExperiment *ta_experiment_copy (const TaExperiment *self, gboolean with_rows);
void ta_experiment_free (TaExperiment *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaExperiment, ta_experiment_free)

/* Into an experiment that has no earlier verdicts. */
void ta_experiment_copy_verdicts (TaExperiment *self, const TaExperiment *from);
guint ta_experiment_count_follow_ups (const TaExperiment *self);

/* Every change to what is played forgets the results. The experiment takes a copy of the player,
 * with no time limit, so that its games repeat. One that is named after its agent gets a name that
 * says what differs from the defaults. */
void ta_experiment_set_entry (TaExperiment *self, guint place, const TaPlayer *player);
void ta_experiment_remove_entry (TaExperiment *self, guint place);
void ta_experiment_set_rules (TaExperiment *self, TaSettings *rules);
/* NULL for none. */
void ta_experiment_set_opponent (TaExperiment *self, const TaPlayer *player);
/* Replaces the contestants with `steps` of the first, whose setting runs evenly over a range. */
void ta_experiment_sweep (TaExperiment *self, const TaSetting *setting, double from, double to,
                          guint steps);
/* After a change, copies from the earlier experiment each result that would come out the same if it
 * were played again. */
void ta_experiment_inherit (TaExperiment *self, const TaExperiment *before);
/* A contestant is tied to its network when it is entered. This tries again where the file could not
 * be read then. */
gboolean ta_experiment_seal (TaExperiment *self, GError **error);
/* Runs the scripts among its players, as ta_player_wake () does, and keeps the results. */
gboolean ta_experiment_wake (TaExperiment *self, GCancellable *cancellable, GError **error);

typedef struct {
  double from;
  double to;
  guint steps;
} TaSweep;

/* A range worth trying for a setting that has this value now. */
TaSweep ta_sweep_suggest (const TaSetting *setting, double value);

/* "depth=2 evaluation=lines": what differs from the command line's defaults, and has a say. */
char *ta_print_changes (const TaSettingGroup *const *groups, const TaSettings *settings,
                        const char *prefix);
/* The same for people, in their language: "Depth: 2 · Evaluation: Lines". */
char *ta_describe_changes (const TaSettingGroup *const *groups, const TaSettings *settings);
/* Its agent, and those changes. */
char *ta_describe_contestant (const TaPlayer *player);

/* Says why it cannot be run. */
gboolean ta_experiment_check (const TaExperiment *self, GError **error);
gboolean ta_experiment_check_entry (const TaExperiment *self, guint place, GError **error);

gboolean ta_experiment_has_learner (const TaExperiment *self);
guint ta_experiment_count_runs (const TaExperiment *self);
/* For each contestant. */
guint ta_experiment_count_games (const TaExperiment *self);
guint ta_experiment_count_finished (const TaExperiment *self);
gboolean ta_experiment_is_complete (const TaExperiment *self);

/* NULL unless that game is finished. */
const TaGameRow *ta_experiment_get_row (const TaExperiment *self, guint place, guint index);
void ta_experiment_put_row (TaExperiment *self, guint place, TaGameRow row);

/* What `thinkaloud-cli run` would play for one run of one contestant. It borrows from the
 * experiment. */
TaBatch ta_experiment_make_batch (const TaExperiment *self, guint place, guint run);

/* Plays a game again. For a learner, it first plays the earlier games of that run. NULL if an agent
 * fails or it is cancelled. */
TaMatch *ta_experiment_replay (const TaExperiment *self, guint place, guint index,
                               GCancellable *cancellable, GError **error);
