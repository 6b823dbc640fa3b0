#include "app/race/race-lane.h"

#include <glib/gi18n.h>

#include "app/board/commentary.h"
#include "app/board/player-chooser.h"
#include "app/store/player-store.h"
#include "util/format.h"

struct _TaRaceLane {
  AdwBin parent_instance;
  TaViewModel *view_model;
  TaPlayerChooser *chooser;
  GtkWidget *remove_button;
  TaBoard *board;
  GtkLabel *score;
  GtkLabel *progress;
  GtkWidget *star;
  GtkCheckButton *radio;
};

TA_DEFINE_TEMPLATE_TYPE (TaRaceLane, ta_race_lane, ADW_TYPE_BIN)

static guint picked_signal;
static guint dropped_signal;

static void
refresh (GtkWidget *widget)
{
  TaRaceLane *self = TA_RACE_LANE (widget);
  TaSession *session = ta_view_model_get_session (self->view_model);
  const TaMatch *match = ta_session_get_match (session);
  guint played = ta_match_get_cursor (match);
  g_autofree char *moves = ta_format_number (played);

  ta_label_take (self->score, ta_format_number (ta_match_now (match)->scores[0]));
  ta_label_take (self->progress, g_strdup_printf (ta_session_agent_can_move (session)
                                                      ? ngettext ("%s move", "%s moves", played)
                                                      /* Translators: %s is a number of moves */
                                                      : _ ("Out after %s"),
                                                  moves));
  ta_board_set_playable (self->board, ta_session_get_player (session, 0) == NULL);
  gtk_widget_set_opacity (GTK_WIDGET (self->board), ta_match_is_over (match) ? 0.5 : 1);
}

static void
on_picked (TaRaceLane *self)
{
  g_signal_emit (self, picked_signal, 0);
}

static void
on_toggled (TaRaceLane *self)
{
  /* One board is always selected, so the tick cannot be taken off. */
  if (gtk_check_button_get_active (self->radio) ||
      gtk_widget_has_css_class (GTK_WIDGET (self), "selected")) {
    gtk_check_button_set_active (self->radio, TRUE);
    on_picked (self);
  }
}

static void
on_dropped (TaRaceLane *self)
{
  g_signal_emit (self, dropped_signal, 0);
}

TaSession *
ta_race_lane_get_session (TaRaceLane *self)
{
  return ta_view_model_get_session (self->view_model);
}

TaBoard *
ta_race_lane_get_board (TaRaceLane *self)
{
  return self->board;
}

void
ta_race_lane_show_standing (TaRaceLane *self, gboolean selected, gboolean leading,
                            gboolean removable)
{
  ta_widget_set_class (self, "selected", selected);
  ta_commentary_set_muted (GTK_WIDGET (self), !selected);
  gtk_check_button_set_active (self->radio, selected);
  gtk_widget_set_visible (self->star, leading);
  gtk_widget_set_sensitive (self->remove_button, removable);
}

static gpointer
copy_player (gconstpointer original, gpointer unused)
{
  return ta_player_copy (original);
}

TaRaceLane *
ta_race_lane_new (TaGameContext *context, const TaGameView *view, TaMatch *match,
                  const char *player)
{
  TaRaceLane *self = g_object_new (TA_TYPE_RACE_LANE, NULL);
  g_autoptr (GPtrArray) agents =
      g_ptr_array_copy (ta_game_context_get_agents (context), copy_player, NULL);
  g_autoptr (TaSession) session = ta_session_new (match, g_ptr_array_index (agents, 0));
  g_autoptr (TaViewModel) view_model = ta_view_model_new (session, view);

  ta_session_set_player (session, 0,
                         ta_find_seated (ta_game_context_get_game (context), agents, player));
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  ta_commentary_attach (GTK_WIDGET (self), view_model);
  ta_board_set_view_model (self->board, view_model);
  ta_player_chooser_set_view_model (self->chooser, view_model, agents, 0);
  return self;
}

static void
ta_race_lane_class_init (TaRaceLaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  picked_signal = ta_signal_new (klass, "picked");
  dropped_signal = ta_signal_new (klass, "dropped");
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("race/race-lane.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaRaceLane, chooser);
  gtk_widget_class_bind_template_child (widget_class, TaRaceLane, remove_button);
  gtk_widget_class_bind_template_child (widget_class, TaRaceLane, board);
  gtk_widget_class_bind_template_child (widget_class, TaRaceLane, score);
  gtk_widget_class_bind_template_child (widget_class, TaRaceLane, progress);
  gtk_widget_class_bind_template_child (widget_class, TaRaceLane, star);
  gtk_widget_class_bind_template_child (widget_class, TaRaceLane, radio);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_dropped);
}
