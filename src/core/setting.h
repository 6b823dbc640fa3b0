/* A setting is declared once. Sliders, Preferences, --set, the GSettings schema and the
 * reference in the docs all come from that declaration. Titles and help are untranslated. */
#pragma once

#include <glib-object.h>

typedef enum {
  TA_SETTING_INTEGER,
  TA_SETTING_NUMBER,
  TA_SETTING_SWITCH,
  TA_SETTING_CHOICE, /* The value is an index into the choices. */
  /* These two hold text. Their number is 1 while there is any, and 0 while it is "". */
  TA_SETTING_FILE,
  TA_SETTING_TEXT,
} TaSettingKind;

typedef enum {
  TA_SETTING_ADVANCED = 1 << 0,
  TA_SETTING_PLAY_ONLY = 1 << 1,    /* Starts at 0 outside the window, so that runs repeat. */
  TA_SETTING_SAME_VARIANT = 1 << 2, /* It has no high scores or knowledge of its own. */
  TA_SETTING_ODD = 1 << 3,
  TA_SETTING_RUN_SEED = 1 << 4, /* On the command line, 0 stands for the seed of the run. */
  /* Newer than the first release. A stored player that lacks it gets 0, which plays as before. */
  TA_SETTING_ADDED_LATER = 1 << 5,
} TaSettingFlags;

typedef struct {
  const char *name;
  const char *title;
} TaChoice;

typedef struct {
  const char *name;
  TaSettingKind kind;
  double initial;
  double minimum; /* These two are for numbers. */
  double maximum;
  const char *title;
  const char *help;
  TaSettingFlags flags;
  const TaChoice *choices; /* Ends with an empty one. */
  /* Optional, for a weight whose title is a term of art: what it is for, as in "is weaker at …".
   */
  const char *aim;
} TaSetting;

typedef struct {
  const char *title;         /* Optional. */
  const TaSetting *settings; /* Ends with an empty one. */
  /* The group matters only while this choice is made, if the player has that setting. */
  const char *if_setting;
  const char *if_choice;
  /* Optional: the object that made the group at run time. Every set of its settings keeps it alive.
   */
  GObject *owner;
} TaSettingGroup;

static inline gboolean
ta_setting_holds_text (const TaSetting *setting)
{
  return setting->kind == TA_SETTING_FILE || setting->kind == TA_SETTING_TEXT;
}

/* Reads a value as people type it, and checks its range. */
gboolean ta_setting_parse (const TaSetting *setting, const char *typed, double *value,
                           GError **error);

/* The same for a field in the window, where numbers follow the locale. */
gboolean ta_setting_parse_field (const TaSetting *setting, const char *typed, double *value,
                                 GError **error);

/* For a count that is no declared setting, such as an option: `name` is for errors. Leaves `count`
 * alone if `typed` is NULL. */
gboolean ta_parse_count (const char *name, const char *typed, guint minimum, guint maximum,
                         guint *count, GError **error);

/* A value that is no text, as --set and files spell it. */
char *ta_setting_print (const TaSetting *setting, double value);
/* And as a person reads it, in their language. */
char *ta_setting_describe (const TaSetting *setting, double value);

/* The values that it takes, such as "1–8" or "snake, lines". */
char *ta_setting_print_range (const TaSetting *setting);
