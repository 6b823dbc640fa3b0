/* The file that holds a script while it is being written. docs/files.md has the format. */
#pragma once

#include "core/player.h"

/* app/store/draft.h explains the members. All but the first two are optional. */
typedef struct {
  const TaGame *game;
  char *text;
  char *followed;
  char *player_id;
  TaPlayer *tested;
  TaPlayer *previous;
} TaDraftFile;

/* Runs nothing: its versions come back dormant. */
TaDraftFile *ta_draft_file_from_bytes (GBytes *bytes, GError **error);
GBytes *ta_draft_file_to_bytes (const TaDraftFile *self);
void ta_draft_file_free (TaDraftFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaDraftFile, ta_draft_file_free)
