#include "app/shell/about-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/present.h"
#include "config.h"

void
ta_about_dialog_present (GtkWidget *parent)
{
  static const char *sources[] = {
    "Gabriele Cirulli (2048)",
    "SamuelZ12/2048-ai",
    "philxhuang/2048pseudoAI",
    "nneonneo/2048-ai",
    "moporgic/TDL2048",
    "anaavila/ai-memory-game-js",
    "nguyenductung/matrix_ai",
    "Robert-van-Engelen/PocketAI",
    NULL,
  };

  ta_present_about (parent, (TaAcknowledgement){ _ ("Ideas From"), sources }, "application-name",
                    _ ("Think Aloud"), "application-icon", TA_APP_ID, "version", TA_VERSION,
                    "developer-name", _ ("The Think Aloud developers"), "comments",
                    _ ("Play a game while its AI explains every move. Each number on show comes "
                       "from the code that chose the move."),
                    "translator-credits", _ ("translator-credits"), "license-type",
                    GTK_LICENSE_GPL_3_0, NULL);
}
