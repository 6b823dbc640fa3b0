/* Puts into Recent Work what a person has made and GSettings holds, for when it is about to be
 * replaced. */
#pragma once

#include "core/tuning.h"

/* As a preset file. The defaults, built-in presets and rules are not kept. */
void ta_keep_own_settings (TaTuning *tuning);

/* Gives such a file's settings to its agent among these tunings. */
gboolean ta_restore_own_settings (GPtrArray *tunings, GBytes *bytes, GError **error);

void ta_keep_playground_tree (void);
