#include "core/tuning.h"

struct _TaTuning {
  GObject parent_instance;
  const TaAgent *agent;
  const TaSettingGroup *const *groups;
  TaSettings *settings;
};

G_DEFINE_FINAL_TYPE (TaTuning, ta_tuning, G_TYPE_OBJECT)

static guint changed_signal;

static TaTuning *
new_tuning (const TaAgent *agent, const TaSettingGroup *const *groups)
{
  TaTuning *self = g_object_new (TA_TYPE_TUNING, NULL);

  self->agent = agent;
  self->groups = groups;
  self->settings = ta_settings_new (groups, TA_DEFAULTS_PLAY);
  return self;
}

TaTuning *
ta_tuning_new_for_agent (const TaAgent *agent)
{
  return new_tuning (agent, agent->settings);
}

TaTuning *
ta_tuning_new_for_rules (const TaGame *game)
{
  return new_tuning (NULL, game->rules);
}

TaTuning *
ta_tuning_find (GPtrArray *tunings, const char *agent_id)
{
  for (guint i = 0; i < tunings->len; i++) {
    TaTuning *tuning = g_ptr_array_index (tunings, i);

    if (g_str_equal (tuning->agent->id, agent_id))
      return tuning;
  }
  return NULL;
}

const TaAgent *
ta_tuning_get_agent (TaTuning *self)
{
  return self->agent;
}

const TaSettingGroup *const *
ta_tuning_get_groups (TaTuning *self)
{
  return self->groups;
}

TaSettings *
ta_tuning_get (TaTuning *self)
{
  return self->settings;
}

void
ta_tuning_set (TaTuning *self, TaSettings *settings)
{
  if (ta_settings_equal (self->settings, settings))
    return;
  ta_settings_unref (self->settings);
  self->settings = ta_settings_ref (settings);
  g_signal_emit (self, changed_signal, 0);
}

void
ta_tuning_set_value (TaTuning *self, const char *name, double value)
{
  g_autoptr (TaSettings) settings = ta_settings_ref (self->settings);

  ta_settings_set (&settings, name, value);
  ta_tuning_set (self, settings);
}

TaSettings *
ta_tuning_make_preset (TaTuning *self, const char *assignments)
{
  TaSettings *settings = ta_settings_new (self->groups, TA_DEFAULTS_PLAY);

  ta_settings_assign (&settings, assignments);
  return settings;
}

static void
ta_tuning_finalize (GObject *object)
{
  ta_settings_unref (TA_TUNING (object)->settings);
  G_OBJECT_CLASS (ta_tuning_parent_class)->finalize (object);
}

static void
ta_tuning_class_init (TaTuningClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_tuning_finalize;
  changed_signal = g_signal_new ("changed", TA_TYPE_TUNING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ta_tuning_init (TaTuning *self)
{
}
