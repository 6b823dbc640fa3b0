#include "app/games/alcatraz/replay.h"

#include <glib/gi18n.h>

#include "app/games/alcatraz/drawing.h"
#include "app/widgets/dialog.h"

struct _TaReplay {
  AdwBin parent_instance;
  TaMark mark;
  GtkDrawingArea *picture;
  GtkLabel *caption;
  GtkAdjustment *ply;
};

TA_DEFINE_TEMPLATE_TYPE (TaReplay, ta_replay, ADW_TYPE_BIN)

static guint
get_ply (TaReplay *self)
{
  return (guint) gtk_adjustment_get_value (self->ply);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TaReplay *self = data;
  TaPalette palette = ta_palette_get ();
  guint ply = get_ply (self);
  TaMove move = ply < self->mark.game.length ? self->mark.game.moves[ply] : 0;

  ta_alcatraz_draw_move (
      cr, (TaRect){ 0, 0, width, height }, ta_prison_game_at (&self->mark.game, ply),
      ply < self->mark.game.length ? &move : NULL, ply == self->mark.ply, &palette);
}

static char *
tell_ply (const TaMark *mark, guint ply)
{
  if (ply == mark->game.length)
    return g_strdup (_ ("He cannot move, and is caught."));
  return g_strdup_printf (
      ply == mark->ply ? _ ("He plays %d→%d: the move that he will never make here again.")
      : ta_prison_game_at (&mark->game, ply).turn == TA_GUARDS ? _ ("The guards play %d→%d.")
                                                               : _ ("He plays %d→%d."),
      ta_move_from (mark->game.moves[ply]), ta_move_to (mark->game.moves[ply]));
}

static void
on_ply_changed (TaReplay *self)
{
  ta_label_take (self->caption, tell_ply (&self->mark, get_ply (self)));
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

static void
on_back (TaReplay *self)
{
  gtk_adjustment_set_value (self->ply, get_ply (self) - 1.0);
}

static void
on_forward (TaReplay *self)
{
  gtk_adjustment_set_value (self->ply, get_ply (self) + 1.0);
}

void
ta_replay_present (GtkWidget *parent, const TaMark *mark)
{
  TaReplay *self = g_object_new (TA_TYPE_REPLAY, NULL);
  g_autofree char *title = g_strdup_printf (_ ("Game %u"), mark->number);

  self->mark = *mark;
  gtk_adjustment_configure (self->ply, mark->ply, 0, mark->game.length, 1, 2, 0);
  gtk_drawing_area_set_draw_func (self->picture, draw_picture, self, NULL);
  on_ply_changed (self);
  ta_dialog_present (parent, title, GTK_WIDGET (self), NULL, 500);
}

static void
ta_replay_class_init (TaReplayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/alcatraz/replay.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaReplay, picture);
  gtk_widget_class_bind_template_child (widget_class, TaReplay, caption);
  gtk_widget_class_bind_template_child (widget_class, TaReplay, ply);
  gtk_widget_class_bind_template_callback (widget_class, on_ply_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
  gtk_widget_class_bind_template_callback (widget_class, on_forward);
}
