#include "app/widgets/code-view.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#include "app/widgets/announce.h"

#define ERROR_MARK "error"
#define ONE_INDENT "    "

struct _TaCodeView {
  AdwBin parent_instance;
  gboolean is_setting; /* The change to the text is not the person's. */
  GtkTextView *view;
  GtkTextBuffer *buffer;
};

G_DEFINE_FINAL_TYPE (TaCodeView, ta_code_view, ADW_TYPE_BIN)

static guint edited_signal;

char *
ta_code_view_get_text (TaCodeView *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static GtkTextIter
find_cursor (TaCodeView *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                    gtk_text_buffer_get_insert (self->buffer));
  return cursor;
}

void
ta_code_view_set_text (TaCodeView *self, const char *text)
{
  GtkTextIter start;

  self->is_setting = TRUE;
  gtk_text_buffer_begin_irreversible_action (self->buffer);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_end_irreversible_action (self->buffer);
  self->is_setting = FALSE;
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  ta_code_view_mark_line (self, 0);
}

void
ta_code_view_replace_text (TaCodeView *self, const char *text)
{
  GtkTextIter start = find_cursor (self), end;
  int line = gtk_text_iter_get_line (&start);

  self->is_setting = TRUE;
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (self->buffer);
  self->is_setting = FALSE;
  gtk_text_buffer_get_iter_at_line (self->buffer, &start, line);
  gtk_text_buffer_place_cursor (self->buffer, &start);
}

void
ta_code_view_set_editable (TaCodeView *self, gboolean editable)
{
  g_object_set (self->view, "editable", editable, "highlight-current-line", editable, NULL);
  ta_widget_set_description (self->view,
                             editable ? _ ("To leave the editor, press Escape and then Tab") : "");
}

void
ta_code_view_mark_line (TaCodeView *self, guint line)
{
  GtkSourceBuffer *buffer = GTK_SOURCE_BUFFER (self->buffer);
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_source_buffer_remove_source_marks (buffer, &start, &end, ERROR_MARK);
  if (line == 0)
    return;
  gtk_text_buffer_get_iter_at_line (self->buffer, &start, (int) line - 1);
  gtk_source_buffer_create_source_mark (buffer, NULL, ERROR_MARK, &start);
}

void
ta_code_view_go_to_line (TaCodeView *self, guint line)
{
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_line (self->buffer, &place, (int) line - 1);
  if (!gtk_text_iter_ends_line (&place))
    gtk_text_iter_forward_to_line_end (&place);
  gtk_text_buffer_place_cursor (self->buffer, &place);
  gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (self->buffer));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_changed (TaCodeView *self)
{
  if (!self->is_setting)
    g_signal_emit (self, edited_signal, 0);
}

/* The new line is indented like the last, and further after a colon. */
static void
start_line (TaCodeView *self)
{
  GtkTextIter cursor, start;
  g_autofree char *before = NULL;
  g_autofree char *added = NULL;
  int indent;

  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_delete_selection (self->buffer, TRUE, TRUE);
  start = cursor = find_cursor (self);
  gtk_text_iter_set_line_offset (&start, 0);
  before = gtk_text_iter_get_text (&start, &cursor);
  indent = (int) strspn (before, " \t");
  added =
      g_strdup_printf ("\n%.*s%s", indent, before,
                       g_regex_match_simple ("^[^#]*:\\s*(#.*)?$", before, 0, 0) ? ONE_INDENT : "");
  gtk_text_buffer_insert (self->buffer, &cursor, added, -1);
  gtk_text_buffer_end_user_action (self->buffer);
  gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (self->buffer));
}

static void
keep_tab (TaCodeView *self)
{
  gtk_text_view_set_accepts_tab (self->view, gtk_text_view_get_editable (self->view));
}

static void
release_tab (TaCodeView *self)
{
  gtk_text_view_set_accepts_tab (self->view, FALSE);
}

static gboolean
on_key (TaCodeView *self, guint key, guint keycode, GdkModifierType modifiers,
        GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  if (key == GDK_KEY_Escape && gtk_text_view_get_accepts_tab (self->view)) {
    release_tab (self);
    return GDK_EVENT_STOP;
  }
  if (key == GDK_KEY_Escape || key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab ||
      gdk_key_event_is_modifier (event))
    return GDK_EVENT_PROPAGATE;
  keep_tab (self);
  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || (modifiers & GDK_CONTROL_MASK) ||
      !gtk_text_view_get_editable (self->view))
    return GDK_EVENT_PROPAGATE;
  /* Enter may only be confirming a word in an input method. */
  if (!gtk_text_view_im_context_filter_keypress (self->view, event))
    start_line (self);
  return GDK_EVENT_STOP;
}

static void
follow_style (TaCodeView *self)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gtk_source_buffer_set_style_scheme (
      GTK_SOURCE_BUFFER (self->buffer),
      gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                  dark ? "Adwaita-dark" : "Adwaita"));
}

static void
ta_code_view_class_init (TaCodeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_source_init ();
  edited_signal = ta_signal_new (klass, "edited");
  ta_widget_class_set_first_focus (widget_class, "view");
  widget_class->focus = ta_one_stop_focus;
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("widgets/code-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaCodeView, view);
  gtk_widget_class_bind_template_callback (widget_class, keep_tab);
  gtk_widget_class_bind_template_callback (widget_class, release_tab);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

/* Takes the buffer. The first time this reads the grammar, which takes two frames. */
static void
highlight_as_python (gpointer buffer)
{
  gtk_source_buffer_set_language (
      buffer, gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (),
                                                        "python3"));
  g_object_unref (buffer);
}

static void
ta_code_view_init (TaCodeView *self)
{
  g_autoptr (GtkSourceMarkAttributes) wrong = gtk_source_mark_attributes_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  ta_widget_keep_left_to_right (self);
  self->buffer = gtk_text_view_get_buffer (self->view);
  g_idle_add_once (highlight_as_python, g_object_ref (self->buffer));
  gtk_source_mark_attributes_set_background (wrong, &(GdkRGBA){ 0.88F, 0.11F, 0.14F, 0.22F });
  gtk_source_view_set_mark_attributes (GTK_SOURCE_VIEW (self->view), ERROR_MARK, wrong, 0);
  ta_connect (self->buffer, "changed", on_changed, self);
  ta_connect (adw_style_manager_get_default (), "notify::dark", follow_style, self);
  follow_style (self);
  ta_code_view_set_editable (self, TRUE);
}
