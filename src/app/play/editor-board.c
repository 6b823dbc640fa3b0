#include "app/play/editor-board.h"

#include "app/board/cell-overlay.h"
#include "app/widgets/board-input.h"
#include "app/widgets/template.h"

/* Room for the ring around a cell at the edge. */
#define MARGIN 4

struct _TaEditorBoard {
  GtkWidget parent_instance;
  TaEditor editor;
  TaPosition position;
  GArray *keys;
  GPtrArray *cells;
  guint chosen;
  GString *typed; /* So far, on the way to a key such as 128. */
};

G_DEFINE_FINAL_TYPE (TaEditorBoard, ta_editor_board, GTK_TYPE_WIDGET)

static guint edited_signal;

static TaRect
get_area (TaEditorBoard *self)
{
  return ta_rect_inset ((TaRect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                                  gtk_widget_get_height (GTK_WIDGET (self)) },
                        MARGIN);
}

static TaRect
locate (TaEditorBoard *self, guint cell)
{
  return self->editor.locate_cell (&self->position, get_area (self), (int) cell);
}

static void
refresh (TaEditorBoard *self)
{
  guint count = (guint) self->editor.count_cells (&self->position);

  ta_cell_overlay_grow (self->cells, GTK_WIDGET (self), count);
  ta_cell_overlay_name (self->cells, count, self->editor.describe_cell, &self->position, NULL);
  self->chosen = self->chosen < count ? self->chosen : 0;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ta_editor_board_show (TaEditorBoard *self, const TaGameView *view, const TaPosition *position)
{
  self->editor = ta_editor_for (view);
  self->position = *position;
  g_clear_pointer (&self->keys, g_array_unref);
  self->keys = ta_editor_list_keys (&self->editor, position);
  refresh (self);
}

const TaPosition *
ta_editor_board_get_position (TaEditorBoard *self)
{
  return &self->position;
}

const GArray *
ta_editor_board_get_keys (TaEditorBoard *self)
{
  return self->keys;
}

static void
press_cells (TaEditorBoard *self, guint first, guint count, int key)
{
  for (guint cell = first; self->editor.press != NULL && cell < first + count; cell++)
    self->editor.press (&self->position, (int) cell, key);
  refresh (self);
  g_signal_emit (self, edited_signal, 0);
}

void
ta_editor_board_press (TaEditorBoard *self, int key)
{
  g_string_truncate (self->typed, 0);
  press_cells (self, self->chosen, 1, key);
}

void
ta_editor_board_clear (TaEditorBoard *self)
{
  press_cells (self, 0, self->cells->len, TA_KEY_EMPTY);
}

/* FALSE if no key begins with what has been typed. */
static gboolean
follow_typing (TaEditorBoard *self)
{
  gboolean begun = FALSE;

  for (guint key = 0; key < self->keys->len; key++) {
    const char *typed = g_array_index (self->keys, TaEditorKey, key).typed;

    begun |= g_str_has_prefix (typed, self->typed->str);
    if (g_str_equal (typed, self->typed->str))
      press_cells (self, self->chosen, 1, (int) key);
  }
  return begun;
}

static gboolean
on_key (TaEditorBoard *self, guint key, guint keycode, GdkModifierType modifiers)
{
  gunichar character = g_unichar_tolower (gdk_keyval_to_unicode (key));

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
    ta_editor_board_press (self, TA_KEY_EMPTY);
    return TRUE;
  }
  if (!g_unichar_isgraph (character))
    return FALSE;
  g_string_append_unichar (self->typed, character);
  if (follow_typing (self))
    return TRUE;
  g_string_append_unichar (g_string_truncate (self->typed, 0), character);
  return follow_typing (self);
}

static void
on_pressed (TaEditorBoard *self, int count, double x, double y)
{
  g_string_truncate (self->typed, 0);
  for (guint cell = 0; cell < self->cells->len; cell++)
    if (ta_rect_contains (locate (self, cell), x, y))
      gtk_widget_grab_focus (g_ptr_array_index (self->cells, cell));
}

static void
ta_editor_board_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  TaEditorBoard *self = TA_EDITOR_BOARD (widget);

  if (child != NULL && g_ptr_array_find (self->cells, child, &self->chosen)) {
    g_string_truncate (self->typed, 0);
    gtk_widget_queue_draw (widget);
  }
  GTK_WIDGET_CLASS (ta_editor_board_parent_class)->set_focus_child (widget, child);
}

static gboolean
ta_editor_board_grab_focus (GtkWidget *widget)
{
  TaEditorBoard *self = TA_EDITOR_BOARD (widget);

  return gtk_widget_grab_focus (g_ptr_array_index (self->cells, self->chosen));
}

/* The board is one stop for Tab, and the arrows stay on it. */
static gboolean
ta_editor_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  TaEditorBoard *self = TA_EDITOR_BOARD (widget);
  TaRect rects[TA_MAX_CELLS];
  guint count = MIN (self->cells->len, TA_MAX_CELLS);

  if (gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (widget);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;
  for (guint cell = 0; cell < count; cell++)
    rects[cell] = locate (self, cell);
  return gtk_widget_grab_focus (g_ptr_array_index (
      self->cells, ta_find_neighbour (rects, (int) count, (int) self->chosen, direction)));
}

static void
ta_editor_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TaEditorBoard *self = TA_EDITOR_BOARD (widget);
  TaPalette palette = ta_palette_get ();
  TaRect ring = ta_rect_inset (locate (self, self->chosen), -1.5);
  TaRect area;
  cairo_t *cr = ta_snapshot_cairo (widget, snapshot, &area);

  self->editor.draw (cr, get_area (self), &(TaScene){ .position = &self->position, .roomy = TRUE },
                     &palette);
  ta_stroke_rounded (cr, ring, 7, palette.surface, 5);
  ta_stroke_rounded (cr, ring, 7, palette.ink, 3);
  cairo_destroy (cr);
}

static void
ta_editor_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TaEditorBoard *self = TA_EDITOR_BOARD (widget);

  for (guint cell = 0; cell < self->cells->len; cell++)
    ta_cell_overlay_place (g_ptr_array_index (self->cells, cell), locate (self, cell));
}

static void
ta_editor_board_dispose (GObject *object)
{
  g_ptr_array_set_size (TA_EDITOR_BOARD (object)->cells, 0);
  G_OBJECT_CLASS (ta_editor_board_parent_class)->dispose (object);
}

static void
ta_editor_board_finalize (GObject *object)
{
  TaEditorBoard *self = TA_EDITOR_BOARD (object);

  g_ptr_array_unref (self->cells);
  g_clear_pointer (&self->keys, g_array_unref);
  g_string_free (self->typed, TRUE);
  G_OBJECT_CLASS (ta_editor_board_parent_class)->finalize (object);
}

static void
ta_editor_board_class_init (TaEditorBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_editor_board_dispose;
  G_OBJECT_CLASS (klass)->finalize = ta_editor_board_finalize;
  widget_class->snapshot = ta_editor_board_snapshot;
  widget_class->size_allocate = ta_editor_board_size_allocate;
  widget_class->focus = ta_editor_board_focus;
  widget_class->grab_focus = ta_editor_board_grab_focus;
  widget_class->set_focus_child = ta_editor_board_set_focus_child;
  edited_signal = ta_signal_new (klass, "edited");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("play/editor-board.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
ta_editor_board_init (TaEditorBoard *self)
{
  self->cells = ta_cell_overlay_new ();
  self->typed = g_string_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
