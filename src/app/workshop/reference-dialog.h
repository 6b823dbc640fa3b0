/* What a script can use, on one screen. docs/python.md has all of it. */
#pragma once

#include <gtk/gtk.h>

#include "core/game.h"

void ta_reference_dialog_present (GtkWidget *parent, const TaGame *game);
