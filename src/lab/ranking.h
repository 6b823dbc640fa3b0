/* A class's scripts and presets, played on the same seeds and ranked. One that is broken gets an
 * error in place of its figures, and spoils nothing else. */
#pragma once

#include "lab/batch.h"
#include "util/statistics.h"

#define TA_MAX_RANKED 1000

typedef struct {
  char *file; /* Its path from the folder that was named, or else its own name. */
  char *name;
  TaPlayer *player; /* NULL if the file cannot be read. A script is dormant until it is played. */
  char *error;      /* Why it has no figures. */

  guint place; /* From 1, and shared by equal means. 0 without figures. */
  guint games;
  guint wins;
  double mean;           /* The score, or in a game without points the share of wins. */
  TaInterval interval;   /* Of 95%. Its ends are NAN for the score of a single game. */
  double seconds_a_move; /* On a processor, for its own moves. */
} TaRankedEntry;

typedef struct {
  /* All but its first player, `on_game`, `on_move` and `data`. The opponent is awake. */
  TaBatch batch;
  /* Optional: each NAME=VALUE overrides that setting in every entry that has it. */
  const char *const *assignments;
  /* Optional. Called on any thread, but never twice at once, with the share that is done. */
  void (*on_progress) (double done, gpointer data);
  gpointer data;
} TaRankingPlan;

/* An array of TaRankedEntry from these files, and from the scripts and presets in these folders.
 * It runs nothing. */
GPtrArray *ta_ranking_collect (const TaGame *game, const char *const *paths, GError **error);

/* Runs the scripts, plays, and sorts the entries: the best first, and those with an error last.
 * It blocks, and may be called again. It fails if it is cancelled, if no script can be run on this
 * computer, or if no entry has a setting that is assigned. */
gboolean ta_ranking_play (GPtrArray *entries, const TaRankingPlan *plan, GError **error);

/* "7,310 ± 420", or a share of wins with its interval. */
char *ta_ranking_describe_mean (const TaRankedEntry *entry, const TaGame *game);
/* "0.42 ms" */
char *ta_ranking_describe_time (const TaRankedEntry *entry);

JsonObject *ta_ranking_to_json (const GPtrArray *entries, const TaBatch *batch);
/* It leaves out the times, so the same seed always gives the same file. */
char *ta_ranking_to_csv (const GPtrArray *entries, const TaBatch *batch);
