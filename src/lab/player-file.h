/* Players as files: presets, and scripts. docs/files.md has the format. */
#pragma once

#include "core/player.h"

/* A preset. It carries the player's source and own network, so it plays on any computer. */
char *ta_player_to_text (const TaPlayer *self, const TaGame *game);
/* For a file in the data folder. The network is copied there, and carried only if that fails. */
char *ta_player_to_local_text (const TaPlayer *self, const TaGame *game);
/* Runs nothing: a script comes back dormant. If *game is NULL it is set, and otherwise the preset
 * must be for that game. */
TaPlayer *ta_player_from_bytes (GBytes *bytes, const TaGame **game, GError **error);

/* A path has a point or a slash in it, and the name of an agent or of its preset has neither. */
gboolean ta_is_player_file (const char *typed);

/* An agent's name, or the path of a preset or of a script that ends in .py. It runs a script, since
 * whoever names a file on the command line has asked for that. The player has no time limit. */
TaPlayer *ta_player_open (const TaGame *game, const char *typed, GError **error);

/* A new player that can play: a dormant script is run, and gets the name and settings that it was
 * saved with. Any other player is copied. It blocks, and any thread may call it on a copy. */
TaPlayer *ta_player_wake (const TaPlayer *self, const TaGame *game, GCancellable *cancellable,
                          GError **error);

/* Ties the player to the network that its file of weights holds now, if it has one. */
gboolean ta_player_seal (TaPlayer *self, GError **error);

/* The `networks` of a file that holds these players, of whom some may be NULL. */
void ta_write_networks (JsonObject *root, TaPlayer *const *players, guint count, gboolean is_local);
gboolean ta_read_networks (JsonObject *root, guint most, GError **error);
