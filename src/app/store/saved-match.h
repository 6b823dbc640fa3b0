/* A file that follows the match of a session. */
#pragma once

#include "app/store/storage.h"
#include "core/session.h"

typedef struct TaSavedMatch TaSavedMatch;

/* A file of the data folder. */
TaSavedMatch *ta_saved_match_new (TaStorage *storage, const TaGame *game, const char *folder,
                                  const char *name);
/* A new entry of Recent Work. */
TaSavedMatch *ta_saved_match_new_recent (TaRecentLabel label);

TaSaveFile *ta_saved_match_get_file (TaSavedMatch *self);

/* From now on, each change to this session's match is saved. FALSE if that was so already. */
gboolean ta_saved_match_follow (TaSavedMatch *self, TaSession *session);

/* Saves first. */
void ta_saved_match_free (TaSavedMatch *self);

/* Puts a match that is being replaced into Recent Work, if it is worth keeping. */
void ta_keep_replaced_match (TaStorage *storage, const TaMatch *match);
/* A game that agents finished alone is not worth keeping. With automatic restarts, such games would
 * push all others out of Recent Work. */
gboolean ta_match_is_worth_keeping (const TaMatch *match);
