/* The Lab: experiments, and networks that teach themselves. */
#pragma once

#include "app/widgets/template.h"
#include "lab/experiment.h"

#define TA_TYPE_LAB_PAGE (ta_lab_page_get_type ())
G_DECLARE_FINAL_TYPE (TaLabPage, ta_lab_page, TA, LAB_PAGE, AdwBin)

/* `contexts` has one for each game, and outlives the page. */
GtkWidget *ta_lab_page_new (GPtrArray *contexts);

/* Puts this experiment on the open experiment, and frees it in the end. */
void ta_lab_page_take (TaLabPage *self, TaExperiment *experiment);

/* Adds the only contestant of `alone` to the open experiment. If that is about another game, a copy
 * of `alone` takes its place. */
gboolean ta_lab_page_add_contestant (TaLabPage *self, const TaExperiment *alone, GError **error);

/* Shows the Learning tab, with these weights as the game's network. */
gboolean ta_lab_page_open_network (TaLabPage *self, const TaGame *game, GBytes *bytes,
                                   GError **error);
