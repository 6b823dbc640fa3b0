/* A match as a file; docs/files.md describes the format. Positions are not stored: reading plays
 * the moves again from the seed, so a file cannot hold a game that the rules do not allow. */
#pragma once

#include "core/match.h"
#include "util/disk.h"

char *ta_match_to_text (const TaMatch *match);
/* For a file that stays in the data folder: a network that was named by a full path keeps it. */
char *ta_match_to_local_text (const TaMatch *match);
void ta_match_write_local (const TaMatch *match, FILE *file);

/* `games` ends with NULL. */
TaMatch *ta_match_from_bytes (GBytes *bytes, const TaGame *const *games, GError **error);
/* The same from a file that can seek, of which little is in memory at a time. */
TaMatch *ta_match_read (FILE *file, const TaGame *const *games, GCancellable *cancellable,
                        GError **error);

/* Whether the file begins as one that this program wrote. It reads only that beginning. */
gboolean ta_match_recognise (FILE *file);
