/* Two tests for the network in a file of weights. `agent` is the one that plays with it. */
#pragma once

#include <gtk/gtk.h>

#include "core/agent.h"

/* Against the person: in the game itself if that is for two, and else in a race. The page stores
 * nothing, and leads back to the Lab. */
void ta_challenge_open (GtkWidget *widget, const TaGame *game, const TaAgent *agent,
                        const char *path);

/* Against the built-in network, as an experiment in the Lab that holds the widget. */
void ta_challenge_compare (GtkWidget *widget, const TaGame *game, const TaAgent *agent,
                           const char *path);
