#include "app/workshop/script-board.h"

#include <glib/gi18n.h>

#include "app/board/board.h"
#include "app/board/commentary.h"
#include "app/board/game-keys.h"
#include "app/board/game-view.h"
#include "app/panel/panel.h"
#include "app/widgets/transport.h"
#include "util/format.h"

struct _TaScriptBoard {
  AdwBin parent_instance;
  TaViewModel *view_model;
  TaSession *session;
  TaMatch *start;
  int seat;
  const char *first_page;
  GtkWidget *panel; /* NULL until a script has been seated. */

  GtkWidget *board_side;
  TaBoard *board;
  GtkWidget *controls;
  GtkLabel *caption;
  GtkLabel *score;
  GtkBox *thinking;
  GtkWidget *placeholder;
  GtkWidget *play_bar;
  TaTransport *transport;
};

TA_DEFINE_TEMPLATE_TYPE (TaScriptBoard, ta_script_board, ADW_TYPE_BIN)

static const TaMatch *
get_match (TaScriptBoard *self)
{
  return ta_session_get_match (self->session);
}

static gboolean
has_opponent (TaScriptBoard *self)
{
  return ta_match_count_players (get_match (self)) == 2;
}

/* The script's last turn before this many moves were played. FALSE if it had none. */
static gboolean
find_turn_before (TaScriptBoard *self, guint played, guint *turn)
{
  for (*turn = played; (*turn)-- > 0;)
    if (ta_match_get_turn_at (get_match (self), *turn) == self->seat)
      return TRUE;
  return FALSE;
}

TaMatch *
ta_script_board_find_turn (TaScriptBoard *self)
{
  const TaMatch *now = get_match (self);
  TaMatch *match;
  guint turn;

  if (!find_turn_before (self, ta_match_get_cursor (now) + !ta_match_is_over (now), &turn))
    return ta_match_copy (self->start);
  match = ta_match_copy (now);
  ta_match_seek (match, turn);
  return match;
}

static const char *
name_state (TaScriptBoard *self)
{
  static const char *const results[] = { [TA_RESULT_DRAW] = N_ ("A draw"),
                                         [TA_RESULT_WIN] = N_ ("Your script won"),
                                         [TA_RESULT_LOSS] = N_ ("Your script lost") };
  const TaMatch *match = get_match (self);
  const TaGame *game = ta_match_get_game (match);

  if (!ta_match_is_over (match))
    return game->has_sides ? _ (game->seats[self->seat].title) : _ ("Score");
  return has_opponent (self)
             ? _ (results[game->result (&ta_match_now (match)->position, self->seat)])
             : _ ("Game over");
}

static void
refresh (GtkWidget *widget)
{
  TaScriptBoard *self = TA_SCRIPT_BOARD (widget);
  const double *scores = ta_match_now (get_match (self))->scores;
  g_autofree char *own = ta_format_number (scores[self->seat]);
  g_autofree char *other = ta_format_number (scores[1 - self->seat]);

  gtk_label_set_label (self->caption, name_state (self));
  ta_label_take (self->score,
                 has_opponent (self) ? g_strdup_printf ("%s:%s", own, other) : g_strdup (own));
  ta_transport_show_running (self->transport, ta_session_is_running (self->session));
}

static void
on_session_changed (TaScriptBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  TaSession *session = self->session;
  const TaMatch *match = get_match (self);
  gboolean can_step = ta_session_get_watched (session) && ta_session_can_step (session);
  guint turn;

  gtk_widget_action_set_enabled (widget, "game.undo",
                                 find_turn_before (self, ta_match_get_cursor (match), &turn));
  gtk_widget_action_set_enabled (widget, "game.step", can_step);
  gtk_widget_action_set_enabled (widget, "game.play", can_step);
  if (ta_session_get_interval (session) != ta_transport_interval ())
    ta_session_set_interval (session, ta_transport_interval ());
  else if (!can_step && ta_session_is_running (session))
    ta_session_set_running (session, FALSE);
  else if (can_step && ta_match_get_turn (match) != self->seat &&
           !ta_session_is_running (session) && !ta_session_is_stepping (session) &&
           ta_session_get_error (session) == NULL)
    ta_session_step (session);
}

void
ta_script_board_show (TaScriptBoard *self, const TaMatch *match)
{
  ta_game_context_replace_match (ta_view_model_get_context (self->view_model),
                                 ta_match_copy (match));
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaScriptBoard *self = TA_SCRIPT_BOARD (widget);
  const TaMatch *match = get_match (self);
  guint turn;

  if (g_str_equal (action, "game.step"))
    ta_session_step (self->session);
  else if (g_str_equal (action, "game.play"))
    ta_session_set_running (self->session, !ta_session_is_running (self->session));
  else if (g_str_equal (action, "game.new"))
    ta_game_context_replace_match (
        ta_view_model_get_context (self->view_model),
        ta_deal_match (ta_match_get_game (match), ta_match_get_rules (match)));
  else if (find_turn_before (self, ta_match_get_cursor (match), &turn))
    ta_session_seek (self->session, turn);
}

static void
add_panel (TaScriptBoard *self)
{
  self->panel = ta_panel_new_for_position (self->view_model, self->first_page);
  gtk_widget_set_vexpand (self->panel, TRUE);
  gtk_box_append (self->thinking, self->panel);
  g_object_bind_property (self->panel, "enlarged", self->board_side, "visible",
                          G_BINDING_INVERT_BOOLEAN);
}

void
ta_script_board_seat (TaScriptBoard *self, TaPlayer *script)
{
  if (script == NULL) {
    ta_session_set_watched (self->session, FALSE);
  } else if (script != ta_session_get_advisor (self->session) ||
             !ta_session_get_watched (self->session)) {
    ta_session_set_player (self->session, self->seat, script);
    ta_session_set_advisor (self->session, script);
    ta_session_set_watched (self->session, TRUE);
  }
  if (script != NULL && self->panel == NULL)
    add_panel (self);
  if (script == NULL && self->panel != NULL)
    g_object_set (self->panel, "enlarged", FALSE, NULL);
  if (self->panel != NULL)
    gtk_widget_set_visible (self->panel, script != NULL);
  gtk_widget_set_visible (self->placeholder, script == NULL);
}

void
ta_script_board_hide_controls (TaScriptBoard *self)
{
  gtk_widget_set_visible (self->controls, FALSE);
  gtk_widget_set_visible (self->play_bar, FALSE);
}

static TaPlayer *
new_opponent (const TaGame *game, int seat)
{
  const TaAgent *const *agent = game->agents;

  while (!ta_agent_can_sit (*agent, game, seat) || ta_agent_learns (*agent))
    agent++;
  return ta_player_new (*agent, TA_DEFAULTS_PLAY);
}

GtkWidget *
ta_script_board_new (const TaMatch *start, const char *panel)
{
  TaScriptBoard *self = g_object_new (TA_TYPE_SCRIPT_BOARD, NULL);
  const TaGame *game = ta_match_get_game (start);
  g_autoptr (TaGameContext) context =
      ta_game_context_new_for_replay (ta_match_copy (start), (TaPlayer *[TA_MAX_PLAYERS]){ NULL });
  g_autoptr (TaViewModel) view_model =
      ta_view_model_new_for_context (context, ta_game_view_for (game));

  ta_own (self, start, ta_match_copy (start), ta_match_free);
  self->seat = ta_match_get_turn (start);
  self->first_page = panel;
  self->session = ta_game_context_get_session (context);
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  ta_script_board_show (self, start);
  if (has_opponent (self)) {
    g_autoptr (TaPlayer) opponent = new_opponent (game, 1 - self->seat);

    ta_session_set_player (self->session, 1 - self->seat, opponent);
    ta_view_model_hide_thinker (view_model, 1 - self->seat);
  }
  ta_board_set_view_model (self->board, view_model);
  ta_board_set_playable (self->board, !has_opponent (self));
  ta_view_model_show_seen (view_model);
  gtk_widget_set_visible (GTK_WIDGET (self->score), !game->scoreless);
  ta_commentary_attach (GTK_WIDGET (self), view_model);
  ta_view_model_sleep_without (view_model, GTK_WIDGET (self));
  ta_connect (self->session, "changed", on_session_changed, self);
  on_session_changed (self);
  return GTK_WIDGET (self);
}

static gboolean
ta_script_board_grab_focus (GtkWidget *widget)
{
  TaScriptBoard *self = TA_SCRIPT_BOARD (widget);

  return gtk_widget_get_visible (self->board_side)
             ? gtk_widget_grab_focus (GTK_WIDGET (self->board))
             : ta_page_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
ta_script_board_class_init (TaScriptBoardClass *klass)
{
  static const char *const actions[] = { "game.undo", "game.step", "game.play", "game.new" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_script_board_grab_focus;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, act);
  ta_bind_game_keys (widget_class);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "game.undo",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("workshop/script-board.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaScriptBoard, board_side);
  gtk_widget_class_bind_template_child (widget_class, TaScriptBoard, board);
  gtk_widget_class_bind_template_child (widget_class, TaScriptBoard, controls);
  gtk_widget_class_bind_template_child (widget_class, TaScriptBoard, caption);
  gtk_widget_class_bind_template_child (widget_class, TaScriptBoard, score);
  gtk_widget_class_bind_template_child (widget_class, TaScriptBoard, thinking);
  gtk_widget_class_bind_template_child (widget_class, TaScriptBoard, placeholder);
  gtk_widget_class_bind_template_child (widget_class, TaScriptBoard, play_bar);
  gtk_widget_class_bind_template_child (widget_class, TaScriptBoard, transport);
  gtk_widget_class_bind_template_callback (widget_class, ta_board_take_key);
}
