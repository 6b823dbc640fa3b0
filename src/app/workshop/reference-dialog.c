#include "app/workshop/reference-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/dialog.h"
#include "search/scripting.h"

#define DIALOG_HEIGHT 680

/* An entry with no code starts a group. */
static const struct {
  const char *code;
  const char *meaning;
  gboolean needs_lines;
} entries[] = {
  { NULL, N_ ("A Heuristic: You Rate Boards") },
  { "@term(weight=3)\ndef empty(board):",
    N_ ("Returns a number, and higher is better. Each term gets a slider under Tune, and its "
        "docstring is the help there.") },
  { "@term(each=\"line\")\ndef jumps(line):",
    N_ ("Rates each row and column, and adds them up. This is much faster."), TRUE },
  { NULL, N_ ("A Whole Agent: You Search") },
  { "def choose(state):",
    N_ ("Returns a move, or a dictionary with a value for each move. What it prints is its "
        "sentence under Why.") },
  { "state.board", N_ ("What the player can see. Print it to learn its shape.") },
  { "state.moves\nstate.after(move)",
    N_ ("The legal moves, and the state after one. Each state that you ask for appears under "
        "Tree.") },
  { "state.gained", N_ ("The points of the move that led here.") },
  { "state.turn", N_ ("Who is next: \"me\", \"opponent\" or \"chance\".") },
  { "state.outcomes()", N_ ("On chance’s turn, pairs of a probability and a state.") },
  { "state.over\nstate.result",
    N_ ("Whether the game has ended, and then \"win\", \"loss\" or \"draw\".") },
};

void
ta_reference_dialog_present (GtkWidget *parent, const TaGame *game)
{
  GtkWidget *body = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  GtkWidget *group = NULL;

  gtk_widget_add_css_class (body, "padded");
  gtk_widget_add_css_class (body, "reference");
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++) {
    if (entries[i].code == NULL) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (entries[i].meaning), NULL);
      gtk_box_append (GTK_BOX (body), group);
    } else if (game->scripting->has_lines || !entries[i].needs_lines) {
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                                 g_object_new (ADW_TYPE_ACTION_ROW, "title", entries[i].code,
                                               "subtitle", _ (entries[i].meaning), NULL));
    }
  }
  ta_dialog_present (parent, _ ("What a Script Can Use"), body, NULL, DIALOG_HEIGHT);
}
