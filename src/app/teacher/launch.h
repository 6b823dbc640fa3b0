/* What the command line of the window asks for: a game, a position or a seed in it, or a file. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

typedef struct {
  const TaGame *game;
  TaMatch *match;   /* NULL for the game in progress. */
  const char *file; /* As typed. The options own it. */
} TaLaunch;

void ta_launch_add_options (GApplication *application);

gboolean ta_launch_read (TaLaunch *self, GVariantDict *options, GError **error);

/* FALSE if a file could not be opened; the window has then said why. */
gboolean ta_launch_show (TaLaunch *self, GtkWidget *window, GApplicationCommandLine *origin);

void ta_launch_clear (TaLaunch *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TaLaunch, ta_launch_clear)
