#include "app/widgets/key-card.h"

#include <glib/gi18n.h>

static GtkWidget *
new_text (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);
}

GtkWidget *
ta_key_card_new (const char *heading)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *label = new_text (heading);

  gtk_widget_add_css_class (card, "facts");
  gtk_widget_add_css_class (label, "heading");
  gtk_box_append (GTK_BOX (card), label);
  return card;
}

void
ta_key_card_add (GtkWidget *card, const char *mark, const char *style, const char *text)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", mark, "valign", GTK_ALIGN_CENTER,
                                "css-classes", (const char *[]){ "lesson-number", style, NULL },
                                NULL));
  gtk_box_append (GTK_BOX (row), new_text (text));
  gtk_box_append (GTK_BOX (card), row);
}

GtkWidget *
ta_key_card_new_numbered (const char *heading, const char *const *lines)
{
  GtkWidget *card = ta_key_card_new (heading);

  for (guint i = 0; lines[i] != NULL; i++) {
    g_autofree char *number = g_strdup_printf ("%u", i + 1);

    ta_key_card_add (card, number, NULL, _ (lines[i]));
  }
  return card;
}
