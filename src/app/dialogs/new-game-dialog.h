#pragma once

#include "app/lens.h"

/* Starts from these rules, and calls `start` with the parent and the new ones if confirmed. */
void ta_new_game_dialog_present (GtkWidget *parent, const TaGame *game, TaSettings *rules,
                                 void (*start) (GtkWidget *parent, TaSettings *rules));

/* The same for rules that start no game. */
void ta_rules_dialog_present (GtkWidget *parent, const TaGame *game, TaSettings *rules,
                              void (*apply) (GtkWidget *parent, TaSettings *rules));
