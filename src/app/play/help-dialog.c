#include "app/play/help-dialog.h"

#include <glib/gi18n.h>

#include "app/board/how-to-play.h"
#include "app/widgets/dialog.h"

void
ta_help_dialog_present (GtkWidget *parent, const TaGameView *view)
{
  GtkWidget *body = ta_how_to_play_new (view);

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
