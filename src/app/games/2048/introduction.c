#include "app/games/2048/introduction.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/drawing/text-scale.h"
#include "app/widgets/key-card.h"
#include "games/2048/evaluation.h"

/* It fits above the goal card, and is too small to be taken for the board to play on. */
#define PICTURE_HEIGHT 165

static void
draw_ideal (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TaGameView *view = data;
  TaPosition position = ta_game_view_sample (view, "512,256,128,64/4,8,16,32/2,2,0,0/0,0,0,0");
  TaPalette palette = ta_palette_get ();

  view->drawing->draw (cr, ta_zoom_chart (cr, width, height), &(TaScene){ .position = &position },
                       &palette);
}

static GtkWidget *
new_picture (const TaGameView *view)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", PICTURE_HEIGHT,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  ta_widget_set_spoken (picture, _ ("A board with its tiles in order, from 512 down to 2"));
  ta_grow_with_text (picture, "content-height");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_ideal, (gpointer) view, NULL);
  return picture;
}

static gboolean
is_described_well (const TaPlayer *thinker)
{
  const TaSettings *settings = thinker->settings;

  return g_str_equal (thinker->agent->id, "expectimax") &&
         ta_settings_use_group (settings, &ta_2048_snake_settings) &&
         ta_settings_get (settings, "depth") > 1 && ta_settings_get (settings, "rare-tiles") == 0 &&
         ta_settings_get (settings, "snake-order") > 0;
}

GtkWidget *
ta_2048_introduction_new (TaViewModel *view_model)
{
  static const char *const steps[] = {
    N_ ("It imagines the next few moves, with every new tile that could appear."),
    N_ ("It likes boards like the one below. With the large tiles in order along "
        "the top, each can merge into the next."),
    N_ ("The blue arrow is the move that does best on average. While the tiles are small, it may "
        "point anywhere. Follow it, or try to do better."),
    NULL,
  };
  const TaPlayer *thinker = ta_session_get_thinker (ta_view_model_get_session (view_model));
  GtkWidget *card;

  if (!is_described_well (thinker))
    return NULL;
  card = ta_key_card_new_numbered (_ ("The AI “Expectimax” gives you hints"), steps);
  gtk_box_append (GTK_BOX (card), new_picture (ta_view_model_get_view (view_model)));
  return card;
}
