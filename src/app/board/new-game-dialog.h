#pragma once

#include "app/board/view-model.h"

/* Starts from the rules of `current`. If confirmed, `start` gets the parent and takes the match. */
void ta_new_game_dialog_present (GtkWidget *parent, const TaMatch *current,
                                 void (*start) (GtkWidget *parent, TaMatch *match));

/* The same for rules that start no game. */
void ta_rules_dialog_present (GtkWidget *parent, const TaGame *game, TaSettings *rules,
                              void (*apply) (GtkWidget *parent, TaSettings *rules));
