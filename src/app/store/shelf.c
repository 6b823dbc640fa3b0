#include "app/store/shelf.h"

#include "app/store/high-scores.h"
#include "app/store/learning.h"
#include "app/store/preferences.h"
#include "app/store/results.h"
#include "core/match-file.h"
#include "core/referee.h"

struct _TaShelf {
  GObject parent_instance;
  const TaGame *game;
  const char *first_rules;
  GSettings *settings;
  GPtrArray *agents;
  char *folder;
  TaSaveFile *file; /* NULL for a replay. */
  TaSession *session;
  TaTuning *stored_players[TA_MAX_PLAYERS];
  TaTuning *stored_advisor;
  gboolean stored_coached;
  GHashTable *learnings; /* By the path of their file. */
};

G_DEFINE_FINAL_TYPE (TaShelf, ta_shelf, G_TYPE_OBJECT)

static guint trouble_signal;
static const char *const seat_keys[TA_MAX_PLAYERS] = { "player", "opponent" };

static gpointer
parse_match (GBytes *bytes, gpointer self, GError **error)
{
  return ta_match_from_bytes (bytes, (const TaGame *const[]){ TA_SHELF (self)->game, NULL }, error);
}

static gpointer
copy_match (gpointer self)
{
  return ta_match_copy (ta_session_get_match (TA_SHELF (self)->session));
}

static char *
print_match (gconstpointer match)
{
  return ta_match_to_text (match);
}

static const TaSaveFormat match_format = { parse_match, copy_match, print_match,
                                           (GDestroyNotify) ta_match_free };

static void
on_trouble (TaShelf *self, const char *sentence)
{
  g_signal_emit (self, trouble_signal, 0, sentence);
}

static TaLearning *
get_learning (TaShelf *self, const TaMatch *match, const TaAgent *agent)
{
  g_autofree char *variant = ta_game_variant (ta_match_get_rules (match));
  g_autofree char *path = g_strdup_printf ("%s/%s-%s.json", self->folder, agent->id, variant);
  TaLearning *learning = g_hash_table_lookup (self->learnings, path);

  if (learning == NULL) {
    learning = ta_learning_new (path, match, agent);
    g_signal_connect_object (ta_learning_get_file (learning), "trouble", G_CALLBACK (on_trouble),
                             self, G_CONNECT_SWAPPED);
    g_hash_table_insert (self->learnings, g_steal_pointer (&path), learning);
  }
  return learning;
}

void
ta_shelf_lend_knowledge (TaShelf *self, TaMatch *match)
{
  for (const TaAgent *const *agent = self->game->agents; *agent != NULL; agent++) {
    if (ta_agent_learns (*agent) && self->file != NULL)
      ta_learning_teach (get_learning (self, match, *agent), match);
    else if ((*agent)->knowledge != NULL)
      ta_match_let_watch (match, *agent);
  }
}

static void
on_match_changed (TaShelf *self)
{
  const TaMatch *match = ta_session_get_match (self->session);

  ta_save_file_touch (self->file);
  for (const TaAgent *const *agent = self->game->agents; *agent != NULL; agent++) {
    if (ta_agent_learns (*agent))
      ta_learning_follow (get_learning (self, match, *agent), match);
    /* A win goes back with its lesson, or one trap could be set again and again. */
    if (ta_agent_learns (*agent) && (*agent)->knowledge->learns_at_end && !ta_match_is_over (match))
      ta_results_retract_win (self->settings, match);
  }
  ta_results_record (self->settings, self->session);
  if (!ta_session_agent_can_move (self->session))
    ta_high_scores_record (self->settings, match);
}

static void
on_moved (TaShelf *self)
{
  ta_results_record (self->settings, self->session);
}

static void
remember_players (TaShelf *self)
{
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    self->stored_players[seat] = ta_session_get_player (self->session, seat);
  self->stored_advisor = ta_session_get_advisor (self->session);
  self->stored_coached = ta_session_get_coached (self->session);
}

static void
store_players (TaShelf *self)
{
  TaTuning *advisor = ta_session_get_advisor (self->session);

  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++) {
    TaTuning *player = ta_session_get_player (self->session, seat);

    if (player != self->stored_players[seat])
      g_settings_set_string (self->settings, seat_keys[seat],
                             player != NULL ? ta_tuning_get_agent (player)->id : "person");
  }
  if (advisor != self->stored_advisor)
    g_settings_set_string (self->settings, "advisor", ta_tuning_get_agent (advisor)->id);
  if (ta_session_get_coached (self->session) != self->stored_coached)
    g_settings_set_boolean (self->settings, "coach", !self->stored_coached);
  remember_players (self);
}

static TaTuning *
find_stored_agent (TaShelf *self, const char *key)
{
  g_autofree char *id = g_settings_get_string (self->settings, key);

  return ta_tuning_find (self->agents, id);
}

static TaTuning *
find_advisor (TaShelf *self)
{
  TaTuning *advisor = find_stored_agent (self, "advisor");

  for (guint i = 0; advisor == NULL || !ta_tuning_get_agent (advisor)->advises; i++)
    advisor = g_ptr_array_index (self->agents, i);
  return advisor;
}

TaTuning *
ta_shelf_find_current_agent (TaShelf *self)
{
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++) {
    TaTuning *player = find_stored_agent (self, seat_keys[seat]);

    if (player != NULL && ta_agent_can_sit (ta_tuning_get_agent (player), self->game, 0))
      return player;
  }
  return find_advisor (self);
}

static void
seat_players (TaShelf *self)
{
  for (int seat = 0; seat < MIN (self->game->n_players, TA_MAX_PLAYERS); seat++) {
    TaTuning *player = find_stored_agent (self, seat_keys[seat]);

    if (player != NULL && ta_agent_can_sit (ta_tuning_get_agent (player), self->game, seat))
      ta_session_set_player (self->session, seat, player);
  }
  if (ta_session_get_player (self->session, 0) == NULL)
    ta_session_set_advisor (self->session, find_advisor (self));
  ta_session_set_coached (self->session, g_settings_get_boolean (self->settings, "coach"));
  remember_players (self);
}

TaMatch *
ta_deal_match (const TaGame *game, TaSettings *rules)
{
  return ta_match_new (game, rules, ta_random_seed (), NULL);
}

static void
resume (TaShelf *self)
{
  g_autoptr (TaSettings) rules = ta_settings_new (self->game->rules, TA_DEFAULTS_PLAY);
  TaMatch *match = ta_save_file_load (self->file);

  if (match == NULL) {
    ta_settings_assign (&rules, self->first_rules != NULL ? self->first_rules : "");
    match = ta_deal_match (self->game, rules);
    ta_save_file_touch (self->file);
  }
  ta_shelf_lend_knowledge (self, match);
  self->session = ta_session_new (match, find_advisor (self));
  ta_session_set_asleep (self->session, TRUE);
  seat_players (self);
  ta_referee_watch (self->session);
  g_signal_connect_object (self->session, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "match-changed", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (store_players), self,
                           G_CONNECT_SWAPPED);
}

TaSession *
ta_shelf_get_session (TaShelf *self)
{
  if (self->session == NULL)
    resume (self);
  return self->session;
}

void
ta_shelf_replace_match (TaShelf *self, TaMatch *match)
{
  ta_high_scores_record (self->settings, ta_session_get_match (self->session));
  ta_shelf_lend_knowledge (self, match);
  ta_session_set_match (self->session, match);
}

void
ta_shelf_flush (TaShelf *self)
{
  GHashTableIter learnings;
  gpointer learning;

  ta_save_file_flush (self->file);
  g_hash_table_iter_init (&learnings, self->learnings);
  while (g_hash_table_iter_next (&learnings, NULL, &learning))
    ta_save_file_flush (ta_learning_get_file (learning));
}

const TaGame *
ta_shelf_get_game (TaShelf *self)
{
  return self->game;
}

GSettings *
ta_shelf_get_settings (TaShelf *self)
{
  return self->settings;
}

GPtrArray *
ta_shelf_get_agents (TaShelf *self)
{
  return self->agents;
}

static void
ta_shelf_finalize (GObject *object)
{
  TaShelf *self = TA_SHELF (object);

  if (self->file != NULL)
    ta_save_file_flush (self->file);
  g_hash_table_unref (self->learnings);
  g_clear_object (&self->file);
  g_clear_object (&self->session);
  g_ptr_array_unref (self->agents);
  g_object_unref (self->settings);
  g_free (self->folder);
  G_OBJECT_CLASS (ta_shelf_parent_class)->finalize (object);
}

static void
ta_shelf_class_init (TaShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_shelf_finalize;
  trouble_signal = g_signal_new ("trouble", TA_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ta_shelf_init (TaShelf *self)
{
  self->agents = g_ptr_array_new_with_free_func (g_object_unref);
  self->learnings =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) ta_learning_free);
}

TaShelf *
ta_shelf_new (const TaGame *game, const char *first_rules)
{
  TaShelf *self = g_object_new (TA_TYPE_SHELF, NULL);
  g_autofree char *path = NULL;

  self->game = game;
  self->first_rules = first_rules;
  self->settings = ta_preferences_for_game (game);
  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    g_ptr_array_add (self->agents, ta_preferences_load_tuning (game, *agent));
  self->folder = g_build_filename (g_get_user_data_dir (), "thinkaloud", game->id, NULL);
  path = g_build_filename (self->folder, "match.json", NULL);
  self->file = ta_save_file_new (path, &match_format, self);
  g_signal_connect_object (self->file, "trouble", G_CALLBACK (on_trouble), self, G_CONNECT_SWAPPED);
  return self;
}

static TaShelf *
new_unstored (const TaGame *game)
{
  TaShelf *self = g_object_new (TA_TYPE_SHELF, NULL);

  self->game = game;
  self->settings = ta_preferences_for_nothing (game);
  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    g_ptr_array_add (self->agents, ta_tuning_new_for_agent (*agent));
  return self;
}

static void
seat_contestant (TaShelf *self, const TaContestant *players, int seat)
{
  /* One agent can play itself with other settings, and then needs a second set. */
  g_autoptr (TaTuning) tuning =
      seat == 1 && players[1].agent == players[0].agent
          ? ta_tuning_new_for_agent (players[1].agent)
          : g_object_ref (ta_tuning_find (self->agents, players[seat].agent->id));

  if (!g_ptr_array_find (self->agents, tuning, NULL))
    g_ptr_array_add (self->agents, g_object_ref (tuning));
  ta_tuning_set (tuning, players[seat].settings);
  ta_session_set_player (self->session, seat, tuning);
}

TaShelf *
ta_shelf_new_for_replay (TaMatch *match, const TaContestant *players)
{
  TaShelf *self = new_unstored (ta_match_get_game (match));

  ta_match_seek (match, 0);
  ta_shelf_lend_knowledge (self, match);
  self->session = ta_session_new (match, find_advisor (self));
  for (int seat = 0; seat < TA_MAX_PLAYERS && players[seat].agent != NULL; seat++)
    seat_contestant (self, players, seat);
  ta_session_set_asleep (self->session, TRUE);
  ta_referee_watch (self->session);
  return self;
}

static void
seat_last_movers (TaShelf *self, const TaMatch *match)
{
  TaContestant players[TA_MAX_PLAYERS] = { 0 };
  gboolean has_moved[TA_MAX_PLAYERS] = { FALSE };

  for (guint played = 0; played < ta_match_get_length (match); played++) {
    const TaPlay *play = &ta_match_get_step (match, played + 1)->play;
    int seat = ta_match_get_turn_at (match, played);

    players[seat] = (TaContestant){ play->agent, play->settings };
    has_moved[seat] = TRUE;
  }
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    if (players[seat].agent != NULL)
      seat_contestant (self, players, seat);
    else if (has_moved[seat])
      ta_session_set_player (self->session, seat, NULL);
}

TaShelf *
ta_shelf_new_beside (TaShelf *other, TaMatch *match)
{
  static const char *const keys[] = { "player", "opponent", "advisor", "coach" };
  TaShelf *self = new_unstored (other->game);

  ta_referee_check_copy (ta_shelf_get_session (other), match);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autoptr (GVariant) value = g_settings_get_value (other->settings, keys[i]);

    g_settings_set_value (self->settings, keys[i], value);
  }
  for (guint i = 0; i < self->agents->len; i++)
    ta_tuning_set (g_ptr_array_index (self->agents, i),
                   ta_tuning_get (g_ptr_array_index (other->agents, i)));
  /* Moves that have been played were not played with what has been learned here. */
  ta_shelf_lend_knowledge (ta_match_get_length (match) == 0 ? other : self, match);
  self->session = ta_session_new (match, find_advisor (self));
  ta_session_set_asleep (self->session, TRUE);
  seat_players (self);
  seat_last_movers (self, match);
  /* Whoever sets up a position wants to know what to make of it. */
  if (ta_match_has_own_start (match) && ta_match_get_length (match) == 0)
    ta_session_set_coached (self->session, TRUE);
  ta_referee_watch (self->session);
  return self;
}
