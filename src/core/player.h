/* A player is a name, an agent and its settings. It sits in a seat, a race lane or a row of the
 * Lab, coaches, judges a review, and is saved as a preset. Where a person may sit, NULL is the
 * person.
 *
 * Sliders change a player in place, and it then emits "changed". Whatever must stay as it is, such
 * as an experiment or work on another thread, takes a copy. */
#pragma once

#include "core/agent.h"

#define TA_MAX_NAME 60 /* In characters. */

#define TA_TYPE_PLAYER (ta_player_get_type ())
G_DECLARE_FINAL_TYPE (TaPlayer, ta_player, TA, PLAYER, GObject)

/* Read these freely. Once anything follows the player, change them only with the functions below.
 * "name" and "settings" are also properties. */
struct _TaPlayer {
  GObject parent_instance;
  char *name;
  gboolean has_own_name; /* A person chose it. Otherwise it is ours, such as the agent's title. */
  const TaAgent *agent;  /* A script's source is agent->source. */
  TaSettings *settings;  /* They keep an agent alive that was made at run time. */
};

/* Each is named after its agent. */
TaPlayer *ta_player_new (const TaAgent *agent, TaDefaults defaults);
TaPlayer *ta_player_new_with (const TaAgent *agent, TaSettings *settings);
/* From words of our own: an agent, and then a preset or assignments, such as "learned depth=2".
 * They go on top of the defaults that repeat. */
TaPlayer *ta_player_new_from_words (const TaGame *game, const char *words);
/* One of the agent's presets, on top of the defaults for play. */
TaPlayer *ta_player_new_preset (const TaAgent *agent, const TaPlayerRecipe *preset);

TaPlayer *ta_player_copy (const TaPlayer *self);

/* Whether they are one agent, or were made from the same source. Either may be NULL. */
gboolean ta_agent_equal (const TaAgent *self, const TaAgent *other);
/* Whether they have the same agent and settings, whatever their names. Either may be NULL. */
gboolean ta_player_plays_like (const TaPlayer *self, const TaPlayer *other);

/* The name is made one line of at most TA_MAX_NAME characters. NULL or a blank one stands for the
 * agent's title. */
void ta_player_set_name (TaPlayer *self, const char *name);
/* The same for a name that we made up. */
void ta_player_set_stock_name (TaPlayer *self, const char *name);

void ta_player_set_settings (TaPlayer *self, TaSettings *settings);
void ta_player_set_value (TaPlayer *self, const char *name, double value);
/* So that its games repeat. */
void ta_player_drop_time_limit (TaPlayer *self);
/* Takes on the other's agent and settings, and its name unless it has one of its own. */
void ta_player_become (TaPlayer *self, const TaPlayer *other);

/* Puts the agent's preset of this name, as typed, on top of the settings. */
gboolean ta_player_apply_preset (TaPlayer *self, const char *typed, GError **error);

/* Says why it cannot play properly from this position. */
gboolean ta_player_check (const TaPlayer *self, const TaPosition *position, GError **error);

/* Among players, the first with the agent of this id, or NULL. */
TaPlayer *ta_player_find (GPtrArray *players, const char *agent_id);
