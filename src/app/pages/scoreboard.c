#include "app/pages/scoreboard.h"

#include <glib/gi18n.h>

#include "app/store/high-scores.h"
#include "core/text.h"

struct _TaScoreboard {
  AdwBin parent_instance;
  TaLens *lens;
  GSettings *settings;
  GtkLabel *score;
  GtkLabel *best;
  GtkLabel *holder;
  GtkLabel *player;
};

G_DEFINE_FINAL_TYPE (TaScoreboard, ta_scoreboard, ADW_TYPE_BIN)

/* Before the first move, the holder that the match is about to get. */
static const char *
find_holder (TaSession *session)
{
  TaCredit credit = ta_match_get_credit (ta_session_get_match (session));
  TaTuning *player = ta_session_get_player (session, 0);

  if (!credit.person_moved && credit.agent == NULL)
    credit = (TaCredit){ .agent = player != NULL ? ta_tuning_get_agent (player) : NULL,
                         .helped = ta_session_get_watched (session) };
  return ta_credit_name_holder (&credit, ta_credit_holder (&credit));
}

static char *
describe_player (TaSession *session)
{
  TaTuning *player = ta_session_get_player (session, 0);

  if (!ta_session_agent_can_move (session) &&
      (player != NULL || ta_match_is_over (ta_session_get_match (session))))
    return g_strdup (_ ("Game over"));
  if (ta_session_is_stepping (session) && ta_session_get_explanation (session) != NULL)
    return g_strdup_printf (_ ("%s is deciding…"),
                            _ (ta_tuning_get_agent (ta_session_get_thinker (session))->title));
  if (player == NULL)
    return g_strdup (_ ("You are playing"));
  return g_strdup_printf (ta_session_is_running (session) ? _ ("%s is playing")
                                                          : _ ("%s is paused"),
                          _ (ta_tuning_get_agent (player)->title));
}

static void
refresh (GtkWidget *widget)
{
  TaScoreboard *self = TA_SCOREBOARD (widget);
  TaSession *session = ta_lens_get_session (self->lens);
  const TaMatch *match = ta_session_get_match (session);
  const char *holder = find_holder (session);

  ta_label_take (self->score, ta_format_number (ta_match_now (match)->scores[0]));
  ta_label_take (self->best,
                 ta_format_number (ta_high_scores_best (self->settings, match, holder)));
  /* Translators: whose best score it is, such as "Best · Expectimax" */
  ta_label_take (self->holder,
                 g_strdup_printf (_ ("Best · %s"),
                                  ta_high_scores_name_holder (ta_match_get_game (match), holder)));
  ta_label_take (self->player, describe_player (session));
  ta_widget_set_class (self->player, "running",
                       ta_session_is_running (session) && ta_session_agent_can_move (session));
}

void
ta_scoreboard_set_lens (TaScoreboard *self, TaLens *lens, GSettings *game_settings)
{
  self->settings = g_object_ref (game_settings);
  self->lens = ta_lens_follow (lens, self, refresh);
}

static void
ta_scoreboard_finalize (GObject *object)
{
  g_clear_object (&TA_SCOREBOARD (object)->settings);
  G_OBJECT_CLASS (ta_scoreboard_parent_class)->finalize (object);
}

static void
ta_scoreboard_class_init (TaScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ta_scoreboard_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("scoreboard.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaScoreboard, score);
  gtk_widget_class_bind_template_child (widget_class, TaScoreboard, best);
  gtk_widget_class_bind_template_child (widget_class, TaScoreboard, holder);
  gtk_widget_class_bind_template_child (widget_class, TaScoreboard, player);
}

static void
ta_scoreboard_init (TaScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
