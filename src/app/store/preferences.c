#include "app/store/preferences.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <math.h>

#include "config.h"
#include "games/games.h"
#include "util/disk.h"

#define BATCH_MILLISECONDS 500

static GSList *unwritten; /* Each GSettings with changes that wait for the timeout. */
static guint write_source;

/* An uninstalled program finds its schemas in the build folder, wherever it is started from. */
static GSettingsSchemaSource *
find_schemas (void)
{
  g_autofree char *folder = ta_find_own_folder ("data", "share/glib-2.0/schemas");
  GSettingsSchemaSource *installed = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *beside =
      folder != NULL ? g_settings_schema_source_new_from_directory (folder, installed, FALSE, NULL)
                     : NULL;

  return beside != NULL || installed == NULL ? beside : g_settings_schema_source_ref (installed);
}

static GSettingsSchema *
find_schema (const char *id)
{
  g_autoptr (GSettingsSchemaSource) source = find_schemas ();
  GSettingsSchema *schema =
      source != NULL ? g_settings_schema_source_lookup (source, id, TRUE) : NULL;

  if (schema == NULL)
    g_error ("The GSettings schema %s is not installed", id);
  return schema;
}

static GSettings *
open_settings (const char *id)
{
  g_autoptr (GSettingsSchema) schema = find_schema (id);

  return g_settings_new_full (schema, NULL, NULL);
}

GSettings *
ta_preferences (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = open_settings (TA_APP_ID);
  return settings;
}

void
ta_preferences_flush (void)
{
  g_autoslist (GSettings) batch = g_steal_pointer (&unwritten);

  g_clear_handle_id (&write_source, g_source_remove);
  for (const GSList *item = batch; item != NULL; item = item->next)
    g_settings_apply (item->data);
}

static void
on_batch_due (gpointer unused)
{
  write_source = 0;
  ta_preferences_flush ();
}

static void
on_unapplied_changed (GSettings *settings)
{
  if (!g_settings_get_has_unapplied (settings))
    return;
  unwritten = g_slist_prepend (unwritten, g_object_ref (settings));
  if (write_source == 0)
    write_source = g_timeout_add_once (BATCH_MILLISECONDS, on_batch_due, NULL);
}

/* In a Flatpak every write replaces the whole settings file, on the main thread. */
static GSettings *
open_batched_settings (const char *id)
{
  GSettings *settings = open_settings (id);

  g_settings_delay (settings);
  g_signal_connect (settings, "notify::has-unapplied", G_CALLBACK (on_unapplied_changed), NULL);
  return settings;
}

GSettings *
ta_preferences_batched (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = open_batched_settings (TA_APP_ID);
  return settings;
}

/* A game needs a schema of its own only for other defaults, or more keys. */
static GSettings *
open_game_settings (const TaGame *game, GSettingsBackend *backend)
{
  g_autoptr (GSettingsSchemaSource) source = find_schemas ();
  g_autofree char *id = g_strconcat (TA_APP_ID ".", game->id, NULL);
  g_autofree char *path = g_strdelimit (g_strconcat ("/", id, "/", NULL), ".", '/');
  g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (source, id, TRUE);

  if (schema == NULL)
    schema = find_schema (TA_APP_ID ".Game");
  return g_settings_new_full (schema, backend, path);
}

GPtrArray *
ta_preferences_list_all (void)
{
  GPtrArray *all = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GSettingsSchemaSource) source = NULL;
  g_auto (GStrv) ids = NULL;

  g_ptr_array_add (all, open_settings (TA_APP_ID));
  source = find_schemas ();
  g_settings_schema_source_list_schemas (source, TRUE, &ids, NULL);
  for (char **id = ids; *id != NULL; id++)
    if (g_str_has_prefix (*id, TA_APP_ID "."))
      g_ptr_array_add (all, open_settings (*id));
  for (const TaGame *const *game = ta_games; *game != NULL; game++) {
    g_autofree char *id = g_strconcat (TA_APP_ID ".", (*game)->id, NULL);

    if (!g_strv_contains ((const char *const *) ids, id))
      g_ptr_array_add (all, open_game_settings (*game, NULL));
  }
  return all;
}

GSettings *
ta_preferences_for_game (const TaGame *game)
{
  return open_game_settings (game, NULL);
}

GSettings *
ta_preferences_for_nothing (const TaGame *game)
{
  GSettingsBackend *memory = g_memory_settings_backend_new ();
  GSettings *settings = open_game_settings (game, memory);

  g_object_unref (memory);
  return settings;
}

static double
read_value (GSettings *stored, const TaSetting *setting)
{
  if (setting->kind == TA_SETTING_INTEGER)
    return g_settings_get_int (stored, setting->name);
  if (setting->kind == TA_SETTING_NUMBER) {
    double value = g_settings_get_double (stored, setting->name);

    return isfinite (value) ? value : setting->initial; /* A range lets NaN through. */
  }
  if (setting->kind == TA_SETTING_SWITCH)
    return g_settings_get_boolean (stored, setting->name);
  return g_settings_get_enum (stored, setting->name);
}

static void
write_value (GSettings *stored, const TaSetting *setting, double value)
{
  if (value == setting->initial)
    g_settings_reset (stored, setting->name);
  else if (setting->kind == TA_SETTING_INTEGER)
    g_settings_set_int (stored, setting->name, (int) value);
  else if (setting->kind == TA_SETTING_NUMBER)
    g_settings_set_double (stored, setting->name, value);
  else if (setting->kind == TA_SETTING_SWITCH)
    g_settings_set_boolean (stored, setting->name, value != 0);
  else
    g_settings_set_enum (stored, setting->name, (int) value);
}

static void
on_key_changed (TaPlayer *player, const char *key, GSettings *stored)
{
  g_autoptr (TaSettings) settings = ta_settings_ref (player->settings);
  const TaSetting *setting = ta_settings_find (settings, key);
  g_autofree char *text =
      ta_setting_holds_text (setting) ? g_settings_get_string (stored, key) : NULL;

  if (text != NULL)
    ta_settings_set_text (&settings, key, text);
  else
    ta_settings_set (&settings, key, read_value (stored, setting));
  ta_player_set_settings (player, settings);
}

static void
write_text (GSettings *stored, const char *key, const char *text)
{
  g_autofree char *old = g_settings_get_string (stored, key);

  if (g_str_equal (old, text))
    return;
  if (*text == '\0')
    g_settings_reset (stored, key);
  else
    g_settings_set_string (stored, key, text);
}

static void
on_retuned (TaPlayer *player, GSettings *stored)
{
  TaSettings *settings = player->settings;

  g_signal_handlers_block_by_func (stored, on_key_changed, player);
  for (guint i = 0; i < ta_settings_count (settings); i++) {
    const TaSetting *setting = ta_settings_nth (settings, i);

    if (ta_setting_holds_text (setting))
      write_text (stored, setting->name, ta_settings_get_text (settings, setting->name));
    else if (ta_settings_get (settings, setting->name) != read_value (stored, setting))
      write_value (stored, setting, ta_settings_get (settings, setting->name));
  }
  g_signal_handlers_unblock_by_func (stored, on_key_changed, player);
}

TaPlayer *
ta_preferences_load_player (const TaGame *game, const TaAgent *agent)
{
  TaPlayer *player = ta_player_new (agent, TA_DEFAULTS_PLAY);
  g_autofree char *id = g_strconcat (TA_APP_ID ".", game->id, ".", agent->id, NULL);
  GSettings *stored;

  if (agent->settings == NULL)
    return player;
  stored = open_batched_settings (id);
  g_object_set_data_full (G_OBJECT (player), "ta-stored", stored, g_object_unref);
  g_signal_connect_object (stored, "changed", G_CALLBACK (on_key_changed), player,
                           G_CONNECT_SWAPPED);
  for (guint i = 0; i < ta_settings_count (player->settings); i++)
    on_key_changed (player, ta_settings_nth (player->settings, i)->name, stored);
  g_signal_connect (player, "changed", G_CALLBACK (on_retuned), stored);
  return player;
}
