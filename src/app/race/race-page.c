#include "app/race/race-page.h"

#include <glib/gi18n.h>

#include "app/board/game-keys.h"
#include "app/board/game-view.h"
#include "app/board/new-game-dialog.h"
#include "app/panel/panel.h"
#include "app/race/race-lane.h"
#include "app/store/player-store.h"
#include "app/store/preferences.h"
#include "app/store/saved-match.h"
#include "app/widgets/toast.h"
#include "app/widgets/transport.h"
#include "core/referee.h"

#define USUAL_SHARE 0.56
#define MOST_LANES 4
#define LANES_ACROSS 2

struct _TaRacePage {
  AdwBin parent_instance;
  TaGameContext *context;
  const TaGameView *view;
  TaMatch *start; /* Every lane begins with a copy. */
  GPtrArray *lanes;
  TaSavedMatch *saved[MOST_LANES]; /* By place. */
  TaRaceLane *selected;
  TaRaceLane *persons; /* The one that the person took last, or NULL. */
  gboolean running;

  AdwWindowTitle *title;
  GtkGrid *grid;
  AdwBin *panel;
  TaTransport *transport;
};

G_DEFINE_FINAL_TYPE (TaRacePage, ta_race_page, ADW_TYPE_BIN)

static TaSession *
session_at (TaRacePage *self, guint index)
{
  return ta_race_lane_get_session (g_ptr_array_index (self->lanes, index));
}

static double
score_of (TaSession *session)
{
  return ta_match_now (ta_session_get_match (session))->scores[0];
}

static gboolean
has_agent (TaSession *session)
{
  return ta_session_get_player (session, 0) != NULL;
}

/* There is one keyboard, so a person who takes another board hands the old one to its advisor. */
static void
seat_person_once (TaRacePage *self)
{
  TaRaceLane *before = self->persons;

  self->persons = NULL;
  for (guint i = 0; i < self->lanes->len; i++)
    if (!has_agent (session_at (self, i)) && (self->persons == NULL || self->persons == before))
      self->persons = g_ptr_array_index (self->lanes, i);
  for (guint i = 0; i < self->lanes->len; i++)
    if (!has_agent (session_at (self, i)) && g_ptr_array_index (self->lanes, i) != self->persons)
      ta_session_set_player (session_at (self, i), 0,
                             ta_session_get_thinker (session_at (self, i)));
}

static void
store_line_up (TaRacePage *self)
{
  g_auto (GStrv) stored =
      g_settings_get_strv (ta_game_context_get_settings (self->context), "race-players");
  const char *players[MOST_LANES + 1] = { NULL };

  for (guint i = 0; i < self->lanes->len; i++)
    players[i] = ta_name_seated (ta_session_get_player (session_at (self, i), 0));
  if (!g_strv_equal (players, (const char *const *) stored))
    g_settings_set_strv (ta_game_context_get_settings (self->context), "race-players", players);
}

static gboolean
is_sole_leader (TaRacePage *self, guint index)
{
  for (guint i = 0; i < self->lanes->len; i++)
    if (i != index && score_of (session_at (self, i)) >= score_of (session_at (self, index)))
      return FALSE;
  return self->lanes->len > 1;
}

/* An agent that has failed sits out, and the others race on. */
static gboolean
can_run (TaSession *session)
{
  return has_agent (session) && ta_session_agent_can_move (session) &&
         ta_session_get_error (session) == NULL;
}

/* Brings the lanes into line with the page, and the page's controls with the lanes. */
static void
refresh (TaRacePage *self)
{
  gboolean show_panel = g_settings_get_boolean (ta_preferences (), "show-panel");
  gboolean can_move = FALSE;

  if (self->selected == NULL)
    return; /* The lanes are still being set up. */
  seat_person_once (self);
  store_line_up (self);
  for (guint i = 0; i < self->lanes->len; i++)
    can_move |= can_run (session_at (self, i));
  self->running = self->running && can_move;
  for (guint i = 0; i < self->lanes->len; i++) {
    TaRaceLane *lane = g_ptr_array_index (self->lanes, i);
    TaSession *session = session_at (self, i);
    gboolean watched = show_panel && (lane == self->selected || has_agent (session));

    if (has_agent (session) && ta_session_get_error (session) == NULL &&
        ta_session_is_running (session) != self->running)
      ta_session_set_running (session, self->running);
    if (ta_session_get_watched (session) != watched)
      ta_session_set_watched (session, watched);
    if (ta_session_get_interval (session) != ta_transport_interval ())
      ta_session_set_interval (session, ta_transport_interval ());
    ta_race_lane_show_standing (lane, lane == self->selected, is_sole_leader (self, i),
                                self->lanes->len > 1);
  }
  if (!show_panel)
    g_object_set (adw_bin_get_child (self->panel), "enlarged", FALSE, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->panel), show_panel);
  ta_transport_show_running (self->transport, self->running);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.play", can_move);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.step", can_move);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "race.add", self->lanes->len < MOST_LANES);
}

static void
on_picked (TaRacePage *self, TaRaceLane *lane)
{
  GtkWidget *panel;

  if (lane == self->selected)
    return;
  self->selected = lane;
  panel = ta_panel_new (ta_view_model_of (lane));
  ta_panel_lie_beside (TA_PANEL (panel), GTK_WIDGET (self->grid), USUAL_SHARE);
  ta_bin_replace (self->panel, panel);
  refresh (self);
}

static void
place_lanes (TaRacePage *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));

  for (guint i = 0; i < self->lanes->len; i++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, g_ptr_array_index (self->lanes, i)),
                  "column", i % LANES_ACROSS, "row", i / LANES_ACROSS, NULL);
  for (guint i = 0; i < self->lanes->len; i++)
    if (ta_saved_match_follow (self->saved[i], session_at (self, i)))
      ta_save_file_touch (ta_saved_match_get_file (self->saved[i]));
  if (self->selected != NULL && !g_ptr_array_find (self->lanes, self->selected, NULL))
    on_picked (self, g_ptr_array_index (self->lanes, 0));
  refresh (self);
}

/* The race as it stood, for Undo. The lanes keep their settings while they are out of the grid. */
typedef struct {
  TaRacePage *page;
  TaMatch *start;
  GPtrArray *lanes;
  GPtrArray *matches;
} Memento;

static void
free_memento (gpointer data)
{
  Memento *memento = data;

  ta_match_free (memento->start);
  g_ptr_array_unref (memento->lanes);
  g_ptr_array_unref (memento->matches);
  g_free (memento);
}

/* Takes the match. */
static void
set_start (TaRacePage *self, TaMatch *start)
{
  g_autofree char *variant = ta_game_view_name_variant (self->view, ta_match_get_rules (start));

  adw_window_title_set_subtitle (self->title, variant);
  g_clear_pointer (&self->start, ta_match_free);
  self->start = start;
  self->running = FALSE;
}

static void
restore (gpointer data)
{
  const Memento *memento = data;
  TaRacePage *self = memento->page;

  set_start (self, ta_match_copy (memento->start));
  for (guint i = 0; i < self->lanes->len; i++)
    if (!g_ptr_array_find (memento->lanes, g_ptr_array_index (self->lanes, i), NULL))
      gtk_grid_remove (self->grid, g_ptr_array_index (self->lanes, i));
  g_ptr_array_set_size (self->lanes, 0);
  for (guint i = 0; i < memento->lanes->len; i++) {
    GtkWidget *lane = g_ptr_array_index (memento->lanes, i);

    g_ptr_array_add (self->lanes, lane);
    if (gtk_widget_get_parent (lane) == NULL)
      gtk_grid_attach (self->grid, lane, 0, 0, 1, 1);
    ta_session_set_match (session_at (self, i),
                          ta_match_copy (g_ptr_array_index (memento->matches, i)));
  }
  place_lanes (self);
}

static void
offer_undo (TaRacePage *self, const char *text)
{
  Memento memento = { self, ta_match_copy (self->start),
                      g_ptr_array_new_with_free_func (g_object_unref),
                      g_ptr_array_new_with_free_func ((GDestroyNotify) ta_match_free) };

  for (guint i = 0; i < self->lanes->len; i++) {
    g_ptr_array_add (memento.lanes, g_object_ref (g_ptr_array_index (self->lanes, i)));
    g_ptr_array_add (memento.matches, ta_match_copy (ta_session_get_match (session_at (self, i))));
  }
  ta_toast_with_undo_in_widget (GTK_WIDGET (self), text, restore,
                                g_memdup2 (&memento, sizeof memento), free_memento);
}

/* An agent's board can be played again from the seed, and a person's cannot. */
static void
keep_if_persons (TaRacePage *self, TaSession *session)
{
  if (ta_match_get_credit (ta_session_get_match (session)).person_moved)
    ta_keep_replaced_match (ta_game_context_get_storage (self->context),
                            ta_session_get_match (session));
}

static void
on_dropped (TaRacePage *self, TaRaceLane *lane)
{
  offer_undo (self, _ ("Board removed"));
  keep_if_persons (self, ta_race_lane_get_session (lane));
  g_ptr_array_remove (self->lanes, lane);
  ta_session_set_running (ta_race_lane_get_session (lane), FALSE);
  ta_session_set_watched (ta_race_lane_get_session (lane), FALSE);
  ta_close_popovers (lane);
  gtk_grid_remove (self->grid, GTK_WIDGET (lane));
  place_lanes (self);
}

static void
add_lane (TaRacePage *self, const char *player)
{
  TaRaceLane *lane =
      ta_race_lane_new (self->context, self->view, ta_match_copy (self->start), player);

  g_ptr_array_add (self->lanes, lane);
  gtk_grid_attach (self->grid, GTK_WIDGET (lane), 0, 0, 1, 1);
  g_signal_connect_swapped (lane, "picked", G_CALLBACK (on_picked), self);
  g_signal_connect_swapped (lane, "dropped", G_CALLBACK (on_dropped), self);
  ta_connect (ta_view_model_of (lane), "changed", refresh, self);
  ta_view_model_sleep_without (ta_view_model_of (lane), GTK_WIDGET (self));
  place_lanes (self);
}

static void
add_next_agent (TaRacePage *self)
{
  add_lane (self, self->view->game
                      ->agents[self->lanes->len % ta_game_context_get_agents (self->context)->len]
                      ->id);
}

static void
start_race (GtkWidget *widget, TaMatch *start)
{
  TaRacePage *self = TA_RACE_PAGE (widget);

  if (self->start != NULL)
    offer_undo (self, _ ("New race started"));
  ta_game_context_lend_knowledge (self->context, start);
  set_start (self, start);
  /* Only a typed seed is marked so, and it may be that of the game in progress. */
  if (ta_match_get_credit (start).helped)
    ta_referee_check_copy (ta_game_context_get_session (self->context), start);
  for (guint i = 0; i < self->lanes->len; i++) {
    keep_if_persons (self, session_at (self, i));
    ta_session_set_match (session_at (self, i), ta_match_copy (start));
  }
  refresh (self);
}

static void
step (TaRacePage *self)
{
  self->running = FALSE;
  for (guint i = 0; i < self->lanes->len; i++)
    if (has_agent (session_at (self, i)))
      ta_session_step (session_at (self, i));
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaRacePage *self = TA_RACE_PAGE (widget);

  if (g_str_equal (action, "game.step"))
    step (self);
  else if (g_str_equal (action, "game.play"))
    self->running = !self->running;
  else if (g_str_equal (action, "game.new"))
    start_race (widget, ta_deal_match (self->view->game, ta_match_get_rules (self->start)));
  else if (g_str_equal (action, "game.new-custom"))
    ta_new_game_dialog_present (widget, self->start, start_race);
  else
    add_next_agent (self);
  refresh (self);
}

static gboolean
on_key (TaRacePage *self, guint key, guint keycode, GdkModifierType modifiers)
{
  return self->persons != NULL &&
         ta_board_take_key (ta_race_lane_get_board (self->persons), key, keycode, modifiers);
}

static gboolean
ta_race_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      GTK_WIDGET (ta_race_lane_get_board (TA_RACE_PAGE (widget)->selected)));
}

static void
ta_race_page_unmap (GtkWidget *widget)
{
  TA_RACE_PAGE (widget)->running = FALSE;
  GTK_WIDGET_CLASS (ta_race_page_parent_class)->unmap (widget);
}

/* Fills `boards` with those that were saved, or NULL, and returns how the race began. */
static TaMatch *
load_race (TaRacePage *self, TaMatch **boards)
{
  const TaGame *game = self->view->game;
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_PLAY);

  for (guint i = 0; i < MOST_LANES; i++) {
    g_autofree char *name = g_strdup_printf ("board-%u.json", i + 1);

    self->saved[i] =
        ta_saved_match_new (ta_game_context_get_storage (self->context), game, "race", name);
    boards[i] = ta_save_file_load (ta_saved_match_get_file (self->saved[i]));
  }
  if (boards[0] == NULL)
    return ta_deal_match (game, rules);
  return ta_match_new (game, ta_match_get_rules (boards[0]), ta_match_get_seed (boards[0]), NULL);
}

/* Takes the match. A built-in agent gets back the settings of its last move, and a player that has
 * been deleted its lane. */
static void
resume_lane (TaRacePage *self, guint index, TaMatch *saved, char **keys)
{
  g_autoptr (TaMatch) match = saved;
  g_autoptr (TaPlayer) deleted = NULL;
  const TaPlay *last;
  TaPlayer *player;

  if (match == NULL || index >= self->lanes->len ||
      ta_match_get_seed (match) != ta_match_get_seed (self->start) ||
      !ta_settings_equal (ta_match_get_rules (match), ta_match_get_rules (self->start)))
    return;
  last = &ta_match_now (match)->play;
  player = ta_session_get_player (session_at (self, index), 0);
  if (player == NULL && index < g_strv_length (keys))
    deleted = ta_recover_seated (match, 0, keys[index]);
  if (deleted != NULL)
    ta_session_set_player (session_at (self, index), 0, deleted);
  if (player != NULL && !player->has_own_name && player->agent == last->agent)
    ta_player_set_settings (player, last->settings);
  if (ta_match_get_length (match) > 0)
    ta_session_set_match (session_at (self, index), g_steal_pointer (&match));
}

GtkWidget *
ta_race_page_new (TaGameContext *context, const TaGameView *view)
{
  TaRacePage *self = g_object_new (TA_TYPE_RACE_PAGE, NULL);
  TaMatch *boards[MOST_LANES];
  g_auto (GStrv) players =
      g_settings_get_strv (ta_game_context_get_settings (context), "race-players");

  self->context = g_object_ref (context);
  self->view = view;
  start_race (GTK_WIDGET (self), load_race (self, boards));
  for (char **player = players; *player != NULL && self->lanes->len < MOST_LANES; player++)
    add_lane (self, *player);
  while (*players == NULL && self->lanes->len < MOST_LANES)
    add_next_agent (self);
  for (guint i = 0; i < MOST_LANES; i++)
    resume_lane (self, i, boards[i], players);
  on_picked (self, g_ptr_array_index (self->lanes, 0));
  ta_connect (ta_preferences_batched (), "changed", refresh, self);
  return GTK_WIDGET (self);
}

GtkWidget *
ta_race_page_new_aside (TaGameContext *context, const char *title)
{
  TaRacePage *self = TA_RACE_PAGE (
      ta_race_page_new (context, ta_game_view_for (ta_game_context_get_game (context))));

  g_object_unref (context);
  adw_window_title_set_title (self->title, title);
  on_picked (self, g_ptr_array_index (self->lanes, self->lanes->len - 1));
  return GTK_WIDGET (self);
}

static void
ta_race_page_dispose (GObject *object)
{
  TA_RACE_PAGE (object)->selected = NULL; /* A toast can keep lanes alive after the grid. */
  G_OBJECT_CLASS (ta_race_page_parent_class)->dispose (object);
}

static void
ta_race_page_finalize (GObject *object)
{
  TaRacePage *self = TA_RACE_PAGE (object);

  for (guint i = 0; i < MOST_LANES; i++)
    ta_saved_match_free (self->saved[i]);
  g_ptr_array_unref (self->lanes);
  ta_match_free (self->start);
  g_object_unref (self->context);
  G_OBJECT_CLASS (ta_race_page_parent_class)->finalize (object);
}

static void
ta_race_page_class_init (TaRacePageClass *klass)
{
  static const char *const actions[] = { "game.step", "game.play", "game.new", "game.new-custom",
                                         "race.add" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_race_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = ta_race_page_finalize;
  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_race_page_grab_focus;
  widget_class->unmap = ta_race_page_unmap;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, act);
  ta_bind_game_keys (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("race/race-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaRacePage, title);
  gtk_widget_class_bind_template_child (widget_class, TaRacePage, grid);
  gtk_widget_class_bind_template_child (widget_class, TaRacePage, panel);
  gtk_widget_class_bind_template_child (widget_class, TaRacePage, transport);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
ta_race_page_init (TaRacePage *self)
{
  self->lanes = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
