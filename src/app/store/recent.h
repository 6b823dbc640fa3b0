/* Recent Work: the folder that holds whatever would otherwise be lost when something else takes its
 * place. Each entry is an ordinary file in its usual format, with its title in its name. There is
 * no index, so two instances of the app can both add to it. */
#pragma once

#include "core/game.h"

typedef enum {
  TA_RECENT_GAME,   /* One that a new game replaced. */
  TA_RECENT_OPENED, /* A match that is played beside the game in progress. */
  TA_RECENT_EXPERIMENT,
  TA_RECENT_NETWORK,
  TA_RECENT_KNOWLEDGE,
  TA_RECENT_SETTINGS,
  TA_RECENT_TREE,
  TA_RECENT_ANSWERS,
  TA_RECENT_SCRIPT,
  TA_N_RECENT_KINDS,
} TaRecentKind;

typedef struct {
  TaRecentKind kind;
  const TaGame *game; /* NULL for an experiment, a tree or answers. */
  const char *title;
} TaRecentLabel;

typedef struct {
  TaRecentKind kind;
  const TaGame *game;
  char *title;
  char *path;
  gint64 microseconds; /* When it was last saved, since 1970. */
} TaRecentEntry;

/* The path for an entry. The same bytes always give the same path, and NULL always gives a new one.
 * The oldest entries of that kind and game are deleted to make room. */
char *ta_recent_make_path (const char *data_folder, TaRecentLabel label, GBytes *bytes);

/* Of TaRecentEntry, the newest first. */
GPtrArray *ta_recent_list (const char *data_folder);
