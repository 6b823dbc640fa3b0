#include "app/play/help-dialog.h"

#include <glib/gi18n.h>

#include "app/board/how-to-play.h"
#include "app/drawing/text-scale.h"
#include "app/widgets/dialog.h"

void
ta_help_dialog_present (GtkWidget *parent, const TaGameView *view)
{
  GtkWidget *body = ta_how_to_play_new (view);
  GtkDrawingArea *picture = GTK_DRAWING_AREA (gtk_widget_get_first_child (body));

  gtk_drawing_area_set_content_height (
      picture, (int) (gtk_drawing_area_get_content_height (picture) * ta_presentation_zoom ()));
  gtk_widget_add_css_class (body, "padded");
  gtk_box_append (
      GTK_BOX (body),
      g_object_new (GTK_TYPE_LABEL, "label",
                    _ ("Teaching with it? Click the game’s title to set up a position or "
                       "export a picture. F5 presents in full screen."),
                    "wrap", TRUE, "xalign", 0.0, "css-classes",
                    (const char *[]){ "dim-label", NULL }, NULL));
  ta_dialog_present (parent, _ ("How to Play"), body, NULL, ta_dialog_fit (parent, body, 640));
}
