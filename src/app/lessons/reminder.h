#pragma once

#include "app/widgets/template.h"
#include "lessons/solution.h"

/* A card with what a student must know to answer a step: the game's rules, how to read the tree,
 * or who plays in the chart. NULL if there is nothing to tell. */
GtkWidget *ta_lesson_reminder_new (const TaSolution *solution);
