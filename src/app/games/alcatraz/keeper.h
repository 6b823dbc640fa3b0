/* The learner's notebook as the window keeps it, and the ways in which it is replaced. */
#pragma once

#include "app/board/lens.h"

GBytes *ta_keeper_get (TaShelf *shelf);
/* A game that has ended is put away first, since its lesson belongs to the old notebook. */
void ta_keeper_replace (TaShelf *shelf, GBytes *notebook);

/* A toast that offers to go back to `before`. */
void ta_keeper_offer_undo (GtkWidget *widget, TaShelf *shelf, const char *text, GBytes *before);

gboolean ta_keeper_learner_plays (TaLens *lens);
