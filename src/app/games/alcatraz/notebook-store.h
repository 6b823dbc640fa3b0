/* The learner's notebook as the window keeps it, and the ways in which it is replaced. */
#pragma once

#include "app/board/view-model.h"

GBytes *ta_notebook_store_get (TaShelf *shelf);
/* A game that has ended is put away first, since its lesson belongs to the old notebook. */
void ta_notebook_store_replace (TaShelf *shelf, GBytes *notebook);

/* A toast that offers to go back to `before`. */
void ta_notebook_store_offer_undo (GtkWidget *widget, TaShelf *shelf, const char *text,
                                   GBytes *before);

gboolean ta_notebook_store_learner_plays (TaViewModel *view_model);
