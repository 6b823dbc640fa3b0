/* Every setting of a player or of a game's rules, with its presets and a reset. The panel,
 * Preferences and the New Game dialog all show this. */
#pragma once

#include "app/widgets/template.h"
#include "core/player.h"

#define TA_TYPE_SETTINGS_VIEW (ta_settings_view_get_type ())
G_DECLARE_FINAL_TYPE (TaSettingsView, ta_settings_view, TA, SETTINGS_VIEW, AdwBin)

/* Leaves out the settings that have one of these flags. */
GtkWidget *ta_settings_view_new (TaPlayer *player, TaSettingFlags hidden);

GtkWidget *ta_settings_view_new_for_rules (const TaGame *game, TaSettings *rules, const char *help);
/* As they are now. */
TaSettings *ta_settings_view_get_settings (TaSettingsView *self);
