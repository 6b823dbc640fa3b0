#include "lab/experiment.h"

#include <glib/gi18n.h>
#include <math.h>

#include "search/network.h"
#include "util/error.h"

#define DEFAULT_GAMES 100
#define DEFAULT_RUNS 10
#define USUAL_STEPS 5
#define DEEPEST_SUGGESTED 3 /* Each level takes some twenty times as long. */

TaExperiment *
ta_experiment_new (const TaGame *game)
{
  TaExperiment *self = g_new (TaExperiment, 1);
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_REPEATABLE);

  *self = (TaExperiment){ g_strdup (_ (game->title)), game, .seed = 1, .games = DEFAULT_GAMES,
                          .runs = DEFAULT_RUNS };
  ta_experiment_set_rules (self, rules);
  return self;
}

void
ta_experiment_copy_verdicts (TaExperiment *self, const TaExperiment *from)
{
  self->first_verdict = g_strdup (from->first_verdict);
  self->first_leader = from->first_leader;
  for (guint i = 0; i < TA_MAX_FOLLOW_UPS; i++)
    self->follow_ups[i] = g_strdup (from->follow_ups[i]);
}

guint
ta_experiment_count_follow_ups (const TaExperiment *self)
{
  guint count = 0;

  while (count < TA_MAX_FOLLOW_UPS && self->follow_ups[count] != NULL)
    count++;
  return count;
}

static void
forget_verdicts (TaExperiment *self)
{
  g_clear_pointer (&self->first_verdict, g_free);
  for (guint i = 0; i < TA_MAX_FOLLOW_UPS; i++)
    g_clear_pointer (&self->follow_ups[i], g_free);
}

TaExperiment *
ta_experiment_copy (const TaExperiment *self, gboolean with_rows)
{
  TaExperiment *copy = g_memdup2 (self, sizeof *self);

  copy->title = g_strdup (self->title);
  ta_experiment_copy_verdicts (copy, self);
  if (!with_rows) {
    forget_verdicts (copy);
    copy->trust = TA_TRUST_PLAYED;
  }
  ta_settings_ref (copy->rules);
  if (copy->opponent.agent != NULL)
    ta_settings_ref (copy->opponent.settings);
  for (TaEntry *entry = copy->entries; entry < copy->entries + copy->n_entries; entry++) {
    entry->name = g_strdup (entry->name);
    entry->rows =
        with_rows ? g_array_copy (entry->rows) : g_array_new (FALSE, TRUE, sizeof (TaGameRow));
    entry->finished = with_rows ? entry->finished : 0;
    ta_settings_ref (entry->player.settings);
  }
  return copy;
}

static void
clear_entry (TaEntry *entry)
{
  g_free (entry->name);
  ta_contestant_clear (&entry->player);
  g_clear_pointer (&entry->rows, g_array_unref);
}

void
ta_experiment_free (TaExperiment *self)
{
  for (guint place = 0; place < self->n_entries; place++)
    clear_entry (&self->entries[place]);
  ta_contestant_clear (&self->opponent);
  ta_settings_unref (self->rules);
  g_free (self->title);
  forget_verdicts (self);
  g_free (self);
}

static void
forget_rows (TaExperiment *self)
{
  for (guint place = 0; place < self->n_entries; place++) {
    g_array_set_size (self->entries[place].rows, 0);
    self->entries[place].finished = 0;
  }
  self->trust = TA_TRUST_PLAYED;
  forget_verdicts (self);
}

static gboolean
is_same_player (TaContestant one, TaContestant other)
{
  return one.agent == other.agent &&
         (one.agent == NULL || ta_settings_equal (one.settings, other.settings));
}

/* A learner's game also depends on where its run began; any other, on its seed alone. */
static void
inherit_rows (TaExperiment *self, guint place, const TaExperiment *before, guint old_place)
{
  gboolean learns = ta_agent_learns (self->entries[place].player.agent);
  guint games = ta_experiment_count_games (self);

  for (guint old = 0; old < before->entries[old_place].rows->len; old++) {
    const TaGameRow *row = ta_experiment_get_row (before, old_place, old);
    guint64 index = before->seed + old - self->seed; /* It wraps round for an earlier seed. */
    TaGameRow kept;

    if (row == NULL || index >= games || (learns && index % self->games != old % before->games))
      continue;
    kept = *row;
    kept.index = (guint) index;
    ta_experiment_put_row (self, place, kept);
  }
}

void
ta_experiment_inherit (TaExperiment *self, const TaExperiment *before)
{
  gboolean taken[TA_MAX_ENTRIES] = { FALSE };
  guint unmoved = 0;

  if (self->game != before->game || !ta_settings_equal (self->rules, before->rules) ||
      !is_same_player (self->opponent, before->opponent))
    return;
  for (guint place = 0; place < self->n_entries; place++) {
    for (guint step = 0; step < before->n_entries; step++) {
      guint old = (place + step) % before->n_entries;

      if (taken[old] || !is_same_player (self->entries[place].player, before->entries[old].player))
        continue;
      inherit_rows (self, place, before, old);
      taken[old] = TRUE;
      unmoved += old == place;
      break;
    }
  }
  /* The games that differed may have gone with the change. */
  if (before->trust != TA_TRUST_PLAYED && ta_experiment_count_finished (self) > 0)
    self->trust = TA_TRUST_UNCHECKED;
  if (unmoved == before->n_entries && self->seed == before->seed && self->first_verdict == NULL)
    ta_experiment_copy_verdicts (self, before);
}

static gboolean
seal_player (TaContestant *player, GError **error)
{
  return player->agent == NULL || player->agent->network == NULL ||
         ta_network_seal (player->agent->network, &player->settings, error);
}

gboolean
ta_experiment_seal (TaExperiment *self, GError **error)
{
  gboolean sealed = seal_player (&self->opponent, error);

  for (guint place = 0; sealed && place < self->n_entries; place++)
    sealed = seal_player (&self->entries[place].player, error);
  return sealed;
}

/* Of const TaSetting. The weights of an evaluation that is not in use are left out. */
static GPtrArray *
find_changes (const TaSettingGroup *const *groups, const TaSettings *settings)
{
  GPtrArray *changes = g_ptr_array_new ();
  g_autoptr (TaSettings) defaults = ta_settings_new (groups, TA_DEFAULTS_REPEATABLE);

  for (; groups != NULL && *groups != NULL; groups++)
    for (const TaSetting *setting = (*groups)->settings; setting->name != NULL; setting++)
      if (ta_settings_use_group (settings, *groups) &&
          ta_settings_get (settings, setting->name) != ta_settings_get (defaults, setting->name))
        g_ptr_array_add (changes, (gpointer) setting);
  return changes;
}

char *
ta_print_changes (const TaSettingGroup *const *groups, const TaSettings *settings,
                  const char *prefix)
{
  g_autoptr (GPtrArray) changes = find_changes (groups, settings);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++) {
    const TaSetting *setting = g_ptr_array_index (changes, i);
    g_autofree char *value = ta_settings_print (settings, setting);
    g_autofree char *quoted =
        setting->kind == TA_SETTING_FILE && *prefix != '\0' ? g_shell_quote (value) : NULL;

    g_string_append_printf (text, "%s%s%s=%s", i > 0 ? " " : "", prefix, setting->name,
                            quoted != NULL ? quoted : value);
  }
  return g_string_free (text, FALSE);
}

static GStrv
list_changes (const TaSettingGroup *const *groups, const TaSettings *settings)
{
  g_autoptr (GPtrArray) changes = find_changes (groups, settings);
  GStrv lines = g_new0 (char *, changes->len + 1);

  for (guint i = 0; i < changes->len; i++) {
    const TaSetting *setting = g_ptr_array_index (changes, i);
    g_autofree char *value =
        setting->kind == TA_SETTING_FILE
            ? ta_network_get_name (settings)
            : ta_setting_describe (setting, ta_settings_get (settings, setting->name));

    lines[i] = g_strdup_printf ("%s: %s", _ (setting->title), value);
  }
  return lines;
}

char *
ta_describe_changes (const TaSettingGroup *const *groups, const TaSettings *settings)
{
  g_auto (GStrv) changes = list_changes (groups, settings);

  return g_strjoinv (" · ", changes);
}

char *
ta_describe_contestant (const TaContestant *player)
{
  g_autofree char *changes = ta_describe_changes (player->agent->settings, player->settings);

  return g_strdup_printf ("%s · %s", _ (player->agent->title),
                          *changes != '\0' ? changes : _ ("default settings"));
}

static char *
name_contestant (const TaAgent *agent, const TaSettings *settings)
{
  g_auto (GStrv) changes = list_changes (agent->settings, settings);
  g_autofree char *name = NULL;

  if (changes[0] == NULL)
    return g_strdup (_ (agent->title));
  name = g_strdup_printf ("%s, %s", _ (agent->title), changes[0]);
  if (changes[1] != NULL || g_utf8_strlen (name, -1) > TA_MAX_NAME)
    return g_strdup_printf (_ ("%s, tuned"), _ (agent->title));
  return g_steal_pointer (&name);
}

void
ta_experiment_set_entry (TaExperiment *self, guint place, const char *name, const TaAgent *agent,
                         TaSettings *settings)
{
  TaEntry entry = { NULL,
                    name == NULL,
                    { agent, ta_settings_ref (settings) },
                    g_array_new (FALSE, TRUE, sizeof (TaGameRow)) };

  g_assert (place <= self->n_entries && place < TA_MAX_ENTRIES);
  if (ta_settings_has (settings, "time-limit"))
    ta_settings_set (&entry.player.settings, "time-limit", 0);
  seal_player (&entry.player,
               NULL); /* ta_experiment_check () reports a file that cannot be read. */
  entry.name = name != NULL
                   ? g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), TA_MAX_NAME))
                   : name_contestant (agent, entry.player.settings);
  if (place >= self->n_entries || !is_same_player (entry.player, self->entries[place].player))
    self->swept = NULL;
  if (place < self->n_entries)
    clear_entry (&self->entries[place]);
  self->entries[place] = entry;
  self->n_entries = MAX (self->n_entries, place + 1);
  forget_rows (self);
}

void
ta_experiment_remove_entry (TaExperiment *self, guint place)
{
  clear_entry (&self->entries[place]);
  memmove (self->entries + place, self->entries + place + 1,
           (--self->n_entries - place) * sizeof (TaEntry));
  forget_rows (self);
}

void
ta_experiment_set_opponent (TaExperiment *self, const TaAgent *agent)
{
  ta_contestant_clear (&self->opponent);
  self->opponent = (TaContestant){
    agent, agent != NULL ? ta_settings_new (agent->settings, TA_DEFAULTS_REPEATABLE) : NULL
  };
  forget_rows (self);
}

void
ta_experiment_set_rules (TaExperiment *self, TaSettings *rules)
{
  TaPosition start = ta_game_start (self->game, rules, 0);
  const TaAgent *const *agent = self->game->agents;

  ta_settings_ref (rules);
  g_clear_pointer (&self->rules, ta_settings_unref);
  self->rules = rules;
  forget_rows (self);
  if (ta_game_count_players (self->game, &start) == 1) {
    ta_experiment_set_opponent (self, NULL);
  } else if (self->opponent.agent == NULL) {
    while (!ta_agent_can_sit (*agent, self->game, 1))
      agent++;
    ta_experiment_set_opponent (self, *agent);
  }
}

void
ta_experiment_sweep (TaExperiment *self, const TaSetting *setting, double from, double to,
                     guint steps)
{
  const TaAgent *agent = self->entries[0].player.agent;
  g_autoptr (TaSettings) settings = ta_settings_ref (self->entries[0].player.settings);

  while (self->n_entries > 0)
    ta_experiment_remove_entry (self, 0);
  for (guint step = 0; step < steps; step++) {
    double exact = from + (to - from) * step / (steps - 1);
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    double value =
        setting->kind == TA_SETTING_INTEGER
            ? round (exact)
            : g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.6g", exact), NULL);
    g_autofree char *printed = ta_setting_print (setting, value);
    g_autofree char *name = g_strdup_printf ("%s %s", _ (setting->title), printed);

    if (step > 0 && value == ta_settings_get (settings, setting->name))
      continue;
    ta_settings_set (&settings, setting->name, CLAMP (value, setting->minimum, setting->maximum));
    ta_experiment_set_entry (self, self->n_entries, name, agent, settings);
    self->entries[self->n_entries - 1].has_stock_name = TRUE;
  }
  self->swept = setting;
  g_free (self->title);
  self->title = g_strdup_printf (_ ("How much does “%s” matter?"), _ (setting->title));
}

TaSweep
ta_sweep_suggest (const TaSetting *setting, double value)
{
  double usual = value > setting->minimum ? value : setting->initial;
  TaSweep sweep = { setting->minimum, 2 * usual - setting->minimum, USUAL_STEPS };

  if (g_str_equal (setting->name, "depth"))
    sweep = (TaSweep){ 1, fmax (value, DEEPEST_SUGGESTED), TA_MAX_ENTRIES };
  else if (usual <= setting->minimum)
    sweep.to = setting->minimum + USUAL_STEPS - 1;
  sweep.to = fmin (sweep.to, setting->maximum);
  if (setting->kind == TA_SETTING_INTEGER)
    sweep.steps = (guint) fmin (sweep.steps, sweep.to - sweep.from + 1);
  return sweep;
}

gboolean
ta_experiment_check (const TaExperiment *self, GError **error)
{
  TaPosition start = ta_game_start (self->game, self->rules, 0);

  if (self->n_entries < 2)
    return ta_fail (error, _ ("An experiment needs at least two contestants"));
  if ((guint64) self->games * ta_experiment_count_runs (self) > TA_MAX_EXPERIMENT_GAMES)
    return ta_fail (error, _ ("A contestant can play at most %d games in all its runs"),
                    TA_MAX_EXPERIMENT_GAMES);
  if (ta_game_awaits_entry (self->game, &start))
    return ta_fail (
        error, _ ("Under these rules a person enters what is dealt, so agents cannot play alone"));
  for (guint place = 0; place < self->n_entries; place++)
    if (!ta_experiment_check_entry (self, place, error))
      return FALSE;
  return TRUE;
}

gboolean
ta_experiment_check_entry (const TaExperiment *self, guint place, GError **error)
{
  TaPosition start = ta_game_start (self->game, self->rules, 0);
  const TaContestant players[] = { self->entries[place].player, self->opponent };

  for (guint seat = 0; seat < G_N_ELEMENTS (players) && players[seat].agent != NULL; seat++) {
    if (players[seat].agent->check != NULL &&
        !players[seat].agent->check (players[seat].settings, &start, error)) {
      g_prefix_error (error, "%s: ", seat == 0 ? self->entries[place].name : _ ("Opponent"));
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
ta_experiment_has_learner (const TaExperiment *self)
{
  for (guint place = 0; place < self->n_entries; place++)
    if (ta_agent_learns (self->entries[place].player.agent))
      return TRUE;
  return FALSE;
}

guint
ta_experiment_count_runs (const TaExperiment *self)
{
  return ta_experiment_has_learner (self) ? self->runs : 1;
}

guint
ta_experiment_count_games (const TaExperiment *self)
{
  return self->games * ta_experiment_count_runs (self);
}

const TaGameRow *
ta_experiment_get_row (const TaExperiment *self, guint place, guint index)
{
  GArray *rows = self->entries[place].rows;

  return index < rows->len && g_array_index (rows, TaGameRow, index).moves > 0
             ? &g_array_index (rows, TaGameRow, index)
             : NULL;
}

void
ta_experiment_put_row (TaExperiment *self, guint place, TaGameRow row)
{
  GArray *rows = self->entries[place].rows;

  self->entries[place].finished += ta_experiment_get_row (self, place, row.index) == NULL;
  g_array_set_size (rows, MAX (rows->len, row.index + 1));
  g_array_index (rows, TaGameRow, row.index) = row;
}

guint
ta_experiment_count_finished (const TaExperiment *self)
{
  guint finished = 0;

  for (guint place = 0; place < self->n_entries; place++)
    finished += self->entries[place].finished;
  return finished;
}

gboolean
ta_experiment_is_complete (const TaExperiment *self)
{
  return self->n_entries > 0 &&
         ta_experiment_count_finished (self) == self->n_entries * ta_experiment_count_games (self);
}

TaBatch
ta_experiment_make_batch (const TaExperiment *self, guint place, guint run)
{
  TaBatch batch = { self->game,
                    self->rules,
                    { self->entries[place].player, self->opponent },
                    .seed = self->seed + (guint64) run * self->games,
                    .games = self->games,
                    .threads = 1 };

  for (int seat = 0; seat < TA_MAX_PLAYERS && batch.players[seat].agent != NULL; seat++)
    ta_settings_ref (batch.players[seat].settings);
  return batch;
}

void
ta_experiment_clear_batch (TaBatch *batch)
{
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    ta_contestant_clear (&batch->players[seat]);
}

TaMatch *
ta_experiment_replay (const TaExperiment *self, guint place, guint index, GCancellable *cancellable,
                      GError **error)
{
  TaBatch batch = ta_experiment_make_batch (self, place, index / self->games);
  g_auto (TaDesk) desk = { 0 };
  guint wanted = index % self->games;
  gboolean played = TRUE;

  batch.cancellable = cancellable;
  for (guint game = ta_agent_learns (batch.players[0].agent) ? 0 : wanted; game <= wanted && played;
       game++)
    played = ta_batch_play (&batch, game, &desk, &(TaGameRow){ 0 }, error);
  ta_experiment_clear_batch (&batch);
  return played ? g_steal_pointer (&desk.match) : NULL;
}
