#pragma once

#include <gtk/gtk.h>

/* Binds the keys of every page with a board to its actions game.step, game.play, game.new and
 * game.new-custom. */
void ta_bind_game_keys (GtkWidgetClass *widget_class);
