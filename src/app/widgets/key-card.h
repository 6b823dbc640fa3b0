/* A card with a heading and a few short lines, each beside a number or a symbol. */
#pragma once

#include "app/widgets/template.h"

GtkWidget *ta_key_card_new (const char *heading);
/* `style` is a CSS class for the mark, or NULL. */
void ta_key_card_add (GtkWidget *card, const char *mark, const char *style, const char *text);

/* A card whose lines are numbered from 1. `lines` are untranslated, and end with NULL. */
GtkWidget *ta_key_card_new_numbered (const char *heading, const char *const *lines);
