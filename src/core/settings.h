/* An immutable set of values for some settings. Changing one makes a new set, so a thread, a
 * saved move or an experiment can keep the set that it was given. */
#pragma once

#include <json-glib/json-glib.h>

#include "core/setting.h"

#define TA_MAX_SETTINGS 48

#define TA_TYPE_SETTINGS (ta_settings_get_type ())
GType ta_settings_get_type (void);
typedef struct TaSettings TaSettings;

typedef enum {
  TA_DEFAULTS_PLAY,
  TA_DEFAULTS_REPEATABLE,
  TA_DEFAULTS_STORED, /* What a file means by the settings that it leaves out. */
} TaDefaults;

/* The groups end with NULL, and may be NULL. */
TaSettings *ta_settings_new (const TaSettingGroup *const *groups, TaDefaults defaults);
TaSettings *ta_settings_ref (TaSettings *self);
void ta_settings_unref (TaSettings *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaSettings, ta_settings_unref)

guint ta_settings_count (const TaSettings *self);
const TaSetting *ta_settings_nth (const TaSettings *self, guint index);

/* NULL if the set has no setting of that name, as typed. */
const TaSetting *ta_settings_find (const TaSettings *self, const char *typed);

gboolean ta_settings_has (const TaSettings *self, const char *name);
double ta_settings_get (const TaSettings *self, const char *name);
int ta_settings_get_int (const TaSettings *self, const char *name);
/* "" if it holds none. */
const char *ta_settings_get_text (const TaSettings *self, const char *name);
/* FALSE also if the set has no such switch. */
gboolean ta_settings_is_on (const TaSettings *self, const char *name);
char *ta_settings_print (const TaSettings *self, const TaSetting *setting);
gboolean ta_settings_equal (const TaSettings *self, const TaSettings *other);
/* The same, for sets that may come from two readings of one script. */
gboolean ta_settings_agree (const TaSettings *self, const TaSettings *other);

/* Whether the group matters with these values. */
gboolean ta_settings_use_group (const TaSettings *self, const TaSettingGroup *group);

/* These replace *self with a changed set. On an error they leave it as it was. */
void ta_settings_set (TaSettings **self, const char *name, double value);
void ta_settings_set_text (TaSettings **self, const char *name, const char *text);
gboolean ta_settings_parse (TaSettings **self, const char *name, const char *typed, GError **error);
gboolean ta_settings_read_json (TaSettings **self, JsonObject *object, GError **error);

/* Applies assignments of our own, such as a preset's "depth=2 evaluation=lines". */
void ta_settings_assign (TaSettings **self, const char *assignments);

/* Gives the seed to each setting that is to follow the run's. */
void ta_settings_take_seed (TaSettings **self, guint64 seed);

/* An object with the values that differ from those in `base`, or with all if it is NULL. */
JsonNode *ta_settings_to_json (const TaSettings *self, const TaSettings *base);
/* ta_settings_to_json () leaves out the folders of files. This puts them back, for a file that
 * stays in the data folder. */
void ta_settings_restore_paths (const TaSettings *self, JsonObject *written);
JsonNode *ta_setting_to_json (const TaSetting *setting, double value);
