#include "app/board/choice-row.h"

#include <glib/gi18n.h>

#define LINE_LETTERS 40

static gboolean
show_if_selected (GBinding *binding, const GValue *selected, GValue *opacity, gpointer place)
{
  g_value_set_double (opacity, g_value_get_uint (selected) == GPOINTER_TO_UINT (place));
  return TRUE;
}

static GtkWidget *
new_caption (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "css-classes",
                       (const char *[]){ "caption", "dim-label", NULL }, NULL);
}

GtkWidget *
ta_choice_row_new (const char *name, const TaPlayer *player, guint level, GtkDropDown *drop_down,
                   guint place)
{
  GtkGrid *row = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);
  GtkWidget *tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_autofree char *rank = g_strdup_printf (_ ("Level %u"), level);

  g_object_bind_property_full (drop_down, "selected", tick, "opacity", G_BINDING_SYNC_CREATE,
                               show_if_selected, NULL, GUINT_TO_POINTER (place), NULL);
  gtk_grid_attach (row, tick, 0, 0, 1, 1);
  gtk_grid_attach (row,
                   g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                 "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                 LINE_LETTERS / 2, NULL),
                   1, 0, 1, 1);
  if (level > 0)
    gtk_grid_attach (row, new_caption (rank), 2, 0, 1, 1);
  if (player != NULL) {
    GtkWidget *help = new_caption (_ (player->agent->help));

    g_object_set (help, "wrap", TRUE, "width-chars", LINE_LETTERS, "max-width-chars", LINE_LETTERS,
                  NULL);
    gtk_grid_attach (row, help, 1, 1, 2, 1);
  }
  return GTK_WIDGET (row);
}
