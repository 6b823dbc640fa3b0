/* Puts into Recent Work what a person has made and GSettings holds, for when it is about to be
 * replaced. */
#pragma once

#include "core/player.h"

/* As a preset file. The defaults, built-in presets and rules are not kept. */
void ta_keep_own_settings (TaPlayer *player);

void ta_keep_playground_tree (void);
