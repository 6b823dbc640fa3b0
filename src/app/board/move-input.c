#include "app/board/move-input.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/drawing/raster.h"
#include "app/drawing/text-scale.h"
#include "app/widgets/announce.h"
#include "app/widgets/board-input.h"
#include "app/widgets/toast.h"

#define SHORTEST_DRAG 8
#define MUTED_MICROSECONDS (700 * G_TIME_SPAN_MILLISECOND)

static const TaPosition *
get_position (const TaMoveInput *self)
{
  return &ta_match_now (ta_view_model_get_match (self->view_model))->position;
}

static int
count_cells (const TaMoveInput *self)
{
  return ta_view_model_get_view (self->view_model)->input->count_cells (get_position (self));
}

TaRect
ta_move_input_locate (const TaMoveInput *self, int cell)
{
  double zoom = ta_board_zoom (self->board);
  TaRect rect = ta_view_model_get_view (self->view_model)
                    ->input->locate_cell (get_position (self), ta_board_area (self->board), cell);

  return (TaRect){ rect.x * zoom, rect.y * zoom, rect.width * zoom, rect.height * zoom };
}

static int
find_cell (const TaMoveInput *self, double x, double y)
{
  for (int cell = 0; cell < count_cells (self); cell++)
    if (ta_rect_contains (ta_move_input_locate (self, cell), x, y))
      return cell;
  return TA_NO_CELL;
}

void
ta_move_input_init (TaMoveInput *self, GtkWidget *board, TaViewModel *view_model)
{
  *self = (TaMoveInput){ board, view_model, TA_NO_CELL, TA_NO_CELL, TA_NO_CELL };
}

void
ta_move_input_empty (TaMoveInput *self)
{
  self->held = self->pressed = TA_NO_CELL;
  self->hover = self->hover < count_cells (self) ? self->hover : TA_NO_CELL;
  self->dragging = FALSE;
  self->last_key = 0;
}

static TaTouch
try_touch (const TaMoveInput *self, int cell, TaMove *move, GError **error)
{
  if (cell == TA_NO_CELL || cell >= count_cells (self) ||
      !ta_session_person_can_move (ta_view_model_get_session (self->view_model)))
    return TA_TOUCH_NOTHING;
  return ta_view_model_get_view (self->view_model)
      ->input->touch (get_position (self), self->held, self->carrying, cell, move, error);
}

/* The board marks these cells, for those who see it. */
static void
announce_destinations (const TaMoveInput *self)
{
  g_autoptr (GString) speech = g_string_new (_ ("Picked up. It can go to:"));
  gboolean is_stuck = TRUE;
  TaMove move;

  for (int cell = 0; cell < count_cells (self); cell++) {
    if (try_touch (self, cell, &move, NULL) == TA_TOUCH_MOVE) {
      g_autofree char *name = ta_view_model_get_view (self->view_model)
                                  ->words->describe_cell (get_position (self), cell);

      g_string_append_printf (speech, "\n%s", name);
      is_stuck = FALSE;
    }
  }
  ta_announce (self->board, is_stuck ? _ ("It cannot move.") : speech->str);
}

void
ta_move_input_touch (TaMoveInput *self, int cell)
{
  g_autoptr (GError) error = NULL;
  TaMove move = 0;
  TaTouch touch = try_touch (self, cell, &move, &error);

  self->held = touch == TA_TOUCH_HOLD ? cell : TA_NO_CELL;
  self->carrying = FALSE;
  if (touch == TA_TOUCH_MOVE) {
    ta_withdraw_refusal (self->board);
    ta_session_play (ta_view_model_get_session (self->view_model), move);
  } else if (touch == TA_TOUCH_HOLD) {
    announce_destinations (self);
  } else if (error != NULL) {
    ta_toast_refusal (self->board, error->message);
  }
  ta_raster_redraw (self->board);
}

gboolean
ta_move_input_type (TaMoveInput *self, guint key)
{
  const TaGameView *view = ta_view_model_get_view (self->view_model);
  gunichar character = g_unichar_tolower (gdk_keyval_to_unicode (key));
  gunichar previous = self->last_key;
  int cell = TA_NO_CELL;
  TaMove move;

  if (key == GDK_KEY_Escape && self->held != TA_NO_CELL) {
    ta_move_input_touch (self, TA_NO_CELL);
    return TRUE;
  }
  if (view->input->type_cell == NULL ||
      !ta_session_person_can_move (ta_view_model_get_session (self->view_model)) ||
      !view->input->type_cell (get_position (self), self->held, previous, character, &cell))
    return FALSE;
  self->last_key = character;
  /* A move is typed in two halves. When the first is refused, the person is probably typing the
   * second already. */
  if (cell == TA_NO_CELL || g_get_monotonic_time () < self->muted_until)
    return TRUE;
  self->carrying = self->held != TA_NO_CELL;
  if (!self->carrying && try_touch (self, cell, &move, NULL) == TA_TOUCH_NOTHING &&
      !g_unichar_isalpha (previous))
    self->muted_until = g_get_monotonic_time () + MUTED_MICROSECONDS;
  ta_move_input_touch (self, cell);
  return TRUE;
}

void
ta_move_input_hover (TaMoveInput *self, int cell)
{
  if (cell != self->hover && self->view_model != NULL &&
      ta_view_model_get_view (self->view_model)->input->touch != NULL) {
    self->hover = cell;
    ta_raster_redraw (self->board);
  }
}

/* A resting pointer is reported again as the window redraws, and must not undo the keyboard's
 * hover. */
void
ta_move_input_move (TaMoveInput *self, double x, double y)
{
  graphene_point_t point = { (float) x, (float) y };

  if (!graphene_point_equal (&point, &self->point))
    ta_move_input_hover (self, find_cell (self, x, y));
  self->point = point;
}

void
ta_move_input_press (TaMoveInput *self, double x, double y)
{
  TaMove move;

  self->origin = (graphene_point_t){ (float) x, (float) y };
  self->pressed = find_cell (self, x, y);
  if (try_touch (self, self->pressed, &move, NULL) == TA_TOUCH_HOLD)
    ta_move_input_touch (self, self->pressed);
}

void
ta_move_input_drag (TaMoveInput *self, double dx, double dy)
{
  ta_move_input_move (self, self->origin.x + dx, self->origin.y + dy);
  self->dragging |=
      self->held != TA_NO_CELL && self->held == self->pressed && hypot (dx, dy) > SHORTEST_DRAG;
  if (self->dragging)
    ta_raster_redraw (self->board);
}

/* A press that slides off its cell is taken back, unless it carries something. */
void
ta_move_input_release (TaMoveInput *self, double dx, double dy)
{
  int cell = find_cell (self, self->origin.x + dx, self->origin.y + dy);
  gboolean counts = cell == self->pressed || self->dragging;

  self->carrying = self->dragging;
  self->dragging = FALSE;
  self->pressed = TA_NO_CELL;
  if (counts)
    ta_move_input_touch (self, cell);
}

void
ta_move_input_cancel (TaMoveInput *self)
{
  if (self->held == self->pressed)
    self->held = TA_NO_CELL;
  self->dragging = FALSE;
  self->pressed = TA_NO_CELL;
  ta_raster_redraw (self->board);
}

int
ta_move_input_find_neighbour (TaMoveInput *self, int cell, GtkDirectionType direction)
{
  TaRect rects[TA_MAX_CELLS];
  int count = MIN (count_cells (self), TA_MAX_CELLS);

  for (int each = 0; each < count; each++)
    rects[each] = ta_move_input_locate (self, each);
  return ta_find_neighbour (rects, count, cell, direction);
}
