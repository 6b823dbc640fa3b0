#include "app/lessons/game-deeds.h"

#include "app/widgets/deed.h"
#include "app/widgets/object.h"

#define DEEDS_KEY "ta-game-deeds"

typedef struct {
  TaSettings *given[TA_MAX_PLAYERS]; /* What the task set each seat's agent to, or NULL. */
  TaExplanation *last_decision;
  GHashTable *counted; /* Names each deed that has been counted, so that Undo cannot repeat it. */
  guint moves, tuned_moves, changes_of_mind, finishes, wins;
} Deeds;

static void
free_deeds (gpointer data)
{
  Deeds *self = data;

  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    g_clear_pointer (&self->given[seat], ta_settings_unref);
  g_clear_pointer (&self->last_decision, ta_explanation_unref);
  g_hash_table_unref (self->counted);
  g_free (self);
}

/* A deed counts once for each match and `move`. */
static void
count (GtkWidget *page, const char *deed, guint *tally, const TaMatch *match, guint move)
{
  Deeds *self = g_object_get_data (G_OBJECT (page), DEEDS_KEY);

  if (g_hash_table_add (self->counted, g_strdup_printf ("%s %" G_GUINT64_FORMAT " %u", deed,
                                                        ta_match_get_seed (match), move)))
    ta_report_deed (page, deed, ++*tally);
}

/* Where only agents play, the first seat is the student's side. */
static gboolean
has_student_won (TaSession *session)
{
  const TaMatch *match = ta_session_get_match (session);
  int seat = ta_session_is_duel (session) && ta_session_get_player (session, 1) == NULL;

  if (ta_match_count_players (match) == 1)
    return ta_match_just_reached_goal (match);
  return ta_match_is_over (match) &&
         ta_match_get_game (match)->result (&ta_match_now (match)->position, seat) == TA_RESULT_WIN;
}

static void
on_moved (GtkWidget *page, TaSession *session)
{
  Deeds *self = g_object_get_data (G_OBJECT (page), DEEDS_KEY);
  const TaMatch *match = ta_session_get_match (session);
  guint move = ta_match_get_cursor (match);
  const TaPlay *play = &ta_match_now (match)->play;
  const TaSettings *given = self->given[ta_match_get_turn_at (match, move - 1)];

  count (page, "moves", &self->moves, match, move);
  if (play->agent != NULL && given != NULL && !ta_settings_equal (play->settings, given))
    count (page, "tuned-moves", &self->tuned_moves, match, move);
  if (ta_match_is_over (match))
    count (page, "finish", &self->finishes, match, 0);
  if (has_student_won (session))
    count (page, "win", &self->wins, match, 0);
}

static gboolean
changes_mind (const TaExplanation *before, const TaExplanation *now)
{
  return before->question.agent == now->question.agent && before->move != now->move &&
         memcmp (&before->question.position, &now->question.position, sizeof (TaPosition)) == 0 &&
         !ta_settings_equal (before->question.settings, now->question.settings);
}

static void
on_explained (GtkWidget *page, TaSession *session)
{
  Deeds *self = g_object_get_data (G_OBJECT (page), DEEDS_KEY);
  const TaMatch *match = ta_session_get_match (session);
  TaExplanation *decision = ta_session_get_explanation (session);

  if (decision == NULL || ta_session_is_thinking (session))
    return;
  if (self->last_decision != NULL && changes_mind (self->last_decision, decision))
    count (page, "change-mind", &self->changes_of_mind, match, ta_match_get_cursor (match));
  g_clear_pointer (&self->last_decision, ta_explanation_unref);
  self->last_decision = ta_explanation_ref (decision);
}

void
ta_game_deeds_watch (GtkWidget *page, TaSession *session)
{
  Deeds *self = g_new0 (Deeds, 1);

  self->counted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    if (ta_session_get_player (session, seat) != NULL)
      self->given[seat] = ta_settings_ref (ta_session_get_player (session, seat)->settings);
  g_object_set_data_full (G_OBJECT (page), DEEDS_KEY, self, free_deeds);
  ta_connect (session, "moved", on_moved, page);
  ta_connect (session, "explained", on_explained, page);
}
