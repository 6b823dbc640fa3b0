/* What the command line of the window asks for: a game, a position or a seed in it, or a file. */
#pragma once

#include <gtk/gtk.h>

void ta_launch_add_options (GApplication *application);

/* In the process that was given the options. */
gboolean ta_launch_check (GVariantDict *options, GError **error);

/* In the one that has the window. A failure is reported both there and to the terminal. */
gboolean ta_launch_show (GtkWidget *window, GApplicationCommandLine *line);
