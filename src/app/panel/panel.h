/* The thinking panel: the pages that explain a session's agent. It has the property "enlarged",
 * for the page around it to give it the whole window, and "shows-tree", to give it most of the
 * width. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_PANEL (ta_panel_get_type ())
G_DECLARE_FINAL_TYPE (TaPanel, ta_panel, TA, PANEL, AdwBin)

GtkWidget *ta_panel_new (TaViewModel *view_model);

/* Turns to "why", "evaluation", "tree", "tune", or the game's "own" or "own2" page, if that is
 * offered. */
void ta_panel_open_page (TaPanel *self, const char *name);

/* For one position, with no graph of the game. It opens on that page. */
GtkWidget *ta_panel_new_for_position (TaViewModel *view_model, const char *name);

/* Before it is shown: leaves out what another depth or weight would change, for when finding that
 * out is the student's task. */
void ta_panel_hide_what_ifs (TaPanel *self);
