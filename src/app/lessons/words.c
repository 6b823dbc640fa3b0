#include "app/lessons/words.h"

void
ta_label_set_lesson_text (GtkLabel *label, const char *text)
{
  g_autoptr (GRegex) term = g_regex_new ("\\*(\\S([^*]*\\S)?)\\*", 0, 0, NULL);
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  g_autofree char *markup = g_regex_replace (term, escaped, -1, 0, "<b>\\1</b>", 0, NULL);

  gtk_label_set_markup (label, markup);
}
