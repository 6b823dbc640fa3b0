#include "app/coach/move-picture.h"

#include <glib/gi18n.h>

#include "app/widgets/template.h"

#define LEAST_HEIGHT 150
#define NATURAL_HEIGHT 220

struct _TaMovePicture {
  GtkWidget parent_instance;
  const TaGameView *view;
  TaPosition position;
  TaMove move;
};

G_DEFINE_FINAL_TYPE (TaMovePicture, ta_move_picture, GTK_TYPE_WIDGET)

void
ta_move_picture_show (TaMovePicture *self, const TaGame *game, const TaPosition *position,
                      TaMove move)
{
  g_autofree char *board = game->print (position);
  g_autofree char *name = game->name_move (position, move);
  /* Translators: a move, and a position in notation, for screen readers */
  g_autofree char *spoken = g_strdup_printf (_ ("%s on the board %s"), name, board);

  self->view = ta_game_view_for (game);
  self->position = *position;
  self->move = move;
  ta_widget_set_spoken (self, spoken);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ta_move_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TaMovePicture *self = TA_MOVE_PICTURE (widget);
  TaScene scene = { &self->position, .advice = &self->move, .roomy = TRUE, .shows_seen = TRUE };
  TaPalette palette = ta_palette_get ();
  TaRect area;
  cairo_t *cr = ta_snapshot_cairo (widget, snapshot, &area);

  if (self->view != NULL)
    self->view->draw (cr, ta_rect_inset (area, 2), &scene, &palette);
  cairo_destroy (cr);
}

static void
ta_move_picture_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? LEAST_HEIGHT : 0;
  *natural = NATURAL_HEIGHT;
}

static void
ta_move_picture_class_init (TaMovePictureClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = ta_move_picture_measure;
  GTK_WIDGET_CLASS (klass)->snapshot = ta_move_picture_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ta_move_picture_init (TaMovePicture *self)
{
}
