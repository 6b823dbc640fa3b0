#include "app/dialogs/new-game-dialog.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/dialog.h"
#include "app/widgets/settings-view.h"

typedef struct {
  GtkWidget *parent;
  TaTuning *rules; /* The dialog's body keeps it alive. */
  void (*start) (GtkWidget *parent, TaSettings *rules);
} Request;

static void
on_confirmed (GtkWidget *button, const Request *request)
{
  Request copy = *request;
  g_autoptr (TaSettings) rules = ta_settings_ref (ta_tuning_get (request->rules));

  ta_close_dialog (button);
  copy.start (copy.parent, rules);
}

static void
present (GtkWidget *parent, const char *title, const char *verb, const TaGame *game,
         TaSettings *rules, void (*start) (GtkWidget *parent, TaSettings *rules))
{
  g_autoptr (TaTuning) tuning = ta_tuning_new_for_rules (game);
  GtkWidget *button = gtk_button_new_with_mnemonic (verb);
  Request *request = g_new (Request, 1);

  *request = (Request){ parent, tuning, start };
  ta_tuning_set (tuning, rules);
  gtk_widget_add_css_class (button, "suggested-action");
  g_object_set_data_full (G_OBJECT (button), "ta-request", request, g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_confirmed), request);
  ta_dialog_present (parent, title, ta_settings_view_new (tuning), button, 570);
}

void
ta_new_game_dialog_present (GtkWidget *parent, const TaGame *game, TaSettings *rules,
                            void (*start) (GtkWidget *parent, TaSettings *rules))
{
  present (parent, _ ("New Game"), _ ("_Start"), game, rules, start);
}

void
ta_rules_dialog_present (GtkWidget *parent, const TaGame *game, TaSettings *rules,
                         void (*apply) (GtkWidget *parent, TaSettings *rules))
{
  present (parent, _ ("Rules"), _ ("_Apply"), game, rules, apply);
}
