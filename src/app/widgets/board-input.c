#include "app/widgets/board-input.h"

#include <math.h>

#define SHORTEST_DRAG 24

static const struct {
  GtkDirectionType direction;
  guint arrows[2];
  guint keycodes[2]; /* Linux's code for the key's place, plus 8, under X11 and Wayland alike. */
} keys[] = {
  { GTK_DIR_UP, { GDK_KEY_Up, GDK_KEY_KP_Up }, { 25, 45 } },
  { GTK_DIR_DOWN, { GDK_KEY_Down, GDK_KEY_KP_Down }, { 39, 44 } },
  { GTK_DIR_LEFT, { GDK_KEY_Left, GDK_KEY_KP_Left }, { 38, 43 } },
  { GTK_DIR_RIGHT, { GDK_KEY_Right, GDK_KEY_KP_Right }, { 40, 46 } },
};

gboolean
ta_key_direction (guint key, guint keycode, GtkDirectionType *direction)
{
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    *direction = keys[i].direction;
    if (key == keys[i].arrows[0] || key == keys[i].arrows[1] || keycode == keys[i].keycodes[0] ||
        keycode == keys[i].keycodes[1])
      return TRUE;
  }
  return FALSE;
}

gboolean
ta_arrow_direction (guint key, GtkDirectionType *direction)
{
  return ta_key_direction (key, 0, direction);
}

gboolean
ta_drag_direction (double dx, double dy, GtkDirectionType *direction)
{
  if (fabs (dx) > fabs (dy))
    *direction = dx > 0 ? GTK_DIR_RIGHT : GTK_DIR_LEFT;
  else
    *direction = dy > 0 ? GTK_DIR_DOWN : GTK_DIR_UP;
  return fabs (fabs (dx) - fabs (dy)) >= SHORTEST_DRAG;
}

gboolean
ta_gesture_is_press (gpointer gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);

  return event != NULL && (gdk_event_get_event_type (event) == GDK_BUTTON_PRESS ||
                           gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN);
}

gboolean
ta_gesture_is_release (gpointer gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);

  return event != NULL && (gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE ||
                           gdk_event_get_event_type (event) == GDK_TOUCH_END);
}

int
ta_grid_neighbour (int cell, int rows, int columns, GtkDirectionType direction)
{
  int row = cell / columns + (direction == GTK_DIR_DOWN) - (direction == GTK_DIR_UP);
  int column = cell % columns + (direction == GTK_DIR_RIGHT) - (direction == GTK_DIR_LEFT);

  return CLAMP (row, 0, rows - 1) * columns + CLAMP (column, 0, columns - 1);
}

int
ta_find_neighbour (const TaRect *rects, int count, int cell, GtkDirectionType direction)
{
  gboolean sideways = direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT;
  int sign = direction == GTK_DIR_LEFT || direction == GTK_DIR_UP ? -1 : 1;
  TaRect from = rects[cell];
  double nearest = INFINITY;

  for (int other = 0; other < count; other++) {
    TaRect to = rects[other];
    double ahead = sign * (sideways ? to.x - from.x : to.y - from.y);
    double distance = ahead + 2 * fabs (sideways ? to.y - from.y : to.x - from.x);

    if (ahead > 1 && distance < nearest) {
      nearest = distance;
      cell = other;
    }
  }
  return cell;
}
