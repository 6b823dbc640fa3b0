/* A plain list, since GTK's shortcuts window is deprecated in the new releases, and libadwaita's
 * replacement is missing from the old. */
#include "app/shell/shortcuts-dialog.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/widgets/dialog.h"

/* An entry with no keys starts a group. */
static const TaShortcut shortcuts[] = {
  { N_ ("Every Game"), NULL },
  { N_ ("Let the agent play, or pause"), "space" },
  { N_ ("Let the agent make one move"), "Return" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("New game"), "<Control>n" },
  { N_ ("Other rules, or a seed"), "<Control><Shift>n" },
  { N_ ("Show or hide the thinking"), "F9" },
  { N_ ("Trees"), NULL },
  { N_ ("Walk"), "Up Left Down Right" },
  { N_ ("Open or close a node"), "Return" },
  { N_ ("Zoom in or out"), "plus minus" },
  { N_ ("Show the whole tree"), "0" },
  { N_ ("Step back or forward"), "Page_Up Page_Down" },
  { N_ ("Step over a branch"), "<Shift>Page_Down" },
  { N_ ("Go to the next cut"), "<Alt>Page_Down" },
  { N_ ("For Teachers"), NULL },
  { N_ ("Set up a position"), "<Control>u" },
  { N_ ("Copy the position"), "<Control>c" },
  { N_ ("Paste a position"), "<Control>v" },
  { N_ ("Open a file"), "<Control>o" },
  { N_ ("Save the match, or a worksheet"), "<Control>s" },
  { N_ ("Export a picture"), "<Control>e" },
  { N_ ("Rewind the match"), "<Control>Home" },
  { N_ ("Presenting"), NULL },
  { N_ ("Start"), "F5" },
  { N_ ("Step back or forward"), "Page_Up Page_Down" },
  { N_ ("End"), "Escape" },
  { N_ ("General"), NULL },
  { N_ ("Go back"), "<Alt>Left" },
  { N_ ("How to play"), "F1" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Close the window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },
  { 0 },
};

static GtkWidget *
new_keys (const char *keys)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);

  /* Keys to be typed in turn, such as a slot's name, keep their order. */
  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++)
    gtk_box_append (GTK_BOX (box), gtk_shortcut_label_new (*accelerator));
  return box;
}

static GtkWidget *
add_group (GtkWidget *body, const char *title)
{
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (title), NULL);

  gtk_box_append (GTK_BOX (body), group);
  return group;
}

static void
add_shortcuts (GtkWidget *body, GtkWidget *group, const TaShortcut *shortcut)
{
  for (; shortcut->title != NULL; shortcut++) {
    GtkWidget *row;

    if (shortcut->keys == NULL) {
      group = add_group (body, shortcut->title);
      continue;
    }
    row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), new_keys (shortcut->keys));
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
  }
}

void
ta_shortcuts_dialog_present (GtkWidget *parent)
{
  GtkWidget *body = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);

  gtk_widget_add_css_class (body, "padded");
  for (const TaGameView *const *view = ta_game_views; *view != NULL; view++)
    if ((*view)->words->shortcuts != NULL)
      add_shortcuts (body, add_group (body, (*view)->game->title), (*view)->words->shortcuts);
  add_shortcuts (body, NULL, shortcuts);
  ta_dialog_present (parent, _ ("Keyboard Shortcuts"), body, NULL, 700);
}
