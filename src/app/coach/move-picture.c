#include "app/coach/move-picture.h"

#include <glib/gi18n.h>

#include "app/widgets/announce.h"
#include "app/widgets/template.h"

#define LEAST_HEIGHT 150
#define NATURAL_HEIGHT 220

struct _TaMovePicture {
  GtkWidget parent_instance;
  const TaGameView *view;
  TaPosition position;
  TaMove move;
  gboolean has_move;
  gboolean is_rival;
  TaExplanation *critic;
};

G_DEFINE_FINAL_TYPE (TaMovePicture, ta_move_picture, GTK_TYPE_WIDGET)

/* Cell by cell, as a board that can be played on reads. */
static char *
describe (const TaGameView *view, const TaPosition *position)
{
  const TaGameWords *words = view->words;
  GString *text = g_string_new (NULL);

  for (int cell = 0; cell < view->input->count_cells (position); cell++) {
    g_autofree char *part =
        (words->describe_seen_cell != NULL ? words->describe_seen_cell
                                           : words->describe_cell) (position, cell);

    g_string_append_printf (text, "%s%s", cell > 0 ? ". " : "", part);
  }
  return g_string_free (text, FALSE);
}

void
ta_move_picture_show (TaMovePicture *self, const TaGame *game, const TaPosition *position,
                      const TaMove *move, gboolean is_rival)
{
  g_autofree char *cells = describe (ta_game_view_for (game), position);
  g_autofree char *name = move != NULL ? game->name_move (position, *move) : NULL;
  /* Translators: %s is a move. A screen reader then reads the cells */
  g_autofree char *spoken = move != NULL ? g_strdup_printf (_ ("%s on this board"), name)
                                         : g_strdup (_ ("The board before the move"));

  self->view = ta_game_view_for (game);
  self->position = *position;
  self->has_move = move != NULL;
  self->move = move != NULL ? *move : 0;
  self->is_rival = is_rival;
  ta_move_picture_set_critic (self, NULL);
  ta_widget_set_spoken (self, spoken);
  ta_widget_set_description (self, cells);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ta_move_picture_set_critic (TaMovePicture *self, TaExplanation *critic)
{
  ta_own (self, critic, critic != NULL ? ta_explanation_ref (critic) : NULL, ta_explanation_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The board is shown after the move, and before chance acts. Where something is hidden, playing the
 * move would give that away, so the move is only marked. */
static void
draw (const TaMovePicture *self, cairo_t *cr, TaRect area)
{
  const TaGame *game = self->view->game;
  TaPosition position = self->position;
  TaScene scene = { &position, .critic = self->critic, .roomy = TRUE, .shows_seen = TRUE };
  TaPalette palette = ta_palette_get ();
  gboolean is_played = self->has_move && game->conceal == NULL;

  if (is_played)
    game->apply (&position, self->move);
  if (is_played && self->view->input->move_towards == NULL)
    scene.last_move = &self->move;
  else if (self->has_move)
    scene.advice = &self->move;
  /* Games mark a move in either colour. */
  if (self->is_rival)
    palette.accent = palette.rival;
  else if (self->has_move)
    palette.rival = palette.accent;
  self->view->drawing->draw (cr, area, &scene, &palette);
}

static void
ta_move_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TaMovePicture *self = TA_MOVE_PICTURE (widget);
  TaRect area;
  cairo_t *cr = ta_snapshot_cairo (widget, snapshot, &area);

  if (self->view != NULL)
    draw (self, cr, ta_rect_inset (area, 2));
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
