#include "lab/experiment.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lab/player-file.h"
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
  return g_strv_length ((char **) self->follow_ups);
}

static void
forget_verdicts (TaExperiment *self)
{
  g_clear_pointer (&self->first_verdict, g_free);
  for (guint i = 0; i < TA_MAX_FOLLOW_UPS; i++)
    g_clear_pointer (&self->follow_ups[i], g_free);
}

static GArray *
new_rows (void)
{
  return g_array_new (FALSE, TRUE, sizeof (TaGameRow));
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
  copy->opponent = self->opponent != NULL ? ta_player_copy (self->opponent) : NULL;
  for (guint place = 0; place < self->n_entries; place++) {
    copy->players[place] = ta_player_copy (self->players[place]);
    copy->rows[place] = with_rows ? g_array_copy (self->rows[place]) : new_rows ();
    copy->finished[place] = with_rows ? self->finished[place] : 0;
  }
  return copy;
}

static void
clear_entry (TaExperiment *self, guint place)
{
  g_clear_object (&self->players[place]);
  g_clear_pointer (&self->rows[place], g_array_unref);
}

void
ta_experiment_free (TaExperiment *self)
{
  for (guint place = 0; place < self->n_entries; place++)
    clear_entry (self, place);
  g_clear_object (&self->opponent);
  ta_settings_unref (self->rules);
  g_free (self->title);
  forget_verdicts (self);
  g_free (self);
}

static void
forget_rows (TaExperiment *self)
{
  for (guint place = 0; place < self->n_entries; place++) {
    g_array_set_size (self->rows[place], 0);
    self->finished[place] = 0;
  }
  self->trust = TA_TRUST_PLAYED;
  forget_verdicts (self);
}

/* Most games depend only on their seed. A learner's game also depends on the seed at which its run
 * began. */
static void
inherit_rows (TaExperiment *self, guint place, const TaExperiment *before, guint old_place)
{
  gboolean learns = ta_agent_learns (self->players[place]->agent);
  guint games = ta_experiment_count_games (self);

  for (guint old = 0; old < before->rows[old_place]->len; old++) {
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
      !ta_player_plays_like (self->opponent, before->opponent))
    return;
  for (guint place = 0; place < self->n_entries; place++) {
    for (guint step = 0; step < before->n_entries; step++) {
      guint old = (place + step) % before->n_entries;

      if (taken[old] || !ta_player_plays_like (self->players[place], before->players[old]))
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

gboolean
ta_experiment_seal (TaExperiment *self, GError **error)
{
  gboolean sealed = self->opponent == NULL || ta_player_seal (self->opponent, error);

  for (guint place = 0; sealed && place < self->n_entries; place++)
    sealed = ta_player_seal (self->players[place], error);
  return sealed;
}

static gboolean
wake (TaExperiment *self, TaPlayer *player, GCancellable *cancellable, GError **error)
{
  g_autoptr (TaPlayer) awake = ta_player_wake (player, self->game, cancellable, error);

  if (awake == NULL) {
    g_prefix_error (error, "%s: ", player->name);
    return FALSE;
  }
  if (self->swept != NULL && ta_settings_find (player->settings, self->swept->name) == self->swept)
    self->swept = ta_settings_find (awake->settings, self->swept->name);
  ta_player_become (player, awake);
  return TRUE;
}

gboolean
ta_experiment_wake (TaExperiment *self, GCancellable *cancellable, GError **error)
{
  gboolean awake = self->opponent == NULL || wake (self, self->opponent, cancellable, error);

  for (guint place = 0; awake && place < self->n_entries; place++)
    awake = wake (self, self->players[place], cancellable, error);
  return awake;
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
ta_describe_contestant (const TaPlayer *player)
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

static TaPlayer *
make_contestant (const TaPlayer *model)
{
  TaPlayer *player = ta_player_copy (model);

  ta_player_drop_time_limit (player);
  ta_player_seal (player, NULL); /* ta_experiment_check () reports a file that cannot be read. */
  if (!player->has_own_name && g_str_equal (player->name, _ (player->agent->title))) {
    g_autofree char *name = name_contestant (player->agent, player->settings);

    ta_player_set_stock_name (player, name);
  }
  return player;
}

void
ta_experiment_set_entry (TaExperiment *self, guint place, const TaPlayer *player)
{
  TaPlayer *contestant = make_contestant (player);

  g_assert (place <= self->n_entries && place < TA_MAX_ENTRIES);
  if (!ta_player_plays_like (contestant, self->players[place]) ||
      contestant->agent != self->players[place]->agent)
    self->swept = NULL;
  clear_entry (self, place);
  self->players[place] = contestant;
  self->rows[place] = new_rows ();
  self->n_entries = MAX (self->n_entries, place + 1);
  forget_rows (self);
}

void
ta_experiment_remove_entry (TaExperiment *self, guint place)
{
  g_autofree char *swept = self->swept != NULL ? g_strdup (self->swept->name) : NULL;

  clear_entry (self, place);
  for (self->n_entries--; place < self->n_entries; place++) {
    self->players[place] = g_steal_pointer (&self->players[place + 1]);
    self->rows[place] = g_steal_pointer (&self->rows[place + 1]);
  }
  /* The setting may have belonged to the script that left. */
  self->swept = swept != NULL && self->n_entries > 0
                    ? ta_settings_find (self->players[0]->settings, swept)
                    : NULL;
  forget_rows (self);
}

void
ta_experiment_set_opponent (TaExperiment *self, const TaPlayer *player)
{
  TaPlayer *opponent = player != NULL ? make_contestant (player) : NULL;

  g_clear_object (&self->opponent);
  self->opponent = opponent;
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
  } else if (self->opponent == NULL) {
    while (!ta_agent_can_sit (*agent, self->game, 1))
      agent++;
    self->opponent = ta_player_new (*agent, TA_DEFAULTS_REPEATABLE);
  }
}

void
ta_experiment_sweep (TaExperiment *self, const TaSetting *setting, double from, double to,
                     guint steps)
{
  g_autoptr (TaPlayer) player = ta_player_copy (self->players[0]);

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

    if (step > 0 && value == ta_settings_get (player->settings, setting->name))
      continue;
    ta_player_set_value (player, setting->name, CLAMP (value, setting->minimum, setting->maximum));
    ta_player_set_stock_name (player, name);
    ta_experiment_set_entry (self, self->n_entries, player);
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
  if (!ta_game_check_unattended (self->game, &start, error))
    return FALSE;
  for (guint place = 0; place < self->n_entries; place++)
    if (!ta_experiment_check_entry (self, place, error))
      return FALSE;
  return TRUE;
}

gboolean
ta_experiment_check_entry (const TaExperiment *self, guint place, GError **error)
{
  TaPosition start = ta_game_start (self->game, self->rules, 0);
  const TaPlayer *players[] = { self->players[place], self->opponent };

  for (guint seat = 0; seat < G_N_ELEMENTS (players) && players[seat] != NULL; seat++) {
    if (!ta_player_check (players[seat], &start, error)) {
      g_prefix_error (error, "%s: ", seat == 0 ? self->players[place]->name : _ ("Opponent"));
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
ta_experiment_has_learner (const TaExperiment *self)
{
  for (guint place = 0; place < self->n_entries; place++)
    if (ta_agent_learns (self->players[place]->agent))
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
  GArray *rows = self->rows[place];

  return index < rows->len && g_array_index (rows, TaGameRow, index).moves > 0
             ? &g_array_index (rows, TaGameRow, index)
             : NULL;
}

void
ta_experiment_put_row (TaExperiment *self, guint place, TaGameRow row)
{
  GArray *rows = self->rows[place];

  self->finished[place] += ta_experiment_get_row (self, place, row.index) == NULL;
  g_array_set_size (rows, MAX (rows->len, row.index + 1));
  g_array_index (rows, TaGameRow, row.index) = row;
}

guint
ta_experiment_count_finished (const TaExperiment *self)
{
  guint finished = 0;

  for (guint place = 0; place < self->n_entries; place++)
    finished += self->finished[place];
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
  return (TaBatch){ self->game,
                    self->rules,
                    { self->players[place], self->opponent },
                    .seed = self->seed + (guint64) run * self->games,
                    .games = self->games,
                    .threads = 1 };
}

TaMatch *
ta_experiment_replay (const TaExperiment *self, guint place, guint index, GCancellable *cancellable,
                      GError **error)
{
  TaBatch batch = ta_experiment_make_batch (self, place, index / self->games);
  g_auto (TaBatchState) batch_state = { 0 };
  guint wanted = index % self->games;
  gboolean played = TRUE;

  batch.cancellable = cancellable;
  for (guint game = ta_agent_learns (batch.players[0]->agent) ? 0 : wanted;
       game <= wanted && played; game++)
    played = ta_batch_play (&batch, game, &batch_state, &(TaGameRow){ 0 }, error);
  return played ? g_steal_pointer (&batch_state.match) : NULL;
}
