#include "app/play/score-list.h"

#include <glib/gi18n.h>

#include "app/store/player-key.h"
#include "app/widgets/template.h"
#include "util/format.h"

enum {
  RANK,
  PLAYER,
  OUTCOME,
  SCORE,
  N_COLUMNS
};

/* Takes the text. `style` may be NULL. */
static GtkWidget *
new_cell (char *text, float xalign, const char *style)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", xalign, "css-classes",
                                  (const char *[]){ "numeric", style, NULL }, NULL);

  ta_label_take (label, text);
  return GTK_WIDGET (label);
}

static char *
tell_date (gint64 time)
{
  g_autoptr (GDateTime) date = time > 0 ? g_date_time_new_from_unix_local (time) : NULL;

  /* Translators: a date, as for strftime. xgettext:no-c-format */
  return date != NULL ? g_date_time_format (date, _ ("%-d %b %Y")) : NULL;
}

/* Takes the part, which may be NULL. */
static void
append_part (GString *text, char *part)
{
  g_autofree char *taken = part;

  if (taken != NULL && *taken != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", taken);
}

static char *
tell_details (const TaGame *game, const TaScoreRow *row)
{
  GString *text = g_string_new (NULL);

  append_part (text, tell_date (row->time));
  append_part (text, ta_player_key_describe (game, row->player));
  if (*row->opponent != '\0' && !g_str_equal (row->opponent, "person")) {
    g_autofree char *name = ta_player_key_name (game, row->opponent);

    /* Translators: %s is an opponent */
    append_part (text, g_strdup_printf (_ ("against %s"), name));
  }
  return g_string_free (text, FALSE);
}

static GtkWidget *
new_player_cell (const TaGame *game, const TaScoreRow *row)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  g_autofree char *details = tell_details (game, row);
  GtkWidget *lines[] = { new_cell (ta_player_key_name (game, row->player), 0, NULL),
                         new_cell (g_strdup (""), 0, "subtitle") };

  ta_label_show (GTK_LABEL (lines[1]), details);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_object_set (lines[i], "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    gtk_box_append (GTK_BOX (box), lines[i]);
  }
  return box;
}

static const char *
tell_outcome (const TaGame *game, const TaScoreRow *row)
{
  static const char *const results[] = { NC_ ("result", "Drawn"), NC_ ("result", "Won"),
                                         NC_ ("result", "Lost") };

  if (*row->opponent != '\0' && !game->scoreless)
    return g_dpgettext2 (NULL, "result", results[row->result]);
  return row->milestone;
}

static GtkWidget *
new_line (GtkWidget *cells[N_COLUMNS], GtkSizeGroup *columns[N_COLUMNS])
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 9, "css-classes",
                                 (const char *[]){ "score-line", NULL }, NULL);

  gtk_widget_set_hexpand (cells[PLAYER], TRUE);
  gtk_widget_set_margin_start (cells[SCORE], 12);
  for (int column = 0; column < N_COLUMNS; column++) {
    if (column != PLAYER)
      gtk_size_group_add_widget (columns[column], cells[column]);
    gtk_box_append (GTK_BOX (box), cells[column]);
  }
  return box;
}

static GtkWidget *
new_row (const TaGame *game, const TaScoreRow *row, guint place, GtkSizeGroup *columns[N_COLUMNS])
{
  g_autofree char *rank = place < TA_BEST_GAMES ? ta_format_number (place + 1) : g_strdup ("");
  g_autofree char *name = ta_player_key_name (game, row->player);
  g_autofree char *score = ta_format_number (row->score);
  g_autofree char *details = tell_details (game, row);
  g_autofree char *spoken =
      g_strjoin (", ", rank, name, score, tell_outcome (game, row), details, NULL);
  GtkWidget *cells[N_COLUMNS] = {
    new_cell (g_strdup (rank), 1, "dim-label"),
    new_player_cell (game, row),
    new_cell (g_strdup (tell_outcome (game, row)), 1, NULL),
    new_cell (g_strdup (score), 1, "heading"),
  };
  GtkWidget *list_row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child",
                                      new_line (cells, columns), NULL);

  ta_widget_set_spoken (list_row, spoken);
  return list_row;
}

static GtkWidget *
new_header (const TaGame *game, gboolean has_outcome, GtkSizeGroup *columns[N_COLUMNS])
{
  const char *outcome = game->milestones != NULL ? _ (game->milestones->heading) : _ ("Result");
  GtkWidget *cells[N_COLUMNS] = {
    new_cell (g_strdup (""), 1, NULL),
    new_cell (g_strdup (_ ("Player")), 0, "caption"),
    new_cell (g_strdup (has_outcome ? outcome : ""), 1, "caption"),
    new_cell (g_strdup (game->scoreless ? _ ("Moves") : _ ("Score")), 1, "caption"),
  };
  GtkWidget *header = new_line (cells, columns);

  gtk_widget_add_css_class (header, "dim-label");
  return header;
}

GtkWidget *
ta_score_list_new (const TaGame *game, const GArray *rows, guint64 current)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "css-classes", (const char *[]){ "boxed-list", NULL }, NULL);
  GtkSizeGroup *columns[N_COLUMNS];
  gboolean has_outcome = FALSE;

  for (int column = 0; column < N_COLUMNS; column++)
    columns[column] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  for (guint place = 0; place < rows->len; place++) {
    const TaScoreRow *row = &g_array_index (rows, TaScoreRow, place);
    GtkWidget *widget = new_row (game, row, place, columns);

    has_outcome |= *tell_outcome (game, row) != '\0';
    ta_widget_set_class (widget, "current-game", row->time > 0 && row->seed == current);
    gtk_list_box_append (list, widget);
  }
  gtk_box_append (GTK_BOX (box), new_header (game, has_outcome, columns));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (list));
  for (int column = 0; column < N_COLUMNS; column++)
    g_object_unref (columns[column]);
  return box;
}
