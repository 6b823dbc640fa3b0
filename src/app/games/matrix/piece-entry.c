#include "app/games/matrix/piece-entry.h"

#include "app/widgets/toast.h"
#include "games/matrix/board.h"
#include "games/matrix/game.h"

struct _TaPieceEntry {
  AdwBin parent_instance;
  TaViewModel *view_model;
  GtkWidget *bar;
  GtkEditable *field;
};

G_DEFINE_FINAL_TYPE (TaPieceEntry, ta_piece_entry, ADW_TYPE_BIN)

static void
refresh (GtkWidget *widget)
{
  TaPieceEntry *self = TA_PIECE_ENTRY (widget);
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  gboolean awaited = ta_matrix_game.ask_for_entry (&ta_match_now (match)->position) != NULL;
  gboolean was_awaited = gtk_widget_get_visible (self->bar) && gtk_widget_get_sensitive (self->bar);

  gtk_widget_set_visible (self->bar,
                          ta_matrix (&ta_match_now (match)->position)->mode == TA_MATRIX_ADVICE);
  if (was_awaited && !awaited)
    gtk_widget_activate_action (widget, "game.focus", NULL);
  ta_widget_set_usable (self->bar, awaited);
  if (awaited && !was_awaited)
    gtk_widget_grab_focus (GTK_WIDGET (self->field));
}

static gboolean
enter (TaPieceEntry *self, GError **error)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  const TaGame *game = ta_match_get_game (match);
  TaMove move;

  if (game->ask_for_entry (&ta_match_now (match)->position) == NULL ||
      !ta_game_parse_move (game, &ta_match_now (match)->position,
                           gtk_editable_get_text (self->field), &move, error))
    return FALSE;
  gtk_editable_set_text (self->field, "");
  return ta_session_play (ta_view_model_get_session (self->view_model), move);
}

static void
on_activate (TaPieceEntry *self)
{
  g_autoptr (GError) error = NULL;

  if (!enter (self, &error) && error != NULL)
    ta_toast (GTK_WIDGET (self), error->message);
}

static void
on_number (TaPieceEntry *self, GtkButton *button)
{
  const char *before = gtk_editable_get_text (self->field);
  g_autofree char *text =
      g_strconcat (before, *before != '\0' ? "-" : "", gtk_button_get_label (button), NULL);

  gtk_editable_set_text (self->field, text);
  gtk_editable_set_position (self->field, -1);
  enter (self, NULL);
}

static void
on_clear (TaPieceEntry *self)
{
  gtk_editable_set_text (self->field, "");
}

GtkWidget *
ta_piece_entry_new (TaViewModel *view_model)
{
  TaPieceEntry *self = g_object_new (TA_TYPE_PIECE_ENTRY, NULL);

  self->view_model = ta_view_model_follow (view_model, self, refresh);
  return GTK_WIDGET (self);
}

static void
ta_piece_entry_class_init (TaPieceEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/matrix/piece-entry.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPieceEntry, bar);
  gtk_widget_class_bind_template_child (widget_class, TaPieceEntry, field);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_number);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
}

static void
ta_piece_entry_init (TaPieceEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_widget_keep_left_to_right (self->field);
}
