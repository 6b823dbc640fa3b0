/* The row for one setting, built from its declaration: a slider with a field for typing, a
 * switch, a list of choices, or a chooser for a network. */
#pragma once

#include "app/widgets/template.h"
#include "core/player.h"

#define TA_TYPE_SETTING_ROW (ta_setting_row_get_type ())
G_DECLARE_FINAL_TYPE (TaSettingRow, ta_setting_row, TA, SETTING_ROW, AdwPreferencesRow)

/* The row shows and changes the property "settings" of `holder`, which is usually a player. */
GtkWidget *ta_setting_row_new (GObject *holder, const TaSettingGroup *group,
                               const TaSetting *setting);

gboolean ta_setting_row_sets (TaSettingRow *self, TaPlayer *player, const TaSetting *setting);

/* For a task that is about low values: a slider of whole numbers ends at twice `needed`, or twice
 * the value if that is more, where that saves over half of it. The tick at the default goes. */
void ta_setting_row_fit_to_task (TaSettingRow *self, double needed);

/* Puts a button under its slider, at this value, which sets exactly that. */
void ta_setting_row_show_mark (TaSettingRow *self, double value, const char *label,
                               const char *sentence);
void ta_setting_row_hide_mark (TaSettingRow *self);

/* Focuses its slider, switch or list, where grabbing the focus would stop at the row. */
gboolean ta_setting_row_focus_control (TaSettingRow *self);
