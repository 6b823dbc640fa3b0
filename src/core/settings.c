#include "core/settings.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/format.h"
#include "util/json.h"
#include "util/text.h"

struct TaSettings {
  guint count;
  const TaSetting *settings[TA_MAX_SETTINGS];
  double values[TA_MAX_SETTINGS];
  char *texts[TA_MAX_SETTINGS];
  GObject *owner;
};

G_DEFINE_BOXED_TYPE (TaSettings, ta_settings, ta_settings_ref, ta_settings_unref)

TaSettings *
ta_settings_new (const TaSettingGroup *const *groups, TaDefaults defaults)
{
  TaSettings *self = g_atomic_rc_box_new0 (TaSettings);

  for (; groups != NULL && *groups != NULL; groups++) {
    if ((*groups)->owner != NULL)
      g_set_object (&self->owner, (*groups)->owner);
    for (const TaSetting *setting = (*groups)->settings; setting->name != NULL; setting++) {
      gboolean off = (defaults != TA_DEFAULTS_PLAY && (setting->flags & TA_SETTING_PLAY_ONLY)) ||
                     (defaults == TA_DEFAULTS_STORED && (setting->flags & TA_SETTING_ADDED_LATER));

      g_assert (self->count < TA_MAX_SETTINGS);
      self->settings[self->count] = setting;
      self->values[self->count++] = off ? 0 : setting->initial;
    }
  }
  return self;
}

TaSettings *
ta_settings_ref (TaSettings *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  TaSettings *self = data;

  for (guint i = 0; i < self->count; i++)
    g_free (self->texts[i]);
  g_clear_object (&self->owner);
}

void
ta_settings_unref (TaSettings *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint
ta_settings_count (const TaSettings *self)
{
  return self->count;
}

const TaSetting *
ta_settings_nth (const TaSettings *self, guint index)
{
  return self->settings[index];
}

const TaSetting *
ta_settings_find (const TaSettings *self, const char *typed)
{
  for (guint i = 0; i < self->count; i++)
    if (ta_text_is (typed, self->settings[i]->name))
      return self->settings[i];
  return NULL;
}

static guint
index_of (const TaSettings *self, const char *name)
{
  guint index = 0;

  while (index < self->count && !g_str_equal (self->settings[index]->name, name))
    index++;
  return index;
}

gboolean
ta_settings_has (const TaSettings *self, const char *name)
{
  return index_of (self, name) < self->count;
}

double
ta_settings_get (const TaSettings *self, const char *name)
{
  guint index = index_of (self, name);

  g_assert (index < self->count);
  return self->values[index];
}

int
ta_settings_get_int (const TaSettings *self, const char *name)
{
  return (int) ta_settings_get (self, name);
}

const char *
ta_settings_get_text (const TaSettings *self, const char *name)
{
  guint index = index_of (self, name);

  g_assert (index < self->count);
  return self->texts[index] != NULL ? self->texts[index] : "";
}

gboolean
ta_settings_is_on (const TaSettings *self, const char *name)
{
  guint index = index_of (self, name);

  return index < self->count && self->values[index] != 0;
}

/* Settings are written into files that people hand in. A full path would hold their login name, and
 * mean nothing on another computer. */
static const char *
drop_folder (const char *path)
{
  return g_path_is_absolute (path) ? strrchr (path, G_DIR_SEPARATOR) + 1 : path;
}

char *
ta_settings_print (const TaSettings *self, const TaSetting *setting)
{
  const char *text = ta_settings_get_text (self, setting->name);

  if (!ta_setting_holds_text (setting))
    return ta_setting_print (setting, ta_settings_get (self, setting->name));
  return g_strdup (setting->kind == TA_SETTING_FILE ? drop_folder (text) : text);
}

static gboolean
differ_at (const TaSettings *self, const TaSettings *other, guint index)
{
  return self->values[index] != other->values[index] ||
         g_strcmp0 (self->texts[index], other->texts[index]) != 0;
}

gboolean
ta_settings_equal (const TaSettings *self, const TaSettings *other)
{
  if (self->count != other->count)
    return FALSE;
  for (guint i = 0; self != other && i < self->count; i++)
    if (self->settings[i] != other->settings[i] || differ_at (self, other, i))
      return FALSE;
  return TRUE;
}

gboolean
ta_settings_agree (const TaSettings *self, const TaSettings *other)
{
  g_autoptr (JsonNode) written = NULL;
  g_autoptr (JsonNode) other_written = NULL;

  if (self->owner == other->owner)
    return ta_settings_equal (self, other);
  written = ta_settings_to_json (self, NULL);
  other_written = ta_settings_to_json (other, NULL);
  return json_node_equal (written, other_written);
}

gboolean
ta_settings_use_group (const TaSettings *self, const TaSettingGroup *group)
{
  guint index = group->if_setting != NULL ? index_of (self, group->if_setting) : self->count;

  return index == self->count ||
         g_str_equal (self->settings[index]->choices[(int) self->values[index]].name,
                      group->if_choice);
}

static void
replace (TaSettings **self, const char *name, double value, const char *text)
{
  TaSettings *changed = g_atomic_rc_box_dup (sizeof (TaSettings), *self);
  guint index = index_of (changed, name);

  g_assert (index < changed->count);
  changed->values[index] = value;
  for (guint i = 0; i < changed->count; i++)
    changed->texts[i] = g_strdup (i == index ? text : changed->texts[i]);
  if (changed->owner != NULL)
    g_object_ref (changed->owner);
  ta_settings_unref (*self);
  *self = changed;
}

void
ta_settings_set (TaSettings **self, const char *name, double value)
{
  replace (self, name, value, NULL);
}

void
ta_settings_set_text (TaSettings **self, const char *name, const char *text)
{
  replace (self, name, *text != '\0', *text != '\0' ? text : NULL);
}

gboolean
ta_settings_parse (TaSettings **self, const char *name, const char *typed, GError **error)
{
  const TaSetting *setting = ta_settings_find (*self, name);
  double value;

  if (setting == NULL)
    return ta_fail (error, _ ("There is no setting “%s”"), ta_quote (name).text);
  if (!ta_setting_parse (setting, typed, &value, error))
    return FALSE;
  if (ta_setting_holds_text (setting))
    ta_settings_set_text (self, setting->name, typed);
  else
    ta_settings_set (self, setting->name, value);
  return TRUE;
}

void
ta_settings_assign (TaSettings **self, const char *assignments)
{
  g_auto (GStrv) words = g_strsplit_set (assignments, " =", -1);

  for (char **word = words; *word != NULL; word += 2) {
    g_autoptr (GError) error = NULL;

    if (!ta_settings_parse (self, word[0], word[1], &error))
      g_error ("%s", error->message);
  }
}

void
ta_settings_take_seed (TaSettings **self, guint64 seed)
{
  for (guint i = 0; i < (*self)->count; i++) {
    const TaSetting *setting = (*self)->settings[i];

    if ((setting->flags & TA_SETTING_RUN_SEED) && (*self)->values[i] == 0)
      ta_settings_set (self, setting->name, (double) (seed % ((guint64) setting->maximum + 1)));
  }
}

static char *
json_as_typed (JsonNode *node)
{
  if (ta_json_is_number (node))
    return ta_format_exact (json_node_get_double (node));
  if (json_node_get_value_type (node) == G_TYPE_STRING)
    return json_node_dup_string (node);
  return json_to_string (node, FALSE);
}

gboolean
ta_settings_read_json (TaSettings **self, JsonObject *object, GError **error)
{
  g_autoptr (TaSettings) changed = ta_settings_ref (*self);
  JsonObjectIter members;
  const char *name;
  JsonNode *node;

  json_object_iter_init (&members, object);
  while (json_object_iter_next (&members, &name, &node)) {
    g_autofree char *typed = json_as_typed (node);

    if (!ta_settings_parse (&changed, name, typed, error))
      return FALSE;
  }
  ta_settings_unref (*self);
  *self = g_steal_pointer (&changed);
  return TRUE;
}

JsonNode *
ta_setting_to_json (const TaSetting *setting, double value)
{
  if (setting->kind == TA_SETTING_SWITCH)
    return json_node_init_boolean (json_node_alloc (), value != 0);
  if (setting->kind == TA_SETTING_CHOICE)
    return json_node_init_string (json_node_alloc (), setting->choices[(int) value].name);
  if (ta_setting_holds_text (setting))
    return json_node_init_string (json_node_alloc (), "");
  return ta_json_number (value);
}

JsonNode *
ta_settings_to_json (const TaSettings *self, const TaSettings *base)
{
  g_autoptr (JsonObject) object = json_object_new ();

  for (guint i = 0; i < self->count; i++) {
    const TaSetting *setting = self->settings[i];

    if (base != NULL && base->owner == self->owner && !differ_at (self, base, i))
      continue;
    if (ta_setting_holds_text (setting))
      ta_json_take_string (object, setting->name, ta_settings_print (self, setting));
    else
      json_object_set_member (object, setting->name, ta_setting_to_json (setting, self->values[i]));
  }
  return json_node_init_object (json_node_alloc (), object);
}

void
ta_settings_restore_paths (const TaSettings *self, JsonObject *written)
{
  for (guint i = 0; i < ta_settings_count (self); i++) {
    const TaSetting *setting = ta_settings_nth (self, i);

    if (setting->kind == TA_SETTING_FILE && json_object_has_member (written, setting->name))
      json_object_set_string_member (written, setting->name,
                                     ta_settings_get_text (self, setting->name));
  }
}
