#include "app/board/board.h"

#include <glib/gi18n.h>

#include "app/board/cell-overlay.h"
#include "app/board/commentary.h"
#include "app/board/game-view.h"
#include "app/board/move-input.h"
#include "app/board/pattern-marks.h"
#include "app/drawing/raster.h"
#include "app/drawing/text-scale.h"
#include "app/widgets/board-input.h"
#include "app/widgets/template.h"
#include "app/widgets/toast.h"
#include "core/dormant.h"

#define MOVE_MILLISECONDS 200
#define SMALLEST_SIDE 96

struct _TaBoard {
  GtkWidget parent_instance;
  TaViewModel *view_model;
  const TaGameView *view;
  gboolean playable;

  GPtrArray *cells;
  guint cursor; /* The one cell that Tab stops at. */

  /* Only a picture of the last move: the match has moved on already, so no key waits for it. */
  AdwAnimation *animation;
  gboolean just_moved;
  guint linger_source;
  gboolean settling; /* The animation is the end of the lingering. */
  TaPosition pictured;

  gboolean has_mark;
  TaMove mark;

  gboolean drag_spent; /* It has made its move, or is what is left of a pinch. */
  TaMoveInput hand;
};

G_DEFINE_FINAL_TYPE (TaBoard, ta_board, GTK_TYPE_WIDGET)

static const TaPosition *
get_position (TaBoard *self)
{
  return &ta_match_now (ta_view_model_get_match (self->view_model))->position;
}

static void
set_cursor (TaBoard *self, guint cursor)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  self->cursor = cursor;
  gtk_widget_set_focusable (g_ptr_array_index (self->cells, cursor), TRUE);
  if (had_focus)
    gtk_widget_grab_focus (g_ptr_array_index (self->cells, cursor));
  for (guint cell = 0; cell < self->cells->len; cell++)
    gtk_widget_set_focusable (g_ptr_array_index (self->cells, cell), cell == cursor);
}

/* In milliseconds. */
static double
find_time_for_move (TaSession *session)
{
  return ta_session_is_running (session) ? 900 * ta_session_get_interval (session)
                                         : MOVE_MILLISECONDS;
}

static void
refresh (GtkWidget *widget)
{
  TaBoard *self = TA_BOARD (widget);
  TaSession *session = ta_view_model_get_session (self->view_model);
  guint count = (guint) self->view->input->count_cells (get_position (self));
  /* A screen reader may speak every new name of the focus, and fast play is summed up at its end.
   */
  GtkWidget *silent =
      ta_commentary_is_outrun (session) ? gtk_widget_get_focus_child (widget) : NULL;

  ta_cell_overlay_grow (self->cells, widget, count);
  /* Before the spare cells go, since one of them may have the focus. */
  set_cursor (self, self->cursor < count ? self->cursor : 0);
  ta_cell_overlay_name (self->cells, count,
                        ta_view_model_get_shows_seen (self->view_model) &&
                                self->view->words->describe_seen_cell != NULL
                            ? self->view->words->describe_seen_cell
                            : self->view->words->describe_cell,
                        get_position (self), silent);
  gtk_widget_queue_allocate (widget);
  ta_raster_redraw (widget);
}

static void
on_moved (TaBoard *self)
{
  TaSession *session = ta_view_model_get_session (self->view_model);

  self->just_moved = find_time_for_move (session) >= MOVE_MILLISECONDS / 4.0;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    (guint) MIN (find_time_for_move (session), MOVE_MILLISECONDS));
}

static void
settle (gpointer data)
{
  TaBoard *self = data;

  self->linger_source = 0;
  self->settling = TRUE;
  adw_animation_play (self->animation);
}

static void
on_match_changed (TaBoard *self)
{
  double linger = self->just_moved
                      ? ta_game_view_linger (self->view, ta_view_model_get_match (self->view_model))
                      : 0;

  ta_raster_redraw (self);
  /* If only the match's knowledge or credit changed, the animation goes on and a piece that was
   * picked up stays held. */
  if (!self->just_moved &&
      memcmp (self->pictured.bytes, get_position (self)->bytes, sizeof self->pictured.bytes) == 0)
    return;
  self->pictured = *get_position (self);
  ta_move_input_empty (&self->hand);
  g_clear_handle_id (&self->linger_source, g_source_remove);
  self->settling = FALSE;
  adw_animation_reset (self->animation);
  if (self->just_moved)
    adw_animation_play (self->animation);
  if (linger > 0)
    self->linger_source = g_timeout_add_once ((guint) (1000 * linger), settle, self);
  self->just_moved = FALSE;
}

static void
on_frame (double progress, gpointer data)
{
  TaBoard *self = data;

  if (self->animation != NULL && adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING)
    ta_raster_redraw_in_frame (self);
  else
    ta_raster_redraw (self);
}

/* `preview` is room for a position that is not in the match. */
static TaScene
compose_scene (TaBoard *self, TaPosition *preview)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  const TaExplanation *explanation = ta_view_model_get_current_explanation (self->view_model);
  const TaPointing *pointing = ta_view_model_get_pointing (self->view_model);
  TaScene scene = { .position = get_position (self),
                    .advice = explanation != NULL ? &explanation->move : NULL,
                    .roomy = TRUE,
                    .shows_seen = ta_view_model_get_shows_seen (self->view_model),
                    .view_model = self->view_model,
                    .hover =
                        ta_session_person_can_move (ta_view_model_get_session (self->view_model))
                            ? self->hand.hover
                            : TA_NO_CELL,
                    .held = self->hand.held };
  gboolean animated = adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING;
  double progress = animated ? adw_animation_get_value (self->animation) : 1;

  if (self->has_mark)
    scene.answer = &self->mark;
  if (pointing->kind == TA_POINTING_AT_POSITION)
    return (
        TaScene){ .position = &pointing->position, .last_move = &pointing->move, .roomy = TRUE };
  if (pointing->kind == TA_POINTING_AT_MOVE && self->view->input->touch == NULL &&
      ta_game_is_legal (self->view->game, scene.position, pointing->move)) {
    *preview = *scene.position;
    self->view->game->apply (preview, pointing->move);
    return (TaScene){ .position = preview, .advice = &pointing->move, .roomy = TRUE };
  }
  if (self->view->input->touch == NULL && explanation != NULL &&
      ta_find_pointed_pattern (self->view_model, explanation) != NULL) {
    *preview = *scene.position;
    self->view->game->apply (preview, explanation->move);
    return (TaScene){
      .position = preview, .advice = scene.advice, .roomy = TRUE, .view_model = self->view_model
    };
  }
  if (pointing->kind == TA_POINTING_AT_TERM && explanation != NULL &&
      pointing->term < explanation->n_standings && explanation->question.agent->network == NULL)
    scene.cells = explanation->standings[pointing->term].cells;
  if ((animated || self->linger_source != 0) && ta_match_get_cursor (match) > 0) {
    scene.before = &ta_match_get_step (match, ta_match_get_cursor (match) - 1)->position;
    scene.last_move = &ta_match_now (match)->play.move;
    scene.progress = self->settling ? 1 : progress;
    scene.linger = self->settling ? 1 - progress : self->linger_source != 0;
  }
  return scene;
}

static void
draw_preview_sign (cairo_t *cr, TaRect first_cell, const TaPalette *palette)
{
  TaRect sign = { first_cell.x, MAX (first_cell.y - 28, 0), 76, 22 };

  ta_fill_rounded (cr, sign, sign.height, palette->accent);
  ta_set_colour (cr, palette->on_accent, 1);
  ta_draw_text (cr, ta_rect_inset (sign, 5), _ ("Preview"), 13, TA_TEXT_BOLD);
}

static void
draw (GtkWidget *widget, cairo_t *cr, const TaPalette *palette)
{
  TaBoard *self = TA_BOARD (widget);
  TaPosition preview;
  TaScene scene = compose_scene (self, &preview);
  TaRect area = ta_board_area (widget);
  double zoom = ta_board_zoom (widget);
  graphene_point_t drag = { self->hand.point.x / (float) zoom, self->hand.point.y / (float) zoom };

  cairo_scale (cr, zoom, zoom);
  scene.drag = self->hand.dragging && scene.position == get_position (self) ? &drag : NULL;
  self->view->drawing->draw (cr, area, &scene, palette);
  if (scene.position != get_position (self))
    draw_preview_sign (cr,
                       self->view->input->touch != NULL
                           ? area
                           : self->view->input->locate_cell (scene.position, area, 0),
                       palette);
}

static void
ta_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ta_raster_snapshot (widget, snapshot);
  GTK_WIDGET_CLASS (ta_board_parent_class)->snapshot (widget, snapshot);
}

static void
ta_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TaBoard *self = TA_BOARD (widget);

  /* After a new game, there can be more cells than the position has until the next refresh. */
  for (guint cell = 0; cell < self->cells->len; cell++)
    ta_cell_overlay_place (
        g_ptr_array_index (self->cells, cell),
        ta_move_input_locate (
            &self->hand,
            MIN ((int) cell, self->view->input->count_cells (get_position (self)) - 1)));
}

static gboolean
play_towards (TaBoard *self, GtkDirectionType direction)
{
  if (!self->playable || self->view->input->move_towards == NULL)
    return FALSE;
  gtk_widget_remove_css_class (GTK_WIDGET (self), "exploring");
  ta_session_play (ta_view_model_get_session (self->view_model),
                   self->view->input->move_towards (direction));
  return TRUE;
}

gboolean
ta_board_take_key (TaBoard *self, guint key, guint keycode, GdkModifierType modifiers)
{
  GtkDirectionType direction;

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;
  if (self->view->input->touch != NULL)
    return ta_move_input_type (&self->hand, key);
  return ta_key_direction (key, keycode, &direction) && play_towards (self, direction);
}

/* While an agent is paused, these keys are the page's, to step and to play. */
static gboolean
activates_cell (TaBoard *self, guint key)
{
  TaSession *session = ta_view_model_get_session (self->view_model);

  return self->view->input->touch != NULL &&
         (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space) &&
         (ta_session_get_player (
              session, ta_match_get_turn (ta_view_model_get_match (self->view_model))) == NULL ||
          (ta_session_is_duel (session) && ta_session_is_running (session)));
}

/* Where the arrows make moves, Ctrl with them goes from cell to cell. */
static gboolean
on_key (TaBoard *self, guint key, guint keycode, GdkModifierType modifiers)
{
  GtkDirectionType direction;

  if (activates_cell (self, key)) {
    ta_move_input_touch (&self->hand, (int) self->cursor);
  } else if (ta_arrow_direction (key, &direction) && !(modifiers & GDK_ALT_MASK) &&
             (self->view->input->move_towards == NULL || (modifiers & GDK_CONTROL_MASK))) {
    refresh (GTK_WIDGET (self));
    set_cursor (self,
                (guint) ta_move_input_find_neighbour (&self->hand, (int) self->cursor, direction));
  } else {
    return FALSE;
  }
  gtk_widget_add_css_class (GTK_WIDGET (self), "exploring");
  ta_move_input_hover (&self->hand, (int) self->cursor);
  return TRUE;
}

static void
on_focus_left (TaBoard *self)
{
  if (gtk_widget_has_css_class (GTK_WIDGET (self), "exploring"))
    ta_move_input_hover (&self->hand, TA_NO_CELL);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "exploring");
}

static void
on_motion (TaBoard *self, double x, double y)
{
  ta_move_input_move (&self->hand, x, y);
}

static void
on_pointer_left (TaBoard *self)
{
  ta_move_input_hover (&self->hand, TA_NO_CELL);
}

static void
on_drag_begin (TaBoard *self, double x, double y, GtkGesture *gesture)
{
  self->drag_spent = !ta_gesture_is_press (gesture);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->view->input->touch == NULL || self->drag_spent)
    return;
  gtk_widget_remove_css_class (GTK_WIDGET (self), "exploring");
  ta_move_input_press (&self->hand, x, y);
}

static void
on_drag_end (TaBoard *self, double dx, double dy, GtkGesture *gesture)
{
  if (self->view->input->touch == NULL || self->drag_spent)
    return;
  if (ta_gesture_is_release (gesture))
    ta_move_input_release (&self->hand, dx, dy);
  else
    ta_move_input_cancel (&self->hand);
}

static void
on_drag_update (TaBoard *self, double dx, double dy)
{
  GtkDirectionType direction;

  if (self->drag_spent)
    return;
  if (self->view->input->touch != NULL)
    ta_move_input_drag (&self->hand, dx, dy);
  else if (ta_drag_direction (dx, dy, &direction))
    self->drag_spent = play_towards (self, direction);
}

static gboolean
ta_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean entered = ta_one_stop_focus (widget, direction);

  if (entered)
    gtk_widget_add_css_class (widget, "exploring");
  return entered;
}

static gboolean
ta_board_grab_focus (GtkWidget *widget)
{
  TaBoard *self = TA_BOARD (widget);

  return gtk_widget_grab_focus (g_ptr_array_index (self->cells, self->cursor));
}

/* The panel has the message too, but it may be hidden or show another board. */
static void
on_failed (TaBoard *self, TaSession *session)
{
  const TaPlayer *seated = ta_session_get_player (session, ta_session_get_thinker_seat (session));

  /* A dormant script is being woken, or the person has just declined to run it. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && seated != NULL &&
      !ta_agent_is_dormant (seated->agent))
    ta_toast_failure (GTK_WIDGET (self), ta_session_get_error (session)->message);
}

void
ta_board_set_view_model (TaBoard *self, TaViewModel *view_model)
{
  TaSession *session = ta_view_model_get_session (view_model);

  self->view_model = ta_view_model_follow (view_model, self, refresh);
  self->view = ta_view_model_get_view (view_model);
  ta_widget_set_class (self, "touchable", self->view->input->touch != NULL);
  ta_move_input_init (&self->hand, GTK_WIDGET (self), view_model);
  ta_connect (ta_view_model_get_session (view_model), "failed", on_failed, self);
  ta_connect (session, "moved", on_moved, self);
  ta_connect (session, "redone", on_moved, self);
  ta_connect (session, "match-changed", on_match_changed, self);
  ta_connect (view_model, "pointed", ta_raster_redraw, self);
  refresh (GTK_WIDGET (self));
}

void
ta_board_mark (TaBoard *self, const TaMove *move)
{
  self->has_mark = move != NULL;
  self->mark = move != NULL ? *move : 0;
  ta_raster_redraw (self);
}

void
ta_board_set_playable (TaBoard *self, gboolean playable)
{
  self->playable = playable;
}

static void
ta_board_dispose (GObject *object)
{
  TaBoard *self = TA_BOARD (object);

  if (self->animation != NULL)
    adw_animation_reset (self->animation);
  g_clear_object (&self->animation);
  g_clear_handle_id (&self->linger_source, g_source_remove);
  g_clear_pointer (&self->cells, g_ptr_array_unref);
  G_OBJECT_CLASS (ta_board_parent_class)->dispose (object);
}

static void
ta_board_class_init (TaBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_board_dispose;
  widget_class->snapshot = ta_board_snapshot;
  widget_class->size_allocate = ta_board_size_allocate;
  widget_class->focus = ta_board_focus;
  widget_class->grab_focus = ta_board_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("board/board.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_left);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_left);
}

static void
ta_board_init (TaBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_size_request (GTK_WIDGET (self), SMALLEST_SIDE, SMALLEST_SIDE);
  ta_raster_attach (GTK_WIDGET (self), draw);
  self->playable = TRUE;
  self->cells = ta_cell_overlay_new ();
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, MOVE_MILLISECONDS,
                               adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
}
