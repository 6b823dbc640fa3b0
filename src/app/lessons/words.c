#include "app/lessons/words.h"

#include "app/widgets/announce.h"

static char *
replace_terms (const char *text, const char *replacement)
{
  g_autoptr (GRegex) term = g_regex_new ("\\*(\\S([^*]*\\S)?)\\*", 0, 0, NULL);

  return g_regex_replace (term, text, -1, 0, replacement, 0, NULL);
}

char *
ta_lesson_text_to_markup (const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  return replace_terms (escaped, "<b>\\1</b>");
}

void
ta_label_set_lesson_text (GtkLabel *label, const char *text)
{
  g_autofree char *markup = ta_lesson_text_to_markup (text);

  gtk_label_set_markup (label, markup);
}

void
ta_announce_lesson_text (GtkWidget *widget, const char *text)
{
  g_autofree char *plain = replace_terms (text, "\\1");

  ta_announce (widget, plain);
}
