#include "app/lab/ranking-row.h"

#include <glib/gi18n.h>

#include "app/widgets/meter.h"
#include "app/widgets/template.h"

#define BAR_HEIGHT 10

static GtkLabel *
attach (GtkGrid *grid, int column, int line, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column == 1 ? 0.0 : 1.0,
                                   "hexpand", column == 1, NULL);

  if (column == 1)
    gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_MIDDLE);
  gtk_widget_add_css_class (label, style);
  if (line == 1)
    gtk_widget_add_css_class (label, "caption");
  gtk_grid_attach (grid, label, column, line, 1, 1);
  return GTK_LABEL (label);
}

/* Returns the same in words. */
static char *
add_figures (GtkGrid *grid, const TaRankedEntry *entry, const TaGame *game, double best)
{
  g_autofree char *place = g_strdup_printf ("%u", entry->place);
  g_autofree char *mean = ta_ranking_describe_mean (entry, game);
  g_autofree char *time = ta_ranking_describe_time (entry);
  /* Translators: a time, such as "0.42 ms a move" */
  g_autofree char *pace = g_strdup_printf (_ ("%s a move"), time);
  TaMeter *bar = g_object_new (TA_TYPE_METER, "margin-top", 4, "height-request", BAR_HEIGHT, NULL);

  gtk_label_set_width_chars (attach (grid, 0, 0, place, "heading"), 2);
  attach (grid, 2, 0, mean, "numeric");
  attach (grid, 2, 1, pace, "dim-label");
  ta_meter_show_length (bar, best > 0 ? MAX (entry->mean, 0) / best : 0, entry->place == 1);
  gtk_grid_attach (grid, GTK_WIDGET (bar), 1, 2, 2, 1);
  return g_strdup_printf ("%s. %s, %s: %s, %s", place, entry->name, entry->file, mean, pace);
}

static char *
add_error (GtkGrid *grid, const TaRankedEntry *entry)
{
  gtk_label_set_width_chars (attach (grid, 0, 0, "–", "dim-label"), 2);
  g_object_set (attach (grid, 1, 2, entry->error, "error"), "ellipsize", PANGO_ELLIPSIZE_NONE,
                "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  return g_strdup_printf ("%s, %s: %s", entry->name, entry->file, entry->error);
}

GtkWidget *
ta_ranking_row_new (const TaRankedEntry *entry, const TaGame *game, double best)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE, NULL);
  g_autofree char *spoken = NULL;

  gtk_widget_add_css_class (GTK_WIDGET (grid), "rank");
  attach (grid, 1, 0, entry->name, "heading");
  if (!g_str_equal (entry->name, entry->file))
    attach (grid, 1, 1, entry->file, "dim-label");
  spoken = entry->error != NULL ? add_error (grid, entry)
           : entry->place > 0   ? add_figures (grid, entry, game, best)
                                : g_strdup_printf ("%s, %s", entry->name, entry->file);
  ta_widget_set_spoken (row, spoken);
  return row;
}
