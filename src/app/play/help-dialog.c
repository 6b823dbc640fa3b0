#include "app/play/help-dialog.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/widgets/dialog.h"

static void
draw_rules (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
  TaPalette palette = ta_palette_get ();

  ((const TaGameView *) view)
      ->drawing->draw_rules (cr, ta_zoom_chart (cr, width, height), &palette);
}

void
ta_help_dialog_present (GtkWidget *parent, const TaGameView *view)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TA_RESOURCE ("play/help-dialog.ui"));
  GtkBox *body = GTK_BOX (gtk_builder_get_object (builder, "body"));
  GtkWidget *picture = GTK_WIDGET (gtk_builder_get_object (builder, "picture"));

  ta_grow_with_text (picture, "content-height");
  gtk_widget_set_visible (picture, view->drawing->draw_rules != NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_rules, (gpointer) view, NULL);
  for (const char *const *line = view->words->how_to_play; *line != NULL; line++)
    gtk_box_append (
        body, g_object_new (GTK_TYPE_LABEL, "label", _ (*line), "wrap", TRUE, "xalign", 0.0, NULL));
  gtk_box_append (
      body, g_object_new (GTK_TYPE_LABEL, "label",
                          _ ("Teaching with it? Click the game’s title to set up a position or "
                             "export a picture. F5 presents in full screen."),
                          "wrap", TRUE, "xalign", 0.0, "css-classes",
                          (const char *[]){ "dim-label", NULL }, NULL));
  ta_dialog_present (parent, _ ("How to Play"), GTK_WIDGET (body), NULL,
                     ta_dialog_fit (parent, GTK_WIDGET (body), 640));
}
