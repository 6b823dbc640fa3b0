/* The settings in force for an agent or for a game's rules: a cell that holds an immutable set,
 * and emits "changed" when it holds another. Sliders write it; sessions and GSettings follow it. */
#pragma once

#include "core/agent.h"

#define TA_TYPE_TUNING (ta_tuning_get_type ())
G_DECLARE_FINAL_TYPE (TaTuning, ta_tuning, TA, TUNING, GObject)

TaTuning *ta_tuning_new_for_agent (const TaAgent *agent);
TaTuning *ta_tuning_new_for_rules (const TaGame *game);

/* Among tunings of agents, that of the agent with this id, or NULL. */
TaTuning *ta_tuning_find (GPtrArray *tunings, const char *agent_id);

/* NULL for rules. */
const TaAgent *ta_tuning_get_agent (TaTuning *self);
const TaSettingGroup *const *ta_tuning_get_groups (TaTuning *self);

TaSettings *ta_tuning_get (TaTuning *self);
void ta_tuning_set (TaTuning *self, TaSettings *settings);
void ta_tuning_set_value (TaTuning *self, const char *name, double value);

/* The defaults with these assignments on top, which may be "". */
TaSettings *ta_tuning_make_preset (TaTuning *self, const char *assignments);
