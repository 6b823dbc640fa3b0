/* "Is it better?": a script against a rival, as an experiment that starts at once in the Lab. */
#pragma once

#include <gtk/gtk.h>

#include "app/store/draft.h"

#define TA_PREVIOUS_VERSION "previous"

/* Fills a menu with the rivals on offer, as targets of this action. */
void ta_list_rivals (GMenu *menu, const char *action, const TaGame *game);

/* `rival` is the id of a built-in agent, or TA_PREVIOUS_VERSION. Where there is no such version,
 * the game's first agent takes its place. */
void ta_compare_in_lab (GtkWidget *widget, TaDraft *draft, const TaPlayer *version,
                        const char *rival);
