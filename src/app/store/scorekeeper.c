#include "app/store/scorekeeper.h"

#include "app/store/best-games.h"
#include "app/store/high-scores.h"
#include "app/store/results.h"
#include "app/store/score-file.h"
#include "core/referee.h"

struct _TaScorekeeper {
  GObject parent_instance;
  GSettings *settings;
  TaSession *session;
  TaScoreFile *file;
  gboolean was_unaided; /* And not over, when the match last changed. */
};

G_DEFINE_FINAL_TYPE (TaScorekeeper, ta_scorekeeper, G_TYPE_OBJECT)

static guint stopped_counting_signal;

static void
record (TaScorekeeper *self, gboolean just_played)
{
  ta_score_file_read (self->file);
  ta_results_record (self->settings, self->session, just_played);
  ta_high_scores_record (self->settings, ta_session_get_match (self->session));
  ta_best_games_add (ta_score_file_get_rows (self->file), ta_session_get_match (self->session));
  ta_score_file_write (self->file);
}

GArray *
ta_scorekeeper_list_best_games (TaScorekeeper *self)
{
  const TaMatch *match = ta_session_get_match (self->session);
  g_autoptr (GVariant) high_scores = NULL;
  GArray *rows;

  ta_score_file_read (self->file);
  high_scores = ta_high_scores_table (self->settings, match);
  rows = g_array_copy (ta_score_file_get_rows (self->file));
  ta_best_games_add (rows, match);
  ta_best_games_add_undated (rows, ta_match_get_game (match), high_scores);
  return rows;
}

/* Undoing a capture makes the prisoner forget it, so it also leaves the count. Otherwise the same
 * trap could be set again and again. */
static gboolean
undo_takes_back_wins (const TaGame *game)
{
  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    if (ta_agent_learns (*agent) && (*agent)->knowledge->learns_at_end)
      return TRUE;
  return FALSE;
}

static void
on_moved (TaScorekeeper *self)
{
  if (ta_match_is_over (ta_session_get_match (self->session)))
    record (self, TRUE);
}

static void
on_match_changed (TaScorekeeper *self)
{
  const TaMatch *match = ta_session_get_match (self->session);
  gboolean unaided = ta_referee_is_unaided (match);
  gboolean has_stopped = self->was_unaided && !unaided;

  if (!ta_session_agent_can_move (self->session)) {
    record (self, FALSE);
  } else if (undo_takes_back_wins (ta_match_get_game (match)) &&
             ta_results_has_win (self->settings, match)) {
    ta_score_file_read (self->file);
    ta_results_retract_win (self->settings, match);
    ta_best_games_retract_win (ta_score_file_get_rows (self->file), match);
    ta_score_file_write (self->file);
  }
  self->was_unaided = unaided && !ta_match_is_over (match);
  if (has_stopped)
    g_signal_emit (self, stopped_counting_signal, 0);
}

void
ta_scorekeeper_end_game (TaScorekeeper *self, const TaMatch *next)
{
  record (self, FALSE);
  ta_results_begin (self->settings, next);
  self->was_unaided = FALSE;
}

static void
ta_scorekeeper_finalize (GObject *object)
{
  TaScorekeeper *self = TA_SCOREKEEPER (object);

  ta_score_file_free (self->file);
  g_object_unref (self->session);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (ta_scorekeeper_parent_class)->finalize (object);
}

static void
ta_scorekeeper_class_init (TaScorekeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_scorekeeper_finalize;
  stopped_counting_signal = g_signal_new ("stopped-counting", TA_TYPE_SCOREKEEPER,
                                          G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ta_scorekeeper_init (TaScorekeeper *self)
{
}

/* The first release kept only each holder's best, as one figure. Each becomes a row before a new
 * record can overwrite it. A finished game on the board may be the one that set it. */
static void
adopt_old_records (TaScorekeeper *self)
{
  const TaMatch *match = ta_session_get_match (self->session);
  g_autoptr (GVariant) records = g_settings_get_value (self->settings, "high-scores");
  GArray *rows = ta_score_file_get_rows (self->file);

  if (rows->len > 0 || g_variant_n_children (records) == 0)
    return;
  if (!ta_session_agent_can_move (self->session))
    ta_best_games_add (rows, match);
  ta_best_games_add_undated (rows, ta_match_get_game (match), records);
}

TaScorekeeper *
ta_scorekeeper_new (TaStorage *storage, GSettings *settings, TaSession *session)
{
  TaScorekeeper *self = g_object_new (TA_TYPE_SCOREKEEPER, NULL);
  const TaMatch *match = ta_session_get_match (session);

  self->settings = g_object_ref (settings);
  self->session = g_object_ref (session);
  self->file = ta_score_file_new (storage, ta_match_get_game (match), settings);
  self->was_unaided = ta_referee_is_unaided (match) && !ta_match_is_over (match);
  ta_score_file_read (self->file);
  adopt_old_records (self);
  g_signal_connect_object (session, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "match-changed", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
