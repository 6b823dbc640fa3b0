#include "app/board/how-to-play.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/widgets/template.h"

#define PICTURE_HEIGHT 180

static void
draw_rules (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
  TaPalette palette = ta_palette_get ();

  ((const TaGameView *) view)
      ->drawing->draw_rules (cr, ta_zoom_chart (cr, width, height), &palette);
}

GtkWidget *
ta_how_to_play_new (const TaGameView *view)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", PICTURE_HEIGHT, "accessible-role",
                    GTK_ACCESSIBLE_ROLE_IMG, "visible", view->drawing->draw_rules != NULL, NULL);

  ta_widget_set_spoken (picture, _ ("A board before and after a move"));
  ta_grow_with_text (picture, "content-height");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_rules, (gpointer) view, NULL);
  gtk_box_append (GTK_BOX (box), picture);
  for (const char *const *line = view->words->how_to_play; *line != NULL; line++)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (*line), "wrap", TRUE,
                                                 "xalign", 0.0, NULL));
  return box;
}
