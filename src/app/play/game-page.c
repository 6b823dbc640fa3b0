#include "app/play/game-page.h"

#include <glib/gi18n.h>

#include "app/board/board.h"
#include "app/board/commentary.h"
#include "app/board/ending.h"
#include "app/board/game-keys.h"
#include "app/board/game-view.h"
#include "app/board/new-game-dialog.h"
#include "app/board/player-chooser.h"
#include "app/coach/coach.h"
#include "app/panel/panel.h"
#include "app/play/confetti.h"
#include "app/play/end-card.h"
#include "app/play/goal-card.h"
#include "app/play/help-dialog.h"
#include "app/play/scoreboard.h"
#include "app/play/scores-dialog.h"
#include "app/play/tools.h"
#include "app/store/preferences.h"
#include "app/widgets/toast.h"
#include "app/widgets/transport.h"
#include "app/widgets/window-title.h"

/* Long enough to read how the game ended. */
#define RESTART_MILLISECONDS 1500
#define USUAL_SHARE 0.54
#define STACKED_SHARE_FOR_TWO 0.62
#define WIDEST_CARD_ASIDE 520 /* Enough to span the panel. */
#define LEAST_STACKED_SHARE 0.3
/* In a narrower window, the speed goes under the players. */
#define BAR_WIDTH_WITH_SPEED 660.0

struct _TaGamePage {
  AdwBin parent_instance;
  TaGameContext *context;
  TaSession *session;
  TaViewModel *view_model;
  guint restart_source;
  GtkWidget *thinking;

  AdwWindowTitle *title;
  GtkWidget *new_button;
  GtkOverlay *both_sides;
  GtkWidget *board_side;
  TaScoreboard *scoreboard;
  TaBoard *board;
  TaGoalCard *goal_card;
  TaEndCard *end_card;
  TaConfetti *confetti;
  AdwBin *panel;
  AdwBin *board_bar;
  GtkWidget *play_bar;
  GtkWidget *player_label;
  TaPlayerChooser *chooser;
  TaPlayerChooser *second_chooser;
  TaTransport *transport;
};

TA_DEFINE_TEMPLATE_TYPE (TaGamePage, ta_game_page, ADW_TYPE_BIN)

static const TaMatch *
get_match (TaGamePage *self)
{
  return ta_session_get_match (self->session);
}

static gboolean
restarts (void)
{
  return g_settings_get_boolean (ta_preferences (), "restart-when-over");
}

static void
refresh (GtkWidget *widget)
{
  TaGamePage *self = TA_GAME_PAGE (widget);
  g_autofree char *variant = ta_game_view_name_variant (ta_view_model_get_view (self->view_model),
                                                        ta_match_get_rules (get_match (self)));

  if (ta_game_context_get_title (self->context) != NULL)
    adw_window_title_set_title (self->title, ta_game_context_get_title (self->context));
  adw_window_title_set_subtitle (self->title, variant);
  ta_transport_show_session (self->transport, self->session);
  g_object_set (self->play_bar, "threshold",
                ta_session_is_duel (self->session) ? 0 : BAR_WIDTH_WITH_SPEED, NULL);
  gtk_widget_set_halign (self->play_bar,
                         ta_session_is_duel (self->session) ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
}

static void
set_pace (TaGamePage *self)
{
  double linger = ta_game_view_linger (ta_view_model_get_view (self->view_model), get_match (self));
  double interval =
      ta_session_is_duel (self->session)
          ? MAX (ta_view_model_get_view (self->view_model)->reply_seconds, linger + 0.3)
          : ta_transport_interval () * MAX (linger, 1);

  if (interval != ta_session_get_interval (self->session))
    ta_session_set_interval (self->session, interval);
}

static void
restart (gpointer data)
{
  TaGamePage *self = data;

  self->restart_source = 0;
  ta_game_context_replace_match (self->context,
                                 ta_deal_match (ta_game_context_get_game (self->context),
                                                ta_match_get_rules (get_match (self))));
}

/* This follows the session directly, because the view model may wait before it signals. A key
 * pressed right after another must find its action enabled. */
static void
on_session_changed (TaGamePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean can_move = ta_session_agent_can_move (self->session);
  gboolean duel = ta_session_is_duel (self->session);
  guint stop;

  gtk_widget_action_set_enabled (widget, "game.undo",
                                 ta_session_find_stop (self->session, -1, &stop));
  gtk_widget_action_set_enabled (widget, "game.redo",
                                 ta_session_find_stop (self->session, 1, &stop));
  gtk_widget_action_set_enabled (widget, "game.step", ta_session_can_step (self->session));
  gtk_widget_action_set_enabled (widget, "game.play", can_move || (restarts () && !duel));
  set_pace (self);

  if (can_move || duel || !ta_session_is_running (self->session))
    g_clear_handle_id (&self->restart_source, g_source_remove);
  else if (!restarts ())
    ta_session_set_running (self->session, FALSE);
  else if (self->restart_source == 0)
    self->restart_source = g_timeout_add_once (RESTART_MILLISECONDS, restart, self);
}

/* An agent plays on past the goal, so it gets a toast where a person gets the card. */
static void
on_moved (TaGamePage *self)
{
  if (ta_match_just_reached_goal (get_match (self)) && ta_session_is_running (self->session) &&
      ta_session_agent_can_move (self->session)) {
    g_autofree char *text = ta_ending_describe (self->view_model);

    ta_toast (GTK_WIDGET (self), text);
  } else if (ta_ending_is_triumph (self->view_model)) {
    ta_confetti_throw (self->confetti);
  }
}

static void
on_stopped_counting (TaGamePage *self)
{
  /* Translators: %s is a game, such as Memory. The message may outlast that game's page. */
  g_autofree char *text = g_strdup_printf (_ ("Your %s game now counts as “with help”"),
                                           _ (ta_game_context_get_game (self->context)->title));

  ta_toast_across_pages (GTK_WIDGET (self), text);
}

static void
follow_preferences (TaGamePage *self)
{
  gboolean show_panel = g_settings_get_boolean (ta_preferences (), "show-panel");

  if (!show_panel)
    g_object_set (self->thinking, "enlarged", FALSE, NULL);
  if (!show_panel && gtk_widget_get_focus_child (GTK_WIDGET (self->panel)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self->panel), show_panel);
}

/* For a lesson's task, which needs the panel whatever the preference is, and may be the
 * student's first game of its kind. */
static void
show_panel_page (GtkWidget *widget, const char *action, GVariant *name)
{
  TaGamePage *self = TA_GAME_PAGE (widget);

  gtk_widget_set_visible (GTK_WIDGET (self->panel), TRUE);
  ta_session_set_watched (self->session, TRUE);
  ta_panel_open_page (TA_PANEL (self->thinking), g_variant_get_string (name, NULL));
  ta_goal_card_greet (self->goal_card, self->view_model, widget);
  gtk_widget_grab_focus (widget);
}

typedef struct {
  TaGameContext *context;
  TaMatch *match;
} Abandoned;

static void
resume_abandoned (gpointer data)
{
  const Abandoned *abandoned = data;

  ta_session_set_running (ta_game_context_get_session (abandoned->context), FALSE);
  ta_game_context_replace_match (abandoned->context, ta_match_copy (abandoned->match));
}

static void
free_abandoned (gpointer data)
{
  Abandoned *abandoned = data;

  g_object_unref (abandoned->context);
  ta_match_free (abandoned->match);
  g_free (abandoned);
}

/* A toast offers an unfinished game back. */
static void
start_game (GtkWidget *widget, TaMatch *match)
{
  TaGamePage *self = TA_GAME_PAGE (widget);

  if (ta_match_get_length (get_match (self)) > 0 && !ta_match_is_over (get_match (self))) {
    Abandoned abandoned = { g_object_ref (self->context), ta_match_copy (get_match (self)) };

    ta_toast_with_undo (widget, _ ("New game started"), resume_abandoned,
                        g_memdup2 (&abandoned, sizeof abandoned), free_abandoned);
  }
  ta_game_context_replace_match (self->context, match);
  gtk_widget_grab_focus (widget);
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaGamePage *self = TA_GAME_PAGE (widget);
  const TaGameView *view = ta_view_model_get_view (self->view_model);
  const TaMatch *match = get_match (self);
  int direction = g_str_equal (action, "game.redo") - g_str_equal (action, "game.undo");
  guint stop;

  if (direction != 0 && ta_session_find_stop (self->session, direction, &stop))
    ta_session_seek (self->session, stop);
  else if (g_str_equal (action, "game.step"))
    ta_session_step (self->session);
  else if (g_str_equal (action, "game.play"))
    ta_session_set_running (self->session, !ta_session_is_running (self->session));
  else if (g_str_equal (action, "game.new"))
    start_game (widget, ta_deal_match (view->game, ta_match_get_rules (match)));
  else if (g_str_equal (action, "game.new-custom"))
    ta_new_game_dialog_present (widget, match, start_game);
  else if (g_str_equal (action, "game.scores"))
    ta_scores_dialog_present (widget, view);
  else if (g_str_equal (action, "game.focus"))
    gtk_widget_grab_focus (widget);
  else if (g_str_equal (action, "game.help"))
    ta_help_dialog_present (widget, view);
}

static gboolean
ta_game_page_grab_focus (GtkWidget *widget)
{
  TaGamePage *self = TA_GAME_PAGE (widget);

  if (!gtk_widget_get_visible (self->board_side))
    return gtk_widget_child_focus (GTK_WIDGET (self->panel), GTK_DIR_TAB_FORWARD);
  if (gtk_widget_get_visible (GTK_WIDGET (self->goal_card)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->goal_card));
  return gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static gboolean
opens_a_page_itself (const TaGameView *view)
{
  for (int i = 0; i < TA_MAX_VIEW_PAGES; i++)
    if (view->pages[i].opens_itself)
      return TRUE;
  return FALSE;
}

/* In a narrow window the card takes two rows, more than the scoreboard's place. It then lies over
 * the panel, unless that opens a page on the finished game, which says more than the board does. */
static void
place_end_card (TaGamePage *self, gboolean narrow)
{
  g_autoptr (GtkWidget) clamp = g_object_ref (gtk_widget_get_parent (GTK_WIDGET (self->end_card)));
  gboolean over_panel = narrow && !opens_a_page_itself (ta_view_model_get_view (self->view_model));

  gtk_overlay_remove_overlay (GTK_OVERLAY (gtk_widget_get_parent (clamp)), clamp);
  gtk_widget_set_valign (clamp, narrow ? GTK_ALIGN_END : GTK_ALIGN_START);
  ta_widget_set_class (self->end_card, "backed", over_panel);
  gtk_overlay_add_overlay (over_panel ? self->both_sides : GTK_OVERLAY (self->board_side), clamp);
}

/* For a card that lies over the panel. Under the board, the panel grows to the card's height. */
static void
make_room_for_goal_card (TaGamePage *self)
{
  GtkWidget *card = GTK_WIDGET (self->goal_card);
  GtkWidget *sides = gtk_widget_get_parent (self->board_side);
  double share = STACKED_SHARE_FOR_TWO;
  int height;

  ta_widget_set_class (self->panel, "under-goal-card", gtk_widget_get_visible (card));
  if (gtk_widget_get_visible (card) && gtk_widget_get_height (sides) > 0) {
    gtk_widget_measure (card, GTK_ORIENTATION_VERTICAL, gtk_widget_get_width (sides), NULL, &height,
                        NULL, NULL);
    share = CLAMP (1 - (double) height / gtk_widget_get_height (sides), LEAST_STACKED_SHARE, share);
  }
  g_object_set (sides, "stacked-share", share, NULL);
}

static void
on_crossed (TaGamePage *self, gboolean narrow)
{
  ta_scoreboard_set_narrow (self->scoreboard, narrow);
  place_end_card (self, narrow);
  if (gtk_widget_get_parent (GTK_WIDGET (self->goal_card)) == self->board_side) {
    gtk_widget_set_valign (GTK_WIDGET (self->goal_card),
                           narrow ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
  } else {
    ta_widget_set_class (self->goal_card, "backed", narrow);
    make_room_for_goal_card (self);
  }
}

/* Large text would otherwise widen the card until it covered a board. */
static gboolean
fit_goal_card_to_panel (TaGamePage *self, GtkWidget *child, GdkRectangle *place)
{
  GtkWidget *sides = GTK_WIDGET (self->both_sides);
  graphene_rect_t panel;
  int least_width;

  if (child != GTK_WIDGET (self->goal_card) || !gtk_widget_get_visible (GTK_WIDGET (self->panel)) ||
      !gtk_widget_compute_bounds (GTK_WIDGET (self->panel), sides, &panel))
    return FALSE;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  if (panel.size.width < (float) least_width)
    return FALSE;
  *place = (GdkRectangle){ (int) panel.origin.x, 0, (int) panel.size.width };
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                      NULL);
  place->y = gtk_widget_get_height (sides) - place->height;
  return place->y >= 0;
}

static void
move_goal_card_aside (TaGamePage *self)
{
  g_autoptr (GtkWidget) card = g_object_ref (GTK_WIDGET (self->goal_card));

  gtk_overlay_remove_overlay (GTK_OVERLAY (self->board_side), card);
  gtk_widget_set_valign (card, GTK_ALIGN_END);
  g_object_set (adw_bin_get_child (ADW_BIN (card)), "maximum-size", WIDEST_CARD_ASIDE,
                "tightening-threshold", WIDEST_CARD_ASIDE, NULL);
  gtk_widget_add_css_class (card, "over-panel");
  gtk_overlay_add_overlay (self->both_sides, card);
  ta_connect (self->both_sides, "get-child-position", fit_goal_card_to_panel, self);
  ta_connect (card, "notify::visible", make_room_for_goal_card, self);
}

static void
arrange_for_two (TaGamePage *self)
{
  gtk_widget_set_visible (self->player_label, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->second_chooser), TRUE);
  ta_player_chooser_set_view_model (self->second_chooser, self->view_model,
                                    ta_game_context_get_agents (self->context), 1);
  g_object_set (gtk_widget_get_parent (self->board_side), "stacked-share", STACKED_SHARE_FOR_TWO,
                NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "for-two");
}

static TaGamePage *
new_page (TaGameContext *context, const TaGameView *view)
{
  TaGamePage *self = g_object_new (TA_TYPE_GAME_PAGE, NULL);
  g_autoptr (TaViewModel) view_model = ta_view_model_new_for_context (context, view);
  GtkWidget *panel = ta_panel_new (view_model);

  self->context = g_object_ref (context);
  self->session = ta_game_context_get_session (context);
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  adw_window_title_set_title (self->title, _ (view->game->title));
  ta_scoreboard_set_view_model (self->scoreboard, view_model);
  ta_board_set_view_model (self->board, view_model);
  ta_end_card_set_view_model (self->end_card, view_model);
  ta_player_chooser_set_view_model (self->chooser, view_model, ta_game_context_get_agents (context),
                                    0);
  if (view->game->n_players == 2)
    arrange_for_two (self);
  if (view->shows_goal_aside)
    move_goal_card_aside (self);
  if (view->new_board_bar != NULL)
    adw_bin_set_child (self->board_bar, view->new_board_bar (view_model));
  self->thinking = panel;
  adw_bin_set_child (self->panel, ta_coach_new (view_model, panel, GTK_WIDGET (self)));
  ta_panel_lie_beside (TA_PANEL (panel), self->board_side,
                       view->board_share > 0 ? view->board_share : USUAL_SHARE);

  ta_connect (self->session, "changed", on_session_changed, self);
  ta_connect (self->session, "moved", on_moved, self);
  ta_connect (ta_preferences (), "changed::show-panel", follow_preferences, self);
  ta_connect (context, "stopped-counting", on_stopped_counting, self);
  ta_commentary_attach (GTK_WIDGET (self), view_model);
  ta_view_model_sleep_without (view_model, GTK_WIDGET (self));
  follow_preferences (self);
  return self;
}

GtkWidget *
ta_game_page_new (TaGameContext *context, const TaGameView *view)
{
  TaGamePage *self = new_page (context, view);

  ta_goal_card_greet (self->goal_card, self->view_model, GTK_WIDGET (self));
  if (gtk_widget_get_visible (GTK_WIDGET (self->goal_card)))
    ta_panel_introduce (TA_PANEL (self->thinking), GTK_WIDGET (self->goal_card));
  return GTK_WIDGET (self);
}

GtkWidget *
ta_game_page_new_aside (TaGameContext *context, const char *title)
{
  TaGamePage *self = new_page (context, ta_game_view_for (ta_game_context_get_game (context)));

  g_object_unref (context);
  adw_window_title_set_title (self->title, title);
  ta_window_title_let_wrap (self->title);
  gtk_widget_set_visible (self->new_button, FALSE);
  ta_end_card_offer_no_opponent (self->end_card);
  return GTK_WIDGET (self);
}

static void
ta_game_page_dispose (GObject *object)
{
  TaGamePage *self = TA_GAME_PAGE (object);

  g_clear_handle_id (&self->restart_source, g_source_remove);
  g_clear_object (&self->context);
  G_OBJECT_CLASS (ta_game_page_parent_class)->dispose (object);
}

static void
ta_game_page_class_init (TaGamePageClass *klass)
{
  static const char *const actions[] = { "game.undo",   "game.redo", "game.step",
                                         "game.play",   "game.new",  "game.new-custom",
                                         "game.scores", "game.help", "game.focus" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_game_page_dispose;
  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_game_page_grab_focus;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, act);
  gtk_widget_class_install_action (widget_class, "page.show", "s", show_panel_page);
  ta_bind_game_keys (widget_class);
  ta_install_teacher_tools (widget_class);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "game.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "game.redo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_y, GDK_CONTROL_MASK, "game.redo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F1, 0, "game.help", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("play/game-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, new_button);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, both_sides);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, board_side);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, board);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, goal_card);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, end_card);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, confetti);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, play_bar);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, panel);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, chooser);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, second_chooser);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, player_label);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, board_bar);
  gtk_widget_class_bind_template_child (widget_class, TaGamePage, transport);
  gtk_widget_class_bind_template_callback (widget_class, ta_board_take_key);
  gtk_widget_class_bind_template_callback (widget_class, on_crossed);
}
