#include "app/board/commentary.h"

#include <glib/gi18n.h>

#include "app/board/ending.h"
#include "app/board/game-view.h"
#include "app/widgets/announce.h"
#include "util/format.h"

#define SHORTEST_TOLD_SECONDS 1.5

typedef struct {
  TaViewModel *view_model;
  TaExplanation *latest; /* When an agent moves, this is why. */
  char *told_summary;
  TaPosition told_position;
  guint told_moves;
  gboolean muted;
} Commentary;

static Commentary *
get_commentary (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "ta-commentary");
}

gboolean
ta_commentary_is_outrun (TaSession *session)
{
  return ta_session_is_running (session) && !ta_session_is_duel (session) &&
         ta_session_get_interval (session) < SHORTEST_TOLD_SECONDS;
}

/* Takes the sentence, which may be NULL. */
static void
add (GString *speech, char *sentence)
{
  if (sentence != NULL)
    g_string_append_printf (speech, speech->len > 0 ? "\n%s" : "%s", sentence);
  g_free (sentence);
}

/* NULL if the thinking is hidden, or if this was the last thing said of it. */
static char *
tell_decision (Commentary *self, const TaExplanation *decision)
{
  g_autofree char *speaker = NULL;
  g_autofree char *reason = NULL;

  if (decision == NULL || !ta_session_get_watched (ta_view_model_get_session (self->view_model)))
    return NULL;
  reason = decision == ta_view_model_get_explanation (self->view_model)
               ? ta_view_model_tell_reason (self->view_model)
               : g_strdup (decision->summary);
  if (g_strcmp0 (reason, self->told_summary) == 0)
    return NULL;
  g_free (self->told_summary);
  self->told_summary = g_strdup (reason);
  speaker = g_strdup_printf (_ ("%s thinks"),
                             ta_view_model_name_thinker (self->view_model, &decision->question));
  return g_strdup_printf (_ ("%s: %s"), speaker, reason);
}

static char *
tell_points (double points)
{
  g_autofree char *number = ta_format_number (points);

  return g_strdup_printf (ngettext ("%s point.", "%s points.", (gulong) points), number);
}

/* Step lets an agent move in a person's seat, and a seat can change hands. */
static const char *
name_mover (TaViewModel *view_model, int seat, const TaAgent *mover)
{
  TaPlayer *seated = ta_session_get_player (ta_view_model_get_session (view_model), seat);

  if (mover == (seated != NULL ? seated->agent : NULL))
    return ta_view_model_name_seat (view_model, seat);
  return mover != NULL ? _ (mover->title) : _ ("You");
}

static void
add_last_move (GString *speech, Commentary *self)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  const TaStep *now = ta_match_now (match);
  const TaStep *before = ta_match_get_step (match, ta_match_get_cursor (match) - 1);
  int seat = ta_match_get_turn_at (match, ta_match_get_cursor (match) - 1);
  const TaGameView *view = ta_view_model_get_view (self->view_model);
  g_autofree char *move =
      view->words->tell_move != NULL
          ? view->words->tell_move (&before->position, now->play.move, &now->position)
          : view->game->name_move (&before->position, now->play.move);

  add (speech,
       g_strdup_printf (_ ("%s: %s"), name_mover (self->view_model, seat, now->play.agent), move));
  if (now->scores[seat] > before->scores[seat] && !ta_match_get_game (match)->scoreless)
    add (speech, tell_points (now->scores[seat] - before->scores[seat]));
}

/* A speech bubble is part of the thinking, and hidden with it. */
static char *
tell_talk (Commentary *self)
{
  const TaGameWords *words = ta_view_model_get_view (self->view_model)->words;

  return words->tell_talk != NULL &&
                 ta_session_get_watched (ta_view_model_get_session (self->view_model))
             ? words->tell_talk (self->view_model)
             : NULL;
}

/* How the game ended, or else that it waits for the person. */
static void
add_state (GString *speech, Commentary *self)
{
  TaSession *session = ta_view_model_get_session (self->view_model);
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  char *ending = ta_ending_describe (self->view_model);

  if (ending != NULL) {
    add (speech, ending);
    add (speech, ta_ending_tell_details (self->view_model));
  } else if (ta_session_is_duel (session) && ta_session_person_can_move (session) &&
             ta_match_now (match)->play.agent != NULL) {
    add (speech, g_strdup (_ ("Your turn")));
  }
  self->told_position = ta_match_now (match)->position;
  self->told_moves = ta_match_get_cursor (match);
}

static void
on_explained (GtkWidget *widget)
{
  Commentary *self = get_commentary (widget);

  g_clear_pointer (&self->latest, ta_explanation_unref);
  self->latest = ta_explanation_ref (
      ta_session_get_explanation (ta_view_model_get_session (self->view_model)));
}

static void
on_moved (GtkWidget *widget)
{
  Commentary *self = get_commentary (widget);
  g_autoptr (GString) speech = NULL;

  if (self->muted || ta_commentary_is_outrun (ta_view_model_get_session (self->view_model)))
    return;
  speech = g_string_new (NULL);
  add_last_move (speech, self);
  if (ta_match_now (ta_view_model_get_match (self->view_model))->play.agent != NULL)
    add (speech, tell_decision (self, self->latest));
  else
    add (speech, g_strdup (ta_view_model_get_regret (self->view_model)));
  add (speech, tell_talk (self));
  add_state (speech, self);
  ta_announce (widget, speech->str);
}

/* The position is not the one that was last announced. That happens after an undo, a new game or
 * fast play. */
static void
on_changed (GtkWidget *widget)
{
  Commentary *self = get_commentary (widget);
  TaSession *session = ta_view_model_get_session (self->view_model);
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  guint moves = ta_match_get_cursor (match);
  g_autoptr (GString) speech = NULL;

  if (self->muted || ta_commentary_is_outrun (session))
    return;
  speech = g_string_new (NULL);
  if (moves != self->told_moves ||
      memcmp (ta_match_now (match)->position.bytes, self->told_position.bytes,
              sizeof self->told_position.bytes) != 0) {
    g_autofree char *count = ta_format_number (moves);

    add (speech, g_strdup_printf (ngettext ("After %s move", "After %s moves", moves), count));
    if (moves > 0)
      add_last_move (speech, self);
    add_state (speech, self);
  }
  /* An agent that is about to move gives its reasons with the move. */
  if (!ta_session_is_thinking (session) &&
      !(ta_session_is_running (session) &&
        ta_session_get_player (session, ta_match_get_turn (match)) != NULL))
    add (speech, tell_decision (self, ta_view_model_get_live_explanation (self->view_model)));
  if (speech->len > 0)
    ta_announce (widget, speech->str);
}

static void
free_commentary (gpointer data)
{
  Commentary *self = data;

  g_clear_pointer (&self->latest, ta_explanation_unref);
  g_free (self->told_summary);
  g_free (self);
}

void
ta_commentary_attach (GtkWidget *widget, TaViewModel *view_model)
{
  Commentary *self = g_new0 (Commentary, 1);
  TaSession *session = ta_view_model_get_session (view_model);

  self->view_model = ta_view_model_keep (view_model, widget);
  self->told_position = ta_match_now (ta_view_model_get_match (view_model))->position;
  self->told_moves = ta_match_get_cursor (ta_view_model_get_match (view_model));
  g_object_set_data_full (G_OBJECT (widget), "ta-commentary", self, free_commentary);
  ta_connect (session, "explained", on_explained, widget);
  ta_connect (session, "moved", on_moved, widget);
  ta_connect (view_model, "changed", on_changed, widget);
}

void
ta_commentary_set_muted (GtkWidget *widget, gboolean muted)
{
  get_commentary (widget)->muted = muted;
}
