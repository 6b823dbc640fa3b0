/* A script as it is being written, saved after every change whether or not it works.
 * docs/files.md has the format. Emits "changed" when its text or its game has. */
#pragma once

#include "core/player.h"

#define TA_TYPE_DRAFT (ta_draft_get_type ())
G_DECLARE_FINAL_TYPE (TaDraft, ta_draft, TA, DRAFT, GObject)

/* Read these freely, and change them with the functions below. */
struct _TaDraft {
  GObject parent_instance;
  char *id;
  const TaGame *game;
  char *text;
  gboolean may_run; /* The person wrote it, or has agreed to run it. */
  char *followed;   /* Optional: the path of the file that the text comes from. */
  char *player_id;  /* Optional: its last working version, in the game's player store. */
  /* Optional: the version that was last put to the test in the Lab, and the one before that. They
   * may be dormant. */
  TaPlayer *tested;
  TaPlayer *previous;
  struct _TaSaveFile *file;
};

/* The text of a .py file, however it was saved. */
char *ta_read_script_file (const char *path, GError **error);

/* The Workshop's drafts, the oldest first. */
GPtrArray *ta_draft_load_all (void);
/* A new one for the Workshop. */
TaDraft *ta_draft_new (const TaGame *game, const char *text, gboolean may_run);
/* The one for a step of a lesson. It starts with this text, which may run. */
TaDraft *ta_draft_open_for_step (const char *lesson_id, guint step, const TaGame *game,
                                 const char *text);
/* Puts its text in Recent Work. */
void ta_draft_keep_text (TaDraft *self);
/* Removes its file, and puts its text in Recent Work. */
void ta_draft_delete (TaDraft *self);

char *ta_draft_get_name (TaDraft *self);

/* A draft that may run still may after a change. */
void ta_draft_set_text (TaDraft *self, const char *text);
void ta_draft_allow (TaDraft *self);
/* Forgets its versions, which were made for the other game. */
void ta_draft_set_game (TaDraft *self, const TaGame *game);
/* NULL stops following. */
void ta_draft_follow (TaDraft *self, const char *path);

/* Puts this version among the players that can be seated. Returns the player there, which is the
 * same object from one version to the next. */
TaPlayer *ta_draft_publish (TaDraft *self, const TaPlayer *version);
/* That player, or NULL. It may be dormant. */
TaPlayer *ta_draft_find_player (TaDraft *self);

/* The tested version becomes the previous one, unless this is the same. */
void ta_draft_note_tested (TaDraft *self, const TaPlayer *version);
