#include "app/store/game-context.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/store/learning.h"
#include "app/store/saved-match.h"
#include "app/store/scorekeeper.h"
#include "core/knowledge-file.h"
#include "core/referee.h"
#include "util/json-writer.h"

struct _TaGameContext {
  GObject parent_instance;
  const TaGame *game;
  TaStorage *storage;
  GSettings *settings;
  TaRoster *roster;
  TaSession *session;
  TaSavedMatch *saved; /* NULL if the match is not saved. */

  /* Only for the game in progress. */
  const char *first_rules;
  gboolean is_awaited;
  TaScorekeeper *scorekeeper;
  GHashTable *learnings; /* By the name of their file. A task and a side game have them too. */

  /* Only for a match that is saved in Recent Work. */
  char *title;
  gboolean is_task;
  gboolean was_dealt_here; /* As a new game, so that nobody asked for this one. */
};

G_DEFINE_FINAL_TYPE (TaGameContext, ta_game_context, G_TYPE_OBJECT)

static guint stopped_counting_signal;
static guint resumed_signal;

static TaLearning *
get_learning (TaGameContext *self, const TaMatch *match, const TaAgent *agent)
{
  g_autofree char *variant = ta_game_variant (ta_match_get_rules (match));
  g_autofree char *name = g_strdup_printf ("%s-%s.json", agent->id, variant);
  TaLearning *learning = g_hash_table_lookup (self->learnings, name);

  if (learning == NULL) {
    learning = ta_learning_new (self->storage, name, match, agent);
    g_hash_table_insert (self->learnings, g_steal_pointer (&name), learning);
  }
  return learning;
}

void
ta_game_context_lend_knowledge (TaGameContext *self, TaMatch *match)
{
  for (const TaAgent *const *agent = self->game->agents; *agent != NULL; agent++) {
    if (ta_agent_learns (*agent) && self->learnings != NULL)
      ta_learning_teach (get_learning (self, match, *agent), match);
    else if ((*agent)->knowledge != NULL)
      ta_match_let_watch (match, *agent);
  }
}

static void
follow_learners (TaGameContext *self)
{
  const TaMatch *match = ta_session_get_match (self->session);

  for (const TaAgent *const *agent = self->game->agents; *agent != NULL; agent++)
    if (ta_agent_learns (*agent))
      ta_learning_follow (get_learning (self, match, *agent), match);
}

void
ta_game_context_keep_knowledge (TaGameContext *self, const TaAgent *agent, GBytes *knowledge)
{
  g_autoptr (GBytes) initial =
      agent->knowledge->initial (&ta_match_now (ta_session_get_match (self->session))->position);
  g_autoptr (JsonObject) root = ta_knowledge_to_document (knowledge, self->game, agent);
  g_autofree char *title = g_strdup_printf (_ ("%s: %s"), _ (self->game->title), _ (agent->title));

  if (!g_bytes_equal (knowledge, initial))
    ta_storage_keep_text (self->storage, (TaRecentLabel){ TA_RECENT_KNOWLEDGE, self->game, title },
                          ta_json_print (root));
}

void
ta_game_context_replace_knowledge (TaGameContext *self, const TaAgent *agent, GBytes *knowledge)
{
  const TaMatch *match = ta_session_get_match (self->session);

  if (!agent->knowledge->learns_at_end) {
    ta_session_give_knowledge (self->session, agent, 0, knowledge);
    return;
  }
  if (ta_match_is_over (match))
    ta_game_context_replace_match (self, ta_deal_match (self->game, ta_match_get_rules (match)));
  ta_session_replace_knowledge (self->session, agent, 0, knowledge);
}

TaMatch *
ta_deal_match (const TaGame *game, TaSettings *rules)
{
  return ta_match_new (game, rules, ta_random_seed (), NULL);
}

/* Takes the match. The session sleeps until a page shows it. */
static void
start_session (TaGameContext *self, TaMatch *match)
{
  self->session = ta_session_new (match, ta_roster_find_advisor (self->roster));
  ta_session_set_asleep (self->session, TRUE);
}

static void
on_stopped_counting (TaGameContext *self)
{
  g_signal_emit (self, stopped_counting_signal, 0);
}

static void resume (TaGameContext *self);

static TaSaveFile *
open_saved_match (TaGameContext *self)
{
  if (self->saved == NULL) {
    self->saved = ta_saved_match_new (self->storage, self->game, self->game->id, "match.json");
    g_signal_connect_object (ta_saved_match_get_file (self->saved), "read", G_CALLBACK (resume),
                             self, G_CONNECT_SWAPPED);
  }
  return ta_saved_match_get_file (self->saved);
}

static void
resume (TaGameContext *self)
{
  g_autoptr (TaSettings) rules = ta_settings_new (self->game->rules, TA_DEFAULTS_PLAY);
  TaMatch *match;

  match = ta_save_file_load (open_saved_match (self));
  if (match == NULL) {
    ta_settings_assign (&rules, self->first_rules != NULL ? self->first_rules : "");
    match = ta_deal_match (self->game, rules);
    ta_save_file_touch (ta_saved_match_get_file (self->saved));
  }
  ta_game_context_lend_knowledge (self, match);
  start_session (self, match);
  ta_roster_seat_players (self->roster, self->session);
  ta_referee_watch (self->session);
  ta_saved_match_follow (self->saved, self->session);
  g_signal_connect_object (self->session, "match-changed", G_CALLBACK (follow_learners), self,
                           G_CONNECT_SWAPPED);
  self->scorekeeper = ta_scorekeeper_new (self->storage, self->settings, self->session);
  g_signal_connect_object (self->scorekeeper, "stopped-counting", G_CALLBACK (on_stopped_counting),
                           self, G_CONNECT_SWAPPED);
  if (self->is_awaited)
    g_signal_emit (self, resumed_signal, 0);
}

gboolean
ta_game_context_prepare (TaGameContext *self)
{
  self->is_awaited = self->session == NULL && !ta_save_file_read_ahead (open_saved_match (self));
  return !self->is_awaited;
}

TaSession *
ta_game_context_get_session (TaGameContext *self)
{
  if (self->session == NULL)
    resume (self);
  return self->session;
}

gboolean
ta_game_context_keeps_scores (TaGameContext *self)
{
  return self->storage == ta_storage_home ();
}

GArray *
ta_game_context_list_best_games (TaGameContext *self)
{
  ta_game_context_get_session (self);
  return ta_scorekeeper_list_best_games (self->scorekeeper);
}

char *
ta_name_match_start (const TaMatch *match)
{
  const char *game = _ (ta_match_get_game (match)->title);
  g_autofree char *seed = ta_print_seed (ta_match_get_seed (match));

  /* Translators: the first %s is a game, such as Memory */
  return ta_match_has_own_start (match) ? g_strdup_printf (_ ("%s: Your Position"), game)
                                        : g_strdup_printf (_ ("%s: Seed %s"), game, seed);
}

/* Takes the title. */
static void
start_entry (TaGameContext *self, char *title)
{
  g_free (self->title);
  self->title = title;
  self->saved = ta_saved_match_new_recent ((TaRecentLabel){ TA_RECENT_OPENED, self->game, title });
  ta_saved_match_follow (self->saved, self->session);
}

void
ta_game_context_save_in_recent (TaGameContext *self, const char *title)
{
  g_assert (self->saved == NULL);
  start_entry (self, title != NULL ? g_strdup (title)
                                   : ta_name_match_start (ta_session_get_match (self->session)));
}

TaSaveFile *
ta_game_context_get_file (TaGameContext *self)
{
  return ta_saved_match_get_file (self->saved);
}

/* The current match stays in its entry, and the next gets one of its own. */
static void
leave_entry (TaGameContext *self, const TaMatch *next)
{
  g_autofree char *path = g_strdup (ta_save_file_get_path (ta_saved_match_get_file (self->saved)));

  ta_saved_match_free (self->saved);
  if (self->was_dealt_here && !ta_match_is_worth_keeping (ta_session_get_match (self->session)))
    g_unlink (path);
  self->was_dealt_here = !ta_match_has_own_start (next);
  start_entry (self, ta_name_match_start (next));
}

static void
keep_unfinished_task (TaGameContext *self)
{
  if (self->is_task && !ta_match_is_over (ta_session_get_match (self->session)))
    ta_keep_replaced_match (ta_storage_home (), ta_session_get_match (self->session));
}

void
ta_game_context_replace_match (TaGameContext *self, TaMatch *match)
{
  if (self->scorekeeper != NULL) {
    ta_scorekeeper_end_game (self->scorekeeper, match);
    ta_keep_replaced_match (self->storage, ta_session_get_match (self->session));
  } else if (self->saved != NULL) {
    leave_entry (self, match);
  }
  keep_unfinished_task (self);
  ta_game_context_lend_knowledge (self, match);
  ta_session_set_match (self->session, match);
}

const char *
ta_game_context_get_title (TaGameContext *self)
{
  return self->title;
}

const TaGame *
ta_game_context_get_game (TaGameContext *self)
{
  return self->game;
}

TaStorage *
ta_game_context_get_storage (TaGameContext *self)
{
  return self->storage;
}

GSettings *
ta_game_context_get_settings (TaGameContext *self)
{
  return self->settings;
}

GPtrArray *
ta_game_context_get_agents (TaGameContext *self)
{
  return ta_roster_get_agents (self->roster);
}

TaPlayer *
ta_game_context_find_current_agent (TaGameContext *self)
{
  return ta_roster_find_current_agent (self->roster);
}

static void
ta_game_context_finalize (GObject *object)
{
  TaGameContext *self = TA_GAME_CONTEXT (object);

  keep_unfinished_task (self);
  g_clear_pointer (&self->saved, ta_saved_match_free);
  g_clear_pointer (&self->learnings, g_hash_table_unref);
  g_clear_object (&self->scorekeeper);
  g_clear_object (&self->session);
  g_object_unref (self->roster);
  g_object_unref (self->settings);
  g_free (self->title);
  G_OBJECT_CLASS (ta_game_context_parent_class)->finalize (object);
}

static void
ta_game_context_class_init (TaGameContextClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_game_context_finalize;
  resumed_signal = g_signal_new ("resumed", TA_TYPE_GAME_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  stopped_counting_signal = g_signal_new ("stopped-counting", TA_TYPE_GAME_CONTEXT,
                                          G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ta_game_context_init (TaGameContext *self)
{
}

static TaGameContext *
new_context (TaStorage *storage, const TaGame *game)
{
  TaGameContext *self = g_object_new (TA_TYPE_GAME_CONTEXT, NULL);

  self->game = game;
  self->storage = storage;
  self->settings = ta_storage_open_settings (storage, game);
  self->roster = ta_roster_new (storage, game, self->settings);
  return self;
}

static GHashTable *
new_learnings (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) ta_learning_free);
}

TaGameContext *
ta_game_context_new (const TaGame *game, const char *first_rules)
{
  TaGameContext *self = new_context (ta_storage_home (), game);

  self->first_rules = first_rules;
  self->learnings = new_learnings ();
  return self;
}

static TaGameContext *
start_from_first_move (TaGameContext *self, TaMatch *match, TaPlayer *const *players)
{
  ta_match_seek (match, 0);
  ta_game_context_lend_knowledge (self, match);
  start_session (self, match);
  ta_roster_seat_contestants (self->roster, self->session, players);
  ta_referee_watch (self->session);
  return self;
}

TaGameContext *
ta_game_context_new_for_replay (TaMatch *match, TaPlayer *const *players)
{
  return start_from_first_move (new_context (ta_storage_nowhere (), ta_match_get_game (match)),
                                match, players);
}

TaGameContext *
ta_game_context_new_for_task (TaMatch *match, TaPlayer *const *players)
{
  TaGameContext *self = new_context (ta_storage_nowhere (), ta_match_get_game (match));

  self->is_task = TRUE;
  self->learnings = new_learnings ();
  start_from_first_move (self, match, players);
  g_signal_connect_object (self->session, "match-changed", G_CALLBACK (follow_learners), self,
                           G_CONNECT_SWAPPED);
  return self;
}

TaGameContext *
ta_game_context_new_beside (TaGameContext *other, TaMatch *match)
{
  TaGameContext *self = new_context (ta_storage_nowhere (), other->game);

  ta_referee_check_copy (ta_game_context_get_session (other), match);
  ta_roster_copy_from (self->roster, other->roster);
  /* Only a match with no moves gets the stored knowledge. Moves that were already played were
   * chosen without it. */
  ta_game_context_lend_knowledge (ta_match_get_length (match) == 0 ? other : self, match);
  start_session (self, match);
  ta_roster_seat_players (self->roster, self->session);
  ta_roster_seat_last_movers (self->roster, self->session);
  /* Whoever sets up a position wants to know what to make of it. */
  if (ta_match_has_own_start (match) && ta_match_get_length (match) == 0)
    ta_session_set_coached (self->session, TRUE);
  ta_referee_watch (self->session);
  /* What a learner knows here lasts into the next game on the same page. */
  self->learnings = new_learnings ();
  follow_learners (self);
  g_signal_connect_object (self->session, "match-changed", G_CALLBACK (follow_learners), self,
                           G_CONNECT_SWAPPED);
  return self;
}
