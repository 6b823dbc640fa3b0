#include "app/play/position-dialog.h"

#include <glib/gi18n.h>

#include "app/play/editor-board.h"
#include "app/widgets/dialog.h"
#include "app/widgets/navigator.h"
#include "app/widgets/present.h"
#include "app/widgets/toast.h"

#define KEYS_ACROSS 6
#define DIALOG_HEIGHT 640

struct _TaPositionDialog {
  AdwBin parent_instance;
  GtkWidget *window; /* Not the page: another can take its place while this is open. */
  const TaGameView *view;
  TaSettings *rules;
  gboolean follows_board; /* The notation is being set from it. */
  GtkWidget *start_button;

  GtkLabel *hint;
  GtkWidget *clear;
  TaEditorBoard *board;
  GtkGrid *keys;
  GtkEditable *notation;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (TaPositionDialog, ta_position_dialog, ADW_TYPE_BIN)

char *
ta_print_position_now (const TaMatch *match)
{
  const TaGame *game = ta_match_get_game (match);
  TaPosition seen = ta_game_view (game, &ta_match_now (match)->position, ta_match_get_turn (match));

  return game->print (&seen);
}

void
ta_copy_position (GtkWidget *widget, const char *notation)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), notation);
  ta_toast (widget, _ ("Position copied"));
}

static gboolean
parse (TaPositionDialog *self, TaPosition *position, GError **error)
{
  return ta_game_parse (self->view->game, gtk_editable_get_text (self->notation), self->rules,
                        position, error);
}

/* A key with a word on it is twice as wide. */
static void
show_keys (TaPositionDialog *self)
{
  const GArray *keys = ta_editor_board_get_keys (self->board);

  ta_widget_remove_children (self->keys);
  for (int key = 0, place = 0; key < (int) keys->len; key++) {
    const TaEditorKey *named = &g_array_index (keys, TaEditorKey, key);
    int width = g_ascii_strcasecmp (named->label, named->typed) == 0 ? 1 : 2;
    GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "label", named->label, "focus-on-click", FALSE, NULL);

    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", key);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "position.press");
    gtk_grid_attach (self->keys, button, place % KEYS_ACROSS, place / KEYS_ACROSS, width, 1);
    place += width;
  }
}

static char *
describe (const TaGame *game, const TaPosition *position)
{
  if (ta_game_is_over (game, position))
    return g_strdup (_ ("The game is already over in this position."));
  if (game->has_sides)
    /* Translators: %s is a side, such as Guards */
    return g_strdup_printf (_ ("%s to move. Your game in progress is kept."),
                            _ (game->seats[game->turn (position)].title));
  return g_strdup (_ ("Your game in progress is kept."));
}

static void
on_notation_changed (TaPositionDialog *self)
{
  g_autoptr (GError) error = NULL;
  TaPosition position;
  gboolean possible = parse (self, &position, &error);

  ta_label_take (self->status,
                 possible ? describe (self->view->game, &position) : g_strdup (error->message));
  ta_widget_set_class (self->status, "error", !possible);
  ta_widget_set_class (self->notation, "error", !possible);
  gtk_widget_set_sensitive (self->start_button, possible);
  if (!possible || self->follows_board)
    return;
  ta_editor_board_show (self->board, self->view, &position);
  show_keys (self);
}

static void
on_edited (TaPositionDialog *self)
{
  g_autofree char *text = self->view->game->print (ta_editor_board_get_position (self->board));

  self->follows_board = TRUE;
  gtk_editable_set_text (self->notation, text);
  self->follows_board = FALSE;
}

static void
start (TaPositionDialog *self)
{
  GtkWidget *window = self->window;
  TaPosition position;
  TaMatch *match;

  if (!parse (self, &position, NULL))
    return;
  match = ta_match_new (self->view->game, self->rules, ta_random_seed (), &position);
  ta_close_dialog (GTK_WIDGET (self));
  ta_navigator_open_match (window, match, NULL);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (TaPositionDialog) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  if (text == NULL)
    ta_toast (GTK_WIDGET (self), _ ("There is no text to paste"));
  else if (strlen (text) > TA_MAX_POSITION_TEXT)
    ta_toast (GTK_WIDGET (self), _ ("That text is too long to be a position"));
  else
    gtk_editable_set_text (self->notation, g_strstrip (text));
}

static void
act (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TaPositionDialog *self = TA_POSITION_DIALOG (widget);

  if (g_str_equal (action, "position.press"))
    ta_editor_board_press (self->board, g_variant_get_int32 (parameter));
  else if (g_str_equal (action, "position.clear"))
    ta_editor_board_clear (self->board);
  else if (g_str_equal (action, "position.copy"))
    ta_copy_position (widget, gtk_editable_get_text (self->notation));
  else if (g_str_equal (action, "position.paste"))
    gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_pasted,
                                   g_object_ref (self));
  else
    start (self);
}

void
ta_position_dialog_present (GtkWidget *parent, const TaMatch *match, gboolean pasting)
{
  TaPositionDialog *self = g_object_new (TA_TYPE_POSITION_DIALOG, NULL);
  g_autofree char *notation = ta_print_position_now (match);
  TaPosition sample;

  self->window = GTK_WIDGET (gtk_widget_get_root (parent));
  self->view = ta_game_view_for (ta_match_get_game (match));
  ta_own (self, rules, ta_settings_ref (ta_match_get_rules (match)), ta_settings_unref);
  self->start_button = ta_dialog_new_button (_ ("_Start"));
  g_signal_connect_swapped (self->start_button, "clicked", G_CALLBACK (start), self);
  gtk_label_set_label (
      self->hint, self->view->input->editor != NULL ? _ (self->view->input->editor->hint) : "");
  gtk_widget_set_visible (self->clear, self->view->input->editor != NULL);
  /* For a position that play can reach and the notation cannot read back. */
  sample = ta_game_view_sample (self->view, self->view->drawing->sample);
  ta_editor_board_show (self->board, self->view, &sample);
  gtk_editable_set_text (self->notation, notation);

  ta_dialog_present (parent, _ ("Set Up Position"), GTK_WIDGET (self), self->start_button,
                     DIALOG_HEIGHT);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (pasting)
    act (GTK_WIDGET (self), "position.paste", NULL);
}

static void
ta_position_dialog_class_init (TaPositionDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "position.press", "i", act);
  gtk_widget_class_install_action (widget_class, "position.clear", NULL, act);
  gtk_widget_class_install_action (widget_class, "position.copy", NULL, act);
  gtk_widget_class_install_action (widget_class, "position.paste", NULL, act);
  gtk_widget_class_install_action (widget_class, "position.start", NULL, act);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "position.copy",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "position.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "position.start", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("play/position-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPositionDialog, hint);
  gtk_widget_class_bind_template_child (widget_class, TaPositionDialog, clear);
  gtk_widget_class_bind_template_child (widget_class, TaPositionDialog, board);
  gtk_widget_class_bind_template_child (widget_class, TaPositionDialog, keys);
  gtk_widget_class_bind_template_child (widget_class, TaPositionDialog, notation);
  gtk_widget_class_bind_template_child (widget_class, TaPositionDialog, status);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_notation_changed);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
ta_position_dialog_init (TaPositionDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_widget_keep_left_to_right (self->notation);
}
