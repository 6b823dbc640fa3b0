#include "core/player.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/text.h"

G_DEFINE_FINAL_TYPE (TaPlayer, ta_player, G_TYPE_OBJECT)

enum {
  PROP_NAME = 1,
  PROP_SETTINGS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

TaPlayer *
ta_player_new_with (const TaAgent *agent, TaSettings *settings)
{
  TaPlayer *self = g_object_new (TA_TYPE_PLAYER, NULL);

  self->agent = agent;
  self->settings = ta_settings_ref (settings);
  ta_player_set_name (self, NULL);
  return self;
}

TaPlayer *
ta_player_new (const TaAgent *agent, TaDefaults defaults)
{
  g_autoptr (TaSettings) settings = ta_settings_new (agent->settings, defaults);

  return ta_player_new_with (agent, settings);
}

TaPlayer *
ta_player_new_from_words (const TaGame *game, const char *words)
{
  g_auto (GStrv) parts = g_strsplit (words, " ", 2);
  TaPlayer *self =
      ta_player_new (ta_game_find_agent (game, parts[0], NULL), TA_DEFAULTS_REPEATABLE);

  if (parts[1] != NULL && !ta_player_apply_preset (self, parts[1], NULL))
    ta_settings_assign (&self->settings, parts[1]);
  return self;
}

TaPlayer *
ta_player_new_preset (const TaAgent *agent, const TaPlayerRecipe *preset)
{
  TaPlayer *self = ta_player_new (agent, TA_DEFAULTS_PLAY);

  ta_player_apply_preset (self, preset->id, NULL);
  return self;
}

TaPlayer *
ta_player_copy (const TaPlayer *self)
{
  TaPlayer *copy = ta_player_new_with (self->agent, self->settings);

  ta_player_set_stock_name (copy, self->name);
  copy->has_own_name = self->has_own_name;
  return copy;
}

gboolean
ta_agent_equal (const TaAgent *self, const TaAgent *other)
{
  return self == other || (self != NULL && other != NULL && self->source != NULL &&
                           g_strcmp0 (self->source, other->source) == 0);
}

gboolean
ta_player_plays_like (const TaPlayer *self, const TaPlayer *other)
{
  if (self == NULL || other == NULL)
    return self == other;
  return ta_agent_equal (self->agent, other->agent) &&
         ta_settings_agree (self->settings, other->settings);
}

static char *
clean_name (const char *name)
{
  g_autofree char *line = g_strdelimit (ta_text_trim (name != NULL ? name : ""), "\r\n\t", ' ');

  return g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), TA_MAX_NAME));
}

static void
rename_player (TaPlayer *self, const char *name, gboolean is_own)
{
  g_autofree char *old = self->name;
  g_autofree char *clean = clean_name (name);
  gboolean was_own = self->has_own_name;

  self->has_own_name = is_own && *clean != '\0';
  self->name = *clean != '\0' ? g_steal_pointer (&clean) : clean_name (_ (self->agent->title));
  if (g_strcmp0 (old, self->name) != 0 || was_own != self->has_own_name)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
}

void
ta_player_set_name (TaPlayer *self, const char *name)
{
  rename_player (self, name, TRUE);
}

void
ta_player_set_stock_name (TaPlayer *self, const char *name)
{
  rename_player (self, name, FALSE);
}

/* The old settings last until all have heard, since they may keep the old agent alive. */
static void
change (TaPlayer *self, const TaAgent *agent, TaSettings *settings)
{
  TaSettings *old = self->settings;

  if (agent == self->agent && ta_settings_equal (old, settings))
    return;
  self->agent = agent;
  self->settings = ta_settings_ref (settings);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SETTINGS]);
  g_signal_emit (self, changed_signal, 0);
  ta_settings_unref (old);
}

void
ta_player_set_settings (TaPlayer *self, TaSettings *settings)
{
  change (self, self->agent, settings);
}

void
ta_player_set_value (TaPlayer *self, const char *name, double value)
{
  g_autoptr (TaSettings) settings = ta_settings_ref (self->settings);

  ta_settings_set (&settings, name, value);
  ta_player_set_settings (self, settings);
}

void
ta_player_drop_time_limit (TaPlayer *self)
{
  if (ta_settings_has (self->settings, "time-limit"))
    ta_player_set_value (self, "time-limit", 0);
}

void
ta_player_become (TaPlayer *self, const TaPlayer *other)
{
  if (!self->has_own_name)
    rename_player (self, other->name, other->has_own_name);
  change (self, other->agent, other->settings);
}

gboolean
ta_player_apply_preset (TaPlayer *self, const char *typed, GError **error)
{
  g_autoptr (TaSettings) settings = ta_settings_ref (self->settings);

  for (const TaPlayerRecipe *preset = self->agent->presets; preset != NULL && preset->name != NULL;
       preset++) {
    if (ta_text_is (typed, preset->id)) {
      ta_settings_assign (&settings, preset->words);
      ta_player_set_settings (self, settings);
      return TRUE;
    }
  }
  return ta_fail (error, _ ("The agent %s has no preset “%s”; “thinkaloud-cli agents” lists them"),
                  self->agent->id, ta_quote (typed).text);
}

gboolean
ta_player_check (const TaPlayer *self, const TaPosition *position, GError **error)
{
  return self->agent->check == NULL || self->agent->check (self->settings, position, error);
}

TaPlayer *
ta_player_find (GPtrArray *players, const char *agent_id)
{
  for (guint i = 0; i < players->len; i++) {
    TaPlayer *player = g_ptr_array_index (players, i);

    if (g_str_equal (player->agent->id, agent_id))
      return player;
  }
  return NULL;
}

static void
ta_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_NAME)
    g_value_set_string (value, TA_PLAYER (object)->name);
  else
    g_value_set_boxed (value, TA_PLAYER (object)->settings);
}

static void
ta_player_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_NAME)
    ta_player_set_name (TA_PLAYER (object), g_value_get_string (value));
  else
    ta_player_set_settings (TA_PLAYER (object), g_value_get_boxed (value));
}

static void
ta_player_finalize (GObject *object)
{
  g_free (TA_PLAYER (object)->name);
  ta_settings_unref (TA_PLAYER (object)->settings);
  G_OBJECT_CLASS (ta_player_parent_class)->finalize (object);
}

static void
ta_player_class_init (TaPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ta_player_get_property;
  object_class->set_property = ta_player_set_property;
  object_class->finalize = ta_player_finalize;
  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  properties[PROP_SETTINGS] = g_param_spec_boxed ("settings", NULL, NULL, TA_TYPE_SETTINGS, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = g_signal_new ("changed", TA_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ta_player_init (TaPlayer *self)
{
}
