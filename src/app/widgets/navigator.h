/* Opens pages, and knows the way back. A feature asks the navigator for another feature's page and
 * never builds it. These functions are in shell/window.c, and each takes any widget in the window.
 *
 * A page with a name opens with the action win.open, a lesson of the course with win.open-lesson,
 * and win.back returns to where the person came from. */
#pragma once

#include <gtk/gtk.h>

#include "app/store/game-context.h"
#include "lab/experiment.h"

/* Shows a feature's own new page, which lasts until Back leaves it. `way_back` is a static text,
 * such as "Back to the Review", for the Back button of whatever is opened from there. */
void ta_navigator_push (GtkWidget *widget, GtkWidget *page, const char *way_back);

/* Puts a new page in the place of another, whether or not that is on show. */
void ta_navigator_replace (GtkWidget *old, GtkWidget *page);

/* Takes the match, and opens it beside the game in progress, which stays as it is. Without a title,
 * it is named after how it starts. */
void ta_navigator_open_match (GtkWidget *widget, TaMatch *match, const char *title);

/* These two take a context that stores nothing. The race starts at once. */
void ta_navigator_open_game (GtkWidget *widget, TaGameContext *context, const char *title);
void ta_navigator_open_race (GtkWidget *widget, TaGameContext *context, const char *title);

/* Takes the experiment, and shows it in the Lab. */
void ta_navigator_open_experiment (GtkWidget *widget, TaExperiment *experiment);

/* Shows a typed tree on a playground of its own. */
void ta_navigator_open_tree (GtkWidget *widget, GBytes *tree);

/* Lets the person pick a file, and opens it on the page for its kind. The chooser starts with the
 * files of one format, such as "thinkaloud-preset", or of all for NULL. */
void ta_navigator_choose_file (GtkWidget *widget, const char *title, const char *format);

/* The page on show, and what its Back button should say. */
GtkWidget *ta_navigator_get_page (GtkWidget *widget);
const char *ta_navigator_name_way_back (GtkWidget *widget);

/* The one that holds the game in progress. */
TaGameContext *ta_navigator_get_context (GtkWidget *widget, const TaGame *game);
