/* A person against a network from the Lab, on a page that stores nothing and leads back there. */
#pragma once

#include <gtk/gtk.h>

#include "lab/batch.h"

/* In the game itself if that is for two, and else in a race. */
void ta_challenge_open (GtkWidget *widget, const TaGame *game, TaContestant rival);
