/* Where things are stored: in the data folder and GSettings, or nowhere. A lesson or a replay is
 * given the storage that keeps nothing, and so cannot touch the person's games or scores.
 *
 * Emits "trouble" (const char *sentence) for any of its files, and "closing" just before they are
 * all saved for the last time. */
#pragma once

#include "app/store/recent.h"
#include "core/player.h"
#include "util/save-file.h"

#define TA_TYPE_STORAGE (ta_storage_get_type ())
G_DECLARE_FINAL_TYPE (TaStorage, ta_storage, TA, STORAGE, GObject)

/* There is one of each, and they last. */
TaStorage *ta_storage_home (void);
TaStorage *ta_storage_nowhere (void);

/* Each returns a new object. */
GSettings *ta_storage_open_settings (TaStorage *self, const TaGame *game);
TaPlayer *ta_storage_open_player (TaStorage *self, const TaGame *game, const TaAgent *agent);

/* The path of a file in the data folder, or of a new entry of Recent Work. NULL for nowhere. */
char *ta_storage_make_path (TaStorage *self, const char *folder, const char *name);
char *ta_storage_make_recent_path (TaStorage *self, TaRecentLabel label);

/* Reports the file's trouble, and flushes it on closing. */
void ta_storage_watch_file (TaStorage *self, TaSaveFile *file);
/* The same for a file that another instance may write too. Saving then moves to Recent Work,
 * under a title made from the label's. */
void ta_storage_share_file (TaStorage *self, TaSaveFile *file, TaRecentLabel label);

/* Adds an entry to Recent Work, at once. They take the bytes and the text. */
void ta_storage_keep (TaStorage *self, TaRecentLabel label, GBytes *bytes);
void ta_storage_keep_text (TaStorage *self, TaRecentLabel label, char *text);
/* The same on any thread, but it tries only once, reports no trouble, and leaves the bytes. */
gboolean ta_storage_try_to_keep (TaStorage *self, TaRecentLabel label, GBytes *bytes);

/* Of TaRecentEntry, the newest first. */
GPtrArray *ta_storage_list_recent (void);

/* Saves all that is unsaved, whether or not its owner is ever disposed of. */
void ta_storage_close (TaStorage *self);
