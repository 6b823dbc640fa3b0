#include "app/play/scoreboard.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/drawing/text-scale.h"
#include "app/store/high-scores.h"
#include "app/store/player-key.h"
#include "app/widgets/tooltip.h"
#include "core/referee.h"
#include "util/format.h"

struct _TaScoreboard {
  AdwBin parent_instance;
  TaViewModel *view_model;
  gboolean narrow;
  GtkWidget *stats; /* Boxes of a caption and a value. */
  GtkLabel *player;
};

G_DEFINE_FINAL_TYPE (TaScoreboard, ta_scoreboard, ADW_TYPE_BIN)

/* Before the first move, the holder that the match is about to get. */
static char *
find_holder (TaSession *session)
{
  const TaMatch *match = ta_session_get_match (session);
  const TaSettings *settings = ta_match_get_credited_settings (match);
  TaCredit credit = ta_match_get_credit (match);
  TaPlayer *player = ta_session_get_player (session, 0);

  if (!credit.person_moved && credit.agent == NULL) {
    credit.agent = player != NULL ? player->agent : NULL;
    credit.helped = ta_referee_would_help (session);
    settings = player != NULL ? player->settings : NULL;
  }
  return ta_high_scores_key (&credit, ta_credit_holder (&credit), settings);
}

static char *
name_best (TaSession *session, const char *holder, gboolean narrow)
{
  const TaMatch *match = ta_session_get_match (session);
  g_autofree char *name = ta_player_key_name (ta_match_get_game (match), holder);
  /* Then the board marks the agent's choice, though nobody has asked for help. */
  gboolean shows_hints = ta_match_count_players (match) == 1 && ta_session_get_watched (session);

  if (g_str_equal (holder, "person"))
    return g_strdup (_ ("Your record"));
  if (g_str_equal (holder, "person-helped"))
    return g_strdup (shows_hints ? _ ("Best with hints") : _ ("Best with help"));
  if (narrow) /* Translators: the record of whoever is playing, where there is no room for a name */
    return g_strdup (C_ ("score", "Best"));
  /* Translators: whose best score it is, such as "Best · Expectimax" */
  return g_strdup_printf (_ ("Best · %s"), name);
}

static void
list_scores (TaScoreboard *self, TaStat *stats)
{
  TaViewModel *view_model = self->view_model;
  const TaMatch *match = ta_view_model_get_match (view_model);
  TaGameContext *context = ta_view_model_get_context (view_model);
  GSettings *settings = ta_game_context_get_settings (context);
  g_autofree char *holder = find_holder (ta_view_model_get_session (view_model));
  int seats = ta_match_count_players (match);

  for (int seat = 0; seat < seats; seat++)
    stats[seat] =
        (TaStat){ g_strdup (seats == 1 ? _ ("Score") : ta_view_model_name_seat (view_model, seat)),
                  ta_format_number (ta_match_now (match)->scores[seat]) };
  /* In a first game, the record would only copy the score. */
  if (!ta_game_context_keeps_scores (context) ||
      !ta_high_scores_has_stored (settings, match, holder))
    return;
  stats[seats] = (TaStat){
    name_best (ta_view_model_get_session (view_model), holder, self->narrow),
    ta_format_number (ta_high_scores_best (settings, match, holder)),
  };
}

static const char *
invite_person (TaViewModel *view_model)
{
  const TaGameWords *words = ta_view_model_get_view (view_model)->words;
  const TaPosition *position = &ta_match_now (ta_view_model_get_match (view_model))->position;
  const char *step = words->tell_next_step != NULL ? words->tell_next_step (position) : NULL;

  return step != NULL ? step : _ ("Your turn");
}

static char *
describe_player (TaViewModel *view_model)
{
  TaSession *session = ta_view_model_get_session (view_model);
  const TaMatch *match = ta_view_model_get_match (view_model);
  TaPlayer *player = ta_session_get_player (session, ta_match_get_turn (match));

  if (!ta_session_agent_can_move (session) && (player != NULL || ta_match_is_over (match)))
    return g_strdup (_ ("Game over"));
  if (ta_session_is_stepping (session) && ta_session_get_explanation (session) != NULL)
    return g_strdup_printf (_ ("%s is deciding…"), ta_session_get_thinker (session)->name);
  if (player == NULL && ta_match_count_players (match) == 1)
    return g_strdup (_ ("You are playing"));
  if (player == NULL)
    return ta_session_is_duel (session)
               ? g_strdup (invite_person (view_model))
               : g_strdup_printf (_ ("To move: %s"),
                                  ta_view_model_name_seat (view_model, ta_match_get_turn (match)));
  if (ta_session_is_duel (session) && ta_match_get_length (match) == 0)
    return g_strdup (_ ("Opponent begins"));
  if (ta_session_is_duel (session))
    return g_strdup (ta_session_is_running (session) ? _ ("Its turn") : _ ("Paused"));
  return g_strdup_printf (
      ta_session_is_running (session) ? _ ("%s is playing") : _ ("%s is paused"), player->name);
}

static void
refresh (GtkWidget *widget)
{
  TaScoreboard *self = TA_SCOREBOARD (widget);
  TaSession *session = ta_view_model_get_session (self->view_model);
  const TaGameView *view = ta_view_model_get_view (self->view_model);
  GtkWidget *box = gtk_widget_get_first_child (self->stats);
  int seats = ta_match_count_players (ta_view_model_get_match (self->view_model));
  TaStat stats[TA_MAX_STATS] = { 0 };

  if (view->words->list_stats != NULL)
    view->words->list_stats (self->view_model, stats);
  else if (!view->game->scoreless)
    list_scores (self, stats);
  for (int i = 0; i < TA_MAX_STATS; i++, box = gtk_widget_get_next_sibling (box)) {
    gboolean is_best = view->words->list_stats == NULL && i == seats;

    gtk_widget_set_visible (box, stats[i].caption != NULL);
    ta_widget_update_tooltip (
        box, is_best ? _ ("The best score so far. Hints and undo count as help.") : NULL);
    ta_label_take (GTK_LABEL (gtk_widget_get_first_child (box)), stats[i].caption);
    ta_label_take (GTK_LABEL (gtk_widget_get_last_child (box)), stats[i].value);
  }
  ta_label_take (self->player, describe_player (self->view_model));
  ta_widget_set_class (self->player, "running",
                       ta_session_is_duel (session) ? ta_session_person_can_move (session)
                                                    : ta_session_is_running (session) &&
                                                          ta_session_agent_can_move (session));
}

void
ta_scoreboard_set_view_model (TaScoreboard *self, TaViewModel *view_model)
{
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  /* Help can come between moves, when nothing else changes. */
  ta_connect (ta_view_model_get_context (view_model), "stopped-counting", refresh, self);
}

void
ta_scoreboard_set_narrow (TaScoreboard *self, gboolean narrow)
{
  self->narrow = narrow;
  refresh (GTK_WIDGET (self));
}

static void
ta_scoreboard_class_init (TaScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("play/scoreboard.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaScoreboard, stats);
  gtk_widget_class_bind_template_child (widget_class, TaScoreboard, player);
}

static void
ta_scoreboard_init (TaScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_grow_with_text (self->stats, "spacing");
}
